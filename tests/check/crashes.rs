//! The common faults at run time are put in plain words, with the user's line.

use crate::support::{Workspace, assert_mentions, at};

const INDEX: &str = "index out of range, at line 2";
const NULL: &str = "nil or undefined), at line 2";
const ZERO: &str = "division by zero, at line 2";
const ENDED: &str = "had ended, at line 2";
/// Not every runtime names a line for these.
const RECURSION: &str = "recursion went too deep";
const MEMORY: &str = "out of memory";

/// Puts each fault on the second line of a program.
fn faults_are_told(
    workspace: impl Fn(String) -> Workspace,
    [start, end]: [&str; 2],
    faults: &[(&str, &str)],
) {
    for (code, words) in faults {
        let flags = ["--game", "tournament", "--time-limit", "60"];
        let result = workspace(format!("{start}\n{code}\n{end}")).expect("crashed", &flags);
        assert_mentions(at(&result, "/reason"), &[words]);
    }
}

#[test]
fn rust() {
    faults_are_told(
        |source| Workspace::with("a.rs", source),
        [
            "fn f(i: usize) -> usize { std::hint::black_box(f(i + 1)) + 1 } fn main() { let one = std::env::args().count();",
            "}",
        ],
        &[("vec![0][one];", INDEX), ("one / (one - 1);", ZERO), ("f(0);", RECURSION)],
    );
}

#[test]
#[ignore = "needs python3"]
fn python() {
    faults_are_told(
        |source| Workspace::with("a.py", source),
        ["def f():", "f()"],
        &[
            (" [][0]", INDEX),
            (" None[0]", NULL),
            (" 1 % 0", ZERO),
            (" while True: input()", ENDED),
            (" f()", RECURSION),
            (" [0] * 10**10", MEMORY),
            (" {}[1]", "key that is not there"),
            (" [].pop()", "empty collection"),
            (" int(input())", "not one"),
            (" g()", "no value yet"),
        ],
    );
}

#[test]
#[ignore = "needs node and tsc"]
fn javascript_and_typescript() {
    let faults = [("[][0][0];", NULL), ("f();", RECURSION)];
    faults_are_told(
        |source| Workspace::with("a.js", source),
        ["function f() {", "} f();"],
        &faults,
    );
    let moved = ["import * as fs from 'fs'; function f(): void { fs;", "} f();"];
    faults_are_told(|source| Workspace::with("a.ts", source), moved, &faults[..1]);
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    faults_are_told(
        |source| Workspace::with("a.cpp", source),
        ["int a[3]; volatile int zero; int f(int i) {", "} int main() { return f(zero + 3); }"],
        &[
            ("return a[i];", INDEX),
            ("return *(int *)(long)zero;", NULL),
            ("return i / zero;", ZERO),
            ("volatile int b[99]; b[0] = f(i + 1); return b[0];", RECURSION),
            ("int *b = new int; delete b; return *b + 1;", "freed"),
        ],
    );
    let source = "#include <vector>\nint main() { return std::vector<int>(2)[2]; }";
    let result = Workspace::with("a.cpp", source).expect("crashed", &["--game", "tournament"]);
    assert_mentions(at(&result, "/reason"), &[INDEX, "memory error"]);
    assert!(!at(&result, "/message").contains("unknown address"), "{result}");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    faults_are_told(
        |source| Workspace::with("a.java", source),
        ["class A { static int[] none; public static void main(String[] a) {", "} }"],
        &[
            ("a[0] = null;", INDEX),
            ("none[0]++;", NULL),
            ("int b = 1 / a.length;", ZERO),
            (
                "for (java.util.Scanner in = new java.util.Scanner(System.in);;) in.nextInt();",
                ENDED,
            ),
            ("main(a);", RECURSION),
            ("none = new int[1 << 30];", MEMORY),
        ],
    );
}

#[test]
#[ignore = "needs go"]
fn go() {
    faults_are_told(
        |source| Workspace::with("a.go", source),
        ["package main; var a []int; var none *int; func main() {", "}"],
        &[
            ("a[0]++", INDEX),
            ("*none++", NULL),
            ("println(1 / len(a))", ZERO),
            ("main()", RECURSION),
        ],
    );
}

const C_SHARP: [&str; 2] = [
    "class A { static int[] none; static int F(int i) { return F(i + 1) + F(i); } static void Main(string[] a) {",
    "} }",
];
const C_SHARP_FAULTS: [(&str, &str); 3] =
    [("a[0] = null;", INDEX), ("none[0]++;", NULL), ("F(0);", RECURSION)];

#[test]
#[ignore = "needs the .NET SDK"]
fn dotnet() {
    faults_are_told(|source| Workspace::with("a.cs", source), C_SHARP, &C_SHARP_FAULTS);
}

#[test]
#[ignore = "needs mcs and mono"]
fn mono() {
    faults_are_told(
        |source| Workspace::with("a.cs", source).with_mono_alone(),
        C_SHARP,
        &C_SHARP_FAULTS,
    );
}

#[test]
fn the_cause_is_told_in_korean_too() {
    let workspace = Workspace::with("a.rs", "fn main() {\nvec![0][std::env::args().count()];\n}");
    assert_mentions(
        &workspace.text(&["--lang", "ko"]),
        &["2번째 줄에서 인덱스가 범위를 벗어났습니다"],
    );
}

//! In every language, an answer that goes to the wrong place is told from a wrong one.

use crate::support::{Workspace, assert_mentions};

#[test]
#[ignore = "needs python3, node, g++, go, a JDK and a C# compiler"]
fn printing_in_place_of_returning() {
    for (file, source) in [
        ("a.py", "def solution(n, info):\n    print([n] + [0] * 10)"),
        ("a.js", "function solution(n, info) { console.log([n, ...Array(10).fill(0)]); }"),
        (
            "a.rs",
            "fn solution(n: i32, info: Vec<i32>) -> Vec<i32> { println!(\"{info:?}\"); vec![] }",
        ),
        (
            "a.go",
            "import \"fmt\"\nfunc solution(n int, info []int) []int { fmt.Println(info); return nil }",
        ),
        (
            "a.cs",
            "class A { void solution(int n, int[] info) { System.Console.Write(string.Join(\" \", info)); } }",
        ),
        (
            "a.java",
            "class A { void solution(int n, int[] info) { for (int i : info) System.out.print(i + \" \"); } }",
        ),
        (
            "a.cpp",
            "#include <cstdio>\n#include <vector>\nvoid solution(int n, std::vector<int> info) { for (int i : info) printf(\"%d \", i); }",
        ),
    ] {
        assert_eq!(
            Workspace::with(file, source).expect("wrong", &[])["mistake"],
            "prints-answer",
            "{file}"
        );
    }
}

#[test]
fn writing_to_a_file() {
    let source = "fn main() { std::io::stdin().lines().count(); std::fs::write(\"answer.out\", \"0\").unwrap(); }";
    assert_mentions(&Workspace::with("a.rs", source).text(&[]), &["answer.out"]);
}

#[test]
fn a_file_for_neither_game() {
    let workspace = Workspace::with("a.rs", "fn solution(s: &str) -> usize { s.len() }");
    assert_mentions(&workspace.refusal(&[]), &["neither game"]);
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_program_that_opens_its_input_by_no_name_never_reads() {
    let mistake = |reading: &str| {
        let source = format!("fn main() {{ {reading} println!(\"0\"); }}");
        Workspace::with("a.rs", source).expect("wrong", &[])["mistake"].clone()
    };
    assert_eq!(mistake(""), "never-reads-input");
    for path in ["/dev/stdin", "dev/stdin", "input.txt"] {
        assert_ne!(mistake(&format!("std::fs::read({path:?}).unwrap();")), "never-reads-input");
    }
}

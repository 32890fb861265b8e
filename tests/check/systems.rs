//! What each system does in its own way. The programs are in Python, so that these run under Wine too.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::support::{QUICK, Workspace, assert_mentions, at, edited, installed, program};

#[test]
#[ignore = "needs Python"]
fn python_that_fills_memory_is_stopped_at_the_limit() {
    // It would stop by itself at 3 GiB, with a wrong answer.
    let fill = "blocks = [b'x' * (1 << 26) for _ in range(48)]";
    for source in
        [format!("def solution(n, info):\n    {fill}"), format!("n, k = input().split()\n{fill}")]
    {
        let flags = ["--time-limit", "120", "--budget", "0"];
        let result = Workspace::with("a.py", source).expect("crashed", &flags);
        assert_mentions(at(&result, "/reason"), &["out of memory"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_has_its_memory_measured() {
    let take = ("    return answer", "    block = b'x' * (150 << 20)\n    return answer");
    let result =
        Workspace::with("a.py", edited("archery/right.py", &[take])).expect("passed", QUICK);
    assert!((150.0..220.0).contains(&result["peak_mib"].as_f64().unwrap()), "{result}");
}

#[test]
#[ignore = "needs Python"]
fn python_leaves_no_child_behind_whether_it_ends_or_hangs() {
    // The child adds to a file for a minute, and its parent waits until it has begun.
    let start = r#"import os, subprocess, sys, time
pulse = os.path.join(os.environ["OUTPLAY_TEST"], "pulse")
beat = "import sys, time\nfor _ in range(3000): open(sys.argv[1], 'a').write('.'); time.sleep(0.02)"
subprocess.Popen([sys.executable, "-c", beat, pulse])
while not os.path.exists(pulse): time.sleep(0.02)
n, k = input().split()
"#;
    for (verdict, end, limit) in [("wrong", "print(2)", "60"), ("slow", "time.sleep(60)", "2")] {
        let workspace = Workspace::with("a.py", format!("{start}{end}"));
        workspace
            .expect(verdict, &["--game", "tournament", "--time-limit", limit, "--budget", "0"]);
        let pulse = || fs::read(workspace.folder().with_file_name("pulse")).unwrap();
        let last = pulse();
        sleep(Duration::from_millis(500));
        assert_eq!(pulse(), last);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_reads_dev_stdin() {
    // Wine would find Linux's own device, and that must not count.
    let open = "import os; path = '/dev/stdin'; assert os.name != 'nt' or not os.path.isabs(path)\n\
                sys.stdin = open(path)";
    let source = edited("tournament/right.py", &[("sys.stdin = open(\"input.txt\")", open)]);
    Workspace::with("a.py", source).expect("passed", QUICK);
}

#[test]
#[ignore = "needs Python"]
fn python_speaks_korean_through_a_pipe() {
    let workspace =
        Workspace::with("풀이.py", "def solution(n, info):\n    raise ValueError('똠방각하')");
    assert_mentions(
        &workspace.text(&["--lang", "ko"]),
        &["2번째 줄", "풀이.py", "ValueError: 똠방각하"],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_is_found_through_its_launcher() {
    let python = installed(if cfg!(windows) { "python" } else { "python3" });
    let (python, path) = (python.display(), std::env::var("PATH").unwrap());
    let [stub, launcher] = match cfg!(windows) {
        true => ["exit /b 9009".into(), format!("set PATH={path}\n\"{python}\" %*")],
        false => ["exit 49".into(), format!("PATH='{path}' exec '{python}' \"$@\"")],
    };
    let workspace = Workspace::with("a.py", program("archery/right.py")).with_no_tools();
    let workspace = workspace.with_tool("python3", &stub).with_tool("python", &stub);
    assert_mentions(&workspace.refusal(&[]), &["install Python 3"]);
    workspace.with_tool("py", &launcher).expect("passed", QUICK);
}

#[test]
#[cfg(windows)]
fn a_command_keeps_its_backslashes_and_needs_no_ending() {
    let workspace = Workspace::with("notes.rb", "anything");
    fs::copy(env!("CARGO_BIN_EXE_outplay"), workspace.folder().join("solver.exe")).unwrap();
    let whole = format!(r#""{}\solver.exe""#, workspace.folder().display());
    for solver in [&whole, r".\solver.exe", r".\solver", "solver"] {
        workspace.expect("passed", &["--run", &format!("{solver} archery"), "--budget", "0"]);
    }
}

#[test]
#[cfg(windows)]
#[ignore = "needs Python"]
fn python_that_ends_with_an_exception_code_is_told_the_cause() {
    for (code, cause) in
        [(0xC000_00FD_u32, "recursion"), (0xC000_0094, "by zero"), (0xC000_0005, "SIGSEGV")]
    {
        let source = format!("import os\nos._exit({})", code.cast_signed());
        let result = Workspace::with("a.py", source).expect("crashed", &["--game", "tournament"]);
        assert_mentions(at(&result, "/reason"), &[cause]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang++ and libc++"]
fn libcxx_is_given_the_header_that_only_gcc_has() {
    let clang = installed("clang++");
    let compiler = format!("exec '{}' -stdlib=libc++ \"$@\"", clang.display());
    let source = program("tournament/right.cpp");
    let code: Vec<_> = source.lines().filter(|line| !line.starts_with("#include")).collect();
    let source =
        format!("#include <bits/stdc++.h>\nstatic_assert(_LIBCPP_VERSION);\n{}", code.join("\n"));
    Workspace::with("a.cpp", source).with_tool("g++", &compiler).expect("passed", QUICK);
}

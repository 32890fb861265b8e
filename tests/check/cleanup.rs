//! However a solution misbehaves, no process and no file outlives the check. [`Workspace::run`] asserts
//! that after every run.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Workspace, assert_mentions, at, edited};

const SLEEP: &str = "loop { std::thread::sleep(std::time::Duration::from_secs(1)); }";

/// Starts two endless copies of the program, one of them outside its process group.
const SPAWN: &str = r#"
    use std::os::unix::process::CommandExt;
    if std::env::args().any(|argument| argument == "helper") { loop { std::thread::park(); } }
    let helper = || { let mut c = std::process::Command::new("/proc/self/exe"); c.arg("helper"); c };
    helper().spawn().unwrap();
    helper().process_group(0).spawn().unwrap();
"#;

fn program(body: &str) -> Workspace {
    Workspace::with("a.rs", format!("fn main() {{ {body} }}"))
}

fn function(body: &str) -> Workspace {
    Workspace::with("a.rs", format!("fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {{ {body} }}"))
}

fn wait_for(condition: impl Fn() -> bool) {
    let met = (0..6_000).any(|_| {
        sleep(Duration::from_millis(10));
        condition()
    });
    assert!(met);
}

#[test]
fn an_endless_loop() {
    for workspace in [program("loop {}"), function("loop {}")] {
        workspace.expect("slow", &["--time-limit", "0.3"]);
    }
}

#[test]
fn a_flood_of_output() {
    let flood = |print| format!(r#"let line = "x".repeat(9999); loop {{ {print}!("{{line}}"); }}"#);
    let result = program(&flood("println")).expect("wrong", &["--time-limit", "60"]);
    assert_mentions(at(&result, "/reason"), &["extra text"]);
    assert!(result.to_string().len() < 4_000);
    for workspace in [program(&flood("eprintln")), function(&flood("println"))] {
        workspace.expect("slow", &["--time-limit", "0.3"]);
    }
}

#[test]
fn runaway_memory() {
    let workspace = program(
        "let mut all = vec![]; loop { all.push(std::hint::black_box(vec![0_u8; 1 << 26])); }",
    );
    assert_mentions(at(&workspace.expect("crashed", &[]), "/message"), &["memory allocation"]);
}

#[test]
fn a_file_without_end() {
    let workspace = program(r#"std::fs::File::create("big").unwrap().set_len(1 << 40).unwrap();"#);
    assert_mentions(at(&workspace.expect("crashed", &[]), "/reason"), &["SIGXFSZ"]);
}

#[test]
fn children_and_files_of_a_right_program() {
    let litter = r#"std::fs::write("out.txt", "").unwrap();
        let locked = std::env::temp_dir().join("locked");
        std::fs::create_dir_all(locked.join("inner")).unwrap();
        std::fs::set_permissions(locked, std::os::unix::fs::PermissionsExt::from_mode(0)).unwrap();"#;
    let source =
        edited("tournament/right.rs", &[("let text", &format!("{SPAWN} {litter} let text"))]);
    Workspace::with("a.rs", source).expect("passed", &["--budget", "1"]);
}

#[test]
fn children_of_a_program_that_hangs() {
    program(&format!("{SPAWN} {SLEEP}")).expect("slow", &["--time-limit", "0.5"]);
}

#[test]
fn ctrl_c_and_its_kin() {
    let workspace = program(&format!("{SPAWN} {SLEEP}"));
    let helpers = || workspace.processes().iter().filter(|line| line.contains("helper")).count();
    let compiling = || workspace.processes().iter().any(|line| line.contains("-Awarnings"));
    for (signal, during_build) in
        [(libc::SIGINT, false), (libc::SIGTERM, false), (libc::SIGINT, true)]
    {
        let mut command = workspace.command(&["--time-limit", "600"]);
        let check = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_for(|| helpers() == 2 || during_build && compiling());
        let kill = format!("kill -{signal} {}", check.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = check.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), &output.stdout[..]), (Some(signal), &[][..]));
        workspace.assert_clean();
    }
}

//! A page never costs the user a file.

use std::fs::{self, File};
use std::process::Stdio;

use super::{ARCHERY, FIELD, TOURNAMENT, Workspace, assert_has};

#[test]
fn a_failed_run_leaves_the_old_page() {
    let cases = format!("{ARCHERY}4, [1,2]\n");
    let workspace = Workspace::with(&[("page.html", "old"), ("bad.txt", &cases), ("a.csv", FIELD)]);
    for arguments in ["archery bad.txt", "tournament none", "check none.py", "field a.csv --try 1"]
    {
        assert_eq!(workspace.page(&format!("{arguments} --force"), 2), "old");
    }
    assert_eq!(fs::read_dir(&workspace.0).unwrap().count(), 3);
}

#[test]
fn an_input_is_refused_under_any_name() {
    let inputs =
        [("archery", ARCHERY), ("tournament", TOURNAMENT), ("field", FIELD), ("check", "")];
    for (command, text) in inputs {
        let workspace = Workspace::with(&[("in", text)]);
        fs::hard_link(workspace.path("in"), workspace.path("hard")).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink("in", workspace.path("soft")).unwrap();
        for name in ["in", "./in", "hard"].into_iter().chain(cfg!(unix).then_some("soft")) {
            let named = workspace.run(&format!("{command} in --html {name}"), 2);
            let mut redirected = workspace.command(&format!("{command} - --html {name}"));
            let redirected = redirected.stdin(File::open(workspace.path("in")).unwrap());
            for output in [named, redirected.output().unwrap()] {
                assert_has(&String::from_utf8_lossy(&output.stderr), &["would overwrite"]);
                assert!(output.stdout.is_empty());
            }
            assert_eq!(workspace.read("in"), text);
        }
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_any_answer() {
    let workspace = Workspace::with(&[("in", ARCHERY)]);
    for path in ["none/page.html", ".", "new/", "-"] {
        assert!(workspace.run(&format!("archery in --html {path}"), 2).stdout.is_empty());
    }
    let clash = workspace.run("check in --save same --html ./same", 2);
    assert_has(&String::from_utf8_lossy(&clash.stderr), &["would overwrite"]);
}

#[test]
#[cfg(unix)]
fn a_page_is_written_through_a_link_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let workspace = Workspace::with(&[("in", ARCHERY), ("real", "old")]);
    symlink("real", workspace.path("page.html")).unwrap();
    fs::set_permissions(workspace.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    workspace.page("archery in --force", 0);
    assert_has(&workspace.read("real"), &["</html>"]);
    assert_eq!(fs::metadata(workspace.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_closed_pipe_does_not_cost_the_page() {
    let workspace = Workspace::with(&[("in", &ARCHERY.repeat(20_000))]);
    let mut command = workspace.command("archery in --html page.html");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    assert_has(&workspace.read("page.html"), &["first 50 of 20000 cases"]);
}

#[test]
fn a_page_changes_nothing_that_is_printed() {
    let workspace = Workspace::with(&[("a", ARCHERY), ("t", TOURNAMENT), ("f", FIELD)]);
    for arguments in
        ["archery a --explain", "tournament t --json", "field f", "field f --try 0,2,4"]
    {
        let with_page = workspace.run(&format!("{arguments} --html page.html"), 0);
        assert_eq!(with_page.stdout, workspace.run(arguments, 0).stdout);
    }
}

//! The completions and the manual page keep up with `--help`.

use super::{Desk, assert_has};

const COMMANDS: [&str; 7] =
    ["archery", "tournament", "check", "field", "cases", "completions", "man"];

fn printed(arguments: &str) -> String {
    String::from_utf8(Desk::with(&[]).run(arguments, 0).stdout).unwrap()
}

#[test]
fn the_manual_has_each_command_with_its_example_and_flags() {
    let manual = printed("man").replace("\\-", "-");
    assert!(manual.is_ascii());
    for command in COMMANDS {
        let title = format!("\"OUTPLAY {}\"", command.to_uppercase());
        let chapter = manual.split("\n.SH ").find(|part| part.starts_with(&title)).unwrap();
        assert_has(chapter, &["EXAMPLES", &format!("outplay {command}")]);
        let help = printed(&format!("{command} --help"));
        assert!(help.starts_with("Example"), "{help}");
        let flags =
            help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        flags.for_each(|flag| assert_has(chapter, &[&format!("--{flag}")]));
    }
}

#[test]
fn every_shell_completes_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = printed(&format!("completions {shell}"));
        assert_has(&script, &COMMANDS);
        assert_has(&script, &["html", "time-limit"]);
    }
}

//! The completions and the manual page keep up with `--help`.

use super::{Workspace, assert_has};

const COMMANDS: [&str; 8] =
    ["archery", "tournament", "check", "field", "equilibrium", "cases", "completions", "man"];

fn printed(arguments: &str) -> String {
    String::from_utf8(Workspace::with(&[]).run(arguments, 0).stdout).unwrap()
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

fn has_hangul(line: &str) -> bool {
    line.chars().any(|character| ('가'..='힣').contains(&character))
}

#[test]
fn help_speaks_korean_by_flag_or_locale() {
    let workspace = Workspace::with(&[]);
    for command in COMMANDS.into_iter().chain(["-h"]) {
        let help = printed(&format!("{command} --help --lang ko"));
        assert_has(&help, &["예:", "사용법:", "옵션:"]);
        for english in ["Usage", "Options", "Output", "default", "values", "Print", " the "] {
            assert!(!help.contains(english), "{help}");
        }
        let mut by_locale = workspace.command(&format!("{command} --help"));
        assert_eq!(
            by_locale.env("LC_ALL", "ko_KR.UTF-8").output().unwrap().stdout,
            help.as_bytes()
        );
    }
}

#[test]
fn usage_errors_speak_korean_and_name_the_cause() {
    let mistakes = [
        ("archery --explian", "--explain"),
        ("archry", "archery"),
        ("archery --ties none-such", "opponent, split, me"),
        ("archery --ties", "값이 없습니다"),
        ("archery --arrows 3", "--opponent"),
        ("archery --arrows x --opponent 1", "정수"),
        ("archery --json --explain", "함께"),
        ("archery --json --json", "한 번만"),
        ("field --points 1,x", "'x'"),
        ("field --points 0..9999999", "1000000"),
        ("field --threads 0", "1024"),
        ("field --memory-limit 0", "1 이상"),
        ("check a.py --time-limit soon", "초 단위"),
    ];
    for (arguments, cause) in mistakes {
        let refused = Workspace::with(&[]).run(&format!("--lang=ko {arguments}"), 2);
        let message = String::from_utf8(refused.stderr).unwrap();
        assert_has(&message, &["오류: ", cause]);
        assert!(message.lines().all(|line| line.is_empty() || has_hangul(line)), "{message}");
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

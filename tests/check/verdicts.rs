//! Fairness, and what a user reads.

use crate::support::{Workspace, assert_mentions, at, edited, size};

const START: &str = "let mut best";

/// The right archery program, with `code` at the start of `solution`.
fn archery_after(code: &str) -> Workspace {
    Workspace::with("a.rs", edited("archery/right.rs", &[(START, &format!("{code}\n{START}"))]))
}

fn tournament_after(code: &str) -> Workspace {
    Workspace::with(
        "a.rs",
        edited("tournament/right.rs", &[("let text", &format!("{code}\nlet text"))]),
    )
}

const COUNT_CALLS: &str = "static mut CALLS: u32 = 0; let calls = unsafe { CALLS += 1; CALLS };";

#[test]
fn only_a_run_of_every_input_says_right_on_all() {
    let workspace = Workspace::with_program("archery/right.rs");
    let result = workspace.expect("passed", &["--all", "--budget", "0"]);
    assert_eq!((&result["cases_run"], &result["exhaustive"]), (&352_715.into(), &true.into()));
    let text = workspace.text(&["--budget", "0"]);
    assert_mentions(
        &text,
        &["inconclusive", "Cases run: 1.", "not proof", "n = 10: 0 of 184,756", "--all"],
    );
}

#[test]
fn leftover_state_is_not_blamed() {
    let workspace = archery_after(&format!("{COUNT_CALLS} if calls > 1 {{ return vec![]; }}"));
    assert_mentions(&workspace.text(&["--budget", "2"]), &["passed", "keeps state"]);
}

#[test]
fn leftover_state_does_not_hide_a_fault() {
    let workspace =
        archery_after(&format!("{COUNT_CALLS} if calls == 1 && n == 3 {{ return vec![]; }}"));
    assert_eq!(size(&workspace.expect("wrong", &[])), 3);
}

#[test]
fn debug_prints_of_any_size_are_no_fault_in_archery() {
    let print = r#"if n == 1 { let text = "@answer [0]\n".repeat(1_000_000); print!("{text}"); eprint!("{text}"); }"#;
    archery_after(print).expect("passed", &["--budget", "1"]);
}

#[test]
fn a_tournament_program_is_told_about_its_extra_text() {
    let result = tournament_after(r#"println!("start\x1b[2J");"#).expect("wrong", &[]);
    assert_mentions(at(&result, "/reason"), &["right answer", "extra text"]);
    assert_eq!(at(&result, "/counterexample/got"), "start\u{fffd}[2J\n0");
}

#[test]
fn a_started_case_outlives_the_budget_but_not_its_time_limit() {
    let workspace = archery_after("std::thread::sleep(std::time::Duration::from_millis(500));");
    assert_eq!(workspace.expect("passed", &["--budget", "0.1"])["thorough"], false);
    workspace.expect("slow", &["--time-limit", "0.1"]);
}

#[test]
fn exiting_from_inside_solution_is_a_crash() {
    let result = archery_after("if n > 1 { std::process::exit(0); }").expect("crashed", &[]);
    assert_mentions(at(&result, "/reason"), &["before solution returned"]);
}

#[test]
fn a_failure_that_does_not_repeat_is_reported_as_such() {
    let once = r#"let flag = std::env::var("OUTPLAY_TEST").unwrap() + "/flag";
        if std::fs::File::create_new(flag).is_ok() { return; }"#;
    assert_mentions(&tournament_after(once).text(&[]), &["wrong", "printed nothing", "second run"]);
}

#[test]
fn a_large_failing_case_is_shrunk() {
    let workspace = archery_after("if info[4] >= 3 && info[6] >= 2 { return vec![-1]; }");
    workspace.write("mine.txt", "10, [1,0,0,1,4,0,3,0,0,1,0]");
    let result = workspace.expect("wrong", &["--cases", "mine.txt"]);
    assert_eq!(at(&result, "/counterexample/input"), "5, [0,0,0,0,3,0,2,0,0,0,0]");
    assert!(result["cases_run"] == 1 && result["mistake"].is_null(), "{result}");
}

#[test]
fn a_wrong_archery_answer_is_explained_in_both_languages() {
    let workspace = Workspace::with("a.rs", include_str!("../../examples/solutions/last_tie.rs"));
    let shared = ["\n2, [0,1,0,0,0,0,0,0,0,0,1]\n", "[1,0,1,0,0,0,0,0,0,0,0]"];
    let english = [
        "none with a smaller n fails",
        "tie-break at the 8-point zone",
        "search order settles ties",
    ];
    assert_mentions(&workspace.text(&[]), &[&shared[..], &english].concat());
    assert_mentions(
        &workspace.text(&["--lang", "ko"]),
        &[&shared[..], &["오답", "8점: 내 답", "탐색 순서"]].concat(),
    );
}

#[test]
fn a_missed_plan_is_replayed_and_called_only_the_smallest_found() {
    let edit = ("wins[1].max(wins[2]) >= game.goal", "played[0] > wins[0]");
    let text = Workspace::with("a.rs", edited("tournament/right.rs", &[edit])).text(&[]);
    assert_mentions(&text, &["the smallest found", "A way to win", "Kyunghee", "never-loses"]);
}

#[test]
fn a_padded_minus_one_is_told_to_stand_alone() {
    let workspace = archery_after("if n == 1 { let mut no = vec![0; 11]; no[0] = -1; return no; }");
    assert_mentions(at(&workspace.expect("wrong", &[]), "/reason"), &["holds only -1"]);
}

#[test]
fn a_program_that_opens_another_file_is_told_what_is_supplied() {
    let workspace = tournament_after(r#"std::fs::read("res/input.txt").unwrap();"#);
    assert_mentions(
        at(&workspace.expect("crashed", &[]), "/reason"),
        &["standard input and input.txt"],
    );
}

//! How `archery` and `tournament` account for their input.

use crate::common::{outside, run};
use serde_json::Value;

/// Each line's number and role, and the exit code.
fn roles(game: &str, input: &str) -> (String, i32) {
    let shown = run(&format!("{game} --show-reading --json"), input);
    let role = |line: &str| {
        let line: Value = serde_json::from_str(line).unwrap();
        let role = line["role"].as_str().unwrap();
        assert_eq!(line["reason"].is_string(), ["ignored", "error"].contains(&role), "{line}");
        format!("{} {role}", line["line"])
    };
    (shown.stdout.lines().map(role).collect::<Vec<_>>().join(", "), shown.code)
}

#[test]
fn every_line_is_shown_with_its_role() {
    for (game, input, expected, code) in [
        (
            "archery --points 3,2,1",
            "Club night\n\nwho,n,3,2,1\nMina,2,0,1,1\n,,,,\nJo,2,0,x,1\n",
            "1 ignored, 3 heading, 4 data, 5 ignored, 6 error",
            2,
        ),
        (
            "archery --points 3,2,1",
            "n = 2\n# hers\ninfo = [0,\n1,1]\n",
            "1 data, 2 ignored, 3 data, 4 data",
            0,
        ),
        (
            "archery --points equal",
            "[\n{\"n\":1,\n\"info\":[1]},\n{\"n\":1}\n]",
            "1 ignored, 2 data, 3 data, 4 error, 5 ignored",
            2,
        ),
        (
            "tournament",
            "input\n1 1\n1\n1\n1\n0\n",
            "1 heading, 2 data, 3 data, 4 data, 5 data, 6 data",
            0,
        ),
        ("tournament", "only words\n", "1 ignored", 2),
    ] {
        assert_eq!(roles(game, input), (expected.into(), code), "{input}");
    }
}

#[test]
fn the_flag_that_a_refusal_names_settles_it() {
    let table = "n,ring1,ring2,ring3\n2,0,0,2\n";
    let refusal = run("archery --points 3,2,1", table);
    assert!(refusal.code == 2 && refusal.stderr.contains("--columns 4..2"), "{refusal:?}");
    assert_eq!(
        run("archery --points 3,2,1 --columns 4..2 --json", table).json()["allocation"].to_string(),
        "[0,1,1]"
    );
    assert_eq!(run("archery --points 3,2,1 --columns 2,2,3", table).code, 2);
}

#[test]
fn strict_refuses_an_ignored_case_and_a_short_row_but_not_a_note() {
    for (input, code) in [
        ("{\"n\":1,\"info\":[0,0,0]}\n# {\"n\":2,\"info\":[0,0,0]}", 0),
        ("입력값 〉 1, [1,0,0]\n실행 결과 〉 통과\n출력 〉 x\n2, [1,1,0]", 2),
        ("who,n,3,2,1,lane\nA,1,1,0,0", 2),
        ("who,n,3,2,1\nA,1,1,,", 0),
    ] {
        let codes =
            ["", "--strict"].map(|flag| run(&format!("archery --points 3,2,1 {flag}"), input).code);
        assert_eq!(codes, [0, code], "{input}");
    }
}

#[test]
fn a_line_of_too_many_numbers_is_refused() {
    let refusal = run("archery", "7 ".repeat(5_000_001));
    assert!(refusal.stdout == "error\n" && refusal.stderr.contains("5 million"), "{refusal:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_files_that_were_misread_get_a_line_for_each_row() {
    for (name, rows, errors) in [
        ("blank-zeros.csv", 3, 0),
        ("list-expressions.txt", 3, 2),
        ("names-like-labels.csv", 5, 0),
        ("error-cell.txt", 3, 1),
        ("reversed.csv", 0, 0),
        ("pandas-index.csv", 2, 0),
        ("names-with-digits.csv", 2, 0),
    ] {
        let input = std::fs::read(outside(&format!("faults/cases/{name}"))).unwrap();
        let answers = run("archery --strict", input).stdout;
        assert_eq!(
            (answers.lines().count(), answers.matches("error").count()),
            (rows, errors),
            "{name}"
        );
    }
}

//! Both solvers on cases from outside the project.

use std::process::Command;

use crate::common::{outside, run, sha256};

fn text(name: &str) -> String {
    std::fs::read_to_string(outside(name)).unwrap()
}

/// The rows of a table of answers, without its header.
fn rows(name: &str, count: usize) -> Vec<Vec<String>> {
    let cells = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = text(name).lines().skip(1).map(cells).collect();
    assert!(rows.len() >= count, "{name} has only {} cases", rows.len());
    rows
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_archery_samples_pass() {
    for row in rows("judge/92342-samples.tsv", 4) {
        let answer = run("archery --strict", format!("{}, {}\n", row[0], row[1]));
        assert_eq!((answer.code, answer.stdout), (0, format!("{}\n", row[2])));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_tournament_samples_pass() {
    for sample in 1..=8 {
        let answer = run("tournament --strict", text(&format!("judge/16986-{sample}.in")));
        assert_eq!(
            (answer.code, answer.stdout.trim()),
            (0, text(&format!("judge/16986-{sample}.out")).trim())
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_contests_have_the_listed_margin_and_allocation() {
    for row in rows("contests/answers.tsv", 10) {
        let record = run("archery --json", text(&format!("contests/{}.json", row[0]))).json();
        assert_eq!(record["proved"], true, "{}", row[0]);
        assert_eq!(
            [record["margin"].to_string(), sha256(&record["allocation"].to_string())],
            row[3..],
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_tournaments_have_the_listed_answer() {
    for row in rows("tournaments/answers.tsv", 40) {
        let answer = run("tournament", text(&format!("tournaments/{}.txt", row[0])));
        assert_eq!((answer.code, answer.stdout.trim()), (0, row[1].as_str()), "{}", row[0]);
    }
}

/// A file, or else the output of the generator beside the files.
fn hard_contest(name: &str) -> Vec<u8> {
    std::fs::read(outside("hard-contests").join(format!("{name}.json"))).unwrap_or_else(|_| {
        let generator = outside("hard-contests/generate.py");
        let made = Command::new("python3").arg(generator).arg(name).output().unwrap();
        assert!(made.status.success(), "{name}: {made:?}");
        made.stdout
    })
}

fn assert_hard_contests_have_the_listed_margin(command: &str) {
    for row in rows("hard-contests/answers.tsv", 51) {
        let record = run(command, hard_contest(&row[0])).json();
        let found = (record["margin"].to_string(), &record["proved"]);
        assert_eq!(found, (row[1].clone(), &true.into()), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs ../shared/data and Python"]
fn outside_hard_contests_have_the_listed_margin() {
    assert_hard_contests_have_the_listed_margin("archery --json");
}

#[test]
#[ignore = "needs ../shared/data and Python"]
fn outside_hard_contests_have_the_listed_margin_without_the_tie_break() {
    assert_hard_contests_have_the_listed_margin("archery --json --any-best");
}

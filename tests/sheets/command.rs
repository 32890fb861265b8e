//! The flags that show and correct a reading.

use serde_json::{Value, json};

use super::support::{HEADINGS, ROWS};
use crate::common::{self, Run};

fn roles(run: &Run) -> Vec<String> {
    let records = run
        .stdout
        .lines()
        .filter(|line| !line.starts_with("{\"question\""))
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let roles = records.map(|record| {
        let role = record["role"].as_str().unwrap();
        assert_eq!(record["reason"].is_string(), ["ignored", "error"].contains(&role));
        format!("{} {role}", record["line"])
    });
    roles.collect()
}

#[test]
fn show_reading_is_shown_with_its_role() {
    let input =
        format!("Club night\n\n{HEADINGS},,,\nAnt,3,3,6,\"so\n\nbold\"\nYak,x,1,1\nTotal,4,4,7\n");
    let run = common::run("field --show-reading --json", &input);
    let expected =
        ["1 ignored", "3 heading", "4 ignored", "5 data", "7 data", "8 error", "9 ignored"];
    assert_eq!((run.code, json!(roles(&run))), (0, json!(expected)));
    assert_eq!(common::run("field --show-reading --strict", &input).code, 2);
}

#[test]
fn a_refused_file_is_shown_before_its_refusal() {
    let input = format!("Name,Ford,Hill,Keep\n{ROWS}");
    let run = common::run("field --show-reading --json", &input);
    assert_eq!(roles(&run), ["1 heading", "2 ignored", "3 ignored", "4 ignored"]);
    assert!(run.code == 2 && run.stderr.contains("--points"), "{run:?}");
    assert_eq!(
        common::run("field --json --points equal", input).json()["points"],
        json!([1, 1, 1])
    );
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_faulty_sheets_are_read_rightly_or_refused() {
    let run = |name: &str, flags: &str| {
        let bytes = std::fs::read(common::outside(&format!("faults/sheets/{name}"))).unwrap();
        common::run(&format!("field --json {flags}"), bytes)
    };
    for (name, flags, expected) in [
        ("stray-quotes.csv", "--multiline no", json!({"entries": 6, "allocation": [4, 0, 6]})),
        ("points-above.csv", "", json!({"points": [9, 5, 1], "allocation": [3, 0, 7]})),
        ("points-row.csv", "--points 6,3,1", json!({"points": [6, 3, 1], "entries": 4})),
        ("bad-first-entry.csv", "", json!({"points": [1, 2, 3], "entries": 4})),
        ("suffixed-points.csv", "", json!({"points": [500, 1000, 2000]})),
        ("unused-zone.csv", "", json!({"allocation": [3, 7, 0]})),
        ("thousands.tsv", "--decimal comma --goal margin", json!({"arrows": 6000})),
        ("records.json", "--points 1..3", json!({"entries": 2})),
        ("lists.json", "--points 1..3", json!({"entries": 3})),
        ("entries.ods", "", json!({"entries": 8})),
        ("weights.csv", "--weights weight", json!({"allocation": [0, 0, 6], "value": 99})),
        (
            "own-points.csv",
            "--ties none --goal score",
            json!({"allocation": [2, 1, 3], "bound": 12}),
        ),
        ("own-points.csv", "--ties none --goal score --try 1,1,4", json!({"value": 12})),
        ("at-most.csv", "--at-most", json!({"entries": 4})),
        ("resubmitted.csv", "--strict", json!({"entries": 4})),
        ("resubmitted.csv", "--strict --keep last", json!({"entries": 3})),
        ("long-strings.xlsx", "", json!({"entries": 1000})),
    ] {
        let report = run(name, flags).json();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&report[key], value, "{name}");
        }
    }
    for (name, flags, code, text) in [
        ("stray-quotes.csv", "", 2, "--multiline"),
        ("thousands.tsv", "", 2, "--decimal"),
        ("unsaved-formulas.xlsx", "", 2, "D2, D3"),
        ("faulty-first-sheet.xlsx", "", 2, "--sheet Entries"),
        ("points-row.csv", "", 2, "--points 6,3,1"),
        ("first-row-dropped.csv", "--points 1,2", 0, "line 2 is left out"),
        ("weights.csv", "--strict", 2, "add --weights 4"),
        ("at-most.csv", "--at-most --standings", 0, "line 6 is left out"),
        ("at-most.csv", "--at-most --standings", 0, "Under"),
        ("resubmitted.csv", "", 0, "note: entries that repeat an earlier name"),
        ("windows-1252.csv", "--standings", 0, "Álvaro"),
    ] {
        let run = run(name, flags);
        assert!(
            run.code == code && format!("{}{}", run.stdout, run.stderr).contains(text),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_sheets_that_were_guessed_at_are_read_rightly_or_asked_about() {
    let run = |name: &str, flags: &str| {
        let bytes = std::fs::read(common::outside(&format!("open-faults/sheets/{name}"))).unwrap();
        common::run(&format!("field --json {flags}"), bytes)
    };
    for (name, flags, entries) in [
        ("../../riddler/round1-comments.csv", "--strict --standings", Some(1349)),
        ("../../riddler/round2-comments.csv", "--strict --standings", Some(902)),
        ("comment-with-numbers.csv", "--goal margin", Some(3)),
        ("team-named-value.csv", "", Some(4)),
        ("zero-rows.csv", "", Some(3)),
        ("keep-newest-first.csv", "--keep last", Some(2)),
        ("lists-with-comments.txt", "--points 1..4", Some(3)),
        ("two-word-name.txt", "--points 1..4", Some(4)),
        ("zip-time.xlsx", "", Some(3)),
        ("polars-totals.xlsx", "", Some(3)),
        ("unknown-label.csv", "", None),
        ("zero-based.csv", "", None),
        ("eleven-zones.csv", "", None),
        ("sorted-headings-streak.csv", "--streak 3", None),
        ("keep-year.csv", "--keep last", None),
        ("keep-email.csv", "--keep last", None),
        ("keep-rounded-id.csv", "--keep last", None),
    ] {
        let report = run(name, flags).json();
        assert_eq!(report["entries"].as_u64(), entries, "{name}");
        assert_eq!(report["choices"].is_array(), entries.is_none(), "{name}");
    }
}

//! `--any-best`: what is proved without the tie-break, and what is then said of it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::common::run;
use outplay::Limits;
use outplay::archery::{Contest, Rules, Ties};
use outplay::jobs::answer::{AnswerMode, Batch};
use outplay::jobs::field;
use outplay::read::sheet;
use outplay::report::field::limits_met;
use outplay::report::html::cases::DrawnCases;
use outplay::report::transcript::{Form, Transcriber};
use outplay::report::words::Lang;
use serde_json::json;

const ENTRIES: &str = "Name,Castle 1,Castle 2,Castle 3\nAnn,2,2,2\nBo,0,3,3\nCy,1,1,4\n";
const SKIPPED: &str = "The tie-break was skipped";

/// Points that equal the costs, so that very many allocations have the best margin.
fn many_ties(zones: u64) -> Contest {
    let costs: Vec<u64> = (1..=zones).map(|zone| 2 + zone.pow(5) % 9973).collect();
    let opponent: Vec<u64> = costs.iter().map(|cost| cost - 1).collect();
    let arrows = costs.iter().sum::<u64>() / 2;
    Contest::new(Rules::new(costs, Ties::Opponent).unwrap(), arrows, &opponent).unwrap()
}

#[test]
fn a_contest_has_the_same_margin_and_spends_every_arrow() {
    let contest = many_ties(60);
    let (arrows, points) = (contest.arrows(), contest.rules().points());
    let case = json!({"arrows": arrows, "points": points, "opponent": contest.opponent()});
    let [usual, any] =
        ["archery --json", "archery --json --any-best"].map(|it| run(it, case.to_string()));
    assert_eq!((any.code, any.pick(&["margin", "proved"])), (0, usual.pick(&["margin", "proved"])));
    let allocation: Vec<u64> = serde_json::from_value(any.json()["allocation"].take()).unwrap();
    let margin = contest.rules().score(&allocation, contest.opponent()).unwrap().margin();
    assert_eq!((allocation.iter().sum::<u64>(), &json!(margin)), (arrows, &any.json()["margin"]));
}

#[test]
fn no_report_explains_a_tie_break_that_was_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    for command in
        ["archery examples/archery.txt --explain", "field --explain", "field --top 2 --try 2,2,2"]
    {
        let printed = run(&format!("{command} --any-best --html {}", page.display()), ENTRIES);
        for report in [printed.stdout, std::fs::read_to_string(&page).unwrap()] {
            assert!(report.contains(SKIPPED), "{command}: {report}");
            assert_eq!(report.matches("tie-break").count(), report.matches(SKIPPED).count());
            assert!(!report.contains("unner-up") && !report.contains("No other choice"));
        }
        assert!(!run(command, ENTRIES).stdout.contains(SKIPPED), "{command}");
    }
}

#[test]
fn a_pasted_answer_may_be_any_of_the_best() {
    let code = |flags, answer| {
        let case = format!("10, [0,2,0,0,0,1,2,1,1,2,1] -> {answer}\n");
        run(&format!("archery --strict {flags}"), case).code
    };
    let (preferred, runner_up) = ("[1,3,1,1,1,2,0,0,0,0,1]", "[1,3,1,1,0,2,0,2,0,0,0]");
    assert_eq!([preferred, runner_up].map(|answer| code("", answer)), [0, 2]);
    assert_eq!([preferred, runner_up].map(|answer| code("--any-best", answer)), [0, 0]);
    let (worse, short, over) =
        ("[10,0,0,0,0,0,0,0,0,0,0]", "[1,3,1,1,1,2,0,0,0,0,0]", "[1,3,1,1,1,2,0,0,0,0,2]");
    assert_eq!([worse, short, over, "[-1]"].map(|answer| code("--any-best", answer)), [2; 4]);
}

#[test]
fn a_field_has_the_same_value_for_every_goal() {
    for goal in ["wins", "margin", "score"] {
        let [usual, any] = ["", "--any-best"].map(|flag| {
            let found =
                run(&format!("field examples/club/may.csv --json --goal {goal} {flag}"), "");
            (found.code, found.pick(&["value", "bound", "proved"]))
        });
        assert_eq!(any, usual);
    }
}

#[test]
fn it_is_refused_only_where_nothing_is_proved_or_tied() {
    let robust = run("field --any-best --robust", ENTRIES);
    assert!(robust.code == 2 && robust.stderr.contains("--robust proves nothing"), "{robust:?}");
    assert_eq!(run("tournament examples/tournament.txt --any-best", "").code, 2);
    for command in ["field --try 2,2,2", "field --standings"] {
        let any = run(&format!("{command} --any-best"), ENTRIES);
        assert_eq!((any.code, any.stdout), (0, run(command, ENTRIES).stdout));
    }
}

#[test]
fn a_contest_suggests_it_just_when_only_the_tie_break_is_open() {
    let batch = Batch::of(many_ties(3000));
    let stopped_after = |checks: u32, any_best| {
        let asked = AtomicU32::new(0);
        let limits = Limits::default().cancel_when(move || asked.fetch_add(1, Relaxed) >= checks);
        let mut transcriber = Transcriber::new(Form::Json, None, DrawnCases::default(), Lang::EN);
        batch.answer(AnswerMode { any_best, ..AnswerMode::default() }, &limits, |it| {
            transcriber.add(it)
        });
        let transcript = transcriber.finish();
        let reply: serde_json::Value = serde_json::from_slice(&transcript.text).unwrap();
        let suggests = transcript.messages.iter().any(|(.., text)| text.contains("--any-best"));
        assert_eq!(suggests, !any_best && reply["bound"] == reply["margin"], "{checks}");
        suggests
    };
    assert!((0..200).any(|checks| stopped_after(checks, true) | stopped_after(checks, false)));
}

#[test]
fn a_field_suggests_it_just_when_only_the_tie_break_is_open() {
    let suggests = |arrows, any_best| {
        let mut options = field::FieldOptions { any_best, ..field::FieldOptions::default() };
        options.reading.arrows = Some(arrows);
        let reading = sheet::read(ENTRIES.as_bytes(), &options.reading);
        let pool =
            sheet::Pool::new(vec![sheet::File { name: "".into(), reading }], &options.reading);
        let findings = field::examine(&pool, &options, &Limits::default().with_memory(0)).unwrap();
        limits_met(&findings, Lang::EN).concat().contains("--any-best")
    };
    // With 60 arrows even the first guess wins every war.
    assert_eq!([suggests(60, false), suggests(60, true), suggests(6, false)], [true, false, false]);
}

//! Files as forms and data tools export them.

use outplay::read::sheet::{Keep, SheetOptions, Warning};

use super::support::*;

fn keep_last() -> SheetOptions {
    SheetOptions { keep: Some(Keep::Last), ..SheetOptions::default() }
}

fn names(input: &str) -> Vec<String> {
    let entrants = read(input, &SheetOptions::default()).entrants;
    entrants.iter().filter_map(|it| Some(it.name.as_deref()?.into())).collect()
}

fn kept_lines(input: &str) -> Vec<u64> {
    pool(&[input], &keep_last()).sheet().unwrap().entrants.iter().map(|it| it.line).collect()
}

#[test]
fn a_surveys_own_columns_are_no_zones_and_no_names() {
    let input = "Kind,Status,Progress,Q1,Q2_1,Q2_2,Q2_3\n\
        Kind,Status,Progress,Who are you? (name),Put - Fort 1,Put - Fort 2,Put - Fort 3\n\
        web,0,100,Ant,3,3,6\nweb,0,100,Bee,0,4,8\nweb,0,100,Cat,12,0,0\nweb,0,100,Doe,1,1,1\n";
    assert_reads(input, &SheetOptions::default(), [1, 2, 3], &[6]);
    assert_eq!(names(input), ["Ant", "Bee", "Cat"]);
}

#[test]
fn headings_may_hold_a_question() {
    for headings in [
        "How many for Castle 1?,Castle 2,Castle 3",
        "Castle 1,Caslte 2,Castle 3",
        "12점을 배분 [1번 성],12점을 배분 [2번 성],12점을 배분 [3번 성]",
    ] {
        assert_reads(format!("Name,{headings}\n{ROWS}"), &SheetOptions::default(), [1, 2, 3], &[]);
    }
}

#[test]
fn the_columns_own_numbers_are_not_taken_for_points() {
    for headings in ["Name,...2,...3,...4", "Name,Spalte2,Spalte3,Spalte4"] {
        assert!(
            asked(format!("{headings}\n{ROWS}"), &SheetOptions::default())
                .contains(&"--points 1..3".into())
        );
    }
}

#[test]
fn an_entry_that_looks_like_the_points_gets_a_warning() {
    for (input, options, line) in [
        (format!("{HEADINGS}{ROWS}Points,2,4,6\n"), SheetOptions::default(), 5),
        ("2,4,6\n3,3,6\n0,4,8\n12,0,0\n".into(), with_points(&[2, 4, 6]), 1),
    ] {
        let sheet = read(input, &options);
        assert_eq!(
            (sheet.entrants.len(), sheet.warnings),
            (4, vec![Warning::EntryLikePoints { line }])
        );
    }
}

#[test]
fn a_named_first_entry_may_equal_the_points() {
    assert_reads(ROWS, &with_points(&[3, 3, 6]), [3, 3, 6], &[]);
}

#[test]
fn the_index_of_pandas_gives_the_names() {
    for input in [
        r#"{"C1":{"Ant":1,"Bee":0,"Cat":0},"C2":{"Ant":2,"Bee":3,"Cat":3}}"#,
        r#"{"columns":["C1","C2"],"index":["Ant","Bee","Cat"],"data":[[1,2],[0,3],[0,3]]}"#,
    ] {
        assert_eq!(names(input), ["Ant", "Bee", "Cat"]);
    }
}

#[test]
fn the_later_entry_is_found_by_all_the_columns_of_times() {
    for [headings, later, earlier] in [
        ["Timestamp", "2026-01-05 1:03 p.m.", "2026-01-05 11:03 a.m."],
        ["Timestamp", "2026-01-05T08:00-05:00", "2026-01-05T10:00+09:00"],
        ["Time,Date", "9:00,2026-01-06", "15:00,2026-01-05"],
        ["Date,Time", "2026-01-05,16:00", "2026-01-05,15:00"],
        ["Born,Sent", "2001-02-03,2026-01-06", "2001-02-03,2026-01-05"],
        ["Time spent,Sent", "20,2026-01-06", "90,2026-01-05"],
    ] {
        let input = format!("{headings},{HEADINGS}{later},Ant,3,3,6\n{earlier},Ant,0,4,8\n");
        assert_eq!(kept_lines(&input), [2], "{input}");
    }
}

#[test]
fn two_kinds_of_name_are_asked_about_but_a_forms_running_number_is_not() {
    let teams = "Team name,Your name,C1,C2\nRed,Ant,1,2\nRed,Bee,3,0\n";
    assert_eq!(asked(teams, &keep_last()), ["--id Team name", "--id Your name", "--id none"]);
    let form = "ID,Email,Name,C1,C2\n1,a@example.com,Ant,1,2\n2,a@example.com,Ant,3,0\n";
    assert_eq!(kept_lines(form), [3]);
}

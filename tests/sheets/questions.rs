//! Tables with more than one reading.

use outplay::options::ContestRules;
use outplay::read::sheet::SheetOptions;

use super::support::*;
use super::writers::{grid, xlsx};
use crate::common;

#[test]
fn points_that_something_else_may_give_are_asked() {
    let side = "Name,Castle 1,Castle 2,Castle 3,,Value\nAnt,3,3,6,,7\nBee,0,4,8,,4\nCat,12,0,0,,1\nDoe,,,,,\n";
    for input in [
        format!("Seats,7,4,1\n{HEADINGS}{ROWS}"),
        format!("{HEADINGS}Marsh value,7,4,1\n{ROWS}"),
        format!("{HEADINGS},7,4,1\n{ROWS}"),
        format!("The 3 towers are worth 7, 4 and 1\n{HEADINGS}{ROWS}"),
        format!("각 성은 7점, 4점, 1점입니다\n{HEADINGS}{ROWS}"),
        side.into(),
    ] {
        assert_eq!(
            asked(&input, &SheetOptions::default()),
            ["--points 1..3", "--points 7,4,1"],
            "{input}"
        );
        assert_eq!(entries(&read(&input, &with_points(&[7, 4, 1]))), ENTRIES, "{input}");
    }
    let first = format!("{HEADINGS}Marsh value,7,4,1\n{ROWS}");
    assert_eq!(entries(&read(first, &with_points(&[1, 2, 3]))).len(), 4);
    let twice = format!("Points,1,1,2\nValue,7,4,1\n{HEADINGS}{ROWS}");
    assert_eq!(asked(twice, &SheetOptions::default()), ["--points 1,1,2", "--points 7,4,1"]);
    for title in [
        "Towers are worth 1, 2 and 3 points",
        "Points game of 2024-05-06",
        "Round 2 has 6 points in 3 castles",
    ] {
        assert_reads(
            format!("{title}\n{HEADINGS}{ROWS}"),
            &SheetOptions::default(),
            [1, 2, 3],
            &[],
        );
    }
}

#[test]
fn numbers_that_may_only_count_the_columns_are_no_points() {
    for headings in ["tower_0,tower_1,tower_2", "Column1,Column2,Column3", "Q4,Q5,Q6", "0,1,2"] {
        let choices = asked(format!("Name,{headings}\n{ROWS}"), &SheetOptions::default());
        assert!(choices.contains(&"--points 1..3".into()), "{headings}: {choices:?}");
    }
    let eleven = asked(
        "2,0,0,0,0,0,0,0,0,0,1\n0,0,0,1,1,1,0,0,0,0,0\n0,1,0,0,0,0,0,1,0,1,0\n",
        &SheetOptions::default(),
    );
    assert_eq!(eleven, ["--points 10..0", "--points 1..11", "--points 11..1", "--points equal"]);
}

#[test]
fn the_order_of_the_zones_is_asked_where_a_rule_depends_on_it() {
    let input = format!("Name,Hill 1,Hill 10,Hill 9\n{ROWS}");
    assert_reads(&input, &SheetOptions::default(), [1, 10, 9], &[]);
    for options in [
        SheetOptions {
            rules: ContestRules { neighbour_bonus: Some(1), ..Default::default() },
            ..Default::default()
        },
        with_points(&[1, 9, 10]),
    ] {
        assert_eq!(asked(&input, &options), ["--columns 2,4,3", "--columns 2..4"]);
    }
}

#[test]
fn a_zone_that_is_headed_unlike_the_others_is_found_by_the_totals() {
    let input = format!("Name,Castle 1,Castle 2,Keep\n{ROWS}");
    assert_eq!(asked(&input, &SheetOptions::default())[0], "--points 1..3");
    assert_reads(input, &with_points(&[1, 2, 9]), [1, 2, 9], &[]);
}

#[test]
fn of_several_tables_only_one_may_be_like_a_field() {
    let (plain, rules) = (grid(&format!("{HEADINGS}{ROWS}")), grid("Castle,Men\n1,5\n2,9\n3,2"));
    let faulty = grid(&format!("{HEADINGS}Ant,1,1,1\nBee,1,2,3\n"));
    assert_reads(
        xlsx(&[("Rules", rules), ("June", plain.clone())]),
        &SheetOptions::default(),
        [1, 2, 3],
        &[],
    );
    let two = xlsx(&[("May", faulty), ("June", plain)]);
    assert_eq!(asked(two, &SheetOptions::default()), ["--sheet May", "--sheet June"]);
    let options = with_points(&[1, 2, 3]);
    assert_eq!(
        asked(r#"{"May":[[1,2,3]],"June":[[2,2,2]]}"#, &options),
        ["--sheet May", "--sheet June"]
    );
    assert_eq!(
        asked(r#"{"a":[1,2,3],"b":[2,3,1],"c":[3,1,2]}"#, &options),
        ["--sheet rows", "--sheet columns"]
    );
}

#[test]
fn the_flags_of_every_choice_lead_to_an_answer() {
    for input in [
        format!("Name,Ford,Hill,Keep\n{ROWS}"),
        format!("Name,Castle 1,Castle 2,Keep\n{ROWS}"),
        format!(
            "Name,Castle 1,Castle 2,Castle 3,Why\nYak,4,4,4,\"\n{}Zebu,5,5,2,\"\n",
            ROWS.replace('\n', ",\n")
        ),
        format!("{HEADINGS}Ant,1.000,1.000,2.000\nBee,1,1,1\n"),
        r#"{"May":[[1,2,3]],"June":[[2,2,2]]}"#.into(),
    ] {
        let mut open = vec![String::new()];
        while let Some(flags) = open.pop() {
            let run = common::run(&format!("field --json --standings {flags}"), &input);
            assert!(
                run.code == 0 && !flags.is_empty() || run.code == 2 && flags.len() < 60,
                "{flags}: {run:?}"
            );
            for choice in run.json()["choices"].as_array().into_iter().flatten() {
                let more =
                    choice["flags"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
                open.push(more.fold(flags.clone(), |flags, word| flags + " " + word));
                assert!(run.stderr.contains(choice["reading"].as_str().unwrap()), "{run:?}");
            }
        }
    }
}

//! Tables that could be taken for other tables.

use outplay::options::Points;
use outplay::read::number::Mark;
use outplay::read::sheet::SheetOptions;

use super::support::*;

#[test]
fn a_row_of_points_is_found_above_below_and_last() {
    for input in [
        format!(",7 points,4 points,2 points\n{HEADINGS}{ROWS}"),
        format!("{HEADINGS},7 pts,4 pts,2 pts\n{ROWS}"),
        format!("{HEADINGS}Points per castle,7,4,2\n{ROWS}"),
        format!("{HEADINGS},$7,$4,$2\n{ROWS}"),
        format!(",7,4,2\n{HEADINGS}{ROWS}"),
        format!("{HEADINGS}{ROWS}배점,7,4,2\n"),
    ] {
        assert_reads(input, &SheetOptions::default(), [7, 4, 2], &[]);
    }
}

#[test]
fn a_damaged_first_entry_is_no_heading() {
    for row in ["Yak,7 men,4 men,1 man", "Yak,about 7,about 4,about 1", "Yak,lots,few,1", "Yak,,,"]
    {
        assert_reads(format!("{HEADINGS}{row}\n{ROWS}"), &SheetOptions::default(), [1, 2, 3], &[2]);
        let unnumbered = format!("Who,Ford,Hill,Keep\n{row}\n{ROWS}");
        assert_reads(unnumbered, &with_points(&[1, 2, 3]), [1, 2, 3], &[2]);
    }
    for row in ["Yak,n/a,n/a,n/a", "Yak,x,y,5", "Yak,4,5,6"] {
        assert_reads(format!("{row}\n{ROWS}"), &with_points(&[1, 2, 3]), [1, 2, 3], &[1]);
    }
    assert_reads(format!("Yak,4,4,4\n{HEADINGS}{ROWS}"), &with_points(&[1, 2, 3]), [1, 2, 3], &[1]);
}

#[test]
fn titles_get_no_warning() {
    for title in ["Round,3", "Spring cup,2024,,", "Budget,12,,", "```"] {
        assert_reads(format!("{title}\n{ROWS}"), &with_points(&[1, 2, 3]), [1, 2, 3], &[]);
        assert_reads(
            format!("{title}\n{HEADINGS}{ROWS}"),
            &SheetOptions::default(),
            [1, 2, 3],
            &[],
        );
    }
}

#[test]
fn a_zone_that_nobody_uses_is_still_a_zone() {
    let rows = "Ant,5,,4\nBee,2,,7\n";
    for (top, options) in [
        ("Name,Ford (2),Hill (6),Keep (8)", SheetOptions::default()),
        ("Name,Ford,Hill,Keep\nPoints,2,6,8", SheetOptions::default()),
        ("Name,Ford,Hill,Keep", with_points(&[2, 6, 8])),
    ] {
        assert_eq!(entries(&read(format!("{top}\n{rows}"), &options)), [[5, 0, 4], [2, 0, 7]]);
    }
    let noted = read("Ford (2),Hill (6),Notes (1)\n5,4,\n2,7,\n", &SheetOptions::default());
    assert_eq!(noted.field.rules().points(), [2, 6]);
}

#[test]
fn equal_points_do_not_turn_other_numbers_into_zones() {
    let equal = SheetOptions { points: Some(Points::Equal), ..SheetOptions::default() };
    assert_reads(ROWS, &equal, [1, 1, 1], &[]);
    assert_reads("1,3,3,6\n2,0,4,8\n3,12,0,0\n", &equal, [1, 1, 1], &[]);
    let ranked = "Who,Ford,Hill,Keep,Won,Lost\nAnt,3,3,6,1,1\nBee,0,4,8,2,0\nCat,12,0,0,0,2\n";
    assert_reads(ranked, &equal, [1, 1, 1], &[]);
    let unlisted = ranked.replace("Won,Lost", "Up,Down");
    assert_eq!(asked(unlisted, &equal), ["--columns 2..6", "--columns 2..4", "--columns 5,6"]);
    assert_refused(
        "Who,Plan\nAnt,\"[3, 3, 6]\"\nBee,\"[0, 4, 8]\"\n",
        &equal,
        "allocation in column 2",
    );
}

#[test]
fn typed_lines_may_have_names_and_comments() {
    for input in [
        "[3, 3, 6] # even\n[0, 4, 8]\n[12, 0, 0]  # all in, 1 castle\n",
        "Ant: (3, 3, 6)\nBee Two: (0, 4, 8)\nCat: (12, 0, 0)\n",
        "Ant 3 3 6\nBee van Dam 0 4 8 # 2 tries\nCat 12 0 0 all in\n",
        "sep=;\n3;3;6\n0;4;8\n12;0;0\n",
    ] {
        assert_reads(input, &with_points(&[1, 2, 3]), [1, 2, 3], &[]);
    }
    let slipped = "Ant 3 3 6\nTeam 4 4 4 4\nBee 0 4 8\nCat 12 0 0\n";
    assert_reads(slipped, &with_points(&[1, 2, 3]), [1, 2, 3], &[2]);
}

#[test]
fn thousands_are_told_from_decimals_or_refused() {
    let budget = |rows: &str, options| read(format!("{HEADINGS}{rows}"), &options).field.arrows();
    assert_eq!(budget("Ant,2.500,500,0\nBee,1.000,0,2.000\n", SheetOptions::default()), 3000);
    assert_eq!(budget("Ant,\"1,000\",0,\"2,000\"\n", SheetOptions::default()), 3000);
    assert_eq!(budget("Ant,1,1,1\nBee,1.500,1,1\nCat,3,0,0\n", SheetOptions::default()), 3);
    let unclear = "Ant,1.000,1.000,2.000\n";
    let choices = asked(format!("{HEADINGS}{unclear}"), &SheetOptions::default());
    assert_eq!(choices, ["--decimal point", "--decimal comma"]);
    for (mark, total) in [(Mark::Point, 4), (Mark::Comma, 4000)] {
        assert_eq!(
            budget(unclear, SheetOptions { decimal: Some(mark), ..SheetOptions::default() }),
            total
        );
    }
}

#[test]
fn stray_quotes_hide_no_entry() {
    let headings = HEADINGS.replace('\n', ",Why\n");
    let single = SheetOptions { multiline: Some(false), ..SheetOptions::default() };
    for rows in [
        "Ant,3,3,6,\"\nBee,0,4,8,why not\nCat,12,0,0,\"\n",
        "Ant,3,3,6,\"oops\nBee,0,4,8,\"so\"\nCat,12,0,0,\n",
        "\",3,3,6,\n\",0,4,8,\nCat,12,0,0,\n",
    ] {
        let choices = asked(format!("{headings}{rows}"), &SheetOptions::default());
        assert_eq!(choices, ["--multiline no", "--multiline yes"]);
        assert_reads(format!("{headings}{rows}"), &single, [1, 2, 3], &[]);
    }
    for comment in
        ["I tried\nat first, 4, 4, 4", "I tried\nYak,4,4,5,first\nand lost", "a\nb,4,4,4, c, d"]
    {
        let rows = ROWS.replacen('\n', &format!(",\"{comment}\"\n"), 1);
        assert_reads(format!("{headings}{rows}"), &SheetOptions::default(), [1, 2, 3], &[]);
    }
}

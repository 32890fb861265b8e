//! Rows and columns whose labels could pass for points, zones or entrants.

use outplay::read::sheet::SheetOptions;

use super::support::*;

const PRICED: &str = "Name,Ford (7),Mill (4),Keep (2)\n";

#[test]
fn a_last_row_of_results_is_not_the_points() {
    let plain = SheetOptions::default();
    assert_reads(format!("{PRICED}{ROWS}Points,7,4,2\n"), &plain, [7, 4, 2], &[]);
    for label in ["Points won", "Points scored", "Total points"] {
        assert_reads(format!("{HEADINGS}{ROWS}{label},7,4,2\n"), &plain, [1, 2, 3], &[5]);
    }
}

#[test]
fn a_row_that_is_filled_in_like_the_entries_and_makes_the_budget_is_one() {
    let timed =
        |rows: &str| String::from_iter(rows.lines().map(|row| format!("2026-02-01 9:00,{row}\n")));
    for name in ["Worth", "Points", "Total", "Average", "Example", "Name"] {
        let (first, last) = (format!("{name},7,4,1\n{ROWS}"), format!("{ROWS}{name},7,4,1\n"));
        for input in [format!("Time,{HEADINGS}{}", timed(&first)), format!("{HEADINGS}{last}")] {
            let sheet = read(&input, &SheetOptions::default());
            assert_eq!(
                (entries(&sheet).len(), sheet.field.rules().points()),
                (4, &[1, 2, 3][..]),
                "{input}"
            );
        }
    }
}

#[test]
fn a_last_row_is_a_summary_if_its_label_and_its_numbers_say_so() {
    let loose = SheetOptions { any_total: true, ..SheetOptions::default() };
    for row in ["Total,15,7,14", "Class average,5,2,5", "전체평균,5,2.33,4.67"] {
        assert_reads(format!("{HEADINGS}{ROWS}{row}\n"), &loose, [1, 2, 3], &[5]);
    }
}

#[test]
fn a_column_that_assesses_entries_is_no_zone() {
    for heading in ["Total (12)", "Final grade (20)", "Score (100)", "합계 (12)"] {
        for cell in [",\n", ",12\n"] {
            let input = PRICED.replace('\n', &format!(",{heading}\n")) + &ROWS.replace('\n', cell);
            assert_reads(input, &SheetOptions::default(), [7, 4, 2], &[]);
        }
    }
}

#[test]
fn a_column_without_points_does_not_hide_those_of_the_others() {
    let sheet = |heading: &str, [a, b, c]: [u64; 3]| {
        format!(
            "Name,{heading},Ford (7),Mill (4),Keep (2)\nAnt,{a},3,3,6\nBee,{b},0,4,8\nCat,{c},12,0,0\n"
        )
    };
    assert_reads(sheet("Grade", [8, 8, 8]), &SheetOptions::default(), [7, 4, 2], &[]);
    assert_reads(sheet("Room", [8, 9, 5]), &SheetOptions::default(), [7, 4, 2], &[]);
    assert_reads(sheet("Room", [8, 8, 8]), &SheetOptions::default(), [7, 4, 2], &[]);
}

#[test]
fn a_comma_in_a_name_costs_only_its_row() {
    let (plain, row) = (SheetOptions::default(), "Yak, Jr,4,4,4\n");
    assert_reads(format!("{HEADINGS}{ROWS}{row}"), &plain, [1, 2, 3], &[5]);
    assert_reads(format!("{PRICED}{row}{ROWS}"), &plain, [7, 4, 2], &[2]);
    assert_reads(format!("{ROWS}{row}"), &with_points(&[1, 2, 3]), [1, 2, 3], &[4]);
}

//! What an entry may spend: in all, and in each zone.

use outplay::read::sheet::{Fault, SheetOptions, Warning};

use super::support::{
    HEADINGS, ROWS, asked, assert_reads, assert_refused, entries, read, skipped, with_points,
};

#[test]
fn at_most_keeps_those_under_the_budget_and_not_those_over() {
    let input = format!("{HEADINGS}Yak,0,1,0\n{ROWS}Zebu,13,0,0\nAsp,,1,1\n");
    let sheet = read(&input, &SheetOptions { at_most: true, ..SheetOptions::default() });
    assert_eq!((sheet.field.arrows(), &entries(&sheet)[0][..]), (12, &[0, 1, 0][..]));
    assert_eq!(sheet.skipped[0].fault, Fault::OverBudget { found: 13, budget: 12 });
    assert_eq!(skipped(&sheet), [6, 7]);
}

#[test]
fn at_most_takes_a_given_budget_for_everyone() {
    let input = format!("{HEADINGS}Ant,1,1,1\nBee,2,2,2\nCat,3,3,3\n");
    let choices = asked(&input, &SheetOptions { at_most: true, ..SheetOptions::default() });
    assert_eq!(choices, ["--arrows 9", "--arrows 6", "--arrows 3"]);
    let sheet =
        read(&input, &SheetOptions { at_most: true, arrows: Some(7), ..SheetOptions::default() });
    assert_eq!((sheet.field.arrows(), entries(&sheet).len(), skipped(&sheet)), (7, 2, vec![4]));
}

#[test]
fn an_underspender_does_not_pass_for_headings_in_silence() {
    let options = SheetOptions { at_most: true, ..with_points(&[9, 5, 1]) };
    let warnings = |top: &str| read(format!("{top}\n3,3,6\n0,4,8\n"), &options).warnings;
    assert_eq!(warnings("0,1,2"), [Warning::HeadingsLikeEntry { line: 1 }]);
    assert_eq!(warnings("Ford,Hill,Keep\n0,1,2"), []);
    assert_eq!(entries(&read(format!("{HEADINGS}Yak,0,1,2\n{ROWS}"), &options))[0], [0, 1, 2]);
}

#[test]
fn an_entry_over_a_cap_is_left_out() {
    let capped = |caps: &[u64]| {
        let mut options = SheetOptions::default();
        options.rules.zones.cap = Some(caps.into());
        options
    };
    let input = format!("{HEADINGS}{ROWS}Yak,0,5,7\n");
    assert_reads(&input, &capped(&[12, 4, 8]), [1, 2, 3], &[5]);
    let sheet = read(&input, &capped(&[7]));
    assert_eq!(sheet.skipped[0].fault, Fault::OverCap { column: 3, found: 8, cap: 7 });
    assert_eq!(skipped(&sheet), [3, 4]);
    assert_refused(&input, &capped(&[5]), "line 2: column 4 has 6, over the cap of 5");
    assert_refused(&input, &capped(&[9, 9]), "--cap");
}

#[test]
fn unused_rows_of_zeros_are_no_budget() {
    for (row, left_out) in [(",0,0,0\n", &[][..]), ("Spare,0,0,0\n", &[5, 6, 7, 8])] {
        assert_reads(
            format!("{HEADINGS}{ROWS}{}", row.repeat(4)),
            &SheetOptions::default(),
            [1, 2, 3],
            left_out,
        );
    }
}

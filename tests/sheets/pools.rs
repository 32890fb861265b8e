//! Several files as one field.

use outplay::read::Role;
use outplay::read::sheet::{Keep, SheetOptions};
use outplay::report::words::Lang;

use super::support::{HEADINGS, ROWS, entries, pool, with_points};

#[test]
fn each_file_has_its_own_layout() {
    let pool = pool(
        &[&format!("{HEADINGS}{ROWS}")[..], "Id;1 pt;2 pts;3 pts\n7;4;4;4\n8;x;1;2\n"],
        &SheetOptions::default(),
    );
    let sheet = pool.sheet().unwrap();
    assert_eq!(entries(sheet)[2..], [[12, 0, 0], [4, 4, 4]]);
    let places: Vec<_> = sheet.entrants.iter().map(|it| (it.file, it.line)).collect();
    assert_eq!(places, [(0, 2), (0, 3), (0, 4), (1, 2)]);
    assert_eq!((sheet.skipped[0].file, sheet.skipped[0].line, sheet.field.weights()), (1, 3, None));
}

#[test]
fn files_that_do_not_agree_are_refused_by_name() {
    let first = format!("{HEADINGS}{ROWS}");
    let weighing = |weights: &[f64]| SheetOptions {
        file_weights: Some(weights.into()),
        ..SheetOptions::default()
    };
    for (second, options, cause) in [
        ("Castle 1,Castle 2\n6,6\n", SheetOptions::default(), "may has 3 zones and june has 2"),
        ("A (1),B (2),C (4)\n4,4,4\n", SheetOptions::default(), "points 1..3 and june has 1,2,4"),
        ("Castle 3,Castle 2,Castle 1\n4,4,4\n", with_points(&[1, 1, 1]), "in another order"),
        (
            "Castle 1,Castle 2,Castle 3\n4,4,5\n",
            SheetOptions::default(),
            "of 12 and june one of 13",
        ),
        ("", SheetOptions::default(), "june: no entries"),
        (&first, weighing(&[1.0]), "numbers: 1, files: 2"),
        (&first, weighing(&[1.0, f64::NAN]), "has NaN"),
        (&first, weighing(&[0.0, 0.0]), "every weight is 0"),
    ] {
        let message =
            Lang::EN.pool_refusal(&pool(&[&first[..], second], &options).sheet().unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn file_weights_multiply_as_decimals_do() {
    let options = SheetOptions {
        weights: Some("w".into()),
        file_weights: Some(vec![3.0, 1.0]),
        ..SheetOptions::default()
    };
    let pool = pool(&["C1,C2,w\n1,2,0.1\n", "w,C1,C2\n0.3,3,0\n"], &options);
    assert_eq!(pool.sheet().unwrap().field.weights().unwrap(), [0.3, 0.3]);
}

#[test]
fn a_later_file_can_replace_an_entry() {
    let options = SheetOptions { keep: Some(Keep::Last), ..SheetOptions::default() };
    let pool = pool(&[&format!("{HEADINGS}{ROWS}"), &format!("{HEADINGS}Bee,4,4,4\n")], &options);
    assert_eq!(entries(pool.sheet().unwrap()), [[3, 3, 6], [12, 0, 0], [4, 4, 4]]);
    let roles: Vec<_> =
        pool.lines(0).iter().map(|(_, role)| role.map(|it| Lang::EN.sheet_reason(it))).collect();
    let replaced =
        Role::Ignored("the same entrant's entry on line 2 of june is kept instead".into());
    assert_eq!(roles, [Role::Heading, Role::Data, replaced, Role::Data]);
}

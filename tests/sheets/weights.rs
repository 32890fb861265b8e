//! The column of weights.

use outplay::options::Points;
use outplay::read::number::Mark;
use outplay::read::sheet::{SheetOptions, Warning};
use rust_xlsxwriter::Workbook;

use super::support::{ENTRIES, assert_refused, entries, read, skipped, with_points};

fn by(column: &str) -> SheetOptions {
    SheetOptions { weights: Some(column.into()), ..SheetOptions::default() }
}

/// The usual entries, with `weights` in the last column.
fn table(separator: &str, [one, two, three]: [&str; 3]) -> String {
    let rows = format!("Ant|3|3|6|{one}\nBee|0|4|8|{two}\nCat|12|0|0|{three}\n");
    format!("Name|Castle 1|Castle 2|Castle 3|Weight\n{rows}").replace('|', separator)
}

#[track_caller]
fn assert_weighs(input: impl AsRef<[u8]>, options: &SheetOptions, weights: [f64; 3]) {
    let sheet = read(input, options);
    assert_eq!(entries(&sheet), ENTRIES);
    assert_eq!(sheet.field.rules().points(), [1, 2, 3]);
    assert_eq!(sheet.field.weights().unwrap(), weights);
    assert!(sheet.skipped.is_empty() && sheet.warnings.is_empty(), "{sheet:?}");
}

#[test]
fn the_column_may_stand_anywhere_and_be_named_either_way() {
    let rows = [
        ["Name", "Castle 1", "Castle 2", "Castle 3"],
        ["Ant", "3", "3", "6"],
        ["Bee", "0", "4", "8"],
        ["Cat", "12", "0", "0"],
    ];
    for place in 0..=4 {
        let line = |(row, weight): ([&str; 4], &str)| {
            [&row[..place], &[weight], &row[place..]].concat().join(",") + "\n"
        };
        let input: String = rows.into_iter().zip(["How often", "7", "0", "2"]).map(line).collect();
        for column in ["how OFTEN".into(), (place + 1).to_string()] {
            assert_weighs(&input, &by(&column), [7.0, 0.0, 2.0]);
        }
    }
}

#[test]
fn weights_do_not_disturb_the_headings_or_the_points() {
    let rows = "3,3,6,5\n0,4,8,1\n12,0,0,0.5\n";
    for top in [
        "1,2,3,weight\n",
        "weight\nA (1),B (2),C (3),weight\n",
        "Ford,Hill,Keep,weight\n1 point,2 points,3 points,\n",
    ] {
        assert_weighs(format!("{top}{rows}"), &by("weight"), [5.0, 1.0, 0.5]);
    }
    assert_weighs(
        rows,
        &SheetOptions { weights: Some("4".into()), ..with_points(&[1, 2, 3]) },
        [5.0, 1.0, 0.5],
    );
}

#[test]
fn a_strategy_of_one_row_is_a_field() {
    for headings in ["Zone 1 (1 point),Zone 2 (2 points),Zone 3 (3 points)", "1,2,3"] {
        for row in ["1,2,3,1", "0,0,6,1.0", "1,1,1,1"] {
            let sheet = read(format!("{headings},probability\n{row}\n"), &by("probability"));
            assert_eq!(
                (sheet.field.rules().points(), sheet.field.weights()),
                (&[1, 2, 3][..], Some(&[1.0][..]))
            );
        }
    }
}

#[test]
fn decimals_are_read_in_every_usual_spelling() {
    let options = by("weight");
    assert_weighs(table(",", ["1e-12", ".5", "70%"]), &options, [1e-12, 0.5, 0.7]);
    assert_weighs(table(",", ["1.125", "2", "3"]), &options, [1.125, 2.0, 3.0]);
    assert_weighs(table(";", ["0,25", "1,125", "1.000,5"]), &options, [0.25, 1.125, 1000.5]);
    assert_weighs(table(";", ["0.25", "1.125", "3"]), &options, [0.25, 1.125, 3.0]);
    assert_weighs(table("\t", ["0,25", "1,125", "3"]), &options, [0.25, 1.125, 3.0]);
    let unclear = table("\t", ["1,125", "2", "1,000,000"]);
    assert_refused(&unclear, &options, "1,125 on line 2 may be thousands");
    assert_weighs(
        &unclear,
        &SheetOptions { decimal: Some(Mark::Point), ..by("weight") },
        [1125.0, 2.0, 1e6],
    );
}

#[test]
fn numbers_that_a_format_stores_keep_all_their_digits() {
    let weights = [1e-12, 1.125, 1.0 / 3.0];
    let record =
        |([a, b, c], w): ([u64; 3], f64)| format!(r#"{{"C1":{a},"C2":{b},"C3":{c},"p":{w:e}}}"#);
    let records: Vec<_> = ENTRIES.into_iter().zip(weights).map(record).collect();
    assert_weighs(records.join("\n"), &by("p"), weights);

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Castle 1", "Castle 2", "Castle 3", "p"]).unwrap();
    sheet.write_row_matrix(1, 0, ENTRIES).unwrap().write_column(1, 3, weights).unwrap();
    assert_weighs(workbook.save_to_buffer().unwrap(), &by("p"), weights);
}

#[test]
fn rows_past_the_sample_are_weighed_too() {
    let input = format!("w,Castle 1,Castle 2\n{}0.5,2,1\n", "2,1,2\n".repeat(1200));
    let sheet = read(input, &by("w"));
    assert_eq!(
        (sheet.field.total_weight().to_f64(), sheet.field.entry(1200)),
        (2400.5, Some(vec![2, 1]))
    );
}

#[test]
fn a_bad_weight_costs_its_row_and_is_named() {
    for bad in ["", "-1", "heavy", "NaN", "inf", "1e999", "1e16", "1/2"] {
        let sheet = read(table(",", ["1", bad, "2"]), &by("weight"));
        assert_eq!(
            (skipped(&sheet), sheet.field.weights()),
            (vec![3], Some(&[1.0, 2.0][..])),
            "{bad}"
        );
    }
    assert_refused(table(",", ["a", "b", "c"]), &by("weight"), "line 2: the weight in column 5");
    assert_refused(table(",", ["0", "0", "0"]), &by("weight"), "every weight is 0");
}

#[test]
fn a_column_that_cannot_hold_the_weights_is_refused() {
    let input = table(",", ["1", "2", "3"]);
    for column in ["wait", "0", "6", ""] {
        assert_refused(&input, &by(column), "there is no such column");
    }
    assert_refused(&input, &by("3"), "column 3, which is one of the zones");
    assert_refused(
        &input,
        &SheetOptions { columns: Some(vec![2, 3, 5]), ..by("5") },
        "one of the zones",
    );
    assert_refused(input.replace("Name", "weight"), &by("weight"), "more than one column");
}

#[test]
fn a_zone_may_be_headed_like_weights() {
    let options = SheetOptions { points: Some(Points::Equal), ..SheetOptions::default() };
    let sheet = read("Height,Reach,Weight\n3,3,6\n0,4,8\n12,0,0\n", &options);
    assert_eq!(entries(&sheet), ENTRIES);
    assert_eq!(sheet.warnings, []);
}

#[test]
fn weights_are_neither_ignored_in_silence_nor_taken_for_names() {
    for heading in ["probability", "Proportion", "Players"] {
        let sheet = read(format!("Ford,Hill,{heading}\n1,2,40\n3,0,2\n"), &with_points(&[1, 2]));
        assert_eq!(
            sheet.warnings,
            [Warning::WeightsIgnored { column: 2, heading: heading.into() }]
        );
        assert_eq!(sheet.entrants[0].name, None);
    }
}

#[test]
fn a_solvers_noise_is_a_weight_of_zero() {
    assert_weighs(table(",", ["0.75", "-2e-16", "0.25"]), &by("weight"), [0.75, 0.0, 0.25]);
    assert_eq!(skipped(&read(table(",", ["1e-16", "-2e-16", "3e-16"]), &by("weight"))), [3]);
}

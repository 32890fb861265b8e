//! Archery cases in rows and columns.

use super::{CASE, archery, filled, items, summary};
use crate::judge;
use crate::read::{ArcheryFormat, Choice, Fault, Item};

/// A header with n and a column for each of `numbers`, named by `form`.
fn header(form: &str, numbers: impl Iterator<Item = u64>) -> String {
    numbers
        .fold("n".into(), |header, number| header + "," + &form.replace('#', &number.to_string()))
}

#[test]
fn a_header_says_which_column_is_which() {
    let backwards = "4,1,0,0,0,0,0,0,0,1,0,2";
    for form in ["info[#]", "a#", "col #", "apeach_#", "어피치#"] {
        assert_eq!(archery(&filled(&(header(form, 0..=10) + "\n4,INFO"), ",")), [CASE], "{form}");
    }
    for form in ["#점", "# points"] {
        assert_eq!(archery(&format!("{}\n{backwards}", header(form, 0..=10))), ["1!", CASE]);
    }
    for table in [
        "a,b,c,d,e,f,g,h,i,j,k,n\nINFO,4",
        "when,who,n,10,9,8,7,6,5,4,3,2,1,0,sum\n1/2/2026 10:30:00,Player 1,4,INFO,4",
        "n,10,9,8,7,6,5,4,3,2,1,0,note\n4,INFO,\"one\ntwo, \"\"three\"\"\"",
        "id,info,score,n\n3,\"INFO\",12,4",
        "n,10,9,8,7,6,5,4,3,2,1,0\n4,INFO,,\n,,,,",
        "id,n,a,b,c,d,e,f,g,h,i,j,k\n7,4,INFO",
        "Player 1,4,INFO",
        "\u{1b}[1;32m4\u{1b}[0m,INFO",
        "2026-01-02 10:30,4,INFO",
    ] {
        assert_eq!(archery(&filled(table, ",")), [CASE], "{table}");
    }
    let blanks = header("#", (0..=10).rev()) + "\n4,2,,1,,,,,,,,1\n4,,,,,,,,,,,";
    assert_eq!(archery(&blanks), ["2!", CASE, "3:1"]);
}

#[test]
fn an_order_in_doubt_is_asked_and_each_choice_settles_it() {
    let rising = ["#", "ring #", "zone #", "hits_#", "#-ring"].map(|form| header(form, 0..=10));
    for header in rising.into_iter().chain([header("info#", (0..=10).rev())]) {
        let text = filled(&format!("{header}\n4,INFO\n4,INFO"), ",");
        let found = items(ArcheryFormat::judge(), text.as_bytes(), 7);
        let [Item::Fault(fault)] = &found[..] else { panic!("{header}: {found:?}") };
        let Fault::Question(question) = &fault.what else { panic!("{header}: {fault:?}") };
        let read = |choice: &Choice| {
            let Choice::Columns { columns, .. } = choice else { panic!("{choice:?}") };
            let format = ArcheryFormat::judge()
                .with_columns(&Vec::from_iter(columns.iter().map(|&it| it as u64 + 1)));
            summary(items(format.unwrap(), text.as_bytes(), 7), judge::archery_case).remove(1)
        };
        let mut readings: Vec<_> = question.choices.iter().map(read).collect();
        readings.sort();
        assert_eq!(readings, ["4, [1,0,0,0,0,0,0,0,1,0,2]", CASE], "{header}");
    }
}

#[test]
fn answers_beside_the_counts_are_not_taken_for_them() {
    let table = filled("n,a,b,c,d,e,f,g,h,i,j,k,10,9,8,7,6,5,4,3,2,1,0\n4,INFO,ANSWER", ",");
    assert_eq!(archery(&table), ["1:1"]);
}

#[test]
fn a_first_row_without_its_numbers_is_an_error() {
    for (row, at) in [
        (["#REF!"; 12].join(","), "1:1"),
        (format!("Jo\t{}", ["NaN"; 12].join("\t")), "1:4"),
        (format!("4,{}", ["#N/A"; 11].join(",")), "1:3"),
        ("#N/A,#N/A".into(), "1:1"),
    ] {
        assert_eq!(archery(&filled(&format!("{row}\n4,INFO"), ",")), [at, CASE], "{row}");
    }
    let zones = header("#", (0..=10).rev());
    for table in [
        format!("who,{zones}\nJo,,,,,,,,,,,,\nAl,4,INFO"),
        format!("who,{zones}\nJo,away,,,,,,,,,,,\nAl,4,INFO"),
        "who,n,info\nJo,,\nAl,4,[INFO]".into(),
    ] {
        assert_eq!(archery(&filled(&table, ",")), ["2:1", CASE], "{table}");
    }
    let titled = format!("Spring,,,,,,,,,,,,\nwho,{zones}\n# indoors,,,,,,,,,,,,\nAl,4,INFO");
    assert_eq!(archery(&filled(&titled, ",")), [CASE]);
}

#[test]
fn a_row_with_a_cell_too_many_is_an_error() {
    let names = header("#", (0..=10).rev()).replace(',', "  ");
    let frame = filled(&format!("    {names}\n9   4  INFO"), "  ");
    let found = items(ArcheryFormat::judge(), frame.as_bytes(), 64);
    let [Item::Fault(fault)] = &found[..] else { panic!("{found:?}") };
    assert_eq!(*fault, fault.at.has(Fault::LongRow { width: 12 }));
}

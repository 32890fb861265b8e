//! Who an entrant is, and what they are called.

use outplay::read::sheet::{Keep, Note, SheetOptions};
use outplay::report::words::Lang;

use super::support::{HEADINGS, ROWS, asked, assert_refused, pool, read};

fn keeping(keep: Keep) -> SheetOptions {
    SheetOptions { keep: Some(keep), ..SheetOptions::default() }
}

fn by(id: &str) -> SheetOptions {
    SheetOptions { id: Some(id.into()), ..keeping(Keep::Last) }
}

/// The lines of the entries that count.
#[track_caller]
fn kept(input: &str, options: &SheetOptions) -> Vec<u64> {
    pool(&[input], options).sheet().unwrap().entrants.iter().map(|it| it.line).collect()
}

/// A valid entry after each of `rows`, of which the first is the headings.
fn table(rows: &[&str]) -> String {
    let entries = rows[1..].iter().map(|row| format!("{row},1,2\n"));
    format!("{},Castle 1,Castle 2\n{}", rows[0], String::from_iter(entries))
}

#[test]
fn all_count_with_a_note_unless_one_is_kept() {
    let input = format!("{HEADINGS}{ROWS}BEE,4,4,4\n cat ,5,5,2\nBee,6,6,0\n");
    let note = Note::RepeatedNames { entries: 3, first_name: "Bee".into() };
    assert!(pool(&[&input], &SheetOptions::default()).sheet().unwrap().notes.contains(&note));
    assert_eq!(kept(&input, &keeping(Keep::First)), [2, 3, 4]);
    assert_eq!(kept(&input, &keeping(Keep::Last)), [2, 6, 7]);
}

#[test]
fn an_invalid_row_replaces_nothing_and_the_nameless_are_not_one_entrant() {
    assert_eq!(kept(&format!("{HEADINGS}{ROWS}Bee,9,9,9\n"), &keeping(Keep::Last)), [2, 3, 4]);
    let long = ["x", "y"].map(|end| "a".repeat(400) + end);
    for [one, other] in
        [["", ""], ["-", "-"], ["N/A", "n/a"], ["익명", "익명"], [&long[0], &long[1]]]
    {
        assert_eq!(kept(&table(&["Name", "Ant", one, other]), &keeping(Keep::Last)), [2, 3, 4]);
    }
}

#[test]
fn nobody_is_dropped_on_a_guess() {
    let unnamed = table(&["House,Handle", "Red,ant", "Red,bee", "Blue,ant"]);
    assert_eq!(asked(&unnamed, &keeping(Keep::Last)), ["--id House", "--id Handle", "--id none"]);
    assert_eq!(
        [by("handle"), by("1"), by("none")].map(|it| kept(&unnamed, &it)),
        [&[3, 4][..], &[3, 4], &[2, 3, 4]]
    );

    for rows in [
        ["Mail,Name", "j1@example.org,Jo", "j2@example.org,Jo"],
        ["Mail,Name", "j1@example.org,Jo", "j1@example.org,Jo Lee"],
        ["Member ID,Name", "17,Jo", "18,Jo"],
    ] {
        assert_eq!(asked(table(&rows), &keeping(Keep::First)).len(), 3, "{rows:?}");
    }
    let agreeing = table(&["Mail,Name", "jo@example.org,Jo", "JO@example.org,jo"]);
    assert_eq!(kept(&agreeing, &keeping(Keep::Last)), [3]);

    let rounded = table(&["ID", "2.02611E+11", "2.02611E+11"]);
    assert_eq!(asked(&rounded, &keeping(Keep::Last)), ["--id none"]);
    assert_refused(&rounded, &by("ID"), "digits are gone");
}

#[test]
fn addresses_in_another_file_can_contradict_the_names() {
    let files = ["j1", "j2"].map(|user| table(&["Name,Email", &format!("Jo,{user}@example.org")]));
    let refusal = Lang::EN.pool_refusal(&pool(&files, &keeping(Keep::Last)).sheet().unwrap_err());
    assert!(refusal.contains("Which column"), "{refusal}");
}

#[test]
fn the_last_entry_is_the_latest() {
    for [earlier, later] in [
        ["2026-03-09 9:30", "2026-03-09 10:05"],
        ["2026. 3. 9 오전 11:00:00", "2026. 3. 9 오후 1:00:00"],
        ["12/31/2025 23:00", "1/2/2026 8:00"],
        ["46090.25", "46090.5"],
    ] {
        let [earlier, later] = [earlier, later].map(|time| format!("{time},Jo"));
        assert_eq!(kept(&table(&["Timestamp,Name", &later, &earlier]), &keeping(Keep::Last)), [2]);
        assert_eq!(kept(&table(&["Timestamp,Name", &earlier, &later]), &keeping(Keep::Last)), [3]);
    }
    let unclear = table(&["Date,Name", "1/5/2026,Jo", "2/3/2026,Jo"]);
    let refusal =
        Lang::EN.pool_refusal(&pool(&[unclear], &keeping(Keep::Last)).sheet().unwrap_err());
    assert!(refusal.contains("with the day or with the month"), "{refusal}");
}

#[test]
fn the_kept_entry_keeps_its_own_weight() {
    let options = SheetOptions { weights: Some("w".into()), ..keeping(Keep::Last) };
    let pool = pool(&[table(&["Name,w", "A,5", "B,6", "A,7"])], &options);
    assert_eq!(pool.sheet().unwrap().field.weights().unwrap(), [6.0, 7.0]);
}

#[test]
fn an_address_is_a_name_only_if_that_is_asked_for() {
    let input = table(&[
        "Email,Name",
        "a@example.org,Ant",
        "b@example.org,b@example.org",
        "c@example.org,Cat",
    ]);
    let names = |column: Option<&str>| {
        let sheet = read(
            &input,
            &SheetOptions { names: column.map(String::from), ..SheetOptions::default() },
        );
        Vec::from_iter(sheet.entrants.iter().map(|it| it.name.as_deref().unwrap_or("-"))).join(" ")
    };
    assert_eq!(names(None), "Ant - Cat");
    assert_eq!(names(Some("email")), "a@example.org b@example.org c@example.org");
    assert_eq!(names(Some("none")), "- - -");
}

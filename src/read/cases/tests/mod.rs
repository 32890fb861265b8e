//! The readers, on what people paste and on what nobody should.

mod archery;
mod jumbles;
mod layouts;
mod tables;
mod tournament;

use super::{ArcheryFormat, Fault, Format, Item, LineRole, Reader, TournamentFormat};
use crate::archery::Contest;
use crate::judge;
use crate::judge::generate::Random;
use crate::read::Role;
use crate::read::text::{Decoding, is_blank};
use crate::tournament::Tournament;

pub struct Reading<G> {
    pub items: Vec<Item<G>>,
    pub roles: Vec<LineRole>,
}

/// Reads `bytes` in blocks of `at_once`, and holds the reader to its rule.
pub fn read<F: Format>(format: F, bytes: &[u8], at_once: usize) -> Reading<F::Game> {
    let (mut reader, mut items, mut roles) =
        (Reader::new(format, Decoding::default()).with_roles(), Vec::new(), Vec::new());
    for block in bytes.chunks(at_once) {
        reader.feed(block, false, &mut items).unwrap();
        roles.extend(reader.take_roles());
    }
    reader.feed(&[], true, &mut items).ok();
    roles.extend(reader.take_roles());

    let has_stopped =
        matches!(items.last(), Some(Item::Fault(it)) if matches!(it.what, Fault::Question(_)));
    if let Some(text) = str::from_utf8(bytes)
        .ok()
        .filter(|text| !has_stopped && !text.contains(['\0', '\r', '\u{feff}']))
    {
        let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_blank));
        assert!(
            filled.map(|(line, _)| line).eq(roles.iter().map(|&(line, _)| line)),
            "{text:?}: {roles:?}"
        );
    }
    let has_fault = items.iter().any(|item| matches!(item, Item::Fault(_)));
    assert_eq!(
        has_fault,
        roles.iter().any(|(_, role)| matches!(role, Role::Error(_))),
        "{roles:?}"
    );
    Reading { items, roles }
}

fn items<F: Format>(format: F, bytes: &[u8], at_once: usize) -> Vec<Item<F::Game>> {
    read(format, bytes, at_once).items
}

fn summary<G>(items: Vec<Item<G>>, case: impl Fn(&G) -> String) -> Vec<String> {
    let line = |entry| match entry {
        Item::Case(found) => case(&found.game),
        Item::Warning(warning) => format!("{}?", warning.at.line),
        Item::Note(note) => format!("{}!", note.at.line),
        Item::Claim(claim) => format!("= {}", claim.answer),
        Item::Fault(fault) => format!("{}:{}", fault.at.line, fault.at.column),
    };
    items.into_iter().map(line).collect()
}

/// Each case in the judge's text, each claim as `= answer`, and each fault as `line:column`.
/// A warning that belongs to no case is `line?`, and a note is `line!`.
fn archery(text: &str) -> Vec<String> {
    summary::<Contest>(items(ArcheryFormat::judge(), text.as_bytes(), 1 << 16), judge::archery_case)
}

fn tournament(text: &str) -> Vec<String> {
    summary::<Tournament>(
        items(TournamentFormat::default(), text.as_bytes(), 1 << 16),
        judge::tournament_case,
    )
}

const CASE: &str = "4, [2,0,1,0,0,0,0,0,0,0,1]";
const CLAIM: &str = "= [0,1,2,1,0,0,0,0,0,0,0]";

/// Fills in `INFO` and `ANSWER`, with `separator` between the numbers.
fn filled(form: &str, separator: &str) -> String {
    let spell = |list: &str| list.replace(',', separator);
    form.replace("INFO", &spell("2,0,1,0,0,0,0,0,0,0,1"))
        .replace("ANSWER", &spell("0,1,2,1,0,0,0,0,0,0,0"))
}

const GAME: &str = "3 2\n1 0 2\n2 1 0\n0 2 1\n1 2 3\n3 3 1\n";

#[test]
fn what_looks_like_a_case_is_not_passed_over_in_silence() {
    let panel = "입력값 〉 4, [INFO]\n기댓값 〉 [ANSWER]\n실행 결과 〉 통과\n출력 〉 6 [INFO]\n3, [INFO]\n\n4, [INFO]";
    let found = archery(&filled(panel, ","));
    assert_eq!(found, [CASE, CLAIM, "5?", CASE]);
    assert_eq!(archery(&format!("{CASE}\nAns,4,2,0,1,,,,,,,,")), [CASE, "2:5"]);
    assert_eq!(archery(&format!("Kim,4,2,0\n{CASE}")), ["1:5", CASE]);
    let object = filled(r#"{"n":4,"info":[INFO]}"#, ",");
    assert_eq!(archery(&format!("{object}\n// {object}")), [CASE, "2!"]);
    let one_line = format!("예제 1\n{GAME}run({GAME:?})");
    assert_eq!(tournament(&one_line), [GAME, "8?"]);
}

#[test]
fn generated_cases_read_back() {
    let mut random = Random::new(1);
    let contests: Vec<String> = (0..300).map(|_| judge::archery_case(&random.archery())).collect();
    assert_eq!(archery(&contests.join("\n")), contests);
    assert_eq!(archery(&contests.join(" \n")), contests, "the general way reads them too");
    let games: Vec<String> =
        (0..300).map(|_| judge::tournament_case(&random.tournament())).collect();
    assert_eq!(tournament(&games.concat()), games);
}

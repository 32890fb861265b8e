//! The numbers in a line of pasted text, and where they stand.

use super::{Fault, Located, Position};
use crate::read::number::{self, NumberError};
use crate::read::text::{excerpt, offset};

/// What stands between the cells of a row, or the items of a list.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub type Count = Result<Located<u64>, Located<Fault>>;
pub type Counts = Result<Located<Vec<u64>>, Located<Fault>>;

/// A line, or several that a list runs over. Its methods take parts of `text`.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub line: u64,
    pub text: &'a str,
}

impl Source<'_> {
    pub fn position(self, part: &str) -> Position {
        Position::start_of(self.line).after(&self.text[..offset(self.text, part)])
    }

    pub fn count(self, word: &str) -> Count {
        Ok(self.position(word).has(self.value(word)?))
    }

    /// The values of `words`, which begin at `start`.
    pub fn counts(self, start: &str, words: &[&str]) -> Counts {
        let mut values = Vec::with_capacity(words.len());
        for word in words {
            values.push(self.value(word)?);
        }
        Ok(self.position(start).has(values))
    }

    #[inline]
    pub fn value(self, word: &str) -> Result<u64, Located<Fault>> {
        count(word).map_err(|flaw| {
            self.position(word).has(match flaw {
                NumberError::Empty if word.is_empty() => Fault::EmptyCount,
                _ => Fault::BadNumber(flaw, excerpt(word)),
            })
        })
    }
}

/// `5발` is a count too.
#[inline]
fn count(word: &str) -> Result<u64, NumberError> {
    word.parse().or_else(|_| number::count(word.trim_end_matches('발'), None))
}

/// Whether a word is a number of any kind, or what a spreadsheet shows where it has none.
pub fn is_number(word: &str) -> bool {
    let is_error = word.starts_with('#') && word.ends_with(['!', '?']);
    is_error
        || matches!(word, "#N/A" | "NaN")
        || !matches!(count(word), Err(NumberError::Empty | NumberError::NotANumber))
}

/// The items between separators and spaces. Two separators have an empty one between them.
pub fn items(text: &str) -> Vec<&str> {
    let text = text.trim_matches(|c| is_padding(c) || SEPARATORS.contains(&c));
    // A tab also indents, and lines up what commas separate.
    let (mut items, has_spare_tabs) =
        (Vec::with_capacity(16), text.contains('\t') && text.contains(','));
    for cell in text.split(SEPARATORS) {
        let before = items.len();
        items.extend(cell.split(is_padding).filter(|word| !word.is_empty()));
        if items.len() == before && !has_spare_tabs {
            items.push(&cell[cell.len()..]);
        }
    }
    items
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '\'' | '`' | '\\' | '(' | ')')
}

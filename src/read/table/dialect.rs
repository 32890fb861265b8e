//! A text as one table, in the dialect that splits it into rows of numbers.

use std::cmp::Reverse;

use super::{FileFault, Row, Separator, SizeLimit, Splitter, Tables};
use crate::read::number::{self, NumberError};
use crate::read::text::{as_seen, is_blank};

/// The dialect is chosen on this many rows, or bytes.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 1 << 16;
/// The lines of one quoted cell that are looked at as rows.
const MOST_QUOTED_LINES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Csv(Separator),
    /// `Ann: [1, 2, 3] # a comment`
    Lists,
    /// `Ann Lee 1 2 3 a comment`
    Words,
}

pub struct Text<'a> {
    text: &'a str,
    dialect: Dialect,
    /// Whether a quoted cell may run over several lines, if that is stated.
    multiline: Option<bool>,
}

impl<'a> Text<'a> {
    pub fn open(text: &'a str, multiline: Option<bool>) -> Result<Self, FileFault> {
        if SizeLimit::Line.check(text.len() as u64).is_err() {
            text.lines().try_for_each(|line| SizeLimit::Line.check(line.len() as u64))?;
        }
        let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
        let sample = &text[..end.unwrap_or(0)];
        let [tab, semicolon, bar, comma, _] = Separator::ALL.map(Dialect::Csv);
        let dialects = [Dialect::Lists, tab, semicolon, bar, comma, Dialect::Words];
        let fit = |&dialect: &Dialect| Text { text: sample, dialect, multiline: Some(true) }.fit();
        let best = dialects.into_iter().min_by_key(|dialect| Reverse(fit(dialect)));
        Ok(Self { text, dialect: best.unwrap_or(comma), multiline })
    }

    pub fn separator(&self) -> Option<Separator> {
        if let Dialect::Csv(separator) = self.dialect { Some(separator) } else { None }
    }

    /// The share of the rows that hold several numbers, and then that of those with several cells.
    fn fit(mut self) -> [usize; 2] {
        let (mut rows, mut counts) = (0, [0, 0]);
        let _ = self.read("", &mut |row| {
            counts[0] += usize::from(row.filled().filter(|it| it.1.is_number()).nth(1).is_some());
            counts[1] += usize::from(row.width > Some(1));
            rows += 1;
            rows < SAMPLE_ROWS
        });
        counts.map(|count| 1000 * count / rows.max(1))
    }
}

impl Tables for Text<'_> {
    fn names(&self) -> Vec<String> {
        vec![String::new()]
    }

    fn read(&mut self, _: &str, take: &mut dyn FnMut(&mut Row) -> bool) -> Result<(), FileFault> {
        let mut splitter = Splitter::new(self.separator().unwrap_or(Separator::Comma));
        let (mut rest, mut line, mut row) = (self.text, 1, Row::default());
        while !rest.is_empty() {
            let end = memchr::memchr(b'\n', rest.as_bytes());
            let (first, mut length) = end.map_or((rest, rest.len()), |end| (&rest[..end], end + 1));
            let mut lines = 1;
            if !first.chars().all(is_blank) {
                match (self.dialect, self.multiline) {
                    (Dialect::Lists, _) => list(line, first, &mut row),
                    (Dialect::Words, _) => words(line, first, &mut row),
                    (_, Some(false)) => _ = splitter.line(line, first, &mut row),
                    _ => match splitter.record(line, rest, &mut row) {
                        Some(record) if record == length => {}
                        None if self.multiline.is_none() && !rest[length..].trim().is_empty() => {
                            return Err(FileFault::UnclosedQuote { line });
                        }
                        None => _ = splitter.line(line, first, &mut row),
                        Some(record) => {
                            let further = rest[length..record].lines();
                            (length, lines) = (record, 1 + further.clone().count() as u64);
                            if self.multiline.is_none() {
                                row.quoted_lines = split_each(&mut splitter, line + 1, further);
                            }
                        }
                    },
                }
                let (width, wants_more) = (row.end() as u64, take(&mut row));
                SizeLimit::Columns.check(width)?;
                if !wants_more {
                    break;
                }
            }
            (rest, line) = (&rest[length..], line + lines);
        }
        Ok(())
    }
}

fn split_each(splitter: &mut Splitter, first: u64, lines: std::str::Lines) -> Vec<Row> {
    let sign = splitter.separator.sign();
    let lines = (first..).zip(lines).filter(|(_, text)| text.contains(sign));
    let split = |(line, text)| {
        let mut row = Row::default();
        splitter.line(line, text, &mut row);
        row
    };
    lines.take(MOST_QUOTED_LINES).map(split).collect()
}

fn list(line: u64, text: &str, row: &mut Row) {
    let text = as_seen(text);
    let parts = text.split_once(['[', '(']).and_then(|(name, rest)| {
        let (items, comment) = rest.split_once([']', ')'])?;
        (!name.contains([',', ';', '\t', '|', '"'])).then_some((name, items, comment))
    });
    let Some((name, items, comment)) = parts else { return typed(row, line, "", [], &text) };
    let items: Vec<_> = match items.contains(',') {
        true => items.split(',').map(|item| item.trim().trim_matches(['"', '\''])).collect(),
        false => items.split_whitespace().collect(),
    };
    typed(row, line, name.trim_end_matches([':', '=', ' ']), items, comment.trim_matches(','));
}

fn words(line: u64, text: &str, row: &mut Row) {
    let (content, comment) = text.split_at(text.find(" #").unwrap_or(text.len()));
    // A comma may stand in a name, but not before a count.
    let is_count =
        |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '"');
    let is_delimited =
        content.contains([';', '|', '\t']) || content.split(',').skip(1).any(is_count);
    let words: Vec<_> = content.split_whitespace().collect();
    let is_number = |word: &&str| number::count(word, None) != Err(NumberError::NotANumber);
    match (words.iter().position(is_number), words.iter().rposition(is_number)) {
        _ if is_delimited => typed(row, line, "", [], text),
        (Some(first), Some(last)) => {
            let (name, comment) = (words[..first].join(" "), words[last + 1..].join(" ") + comment);
            typed(row, line, name.trim_end_matches(':'), words[first..=last].to_vec(), &comment);
        }
        _ => typed(row, line, "", words, comment),
    }
}

/// A name and a comment have a column only if they are there.
fn typed<'a>(
    row: &mut Row,
    line: u64,
    name: &'a str,
    cells: impl IntoIterator<Item = &'a str>,
    comment: &'a str,
) {
    row.begin(line);
    let [name, comment] = [name, comment].map(|text| Some(text.trim()).filter(|it| !it.is_empty()));
    for (column, cell) in name.into_iter().chain(cells).chain(comment).enumerate() {
        row.push(column, cell);
        row.width = Some(column + 1);
    }
}

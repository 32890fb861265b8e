//! One row of a table. Columns count from 0, and lines from 1.

use std::fmt::{Display, Write};

use crate::read::number::{self, Mark, NumberError};
use crate::read::text::is_blank;

/// Only filled cells are held, so a stray one far to the right costs nothing.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The line on which it starts, or its number in a worksheet.
    pub line: u64,
    pub kind: RowKind,
    /// Its number in a list of JSON, unless its line says as much.
    pub record: Option<u32>,
    /// How many cells a line of text has, empty ones included. Other rows have no end.
    pub width: Option<usize>,
    /// The columns whose values come from formulas.
    pub formulas: Vec<usize>,
    /// The further lines that its quotation marks span, each split by itself.
    pub quoted_lines: Vec<Row>,
    text: String,
    spans: Vec<Span>,
}

/// What the format itself says of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    #[default]
    Cells,
    /// The keys of JSON objects.
    Headings,
    NotJson,
}

#[derive(Clone, Copy, Debug)]
struct Span {
    column: u32,
    start: u32,
    end: u32,
    is_stored_number: bool,
}

/// An empty cell has no text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell<'a> {
    pub text: &'a str,
    is_stored_number: bool,
}

impl Row {
    /// Empties the row for another line.
    pub(super) fn begin(&mut self, line: u64) {
        (self.line, self.kind, self.record, self.width) = (line, RowKind::Cells, None, None);
        self.formulas.clear();
        self.quoted_lines.clear();
        self.text.clear();
        self.spans.clear();
    }

    /// Cells are pushed from left to right.
    #[inline]
    pub(super) fn push(&mut self, column: usize, text: &str) {
        let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
        let is_trimmed = is_plain(text.as_bytes().first()) && is_plain(text.as_bytes().last());
        let text = if is_trimmed { text } else { text.trim_matches(is_blank) };
        let start = self.text.len();
        self.text += text;
        self.end_cell(column, start, false);
    }

    /// A number that the format stores as one, so that its spelling is not in doubt.
    pub(super) fn push_number(&mut self, column: usize, number: impl Display) {
        let start = self.text.len();
        write!(self.text, "{number}").expect("a string takes any text");
        self.end_cell(column, start, true);
    }

    #[inline]
    fn end_cell(&mut self, column: usize, start: usize, is_stored_number: bool) {
        let [column, start, end] = [column, start, self.text.len()].map(|it| it as u32);
        if end > start {
            self.spans.push(Span { column, start, end, is_stored_number });
        }
    }

    /// For cells that came in another order. `false` if a column came twice.
    pub(super) fn sort(&mut self) -> bool {
        self.spans.sort_by_key(|span| span.column);
        self.spans.is_sorted_by(|one, next| one.column < next.column)
    }

    #[inline]
    pub fn cell(&self, column: usize) -> Cell<'_> {
        let in_place = self.spans.get(column).filter(|span| span.column as usize == column);
        let elsewhere = || {
            let place = self.spans.binary_search_by_key(&column, |span| span.column as usize);
            place.ok().map(|place| &self.spans[place])
        };
        in_place.or_else(elsewhere).map(|span| self.cell_of(span)).unwrap_or_default()
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, Cell<'_>)> + Clone {
        self.spans.iter().map(|span| (span.column as usize, self.cell_of(span)))
    }

    #[inline]
    fn cell_of(&self, span: &Span) -> Cell<'_> {
        let text = &self.text[span.start as usize..span.end as usize];
        Cell { text, is_stored_number: span.is_stored_number }
    }

    /// The column after the last that is filled.
    pub fn end(&self) -> usize {
        self.spans.last().map_or(0, |span| span.column as usize + 1)
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.spans[..])
    }

    /// Whether it is empty, a ruled line, a code fence, or Qualtrics' row of its own codes.
    pub fn is_decoration(&self) -> bool {
        let is_ruled = self.text.bytes().all(|byte| b"-=:+_* ".contains(&byte));
        is_ruled && self.formulas.is_empty() && self.kind == RowKind::Cells
            || self.spans.len() == 1 && self.text.starts_with("```")
            || self.text.starts_with("{\"ImportId\"")
    }
}

impl Cell<'_> {
    #[inline]
    pub fn count(self, mark: Option<Mark>) -> Result<u64, NumberError> {
        if !self.is_stored_number {
            return number::count(self.text, mark);
        }
        // A spreadsheet shows 15 digits, and so 0.1 * 30 as 3.
        let as_shown = || format!("{:.14e}", self.text.parse::<f64>().unwrap_or(f64::NAN));
        self.text.parse().or_else(|_| number::count(&as_shown(), None))
    }

    pub fn decimal(self, mark: Option<Mark>) -> Result<f64, NumberError> {
        number::decimal(self.text, if self.is_stored_number { Some(Mark::Point) } else { mark })
    }

    /// Whether it is a number of any kind.
    pub fn is_number(self) -> bool {
        !matches!(self.count(None), Err(NumberError::Empty | NumberError::NotANumber))
    }

    pub fn is_text(self) -> bool {
        self.count(None) == Err(NumberError::NotANumber)
    }
}

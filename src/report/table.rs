//! Tables as data, and their plain text form.

use std::fmt;
use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use super::style::printable;
use crate::read::text::ellipsized;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// A table that the terminal and the pages both draw. Cells are plain text.
pub struct Table {
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(columns: impl IntoIterator<Item = (String, Align)>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows.push(row.into_iter().collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_table(formatter, &self.columns, || &self.rows)
    }
}

/// Goes through the `rows` twice, to measure and to write, so that a long table need not be held.
///
/// No box-drawing characters: their width is ambiguous in Korean terminals.
pub fn write_table<Rows: IntoIterator<Item: AsRef<[String]>>>(
    out: &mut impl fmt::Write,
    columns: &[(String, Align)],
    rows: impl Fn() -> Rows,
) -> fmt::Result {
    let titles: Vec<String> = columns.iter().map(|(title, _)| title.clone()).collect();
    let mut widths: Vec<usize> = titles.iter().map(|title| title.width().max(1)).collect();
    for row in rows() {
        for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
            *width = printable(cell).width().max(*width);
        }
    }
    let mut write_row = |row: &[String]| {
        let mut line = String::new();
        for ((cell, width), (_, align)) in row.iter().zip(&widths).zip(columns) {
            let cell = printable(cell);
            let spare = width - cell.width();
            let before = if *align == Align::Right { spare } else { 0 };
            line.extend(repeat_n(' ', 2 + before));
            line.push_str(&cell);
            line.extend(repeat_n(' ', spare - before));
        }
        writeln!(out, "{}", line.trim_end())
    };
    write_row(&titles)?;
    rows().into_iter().try_for_each(|row| write_row(row.as_ref()))
}

/// Keeps one long cell from widening a whole table.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 48;
    ellipsized(text, LONGEST)
}

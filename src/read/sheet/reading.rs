//! A field or a refusal, and what each line was taken for.

use super::{Fault, Sheet, SheetError};
use crate::read::Role;
use crate::read::table::Row;
use crate::read::text::{ellipsized, is_blank};

#[derive(Debug)]
pub struct Reading {
    pub sheet: Result<Sheet, SheetError>,
    pub preview: Preview,
    /// The rows that are neither entries nor left out.
    pub(super) others: Vec<(u64, Role<Reason>)>,
    /// The lines of a text that are not blank, and whether each has a letter or a digit.
    pub(super) filled: Vec<(u64, bool)>,
}

/// Why a line is no entry and no heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    /// Empty cells, a ruled line or brackets.
    Decoration,
    /// The file was refused before the line's role was settled.
    Unsettled,
    LeftOut(Box<Fault>),
}

/// The start of a table, and as much of its layout as was settled. Columns count from 0.
#[derive(Debug, Default)]
pub struct Preview {
    pub rows: Vec<PreviewRow>,
    pub zones: Vec<usize>,
    pub names: Vec<usize>,
    pub weights: Option<usize>,
    /// The table that was read, and those that can be chosen, if there are several.
    pub worksheet: Option<String>,
    pub worksheets: Vec<String>,
}

#[derive(Debug)]
pub struct PreviewRow {
    pub line: u64,
    /// The column and the start of each filled cell.
    pub cells: Vec<(usize, String)>,
}

impl Preview {
    pub(super) fn show(&mut self, rows: &[Row]) {
        const ROWS: usize = 100;
        const CELLS: usize = 256;
        let row = |row: &Row| {
            let cells = row.filled().map(|(column, cell)| (column, ellipsized(cell.text, 100)));
            PreviewRow { line: row.line, cells: cells.take(CELLS).collect() }
        };
        self.rows = rows.iter().take(ROWS).map(row).collect();
    }
}

impl From<Result<Sheet, SheetError>> for Reading {
    fn from(sheet: Result<Sheet, SheetError>) -> Self {
        Self { sheet, preview: Preview::default(), others: Vec::new(), filled: Vec::new() }
    }
}

impl Reading {
    pub(super) fn note_lines(&mut self, text: &str) {
        let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_blank));
        self.filled =
            filled.map(|(number, it)| (number, it.contains(char::is_alphanumeric))).collect();
    }

    /// One role for each line that is not blank, in order. `sheet` has this file at place `file`.
    pub(super) fn lines(&self, sheet: Option<&Sheet>, file: usize) -> Vec<(u64, Role<Reason>)> {
        let mut rows = Vec::new();
        if let Some(Sheet { entrants, skipped, .. }) = sheet {
            rows.extend(skipped.iter().filter(|row| row.file == file).map(|row| {
                let is_error = row.is_invalid() && row.fault != Fault::Summary;
                let role = if is_error { Role::Error } else { Role::Ignored };
                (row.line, role(Reason::LeftOut(row.fault.clone().into())))
            }));
            rows.extend(
                entrants.iter().filter(|it| it.file == file).map(|it| (it.line, Role::Data)),
            );
        }
        rows.extend(self.others.iter().cloned());
        let unsettled = self.preview.rows.iter().filter(|_| sheet.is_none());
        rows.extend(unsettled.map(|row| (row.line, Role::Ignored(Reason::Unsettled))));
        // A line of JSON may hold several rows, and shows an error if any has one.
        rows.sort_by_key(|(line, role)| {
            (*line, !matches!(role, Role::Error(_)), *role != Role::Data)
        });
        rows.dedup_by_key(|(line, _)| *line);
        if self.filled.is_empty() {
            return rows;
        }
        let role = |&(line, has_content): &(u64, bool)| {
            let role = match rows[..rows.partition_point(|row| row.0 <= line)].last() {
                Some((first, role)) if *first == line => role.clone(),
                _ if sheet.is_none() => Role::Ignored(Reason::Unsettled),
                Some((_, role)) if has_content => role.clone(),
                _ => Role::Ignored(Reason::Decoration),
            };
            (line, role)
        };
        self.filled.iter().map(role).collect()
    }
}

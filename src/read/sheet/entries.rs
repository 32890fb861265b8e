//! Every row below the headings, read as an entry before the budget is known.

use std::collections::VecDeque;

use super::address::{is_address, shown};
use super::identity::text_of;
use super::layout::{Layout, decimal_question};
use super::{Entrant, Fault, SheetError, SheetOptions, weights};
use crate::Quantity;
use crate::read::number::{Mark, NumberError};
use crate::read::table::{Row, RowKind, Tables};
use crate::read::text::ellipsized;

/// So many of the last rows are kept whole, since they may give the points or sum up the others.
const LAST_ROWS: usize = 4;
const NAME_CHARACTERS: usize = 256;

/// The sum of a row's counts, where each is one.
type Total = Result<u64, Box<Fault>>;

pub struct Entry {
    pub entrant: Entrant,
    pub record: Option<u32>,
    pub total: Total,
    /// A zone's column that is empty, and is 0 if the total is the budget.
    pub empty: Option<u32>,
    pub weight: f64,
}

#[derive(Default)]
pub struct Entries {
    pub list: Vec<Entry>,
    /// One entry after another.
    pub counts: Vec<u16>,
    /// The rows of the last entries.
    pub last_rows: VecDeque<Row>,
    /// The lines of ruled or unfilled rows.
    pub decorations: Vec<u64>,
    /// Each line inside quotation marks that would be a whole entry: its row's line, and its total.
    pub quoted: Vec<(u64, u64)>,
    /// The entry and the column of each formula in the zones, if none has a value other than 0.
    pub unsaved: Vec<(usize, usize)>,
    /// The decimal mark that some count needed.
    pub mark: Option<Mark>,
    has_saved_formula: bool,
}

impl Entries {
    pub fn read(
        tables: &mut dyn Tables,
        name: &str,
        layout: &Layout,
        options: &SheetOptions,
    ) -> Result<Self, SheetError> {
        let (mut entries, mut above, mut outcome) = (Self::default(), layout.sample.start, Ok(()));
        let have_text = layout.sample.body().iter().any(has_text);
        tables.read(name, &mut |row| {
            // A template's unused rows may show zeros.
            let is_zero = |row: &Row| row.filled().all(|(_, cell)| cell.text == "0");
            if row.is_decoration()
                || above == 0 && have_text && row.formulas.is_empty() && is_zero(row)
            {
                entries.decorations.push(row.line);
            } else if above > 0 {
                above -= 1;
            } else {
                outcome = entries.push(row, layout, options);
            }
            outcome.is_ok()
        })?;
        if entries.has_saved_formula {
            entries.unsaved.clear();
        }
        // A last row of nothing but such formulas is a row of totals.
        if let Some(start) = entries.unsaved.len().checked_sub(layout.zones.len())
            && let row @ 1.. = entries.unsaved[start].0
            && row + 1 == entries.list.len()
        {
            entries.unsaved.truncate(start);
            entries.list[row].total = Err(Fault::Summary.into());
        }
        outcome.map(|()| entries)
    }

    fn push(
        &mut self,
        row: &mut Row,
        layout: &Layout,
        options: &SheetOptions,
    ) -> Result<(), SheetError> {
        // Rows that will be left out may be as many again.
        let most = *Quantity::FieldEntries.range().end();
        if self.list.len() as u64 > 2 * most {
            Quantity::FieldEntries.check(self.list.len() as u64)?;
        }
        let start = self.counts.len();
        for quoted in row.quoted_lines.iter().filter(|it| it.width == Some(layout.width)) {
            if let Ok((Ok(total), _)) = self.push_counts(quoted, layout) {
                self.quoted.push((row.line, total));
            }
            self.counts.truncate(start);
        }
        let (mut total, empty) = self.push_counts(row, layout)?;
        for &column in row.formulas.iter().filter(|column| layout.zones.contains(column)) {
            self.has_saved_formula |= !matches!(row.cell(column).text, "" | "0");
            self.unsaved.extend((!self.has_saved_formula).then_some((self.list.len(), column)));
        }
        let weight =
            layout.weights.map_or(Ok(Ok(1.0)), |column| weights::read(row, column, layout))?;
        total = total.and_then(|total| weight.clone().map(|_| total));

        let name =
            text_of(row, &layout.names).filter(|it| options.names.is_some() || !is_address(it));
        let name = name.map(|it| {
            if it.len() > NAME_CHARACTERS {
                ellipsized(&it, NAME_CHARACTERS).into()
            } else {
                it.into()
            }
        });
        let identity = layout.identity.as_ref().map(|columns| columns.read(row)).transpose()?;
        let entrant = Entrant { line: row.line, name, identity, ..Entrant::default() };
        self.list.push(Entry {
            entrant,
            record: row.record,
            total,
            empty,
            weight: weight.unwrap_or(0.0),
        });

        let spare =
            if self.last_rows.len() < LAST_ROWS { None } else { self.last_rows.pop_front() };
        self.last_rows.push_back(std::mem::replace(row, spare.unwrap_or_default()));
        Ok(())
    }

    /// Adds a count for each zone, and gives an entry's `total` and `empty`.
    #[inline]
    fn push_counts(
        &mut self,
        row: &Row,
        layout: &Layout,
    ) -> Result<(Total, Option<u32>), SheetError> {
        let (mut total, mut empty, mut fault) = (0, None, None);
        for &column in &layout.zones {
            let cell = row.cell(column);
            let count = match cell.count(None) {
                Err(NumberError::Unclear) => {
                    cell.count(Some(self.settle_mark(row.line, cell.text, layout)?))
                }
                Err(NumberError::Empty) if row.width.is_none_or(|width| column < width) => {
                    empty.get_or_insert(column as u32);
                    Ok(0)
                }
                count => count,
            };
            let is_small = |count| Quantity::FieldArrows.range().contains(&count);
            match count
                .and_then(|count| is_small(count).then_some(count).ok_or(NumberError::TooLarge))
            {
                Ok(count) => {
                    total += count;
                    self.counts.push(count as u16);
                }
                Err(flaw) => {
                    fault.get_or_insert_with(|| Fault::Cell {
                        column,
                        text: shown(cell.text),
                        flaw,
                    });
                    self.counts.push(0);
                }
            }
        }
        let is_last = || layout.zones.contains(&layout.width.wrapping_sub(1));
        if row.kind == RowKind::NotJson {
            fault = Some(Fault::NotJson);
        } else if row.end() > layout.width && is_last() && row.cell(layout.width).is_number() {
            fault.get_or_insert(Fault::TooLong);
        }
        Ok((fault.map_or(Ok(total), |fault| Err(fault.into())), empty))
    }

    /// `"1,000"` between commas is a thousand, and so is `1.000` between semicolons.
    fn settle_mark(&mut self, line: u64, text: &str, layout: &Layout) -> Result<Mark, SheetError> {
        let usual = layout.usual_mark.filter(|mark| !text.contains(mark.sign()));
        let mark = layout.count_mark.or(usual).ok_or_else(|| decimal_question(line, text))?;
        Ok(*self.mark.insert(mark))
    }
}

fn has_text(row: &Row) -> bool {
    row.filled().any(|(_, cell)| cell.is_text())
}

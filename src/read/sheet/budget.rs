//! The total that an entry must have.

use super::entries::{Entries, Entry};
use super::tally::most_common;
use super::{Fault, Note, SheetError, SheetOptions};
use crate::read::number::NumberError;
use crate::read::{Choice, Doubt, Question};

pub struct Budget {
    /// What an entry may spend.
    pub total: u64,
    pub note: Option<Note>,
    at_most: bool,
    any_total: bool,
}

impl Budget {
    /// The most common total. The rows in `labelled` may be no entries, so they do not tip the
    /// balance. Those whose formulas may lack their values have no say, and must make the budget.
    pub fn find(
        entries: &Entries,
        labelled: &[usize],
        options: &SheetOptions,
    ) -> Result<Self, SheetError> {
        let (SheetOptions { at_most, any_total, arrows, .. }, list) = (options, &entries.list);
        let is_unsaved = |row| entries.unsaved.binary_search_by_key(&row, |cell| cell.0).is_ok();
        let tally = |passed_over: &[usize]| {
            let rows =
                (0..list.len()).filter(|&row| !passed_over.contains(&row) && !is_unsaved(row));
            let totals = rows.filter_map(|row| list[row].total.as_ref().ok().copied());
            let spends = totals.clone().any(|total| total > 0);
            most_common(totals.filter(|&total| total > 0 || !spends))
        };
        let (mut totals, mut rows) = tally(&[]);
        if totals.len() > 1 && tally(labelled).0.len() == 1 {
            (totals, rows) = tally(labelled);
        }
        let is_confirmed = |&(row, _): &(usize, usize)| matches!(totals[..], [total] if list[row].total == Ok(total));
        if !entries.unsaved.iter().all(is_confirmed) {
            let first =
                entries.unsaved.iter().take(3).map(|&(row, it)| (list[row].entrant.line, it));
            return Err(SheetError::UnsavedFormulas {
                first: first.collect(),
                cells: entries.unsaved.len(),
            });
        }
        let (total, is_inferred) = match (&totals[..], *arrows) {
            (_, Some(arrows)) if *at_most || totals.contains(&arrows) => (arrows, false),
            // No row is valid, which is reported once each has its fault.
            ([], _) => (0, false),
            (&[total], _) => (total, !any_total || arrows.is_none()),
            (_, Some(arrows)) if *any_total => (arrows, false),
            (&[.., most], _) => {
                let loose = (!at_most).then_some(Choice::AnyTotal(arrows.unwrap_or(most)));
                let choices = totals.iter().rev().take(4).map(|&total| Choice::Budget(total));
                return Err(Question::new(Doubt::Budget, choices.chain(loose)).into());
            }
        };
        let note = is_inferred.then_some(Note::Total { total, rows });
        Ok(Self { total, note, at_most: *at_most, any_total: *any_total })
    }

    pub fn is_made_by(&self, entry: &Entry) -> bool {
        entry.total == Ok(self.total)
    }

    /// Whether a row with this total would be an entry.
    pub fn allows(&self, total: u64) -> bool {
        self.any_total || total == self.total || self.at_most && total < self.total
    }

    pub fn fault(&self, entry: &Entry) -> Option<Fault> {
        match (&entry.total, entry.empty) {
            (Err(fault), _) => Some(Fault::clone(fault)),
            _ if self.is_made_by(entry) => None,
            (_, Some(column)) => Some(Fault::Cell {
                column: column as usize,
                text: String::new(),
                flaw: NumberError::Empty,
            }),
            (&Ok(total), _) if self.allows(total) => None,
            (&Ok(found), _) if self.at_most => {
                Some(Fault::OverBudget { found, budget: self.total })
            }
            (&Ok(found), _) => Some(Fault::WrongTotal { found, expected: self.total }),
        }
    }
}

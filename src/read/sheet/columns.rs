//! The columns that say who an entrant is.

use super::SheetOptions;
use super::address::is_address;
use super::sample::Sample;
use super::time;
use crate::read::number::NumberError;
use crate::read::table::{Cell, Heading, is_consecutive};
use crate::read::vocabulary::{ENTRANTS, FIRST_NAMES, IDS, LAST_NAMES, NAMES, TIMES};
use crate::sort::CompactSort;

/// The filled columns besides the zones.
pub struct OtherColumns<'a> {
    sample: &'a Sample,
    first_zone: usize,
    columns: Vec<usize>,
}

impl<'a> OtherColumns<'a> {
    pub fn new(sample: &'a Sample, zones: &[usize], weights: Option<usize>) -> Self {
        let mut filled = vec![0; sample.headings.len()];
        sample
            .body()
            .iter()
            .flat_map(|row| row.filled())
            .for_each(|(column, _)| filled[column] += 1);
        let is_other = |&it: &usize| filled[it] > 0 && !zones.contains(&it) && weights != Some(it);
        let mut columns: Vec<_> = (0..filled.len()).filter(is_other).collect();
        // Forms add a column for the account's name, which few may have signed in to fill.
        columns.compact_sort_by_key(|&column| 2 * filled[column] < sample.body().len());
        Self { sample, first_zone: zones.iter().copied().min().unwrap_or(0), columns }
    }

    /// The column that is headed as the names, or a first name and a last.
    pub fn headed_names(&self) -> Vec<usize> {
        let texts = || self.mostly(|cell| cell.is_text() && !is_address(cell.text));
        let headed = |test: &dyn Fn(&Heading) -> bool| {
            texts().find(|&column| {
                test(&self.sample.headings[column]) && !self.sample.headings[column].has(IDS)
            })
        };
        let is_last = |it: &Heading| it.is(LAST_NAMES) || it.has(LAST_NAMES) && it.has(NAMES);
        let first = headed(&|it| it.has(NAMES) && it.has(FIRST_NAMES))
            .or_else(|| headed(&|it| it.is(NAMES)));
        if let (Some(first), Some(last)) = (first, headed(&is_last)) {
            return vec![first.min(last), first.max(last)];
        }
        let numbered = || {
            self.columns
                .iter()
                .copied()
                .find(|&it| self.sample.headings[it].is(NAMES) && self.addresses() != Some(it))
        };
        let name =
            headed(&|it| it.is(NAMES)).or_else(|| headed(&|it| it.has(NAMES))).or_else(numbered);
        Vec::from_iter(name.or_else(|| headed(&|it| it.has(ENTRANTS))))
    }

    /// What can stand for names where none are headed so: text before the zones, or else an ID.
    pub fn label(&self) -> Option<usize> {
        let is_name = |cell: Cell| {
            let is_date = cell.text.starts_with(|c: char| c.is_ascii_digit());
            cell.is_text() && !is_date && !is_address(cell.text) && cell.text.chars().count() <= 40
        };
        // Headed text after the zones is a comment.
        let is_placed =
            |&column: &usize| column < self.first_zone || self.sample.header().is_none();
        self.mostly(is_name).find(is_placed).or(self.id())
    }

    pub fn id(&self) -> Option<usize> {
        self.mostly(|cell| !is_address(cell.text)).find(|&it| self.sample.headings[it].has(IDS))
    }

    pub fn addresses(&self) -> Option<usize> {
        self.mostly(|cell| is_address(cell.text)).next()
    }

    /// Those with dates, and then any `Time` that goes with them.
    pub fn times(&self) -> Vec<usize> {
        let time = |cell: Cell| time::read(cell.text).into_iter().flatten().next();
        let is_headed = |&column: &usize| self.sample.headings[column].is(TIMES);
        let dates = self.mostly(|cell| time(cell) >= Some(time::DAY));
        let mut times =
            Vec::from_iter(dates.filter(|it| is_headed(it) || self.is_mostly(*it, Cell::is_text)));
        if !times.is_empty() {
            let clocks = self.mostly(|cell| time(cell).is_some_and(|time| time < time::DAY));
            times.extend(clocks.filter(is_headed));
        }
        times
    }

    /// The columns that must not contradict `names`, if those are to tell the entrants apart.
    /// Addresses and IDs have fixed places, so that they are compared across files.
    pub fn witnesses(&self, names: &[usize]) -> Vec<Option<usize>> {
        let headings = &self.sample.headings;
        // A form numbers its responses, and that says nothing against names and addresses.
        let is_serial = |&column: &usize| {
            let ids = self.sample.body().iter().map(|row| row.cell(column).count(None).ok());
            ids.collect::<Option<Vec<_>>>().is_some_and(|ids| is_consecutive(&ids))
        };
        let id = self.id().filter(|id| self.addresses().is_none() || !is_serial(id));
        // Of `Team name` and `Your name`, either may be the entrant.
        let is_plain = names.iter().any(|&it| headings[it].is(NAMES)) || names.len() > 1;
        let rivals = self
            .mostly(Cell::is_text)
            .filter(|&it| headings[it].has(NAMES) || headings[it].has(ENTRANTS));
        [self.addresses(), id].into_iter().chain(rivals.filter(|_| !is_plain).map(Some)).collect()
    }

    /// Those that could tell entrants apart, as `--id` takes them.
    pub fn id_choices(&self) -> Vec<String> {
        let name = |column: usize| {
            let heading = self.sample.heading_text(column);
            let is_usable = !heading.is_empty()
                && heading != "none"
                && self.sample.column(SheetOptions::id, heading).ok() == Some(column);
            if is_usable { heading.into() } else { (column + 1).to_string() }
        };
        let times = self.times();
        let whole = self.mostly(|cell| cell.count(None) != Err(NumberError::LostDigits));
        let mut columns = Vec::from_iter(whole.filter(|column| !times.contains(column)));
        let is_likely =
            |it: &Heading| [NAMES, ENTRANTS, IDS].into_iter().any(|words| it.has(words));
        let addresses = self.addresses();
        columns.compact_sort_by_key(|&it| {
            (addresses != Some(it), !is_likely(&self.sample.headings[it]))
        });
        columns.into_iter().map(name).collect()
    }

    fn mostly(&self, test: impl Fn(Cell<'a>) -> bool + Copy) -> impl Iterator<Item = usize> {
        self.columns.iter().copied().filter(move |&column| self.is_mostly(column, test))
    }

    /// Whether most filled cells of a column pass.
    fn is_mostly(&self, column: usize, test: impl Fn(Cell<'a>) -> bool) -> bool {
        let cells = self.sample.body().iter().map(|row| row.cell(column));
        let votes =
            cells.filter(|cell| !cell.text.is_empty()).map(|it| if test(it) { 1 } else { -1 });
        votes.sum::<i32>() > 0
    }
}

//! Which columns are the zones.

use super::sample::Sample;
use super::tally::most_common;
use super::{SheetError, SheetOptions};
use crate::Quantity;
use crate::read::number::{Mark, NumberError};
use crate::read::table::{Cell, families, is_consecutive, series};
use crate::read::{Choice, Doubt, Question};

/// Among more columns of numbers than this, no run is sought.
const MOST_COLUMNS: usize = 2 * *Quantity::FieldZones.range().end() as usize;

/// How much a table is like a field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Unlike,
    /// It has several columns of numbers.
    Numbers,
    /// They are numbered by their headings.
    Headed,
    /// Most of its rows have one total.
    Agreeing,
}

pub fn likeness(sample: &Sample, options: &SheetOptions) -> Likeness {
    let finder = Finder::new(sample, options, &[]);
    let readings = finder.readings();
    if finder.rows.is_empty() || readings.iter().all(|columns| columns.len() < 2) {
        Likeness::Unlike
    } else if finder.rows.len() > 1 && readings.iter().any(|columns| finder.agrees(columns)) {
        Likeness::Agreeing
    } else if finder.families().is_empty() {
        Likeness::Numbers
    } else {
        Likeness::Headed
    }
}

/// `taken` are the columns that the user has named for something else.
pub fn find(
    sample: &Sample,
    options: &SheetOptions,
    taken: &[usize],
) -> Result<Vec<usize>, SheetError> {
    if let Some(columns) = &options.columns {
        return stated(columns, sample.headings.len());
    }
    let finder = Finder::new(sample, options, taken);
    let mut readings = finder.readings();
    if !readings.iter().any(|columns| finder.agrees(columns)) && finder.is_transposed() {
        return Err(SheetError::Transposed);
    } else if readings.len() > 1 {
        return Err(question(Doubt::Zones, sample, readings));
    }
    let zones = readings.pop().unwrap_or_default();
    let is_lone = zones.len() == 1 && finder.count != Some(1);
    if finder.rows.is_empty()
        || zones.is_empty()
        || is_lone && sample.headings[zones[0]].numbers().is_empty()
    {
        return Err(packed_cell(sample).unwrap_or(SheetError::NoRows));
    }
    Quantity::FieldZones.check(zones.len() as u64)?;
    check_order(sample, options, &zones).map(|()| zones)
}

fn stated(columns: &[u64], width: usize) -> Result<Vec<usize>, SheetError> {
    Quantity::FieldZones.check(columns.len() as u64)?;
    let index = |(place, &column): (usize, &u64)| {
        let is_sound = (1..=width as u64).contains(&column) && !columns[..place].contains(&column);
        is_sound.then(|| column as usize - 1).ok_or(SheetError::BadColumn { column })
    };
    columns.iter().enumerate().map(index).collect()
}

/// Sorted as text, `Castle 10` comes second. Some rules would take it for the second zone.
fn check_order(sample: &Sample, options: &SheetOptions, zones: &[usize]) -> Result<(), SheetError> {
    let headings: Vec<_> = zones.iter().map(|&column| &sample.headings[column]).collect();
    let points: Option<Vec<u64>> = headings.iter().map(|it| it.points().flatten()).collect();
    let places = series(&headings).into_iter().find(|series| Some(series) != points.as_ref());
    let Some(places) = places.filter(|it| !it.is_sorted() && !it.iter().rev().is_sorted()) else {
        return Ok(());
    };
    let mut order: Vec<_> = places.into_iter().zip(zones.iter().copied()).collect();
    order.sort_unstable();
    let (places, sorted): (Vec<u64>, Vec<usize>) = order.into_iter().unzip();
    let matters = options.rules.streak.is_some() || options.rules.neighbour_bonus.is_some();
    if matters || options.listed_points() == Some(&places) {
        return Err(question(Doubt::ZoneOrder, sample, vec![sorted, zones.into()]));
    }
    Ok(())
}

fn question(doubt: Doubt, sample: &Sample, readings: Vec<Vec<usize>>) -> SheetError {
    let choices = readings.into_iter().map(|columns| Choice::columns(columns, sample.header()));
    Question::new(doubt, choices).into()
}

fn packed_cell(sample: &Sample) -> Option<SheetError> {
    let is_list = |text: &str| {
        let items = text.trim_matches(['[', ']', '(', ')']).split([',', ';', ' ']);
        items.filter(|item| item.parse::<u16>().is_ok()).count() > 2
    };
    sample.rows.iter().find_map(|row| {
        let (column, _) = row.filled().find(|(_, cell)| is_list(cell.text))?;
        Some(SheetError::PackedCell { line: row.line, column })
    })
}

struct Finder<'a> {
    sample: &'a Sample,
    /// The columns of numbers.
    columns: Vec<usize>,
    /// The count in each of those, for each row that has any number.
    rows: Vec<Vec<Option<u64>>>,
    /// How many zones the user's points are for.
    count: Option<usize>,
    has_loose_totals: bool,
}

impl<'a> Finder<'a> {
    fn new(sample: &'a Sample, options: &SheetOptions, taken: &[usize]) -> Self {
        let mut columns = sample.number_columns();
        columns.retain(|column| !taken.contains(column));
        let rows =
            sample.body().iter().filter(|row| row.filled().any(|(_, cell)| cell.is_number()));
        let rows =
            rows.map(|row| columns.iter().map(|&it| count(row.cell(it))).collect()).collect();
        let count = options.listed_points().map(<[u64]>::len);
        Self { sample, columns, rows, count, has_loose_totals: options.has_loose_totals() }
    }

    fn readings(&self) -> Vec<Vec<usize>> {
        let mut open = self.columns.clone();
        open.retain(|&column| !self.sample.headings[column].names_other_column());
        let mut families = self.families();
        if families.is_empty() {
            // A zone may happen to be called `Weight`.
            let runs = self.runs(&open);
            let fits = |run: &Vec<usize>| {
                self.has_count(run) && (self.has_loose_totals || self.agrees(run))
            };
            let takes_all = !runs.iter().any(fits) && fits(&self.columns);
            return if takes_all { vec![self.columns.clone()] } else { runs };
        }
        narrow(&mut families, |family| self.has_count(family));
        narrow(&mut families, |family| self.agrees(family));
        if let [family] = &families[..] {
            // A zone may be headed unlike the others.
            open.extend(family);
            open.sort_unstable();
            open.dedup();
            let agreeing = self.agreeing(family);
            let is_rival = |run: &Vec<usize>| {
                run.iter().any(|column| !family.contains(column))
                    && self.agreeing(run) > agreeing
                    && self.is_evident(run)
                    && run.iter().any(|column| family.contains(column))
            };
            let rivals = if open.len() > family.len() { self.runs(&open) } else { Vec::new() };
            let rivals = Vec::from_iter(rivals.into_iter().filter(is_rival));
            if matches!(&rivals[..], [run] if family.iter().all(|it| run.contains(it)))
                && !self.agrees(family)
            {
                return rivals;
            }
            families.extend(rivals);
        }
        families
    }

    /// The families of headings that stand over numbers.
    fn families(&self) -> Vec<Vec<usize>> {
        let Sample { headings, .. } = self.sample;
        let holds_numbers = |&column: &usize| {
            self.columns.contains(&column)
                && self.sample.body().iter().any(|it| it.cell(column).is_number())
        };
        let mut families = families(headings);
        families.retain(|it| {
            it.len() > 1 && !headings[it[0]].is_placeholder() && it.iter().any(holds_numbers)
        });
        families
    }

    /// The runs among `columns` that the totals leave as readings. There is at least one.
    fn runs(&self, columns: &[usize]) -> Vec<Vec<usize>> {
        let whole = columns.len();
        if whole > MOST_COLUMNS || self.count.is_some_and(|count| count >= whole) {
            return vec![columns.into()];
        }
        let lengths = self.count.map_or(2..whole, |count| count.max(1)..count + 1);
        let parts = || lengths.clone().rev().flat_map(|length| columns.windows(length));
        let may_be_whole = self.count.is_none() && (self.has_loose_totals || self.agrees(columns));
        let scored: Vec<_> = parts().map(|run| (self.agreeing(run), run)).collect();
        let best =
            scored.iter().map(|it| it.0).chain(may_be_whole.then(|| self.agreeing(columns))).max();
        let best = scored.iter().filter(|it| Some(it.0) == best && self.is_evident(it.1));
        let runs: Vec<_> =
            may_be_whole.then_some(columns).into_iter().chain(best.map(|it| it.1)).collect();
        match (runs.is_empty(), self.count) {
            (false, _) => runs.into_iter().map(Vec::from).collect(),
            (true, Some(_)) => parts().map(Vec::from).collect(),
            (true, None) => vec![columns.into()],
        }
    }

    /// How many rows have the most common total in `columns`.
    fn agreeing(&self, columns: &[usize]) -> usize {
        let places: Vec<_> =
            columns.iter().filter_map(|it| self.columns.binary_search(it).ok()).collect();
        let total = |row: &Vec<Option<u64>>| {
            places.iter().try_fold(0_u64, |sum, &it| sum.checked_add(row[it]?))
        };
        most_common(self.rows.iter().filter_map(total).filter(|&total| total > 0)).1
    }

    fn agrees(&self, columns: &[usize]) -> bool {
        2 * self.agreeing(columns) > self.rows.len()
    }

    /// Whether the totals alone pick out a run that the headings do not.
    fn is_evident(&self, run: &[usize]) -> bool {
        let agreeing = self.agreeing(run);
        agreeing > 1
            && (3 * agreeing > 2 * self.rows.len() || self.count.is_some() && self.agrees(run))
    }

    /// Whether the columns all have one total, after a first that may number the zones.
    fn is_transposed(&self) -> bool {
        let column = |place: usize| Vec::from_iter(self.rows.iter().filter_map(|row| row[place]));
        let first = usize::from(self.columns.len() > 2 && is_consecutive(&column(0)));
        let totals = (first..self.columns.len())
            .map(|it| column(it).into_iter().fold(0, u64::saturating_add));
        let agreeing = most_common(totals.filter(|&total| total > 0)).1;
        !self.has_loose_totals
            && self.rows.len() > 1
            && agreeing > 1
            && first + agreeing == self.columns.len()
    }

    fn has_count(&self, columns: &[usize]) -> bool {
        self.count.map_or(columns.len() > 1, |count| count == columns.len())
    }
}

/// Keeps those that pass, if any does.
fn narrow<T>(items: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if items.iter().any(&passes) {
        items.retain(passes);
    }
}

/// The decimal mark is not settled yet, so `1.000` is taken for a thousand.
fn count(cell: Cell) -> Option<u64> {
    match cell.count(None) {
        Err(NumberError::Empty) => Some(0),
        Err(NumberError::Unclear) => {
            Mark::BOTH.iter().filter_map(|&it| cell.count(Some(it)).ok()).max()
        }
        count => count.ok(),
    }
}

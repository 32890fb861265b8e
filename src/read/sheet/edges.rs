//! The first and last rows of a table, which may give the points or sum up the entries.

use super::Fault;
use super::budget::Budget;
use super::entries::{Entries, Entry};
use super::layout::Layout;
use super::points::{Place, Statement};
use crate::read::table::{Heading, Row};

/// So many of the first rows may give the points.
const FIRST_ROWS: usize = 2;

/// Each row with its place among the entries.
fn rows<'a>(
    entries: &'a Entries,
    layout: &'a Layout,
) -> impl Iterator<Item = (usize, &'a Row, Place)> {
    let first = (0..FIRST_ROWS.min(entries.list.len())).zip(layout.sample.body());
    let first = first.take_while(|(place, row)| entries.list[*place].entrant.line == row.line);
    let last = (entries.list.len() - entries.last_rows.len()..).zip(&entries.last_rows);
    let first = first.map(|(place, row)| (place, row, Place::First));
    first.chain(last.map(|(place, row)| (place, row, Place::Last)))
}

/// The rows that are no entries unless they make the budget.
pub fn labelled(entries: &Entries, layout: &Layout) -> Vec<usize> {
    let is_labelled = |&(_, row, at): &(usize, &Row, Place)| {
        Statement::of_row(row, at, false, layout).is_some() || labels_summary(row, layout)
    };
    rows(entries, layout).filter(is_labelled).map(|(place, ..)| place).collect()
}

/// The rows that are like rows of points, and have entries on one side only.
pub fn statements(entries: &Entries, layout: &Layout, budget: &Budget) -> Vec<(usize, Statement)> {
    let is_entry = |place: usize| budget.is_made_by(&entries.list[place]);
    let statement = |(place, row, at)| {
        let mut beyond = if at == Place::First { 0..place } else { place + 1..entries.list.len() };
        let statement = Statement::of_row(row, at, is_entry(place), layout)?;
        (!beyond.any(is_entry)).then_some((place, statement))
    };
    rows(entries, layout).filter_map(statement).collect()
}

/// The line of an entry that would be taken for the points, had it not made the budget: a last row
/// so labelled, or a first line with only numbers, which are the `points`. The rows in `headings`
/// are no entries.
pub fn entry_like_points(
    entries: &Entries,
    layout: &Layout,
    budget: &Budget,
    points: &[u64],
    headings: &[usize],
) -> Option<u64> {
    let is_like = |&(place, row, at): &(usize, &Row, Place)| {
        let counts = layout.zones.iter().map(|&column| row.cell(column).count(None));
        let is_like = match at {
            Place::Last => {
                place + 1 == entries.list.len()
                    && Statement::of_row(row, at, false, layout).is_some()
            }
            _ => {
                place == 0
                    && layout.sample.header().is_none()
                    && row.filled().all(|(_, cell)| cell.is_number())
                    && counts.eq(points.iter().copied().map(Ok))
            }
        };
        is_like && budget.is_made_by(&entries.list[place]) && !headings.contains(&place)
    };
    rows(entries, layout).find(is_like).map(|(_, row, _)| row.line)
}

fn labels_summary(row: &Row, layout: &Layout) -> bool {
    let first = row.filled().next().map(|it| it.0).filter(|it| !layout.zones.contains(it));
    first.iter().chain(&layout.names).any(|&it| Heading::new(row.cell(it).text).labels_summary())
}

/// A last row that is labelled as a total or an average is one if it is invalid as an entry, or if
/// it has nothing but the label and the rounded sums or means of all the rows above, or of the
/// valid ones.
pub fn leave_out_summaries(entries: &mut Entries, layout: &Layout, budget: &Budget) {
    let zones = layout.zones.len();
    let labelled = entries.last_rows.iter().rev().take_while(|row| labels_summary(row, layout));
    let end = entries.list.len() - labelled.count();
    for place in end.max(1)..entries.list.len() {
        let own = &entries.counts[place * zones..][..zones];
        let sums_up = |takes: &dyn Fn(&Entry) -> bool| {
            let above = Vec::from_iter((0..end).filter(|&row| takes(&entries.list[row])));
            let sum = |zone| {
                above.iter().map(|row| f64::from(entries.counts[row * zones + zone])).sum::<f64>()
            };
            let rounds = |rows: usize| {
                (0..zones).all(|it| (sum(it) / rows as f64 - f64::from(own[it])).abs() <= 0.5)
            };
            above.len() > 1 && (rounds(1) || rounds(above.len()))
        };
        let row = &entries.last_rows[entries.last_rows.len() + place - entries.list.len()];
        let is_bare = row.filled().filter(|(_, cell)| cell.is_text()).count() == 1;
        if budget.fault(&entries.list[place]).is_some()
            || is_bare && (sums_up(&|_| true) || sums_up(&|it| budget.is_made_by(it)))
        {
            entries.list[place].total = Err(Fault::Summary.into());
        }
    }
}

//! The first rows of a table: which of them has the headings, and where the entries begin.

use std::cmp::Reverse;

use super::tally::most_common;
use super::{SheetError, SheetOptions};
use crate::options::Opt;
use crate::read::table::{Heading, Row, RowKind, Tables, is_consecutive};
use crate::read::text::excerpt;
use crate::read::vocabulary::{ENTRANTS, IDS, NAMES, WEIGHTS};

const ROWS: usize = 1000;
const BYTES: usize = 16 << 20;

pub struct Sample {
    /// Without ruled lines and rows of empty cells.
    pub rows: Vec<Row>,
    header: Option<usize>,
    /// The first row that may be an entry.
    pub start: usize,
    /// One for each column, though it may be empty.
    pub headings: Vec<Heading>,
}

impl Sample {
    pub fn read(
        tables: &mut dyn Tables,
        name: &str,
        options: &SheetOptions,
    ) -> Result<Self, SheetError> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        tables.read(name, &mut |row| {
            bytes += row.bytes();
            rows.extend((!row.is_decoration()).then(|| row.clone()));
            rows.len() < ROWS && bytes < BYTES
        })?;
        let shape = Shape::of(&rows);
        let header = shape.header_of_words().or_else(|| shape.header_of_numbers(options));
        let start = header.map_or_else(|| shape.first_entry(), |header| header + 1);
        let heading = |column| Heading::new(header.map_or("", |it| rows[it].cell(column).text));
        Ok(Self { headings: (0..shape.width).map(heading).collect(), header, start, rows })
    }

    pub fn header(&self) -> Option<&Row> {
        self.header.map(|header| &self.rows[header])
    }

    /// The rows above the header, or above the entries if there is none.
    pub fn top(&self) -> &[Row] {
        &self.rows[..self.header.unwrap_or(self.start)]
    }

    pub fn body(&self) -> &[Row] {
        &self.rows[self.start..]
    }

    pub fn heading_text(&self, column: usize) -> &str {
        self.header().map_or("", |header| header.cell(column).text)
    }

    /// Those with more numbers than text, and those with a heading over nothing.
    pub fn number_columns(&self) -> Vec<usize> {
        let mut tally = vec![[0, 0]; self.headings.len()];
        for (column, cell) in self.body().iter().flat_map(Row::filled) {
            tally[column][usize::from(cell.is_text())] += 1;
        }
        let holds_numbers = |&column: &usize| match tally[column] {
            [0, 0] => !self.headings[column].is_empty(),
            [numbers, texts] => numbers >= texts,
        };
        (0..tally.len()).filter(holds_numbers).collect()
    }

    /// The column that the user has named by its heading, or by its number from 1.
    pub fn column(&self, option: Opt, name: &str) -> Result<usize, SheetError> {
        let found = match name.trim().parse::<usize>() {
            Ok(number @ 1..) if number <= self.headings.len() => vec![number - 1],
            _ => self.header().map(|header| headed(header, name)).unwrap_or_default(),
        };
        match found[..] {
            [column] => Ok(column),
            [] => Err(SheetError::NoSuchColumn { option, name: excerpt(name) }),
            _ => Err(SheetError::RepeatedHeading { option, name: excerpt(name) }),
        }
    }
}

fn headed(row: &Row, name: &str) -> Vec<usize> {
    let name = name.trim().to_lowercase();
    row.filled().filter(|(_, cell)| cell.text.to_lowercase() == name).map(|it| it.0).collect()
}

/// Where the rows usually have their numbers.
struct Shape<'a> {
    rows: &'a [Row],
    width: usize,
    columns: Vec<usize>,
    /// The first rows with at least half as many numbers there as the median row, and no text.
    rows_of_numbers: Vec<usize>,
}

impl<'a> Shape<'a> {
    fn of(rows: &'a [Row]) -> Self {
        let width = rows.iter().map(Row::end).max().unwrap_or(0);
        let mut tally = vec![0; width];
        for (column, cell) in rows.iter().flat_map(Row::filled) {
            tally[column] += usize::from(cell.is_number());
        }
        let most = tally.iter().copied().max().unwrap_or(0);
        let columns = (0..width).filter(|&column| 2 * tally[column] > most).collect();
        let shape = Self { rows, width, columns, rows_of_numbers: Vec::new() };
        let mut counts =
            Vec::from_iter(rows.iter().map(|it| shape.numbers(it)).filter(|&it| it > 0));
        counts.sort_unstable();
        let median = counts.get(counts.len() / 2).copied().unwrap_or(0);
        let has_numbers = |row| 2 * shape.numbers(row) > median && shape.texts(row).is_empty();
        let rows_of_numbers =
            (0..rows.len()).filter(|&it| has_numbers(&rows[it])).take(3).collect();
        Self { rows_of_numbers, ..shape }
    }

    fn numbers(&self, row: &Row) -> usize {
        self.columns.iter().filter(|&&column| row.cell(column).is_number()).count()
    }

    fn texts(&self, row: &'a Row) -> Vec<&'a str> {
        let cells = self.columns.iter().map(|&column| row.cell(column));
        cells.filter(|cell| cell.is_text()).map(|cell| cell.text).collect()
    }

    fn row_of_numbers(&self, place: usize) -> usize {
        self.rows_of_numbers.get(place).copied().unwrap_or(self.rows.len())
    }

    /// Of a table without headings. A row that fills the columns of numbers is no title.
    fn first_entry(&self) -> usize {
        let is_full = |row: &Row| self.columns.iter().all(|&it| !row.cell(it).text.is_empty());
        let mut above = self.rows[..self.row_of_numbers(0)].iter();
        above
            .position(|row| is_full(row) || row.kind == RowKind::NotJson)
            .unwrap_or(self.row_of_numbers(0))
    }

    /// A row with a different text over most columns of numbers. Of several, the best has a heading
    /// such as `Name`, has none such as `Q1`, has the most headings, and stands first.
    fn header_of_words(&self) -> Option<usize> {
        if self.rows.first()?.kind == RowKind::Headings {
            return Some(0);
        }
        let rank = |place: usize| {
            let (row, mut texts) = (&self.rows[place], self.texts(&self.rows[place]));
            texts.sort_unstable();
            texts.dedup();
            let headings = Vec::from_iter(texts.iter().map(|text| Heading::new(text)));
            // Below a row of points, it could as well be an entry with words for counts.
            let is_above = place < self.row_of_numbers(0);
            let is_numbered =
                headings.iter().all(|it| it.stem().is_some() || it.points().is_some());
            let is_like_headings = match headings.iter().all(Heading::is_amount) {
                true => is_above && Heading::new(row.cell(0).text).is(NAMES),
                false => is_above || is_numbered || has_column_word(row),
            };
            let is_header =
                is_like_headings && 2 * texts.len() > self.columns.len() && self.numbers(row) == 0;
            let is_worded = !headings.iter().any(Heading::is_placeholder);
            is_header.then(|| {
                (is_above, has_column_word(row), is_worded, row.filled().count(), Reverse(place))
            })
        };
        (0..self.row_of_numbers(2)).filter_map(rank).max().map(|(.., Reverse(place))| place)
    }

    /// A first row of numbers, if two of these hold: it has a heading such as `Name`, its numbers
    /// count by one, and its total is not that of the others. Or if the user has named its heading.
    fn header_of_numbers(&self, options: &SheetOptions) -> Option<usize> {
        let place = self.first_entry();
        let (row, others) = self.rows[place..].split_first()?;
        let mut named = [&options.weights, &options.names, &options.id].into_iter().flatten();
        if named
            .any(|it| it.parse::<usize>().is_err() && it != "none" && !headed(row, it).is_empty())
        {
            return Some(place);
        }
        let count = |row: &Row, column: usize| row.cell(column).count(None).ok();
        let columns =
            Vec::from_iter(self.columns.iter().copied().filter(|&it| count(row, it).is_some()));
        let total =
            |row: &Row| columns.iter().try_fold(0_u64, |sum, &it| sum.checked_add(count(row, it)?));
        let (usual, rows) = most_common(others.iter().filter_map(total));
        let is_off = total(row).is_some_and(|total| !usual.contains(&total))
            && (2 * rows > others.len() || options.has_loose_totals());
        let counts =
            is_consecutive(&Vec::from_iter(columns.iter().filter_map(|&it| count(row, it))));
        let signs = [has_column_word(row), counts, is_off].into_iter().filter(|&it| it).count();
        (signs == 3 || signs == 2 && has_only_known_words(row)).then_some(place)
    }
}

/// Whether every cell without a number in it is a listed heading of a column.
fn has_only_known_words(row: &Row) -> bool {
    let mut headings = row.filled().map(|(_, cell)| Heading::new(cell.text));
    headings.all(|it| !it.numbers().is_empty() || it.names_other_column() && !it.labels_points())
}

fn has_column_word(row: &Row) -> bool {
    let mut headings = row.filled().map(|(_, cell)| Heading::new(cell.text));
    headings.any(|heading| [NAMES, ENTRANTS, IDS, WEIGHTS].into_iter().any(|it| heading.is(it)))
}

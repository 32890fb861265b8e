//! From the header of a table of cases to what each column holds. Columns count from 0.

use crate::archery::Rules;
use crate::read::table::{Heading, Row, families, series};
use crate::read::vocabulary::{ANSWERS, ARROWS, COMMENTS, OPPONENT, PLACEHOLDERS};
use crate::read::{Choice, Doubt, Fault, Question};

/// This many numbered columns make a header even where none is headed as n.
const TELLING_ZONES: usize = 5;

pub struct Columns {
    pub arrows: Option<usize>,
    pub counts: Result<Layout, Fault>,
    pub answer: Option<usize>,
    pub points: Option<usize>,
    pub ties: Option<usize>,
    /// The cells of the header, and those of them that a row may not leave off. Without one, 0.
    pub width: usize,
    pub needed: usize,
}

pub enum Layout {
    /// A column for each zone, in the order of the points.
    Zones(Vec<usize>),
    /// One column with a list.
    List(usize),
}

impl Layout {
    pub fn columns(&self) -> &[usize] {
        match self {
            Self::Zones(columns) => columns,
            Self::List(column) => std::slice::from_ref(column),
        }
    }
}

impl Columns {
    pub fn headless(arrows: Option<usize>, zones: Vec<usize>) -> Self {
        let (answer, points, ties, width, needed) = Default::default();
        Self { arrows, counts: Ok(Layout::Zones(zones)), answer, points, ties, width, needed }
    }

    /// `None` unless `row` is a header. `points` is `None` for equal points.
    pub fn of_header(row: &Row, points: Option<&[u64]>) -> Option<Self> {
        // Programmers heads its parameters with their types.
        let untyped =
            |column| row.cell(column).text.trim_end_matches("(int)").trim_end_matches("(int[])");
        let texts = Vec::from_iter((0..row.end()).map(untyped));
        let headings = Vec::from_iter(texts.iter().map(|text| Heading::new(text)));
        let find = |words| {
            (0..texts.len()).find(|&it| headings[it].is(words) && !texts[it].contains(['(', ')']))
        };
        let named = [ARROWS, OPPONENT, ANSWERS, &["points"], &["ties"]].map(find);
        let [arrows, list, answer, own_points, ties] = named;

        // The answers may follow the counts under the same headings.
        let zones = |family: &Vec<usize>| points.map_or(family.len().max(2), <[u64]>::len);
        let families =
            families(&headings).into_iter().filter(|it| it.len().is_multiple_of(zones(it)));
        let mut groups: Vec<_> =
            families.flat_map(|it| Vec::from_iter(it.chunks(zones(&it)).map(Vec::from))).collect();
        groups.retain(|group| {
            // Bare numbers are a case, unless they are the points or count the columns.
            let is_heading =
                group.iter().all(|&column| texts[column].contains(char::is_alphabetic))
                    || orders(group, &headings, points) != [None, None];
            is_heading
                && !headings[group[0]].has(ANSWERS)
                && (arrows.is_some() || group.len() >= TELLING_ZONES)
        });
        let is_unnumbered = |&column: &usize| {
            !named.contains(&Some(column))
                && !groups.iter().any(|group| group.contains(&column))
                && row.cell(column).is_text()
                && !headings[column].names_other_column()
        };
        let others: Vec<_> = (0..texts.len()).filter(is_unnumbered).collect();
        if arrows.is_some()
            && points.map_or(groups.is_empty() && others.len() > 1, |it| it.len() == others.len())
        {
            groups.push(others);
        }

        let has_number = texts.iter().any(|text| text.starts_with(|c: char| c.is_ascii_digit()));
        let list = list.filter(|_| arrows.is_some() && !has_number);
        let counts = match (list, &groups[..]) {
            (Some(list), _) => Ok(Layout::List(list)),
            (_, []) => return None,
            (_, [group]) => in_order(group, row, &headings, points).map(Layout::Zones),
            _ => Err(question(Doubt::Zones, row, groups)),
        };
        let may_lack = |it: &Heading| it.is_empty() || it.has(COMMENTS) || it.has(ANSWERS);
        let needed = headings.iter().rposition(|it| !may_lack(it)).map_or(0, |last| last + 1);
        let counts = arrows.map_or(Err(Fault::NoArrowsColumn), |_| counts);
        Some(Self { arrows, counts, answer, points: own_points, ties, width: row.width?, needed })
    }

    /// Whether the case that `text` holds as a line means the same under these columns.
    pub fn agree_with_line(&self, text: &str) -> bool {
        match self.counts {
            Ok(Layout::List(list)) => {
                self.points.or(self.ties).is_none() && self.arrows == list.checked_sub(1)
            }
            _ => text.contains(['[', '{']),
        }
    }
}

/// The zones' columns in the order of the points.
fn in_order(
    columns: &[usize],
    row: &Row,
    headings: &[Heading],
    points: Option<&[u64]>,
) -> Result<Vec<usize>, Fault> {
    let (first, [as_points, as_places]) =
        (&headings[columns[0]], orders(columns, headings, points));
    if first.points().is_some() {
        let are_own = points != Some(Rules::judge().points());
        return as_points.or(are_own.then(|| columns.into())).ok_or(Fault::HeaderPointsDiffer);
    }
    let counts_from_one =
        columns.iter().all(|&column| !headings[column].numbers().contains(&Some(0)));
    let names_places = [OPPONENT, PLACEHOLDERS, &["a"]].into_iter().any(|words| first.has(words))
        || first.has(&["zone"]) && counts_from_one;
    match (as_points, as_places) {
        // `10` … `0` are the points, and `info0` … `info10` places. The other way round, it is open.
        (Some(points), Some(places)) if points != places => match (points == columns, names_places)
        {
            (true, false) => Ok(points),
            (false, true) => Ok(places),
            _ => Err(question(Doubt::ZoneOrder, row, vec![points, places])),
        },
        (points, places) => Ok(places.or(points).unwrap_or_else(|| columns.into())),
    }
}

/// The order of `columns` if their numbers are the `points`, and if they count up from 0 or 1.
fn orders(
    columns: &[usize],
    headings: &[Heading],
    points: Option<&[u64]>,
) -> [Option<Vec<usize>>; 2] {
    let headings = Vec::from_iter(columns.iter().map(|&column| &headings[column]));
    let worded: Option<Vec<_>> =
        headings.iter().map(|heading| heading.points().flatten()).collect();
    let numbers = worded.or_else(|| series(&headings).into_iter().next()).unwrap_or_default();
    let mut by_number: Vec<_> = numbers.into_iter().zip(columns.iter().copied()).collect();
    by_number.sort_unstable();
    let matching = |wanted: &[u64]| {
        let mut zones: Vec<_> = wanted.iter().copied().zip(0..).collect();
        zones.sort_unstable();
        let mut order = vec![0; zones.len()];
        zones.iter().zip(&by_number).for_each(|(zone, column)| order[zone.1] = column.1);
        zones.iter().map(|it| it.0).eq(by_number.iter().map(|it| it.0)).then_some(order)
    };
    let places = |first: u64| matching(&Vec::from_iter(first..first + columns.len() as u64));
    [points.and_then(matching), places(0).or_else(|| places(1))]
}

fn question(doubt: Doubt, row: &Row, readings: Vec<Vec<usize>>) -> Fault {
    let choices = readings.into_iter().map(|columns| Choice::columns(columns, Some(row)));
    Fault::Question(Question::new(doubt, choices).into())
}

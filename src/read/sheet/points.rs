//! What the zones are worth: by the user's word, by a row of points, or by the headings.

use super::layout::Layout;
use super::{Note, SheetError, SheetOptions};
use crate::archery::Rules;
use crate::judge;
use crate::options::Points;
use crate::read::table::{Heading, Row, is_consecutive, series};
use crate::read::{Choice, Doubt, Question};

/// Some text of the file that gives the points, or may.
#[derive(Clone)]
pub struct Statement {
    pub line: u64,
    /// `None` if one of them is no count.
    points: Option<Vec<u64>>,
    strength: Strength,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strength {
    /// It may be an entry, or the numbers of something else. It can only raise a question.
    Possible,
    /// `Castle 7`, which is worth 7 unless something calls other numbers the points.
    Numbering,
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    AboveHeadings,
    First,
    Last,
}

impl Statement {
    /// Whether its row is a heading and no entry, once the points are known.
    pub fn is_heading(&self, points: &[u64]) -> bool {
        self.strength != Strength::Possible || self.points.as_deref() == Some(points)
    }

    /// `None` if the row is not like a row of points.
    pub fn of_row(row: &Row, place: Place, makes_budget: bool, layout: &Layout) -> Option<Self> {
        let Layout { zones, names, sample, .. } = layout;
        let cells = || zones.iter().map(|&column| row.cell(column));
        if !cells().all(|cell| cell.is_number()) {
            // A second row of headings.
            let headings = Vec::from_iter(cells().map(|cell| Heading::new(cell.text)));
            let statement =
                Self::of_headings(row.line, &Vec::from_iter(&headings), zones, None).pop()?;
            let counts =
                place != Place::Last && statement.points.as_deref().is_some_and(is_consecutive);
            return (statement.strength == Strength::Plain || counts).then_some(statement);
        }
        // A time or a comment beside the label shows that the row was filled in like an entry.
        let first_zone = zones.iter().copied().min()?;
        let mut others = row.filled().filter(|&(column, cell)| {
            !zones.contains(&column) && (column < first_zone || cell.is_text())
        });
        let (label, is_bare) = (others.next(), others.next().is_none());
        let labelled = label.filter(|it| is_bare && it.0 < first_zone && labels_points(it.1.text));
        let is_nameless = |row: &&Row| names.iter().all(|&column| row.cell(column).text.is_empty());
        let is_only_nameless = || {
            label.is_none()
                && !names.is_empty()
                && sample.body().iter().filter(is_nameless).count() == 1
        };
        let strength = match (place, labelled) {
            (Place::AboveHeadings, None) if label.is_some() => Strength::Possible,
            (Place::AboveHeadings, _) => Strength::Plain,
            (_, Some((column, _)))
                if !makes_budget || !names.is_empty() && !names.contains(&column) =>
            {
                Strength::Plain
            }
            (Place::First, _) if labelled.is_some() || is_only_nameless() => Strength::Possible,
            _ => return None,
        };
        let points = cells().map(|cell| cell.count(layout.count_mark).ok()).collect();
        Some(Self { line: row.line, points, strength })
    }

    /// What the zones' headings say, in each way that they can be read.
    pub fn of_headings(
        line: u64,
        headings: &[&Heading],
        zones: &[usize],
        budget: Option<u64>,
    ) -> Vec<Self> {
        let numberings = series(headings);
        let worded: Option<Vec<_>> = headings.iter().map(|heading| heading.points()).collect();
        let worded: Option<Option<Vec<u64>>> = worded.map(|points| points.into_iter().collect());
        // In `Place 100 points: castle 1`, the same number stands in every heading.
        let is_budget = |points: &Vec<u64>| {
            !numberings.is_empty()
                && !numberings.contains(points)
                && !headings[0].states_points_plainly()
        };
        if let Some(points) =
            worded.clone().filter(|points| !points.as_ref().is_some_and(is_budget))
        {
            return vec![Self { line, points, strength: Strength::Plain }];
        }
        let stems =
            Vec::from_iter(headings.iter().map(|it| it.stem().filter(|_| !it.is_placeholder())));
        let is_usual = |stem| 2 * stems.iter().filter(|&it| it == stem).count() > stems.len();
        let are_kin = stems.iter().all(Option::is_some)
            && stems.iter().any(is_usual)
            && headings.iter().all(|it| it.points().is_none_or(|points| points == budget));
        // A program that heads a sheet's columns with their numbers starts the zones past 1.
        let are_places = |numbers: &[u64]| {
            numbers[0] > 1 && zones.iter().map(|&it| it as u64 + 1).eq(numbers.iter().copied())
        };
        let is_numbering = matches!(&numberings[..], [numbers] if numbers[0] != 0 && !are_places(numbers)
            && (1..numbers.len()).all(|it| !numbers[..it].contains(&numbers[it])));
        if is_numbering && are_kin {
            return vec![Self {
                line,
                points: numberings.into_iter().next(),
                strength: Strength::Numbering,
            }];
        }
        let strength = Strength::Possible;
        let readings = numberings.iter().cloned().chain(worded.flatten());
        readings.map(|points| Self { line, points: Some(points), strength }).collect()
    }

    /// A title such as `They are worth 7, 4 and 2`, or a short column of points beside the entries.
    pub fn beside_table(Layout { sample, zones, .. }: &Layout) -> Vec<Self> {
        let titles = sample.top().iter().filter_map(|row| {
            let text = Vec::from_iter(row.filled().map(|(_, cell)| cell.text)).join(" ");
            Some((row.line, Heading::new(&text).listed_points()?))
        });
        let columns = (0..sample.headings.len()).filter(|&it| sample.headings[it].labels_points());
        let columns = columns.filter(|_| sample.body().len() != zones.len()).filter_map(|column| {
            let points = sample.body().iter().filter_map(|row| row.cell(column).count(None).ok());
            Some((sample.header()?.line, Vec::from_iter(points)))
        });
        let possible =
            |(line, points)| Self { line, points: Some(points), strength: Strength::Possible };
        titles
            .chain(columns)
            .filter(|(_, points)| points.len() == zones.len())
            .map(possible)
            .collect()
    }
}

/// Over a column, `Weight` is how often an entry counts. Beside a row, it is how much a zone does.
fn labels_points(text: &str) -> bool {
    let label = Heading::new(text);
    label.labels_points() || label.is(&["weight", "가중치"])
}

/// The points, if the user gives them or the file's `statements` leave one reading.
pub fn settle(
    statements: &[Statement],
    zones: usize,
    options: &SheetOptions,
) -> Result<(Vec<u64>, Option<Note>), SheetError> {
    match &options.points {
        Some(Points::Equal) => return Ok((vec![1; zones], None)),
        Some(Points::Listed(points)) => return Ok((points.clone(), None)),
        None => {}
    }
    let is_plain = statements.iter().any(|it| it.strength == Strength::Plain);
    let heard = || statements.iter().filter(|it| !is_plain || it.strength == Strength::Plain);
    let firm = heard()
        .filter(|it| it.strength != Strength::Possible)
        .find_map(|it| Some((it.line, it.points.clone()?)));
    let other = heard().find(|it| it.points.as_ref() != firm.as_ref().map(|firm| &firm.1));
    let stated = heard().filter_map(|it| it.points.clone().map(Choice::Points));
    let question = match (firm, other) {
        (Some((line, points)), None) => {
            return Ok((points.clone(), Some(Note::Points { line, points })));
        }
        (Some(_), Some(&Statement { line, points: Some(_), .. })) => {
            Question::new(Doubt::Points { line }, stated)
        }
        _ => Question::new(Doubt::NoPoints, stated.chain(ask_for_points(zones).choices)),
    };
    Err(question.into())
}

/// The question for zones about which nothing is known.
pub fn ask_for_points(zones: usize) -> Question {
    let rising = Vec::from_iter(1..=zones as u64);
    let judges = (zones == judge::ZONES).then(|| Rules::judge().points().into());
    let usual = judges.into_iter().chain([rising.clone(), rising.into_iter().rev().collect()]);
    Question::new(Doubt::NoPoints, usual.map(Choice::Points).chain([Choice::EqualPoints]))
}

//! Where the table starts, and what its columns are.

use outplay::Quantity;
use outplay::archery::Rules;

use super::columns::{Evidence, total};
use super::heading::{self, Heading, Points};
use super::{Inference, Problem, Request, Row, most_common};

pub struct Layout {
    /// The place in the sample of the first row below the headings.
    pub first_row: usize,
    pub zones: Vec<usize>,
    pub rules: Rules,
    pub names: Option<usize>,
    pub headings: Option<Vec<String>>,
    pub inferences: Vec<Inference>,
}

impl Layout {
    pub fn infer(sample: &[Row], request: &Request) -> Result<Self, Problem> {
        let top = Top::find(sample)?;
        let body = &sample[top.first_row..];
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let read = |row: Option<&Row>| -> Vec<Heading> {
            (0..width).map(|column| Heading::new(row.map_or("", |row| row.text(column)))).collect()
        };
        let headings = read(top.headings);
        let evidence = Evidence { body, headings: &headings, numeric: &top.numeric };
        let zones = evidence.zones(request)?;
        Quantity::FieldZones.check(zones.len() as u64)?;
        let names = name_column(&evidence, &zones, top.headings.is_some());

        let first_line = body.first().ok_or(Problem::NoRows)?.line;
        let mut inferences = vec![Inference::Zones { columns: zones.clone(), first_line }];
        let mut ignored = evidence.candidates();
        ignored.retain(|column| !zones.contains(column) && Some(*column) != names);
        if !ignored.is_empty() && request.columns.is_none() {
            inferences.push(Inference::IgnoredNumbers { columns: ignored });
        }
        inferences.extend(names.map(|column| Inference::Names { column }));

        let source = top.points.or(top.headings);
        let labels = read(source);
        let stated = heading::points(&zones.iter().map(|&zone| &labels[zone]).collect::<Vec<_>>());
        let judge = Rules::judge();
        let points = match (request.points, source, stated) {
            (Some(points), ..) => points.to_vec(),
            (None, Some(row), Points::Given(points)) => {
                inferences
                    .push(Inference::PointsFromHeadings { line: row.line, points: points.clone() });
                points
            }
            (None, Some(row), Points::Ambiguous) => {
                return Err(Problem::AmbiguousPoints { heading: row.text(zones[0]).into() });
            }
            _ if zones.len() == judge.points().len()
                && 2 * evidence.agreement(&zones) > body.len() =>
            {
                inferences.push(Inference::JudgePoints);
                judge.points().to_vec()
            }
            _ => return Err(Problem::NoPoints { columns: zones }),
        };
        let rules = Rules::new(points, request.ties)?;
        let headings =
            top.headings.map(|row| zones.iter().map(|&zone| row.text(zone).into()).collect());
        Ok(Self { first_row: top.first_row, zones, rules, names, headings, inferences })
    }
}

/// The rows above the entries.
struct Top<'a> {
    headings: Option<&'a Row>,
    /// A row of bare numbers that gives the points.
    points: Option<&'a Row>,
    first_row: usize,
    numeric: Vec<usize>,
}

impl<'a> Top<'a> {
    fn find(sample: &'a [Row]) -> Result<Self, Problem> {
        // A title may hold a number or two, but not as many as an entry.
        let (usual, _) =
            most_common(sample.iter().map(Row::numbers).filter(|&numbers| numbers > 0));
        let usual = *usual.last().ok_or(Problem::NoRows)?;
        let is_entry = |row: &Row| 2 * row.numbers() > usual;
        let entries: Vec<&Row> = sample.iter().filter(|row| is_entry(row)).collect();
        let numeric = numeric_columns(&entries);

        let filled =
            |row: &Row| numeric.iter().filter(|&&column| !row.text(column).is_empty()).count();
        let numbered = |row: &Row| {
            numeric
                .iter()
                .filter(|&&column| Heading::new(row.text(column)).pattern().is_some())
                .count()
        };
        // Numbered headings mark the top even under a title that is full of numbers.
        let is_complete = |row: &Row| numeric.iter().all(|&column| row.is_number(column));
        let is_numbered = |row: &Row| !is_entry(row) && 2 * numbered(row) > numeric.len();
        let titles =
            sample.iter().take_while(|row| !is_complete(row)).position(is_numbered).unwrap_or(0);
        let start = (titles..sample.len())
            .find(|&place| is_entry(&sample[place]))
            .ok_or(Problem::NoRows)?;
        let heading_row = (0..start)
            .filter(|&place| 2 * filled(&sample[place]) > numeric.len())
            .max_by_key(|&place| (numbered(&sample[place]), filled(&sample[place])));
        let headings = heading_row.map(|place| &sample[place]);
        if holds_points(&sample[start], &sample[start + 1..], &numeric, headings.is_some()) {
            let points = Some(&sample[start]);
            return Ok(Self {
                headings: headings.or(points),
                points,
                first_row: start + 1,
                numeric,
            });
        }
        let first_row = heading_row.map_or(start, |place| place + 1);
        Ok(Self { headings, points: None, first_row, numeric })
    }
}

/// The columns with numbers in at least half of their filled cells.
fn numeric_columns(rows: &[&Row]) -> Vec<usize> {
    let mut tallies = vec![(0, 0); rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for row in rows {
        for (column, (numbers, filled)) in tallies.iter_mut().enumerate().take(row.cells.len()) {
            *numbers += usize::from(row.is_number(column));
            *filled += usize::from(!row.text(column).is_empty());
        }
    }
    let is_numeric = |(numbers, filled): (usize, usize)| numbers > 0 && 2 * numbers >= filled;
    (0..tallies.len()).filter(|&column| is_numeric(tallies[column])).collect()
}

/// Whether the first row of numbers gives the points, as in `Name,1,2,3`, and is no entry.
fn holds_points(first: &Row, rest: &[Row], numeric: &[usize], has_headings: bool) -> bool {
    let label = Heading::new(first.cells.iter().find(|text| !text.is_empty()).unwrap_or_default());
    if label.labels_points() || has_headings {
        return label.labels_points();
    }
    let columns: Vec<usize> =
        numeric.iter().copied().filter(|&column| first.is_number(column)).collect();
    let counts: Vec<u64> = columns.iter().filter_map(|&column| first.count(column).ok()).collect();
    let counts_by =
        |step| counts.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) as i64 == step);
    let (usual, _) = most_common(rest.iter().map(|row| total(row, &columns)));
    let is_series = counts.len() > 2 && (counts_by(1) || counts_by(-1));
    let is_valid = usual.contains(&total(first, &columns)) || usual.is_empty();
    label.is_plain_name() && label.labels_entrants()
        || !is_valid && (is_series || label.labels_entrants())
}

/// The column headed as a name; else text beside the zones that is no date; else an ID.
fn name_column(evidence: &Evidence, zones: &[usize], has_headings: bool) -> Option<usize> {
    let others = || (0..evidence.headings.len()).filter(|column| !zones.contains(column));
    let headed =
        |test: fn(&Heading) -> bool| others().find(|&column| test(&evidence.headings[column]));
    let looks_like_name = |text: &str| {
        let is_date = text.starts_with(|c: char| c.is_ascii_digit());
        !is_date && text.contains(char::is_alphabetic) && text.chars().count() <= 40
    };
    // Headed text after the zones is a comment.
    let holds_names = |&column: &usize| {
        let names = evidence.body.iter().filter(|row| looks_like_name(row.text(column))).count();
        (column < zones[0] || !has_headings) && 2 * names > evidence.body.len()
    };
    headed(Heading::is_plain_name)
        .or_else(|| headed(Heading::is_name))
        .or_else(|| others().find(holds_names))
        .or_else(|| headed(Heading::is_identifier))
}

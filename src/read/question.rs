//! What is asked when an input has more than one reading.

use super::number::Mark;
use super::sheet::SheetOptions;
use super::table::Row;
use super::text::excerpt;
use crate::options::Setting;

/// More choices than this would not be read.
pub(super) const MOST_CHOICES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub doubt: Doubt,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Table,
    Zones,
    ZoneOrder,
    /// Nothing states the points.
    NoPoints,
    /// This line may state other points than those that would be used.
    Points {
        line: u64,
    },
    Budget,
    Decimal {
        line: u64,
        text: String,
    },
    /// Quotation marks join lines that may be rows of their own.
    Quotes {
        line: u64,
    },
    Identity,
}

/// A reading, as the option that picks it. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Table(String),
    Columns {
        columns: Vec<usize>,
        headings: Vec<String>,
    },
    Points(Vec<u64>),
    EqualPoints,
    Budget(u64),
    /// Every row counts, and the player has this budget.
    AnyTotal(u64),
    Decimal(Mark),
    Multiline(bool),
    /// The column's heading, or else its number from 1.
    Id(String),
    NoId,
}

impl Choice {
    /// The options that pick it.
    pub fn settings(&self) -> Vec<Setting> {
        type O = SheetOptions;
        vec![match self {
            Self::Table(name) => O::worksheet.is(&name[..]),
            Self::Columns { columns, .. } => {
                O::columns.is(&Vec::from_iter(columns.iter().map(|&it| it as u64 + 1))[..])
            }
            Self::Points(points) => O::points.is(&points[..]),
            Self::EqualPoints => O::points.is("equal"),
            Self::Budget(arrows) => O::arrows.is(*arrows),
            Self::AnyTotal(arrows) => return vec![O::any_total.into(), O::arrows.is(*arrows)],
            Self::Decimal(Mark::Point) => O::decimal.is("point"),
            Self::Decimal(Mark::Comma) => O::decimal.is("comma"),
            Self::Multiline(is_one_cell) => O::multiline.is(*is_one_cell),
            Self::Id(column) => O::id.is(&column[..]),
            Self::NoId => O::id.is("none"),
        }]
    }

    pub(super) fn columns(columns: Vec<usize>, header: Option<&Row>) -> Self {
        let headings =
            columns.iter().filter_map(|&column| Some(excerpt(header?.cell(column).text)));
        Self::Columns { headings: headings.collect(), columns }
    }
}

impl Question {
    /// Repeated choices are dropped, and so are those past the first few.
    pub(super) fn new(doubt: Doubt, all: impl IntoIterator<Item = Choice>) -> Self {
        let mut choices = Vec::new();
        for choice in all {
            if choices.len() < MOST_CHOICES && !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        Self { doubt, choices }
    }

    pub(super) fn of_quotes(line: u64) -> Self {
        Self::new(Doubt::Quotes { line }, [false, true].map(Choice::Multiline))
    }
}

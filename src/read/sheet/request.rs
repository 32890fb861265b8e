//! What the user settles about a spreadsheet.

use crate::archery::{Rules, Ties};
use crate::read::RuleFlags;
use crate::read::number::Mark;
use crate::read::text::Decoding;
use crate::{Error, Quantity};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Points {
    /// One point in every zone.
    Equal,
    Listed(Vec<u64>),
}

/// Which of the entries of one entrant counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    First,
    Last,
}

/// Whatever is `None` is inferred, or is not in force.
#[derive(Clone, Debug)]
pub struct Request {
    pub points: Option<Points>,
    /// Counted from 1.
    pub columns: Option<Vec<u64>>,
    pub worksheet: Option<String>,
    pub arrows: Option<u64>,
    pub ties: Ties,
    /// One number stands for every zone, here and in `leads`.
    pub caps: Option<Vec<u64>>,
    pub leads: Option<Vec<u64>>,
    pub streak: Option<u64>,
    pub neighbour_bonus: Option<u64>,
    pub draw_value: Option<f64>,
    pub any_total: bool,
    /// Entries may spend less than the budget, which is `arrows` if that is given.
    pub at_most: bool,
    /// Each of these three is a column's heading, or its number from 1.
    pub weights: Option<String>,
    /// These two may also be `none`.
    pub names: Option<String>,
    pub id: Option<String>,
    /// One for each file of a pool.
    pub file_weights: Option<Vec<f64>>,
    pub keep: Option<Keep>,
    pub decoding: Decoding,
    /// The mark before decimals.
    pub decimal: Option<Mark>,
    /// Whether a quoted cell may run over several lines.
    pub multiline: Option<bool>,
    /// Notes which lines are not blank, so that each can be shown with its role.
    pub every_line: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            points: None,
            columns: None,
            worksheet: None,
            arrows: None,
            ties: Ties::Split,
            caps: None,
            leads: None,
            streak: None,
            neighbour_bonus: None,
            draw_value: None,
            any_total: false,
            at_most: false,
            weights: None,
            names: None,
            id: None,
            file_weights: None,
            keep: None,
            decoding: Decoding::default(),
            decimal: None,
            multiline: None,
            every_line: false,
        }
    }
}

impl Request {
    pub(super) fn listed_points(&self) -> Option<&[u64]> {
        if let Some(Points::Listed(points)) = &self.points { Some(points) } else { None }
    }

    /// Whether the entries need not agree on their total.
    pub(super) fn has_loose_totals(&self) -> bool {
        self.any_total || self.at_most
    }

    /// Zones worth `points`, under the tie rule.
    pub fn rules(&self, points: Vec<u64>) -> Result<Rules, Error> {
        Quantity::FieldPoints.check_each(&points)?;
        Rules::new(points, self.ties)
    }

    pub fn rule_flags(&self) -> RuleFlags<'_> {
        RuleFlags {
            caps: self.caps.as_deref(),
            leads: self.leads.as_deref(),
            streak: self.streak,
            neighbour_bonus: self.neighbour_bonus,
            draw_value: self.draw_value,
        }
    }
}

//! Results as text, JSON and pages.

pub mod archery;
pub mod check;
pub mod equilibrium;
pub mod field;
pub mod html;
pub mod json;
pub mod output_kind;
pub mod question;
pub mod reading;
pub mod style;
pub mod table;
pub mod tournament;
pub mod transcript;
pub mod words;

use std::fmt;

use crate::report::style::{STRONG, paint};
use table::Table;

/// An answer explained, for the terminal or a page to lay out.
pub struct Explanation {
    pub headline: String,
    pub table: Table,
    pub notes: Vec<String>,
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}\n\n{}", paint(STRONG, &self.headline), self.table)?;
        self.notes.iter().try_for_each(|note| writeln!(formatter, "{note}"))
    }
}

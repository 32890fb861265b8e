//! The exact best play against a known opponent.

pub mod archery;
pub mod tournament;

mod error;
mod halves;
mod limits;

pub use error::{Error, Quantity};
pub use halves::Halves;
pub use limits::{Limit, Limits, Progress};

#[cfg(test)]
#[path = "../tests/oracle/mod.rs"]
mod oracle;

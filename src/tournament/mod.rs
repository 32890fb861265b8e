//! The three-player tournament.

mod replay;
mod rules;

pub use replay::{Match, Replay};
pub use rules::{Player, Tournament};

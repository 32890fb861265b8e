//! The three-player tournament.
//!
//! Jiwoo, Kyunghee and Minho play rock-paper-scissors with many gestures, and the winner of each
//! match stays on. Two of them follow known scripts. A [`Tournament`] finds whether Jiwoo can be
//! the first to the wins needed without ever repeating a gesture.

mod course;
mod graph;
mod learning;
mod matching;
mod replay;
mod rules;
mod scarcity;
mod search;
mod set;
mod shortage;
mod solve;
#[cfg(test)]
mod tests;

pub use replay::{Match, Replay};
pub use rules::{Player, Tournament};
pub use solve::{Attempt, Verdict};

//! The cases of either game, read as their bytes arrive, with a role for every line.

mod archery;
mod fault;
mod findings;
mod json;
mod labels;
mod numbers;
mod reader;
mod size;
#[cfg(test)]
mod tests;
mod tournament;

pub use archery::{ArcheryFormat, case_rules};
pub use fault::{Fault, NoCase, Note, Reason, Size, Warning};
pub use findings::LineRole;
use findings::{Findings, Taken};
pub use reader::Reader;
pub use size::{MOST_BYTES, MOST_NUMBERS};
pub use tournament::TournamentFormat;
pub use tournament::build::build as build_tournament;

use super::{Located, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<G> {
    pub game: G,
    pub at: Position,
    pub warning: Option<Box<Warning>>,
}

/// An expected answer that was pasted with a case, in the judge's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub answer: String,
    pub at: Position,
}

/// One thing that a reader has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item<G> {
    Case(Case<G>),
    /// It is about the item just before it, if that is a case.
    Claim(Claim),
    /// A case that cannot be read. It has its own line of output.
    Fault(Located<Fault>),
    /// It belongs to no case, and has no line of output.
    Warning(Located<Warning>),
    /// Like a warning, but `--strict` lets it pass.
    Note(Located<Note>),
}

impl<G> From<Result<Case<G>, Located<Fault>>> for Item<G> {
    fn from(case: Result<Case<G>, Located<Fault>>) -> Self {
        case.map_or_else(Self::Fault, Self::Case)
    }
}

/// The ways in which one game's cases are written.
pub trait Format {
    type Game;

    /// Reads the next line of text that is not blank, and accounts for it.
    fn line(&mut self, number: u64, text: &str, out: &mut Findings<Self::Game>) -> Taken;

    /// Reports a case that the text has begun and not finished.
    fn finish(&mut self, out: &mut Findings<Self::Game>);

    /// Whether a line that was passed over looks like a case all the same.
    fn resembles_case(&self, text: &str) -> bool;

    fn object(&self, object: &json::Object) -> Result<Self::Game, Located<Fault>>;
}

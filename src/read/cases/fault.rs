//! What can be wrong with a file of cases.

use std::sync::Arc;

use super::Located;
use crate::Error;
use crate::read::Question;
use crate::read::number::NumberError;

/// Why a case cannot be read. Texts are excerpts of the user's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The game's own rules or limits refuse it.
    Refused(Error),
    /// Nothing after it is read.
    Question(Box<Question>),
    /// The line has NUL bytes, as UTF-16 without a byte-order mark has.
    NotText,
    CaseTooLarge,
    TooManyNumbers,
    BadNumber(NumberError, String),
    UnclosedList,

    BadJson(String),
    UnfinishedObject,
    ExpectedObject(char),
    ExpectedList(String),
    ExpectedString(String),
    MisspeltKey {
        key: String,
        nearest: &'static str,
    },
    ForeignKey {
        key: String,
        known: Vec<&'static str>,
    },
    RepeatedKey(&'static str),
    MissingKey(&'static str),

    UnknownTieRule(String),
    PointsNeeded {
        zones: usize,
    },
    WrongRowLength {
        found: usize,
        zones: usize,
    },
    ArrowsMissing,
    CountsMissing {
        arrows: u64,
    },
    EmptyCount,
    NotACase,
    /// Only running the code would tell the list.
    ComputedList,

    HeaderPointsDiffer,
    NoArrowsColumn,
    RowUnlikeHeader,
    ShortRow {
        found: usize,
        needed: usize,
    },
    /// A row has more cells than its table has columns.
    LongRow {
        width: usize,
    },
    /// The columns that the user has named do not suit so many zones.
    BadColumns {
        zones: usize,
    },

    SizesExpected {
        found: usize,
    },
    CaseCutShort {
        gestures: u64,
        found: usize,
    },
    BadTableEntry(u64),
    WrongScriptCount(usize),
}

/// What deserves a second look, though it stops no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    OutsideJudge(Size, u64),
    UnequalBudgets {
        shot: u64,
        arrows: u64,
    },
    DrawsOffDiagonal,
    ScriptLength(usize),
    UnplayedGesture(usize),
    /// A line that was passed over looks like a case.
    IgnoredCase,
    /// An empty cell was read as 0, and the total does not confirm it.
    BlankAsZero,
    /// A row is shorter than its table, so that its numbers may have slipped.
    UnevenRow,
}

/// What a reader has decided, which is worth saying and no cause for doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The text is not UTF-8, and was detected to be this.
    Encoding(&'static str),
    /// A case has been commented out of JSON.
    CommentedCase,
    BlanksAsZeros,
    /// The header has the zones in another order than the answers will.
    ReorderedZones,
}

/// Why a line was ignored, or is an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A comment.
    Remark,
    /// A title, prose or code.
    Prose,
    /// A rule, a bracket or empty cells.
    Decoration,
    /// A judge's verdict on a run.
    RunReport,
    /// What a program printed in such a report.
    Printed,
    /// An answer with no case just before it.
    SpareAnswer,
    /// It also gets [`Warning::IgnoredCase`].
    ResemblesCase,
    /// It belongs to the case with this fault.
    Fault(Arc<Located<Fault>>),
}

/// A number that a judge limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Arrows,
    Gestures,
    WinsNeeded,
}

/// The input has ended, and held neither a case nor an attempt at one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoCase;

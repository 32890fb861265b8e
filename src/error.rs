//! Why a game or a play was refused, and the size limits.

use std::fmt;
use std::ops::RangeInclusive;

use crate::tournament::Player;

/// A game or a play that breaks the rules or the size limits.
///
/// Gestures, and the rows and columns of a table, are numbered from 1. Zones, entries and
/// positions are indices from 0; the messages count them from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what its fields are")]
pub enum Error {
    /// A number is outside its [`Quantity::range`].
    #[error("{quantity} must be from {} to {}, but is {found}", quantity.range().start(), quantity.range().end())]
    OutOfRange { quantity: Quantity, found: u64 },

    /// An allocation does not have one count for each zone.
    #[error("{found} counts for {zones} zones")]
    WrongZoneCount { zones: usize, found: usize },

    /// The table is not square.
    #[error("row {row} of the table has {found} entries, but there are {gestures} gestures")]
    WrongRowLength { row: usize, gestures: usize, found: usize },

    /// A table entry is not 0, 1 or 2.
    #[error("row {row}, column {column} of the table is {found}, but must be 0, 1 or 2")]
    BadTableEntry { row: usize, column: usize, found: u8 },

    /// A gesture does not draw with itself.
    #[error("gesture {gesture} must draw with itself: the table's diagonal is 1")]
    BadDiagonal { gesture: usize },

    /// Two entries of the table disagree about the same pair of gestures.
    #[error("row {row}, column {column} and row {column}, column {row} of the table must sum to 2")]
    InconsistentTable { row: usize, column: usize },

    /// A script could run out.
    #[error("{player}'s script has {found} gestures, but {needed} can be asked for")]
    ShortScript { player: Player, needed: usize, found: usize },

    /// A script or a plan names a gesture that the table lacks.
    #[error("{player}'s gesture at place {} is {found}, but must be from 1 to {gestures}", position + 1)]
    UnknownGesture { player: Player, position: usize, found: usize, gestures: usize },

    /// A plan shows the same gesture twice.
    #[error("Jiwoo may not repeat gesture {gesture}")]
    RepeatedGesture { gesture: usize },
}

/// A number that has a size limit. Within the limits nothing overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quantity {
    /// The zones of a target.
    Zones,
    /// The points of one zone.
    Points,
    /// The arrows to place.
    Arrows,
    /// The arrows in one zone.
    Count,
    /// The gestures of a tournament.
    Gestures,
    /// The wins that take a tournament.
    WinsNeeded,
    /// The entries of a field.
    FieldEntries,
    /// The zones of a field.
    FieldZones,
    /// The arrows to place against a field.
    FieldArrows,
}

impl Quantity {
    /// The values that are accepted.
    pub const fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::Zones | Self::FieldEntries => 1..=1_000_000,
            Self::Points => 0..=1_000_000_000,
            Self::Arrows | Self::Count => 0..=1_000_000_000_000_000,
            Self::Gestures => 1..=1024,
            Self::WinsNeeded => 1..=100,
            Self::FieldZones => 1..=64,
            Self::FieldArrows => 0..=10_000,
        }
    }

    /// Refuses a value outside [`range`](Self::range).
    #[inline]
    pub fn check(self, found: u64) -> Result<(), Error> {
        if self.range().contains(&found) {
            Ok(())
        } else {
            Err(Error::OutOfRange { quantity: self, found })
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Zones => "the number of zones",
            Self::Points => "the points of a zone",
            Self::Arrows => "the number of arrows",
            Self::Count => "the number of arrows in a zone",
            Self::Gestures => "the number of gestures",
            Self::WinsNeeded => "the number of wins needed",
            Self::FieldEntries => "the number of entries in a field",
            Self::FieldZones => "the number of zones in a field",
            Self::FieldArrows => "the number of arrows against a field",
        })
    }
}

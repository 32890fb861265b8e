//! How an allocation fares against a field, and what counts as best.

use crate::Halves;

/// What to maximise against a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Wars won, with a drawn war counting half.
    #[default]
    Wins,
    /// The sum of the margins of all wars.
    Margin,
}

/// The results of one allocation's wars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    pub(super) won: usize,
    pub(super) drawn: usize,
    pub(super) lost: usize,
    pub(super) total_margin: i64,
}

impl Record {
    /// The wars with a positive margin.
    pub fn won(self) -> usize {
        self.won
    }

    /// The wars with a margin of zero.
    pub fn drawn(self) -> usize {
        self.drawn
    }

    /// The wars with a negative margin.
    pub fn lost(self) -> usize {
        self.lost
    }

    /// The sum of the margins.
    pub fn total_margin(self) -> i64 {
        self.total_margin
    }

    /// What the record is worth by `goal`.
    pub fn value(self, goal: Goal) -> Halves {
        match goal {
            Goal::Wins => Halves::new((2 * self.won + self.drawn) as i128),
            Goal::Margin => Halves::from_whole(self.total_margin),
        }
    }

    pub(super) fn with_war(self, margin: i64) -> Self {
        Self {
            won: self.won + usize::from(margin > 0),
            drawn: self.drawn + usize::from(margin == 0),
            lost: self.lost + usize::from(margin < 0),
            total_margin: self.total_margin + margin,
        }
    }

    pub(super) fn without_war(self, margin: i64) -> Self {
        let war = Self::default().with_war(margin);
        Self {
            won: self.won - war.won,
            drawn: self.drawn - war.drawn,
            lost: self.lost - war.lost,
            total_margin: self.total_margin - margin,
        }
    }
}

//! Who takes a zone.

use std::cmp::Ordering;

/// Who takes a zone in which both sides have the same number of arrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The opponent, and nobody if it is empty. This is the judge's rule.
    #[default]
    Opponent,
    /// Each side gets half, even if it is empty.
    Split,
    /// The player, and nobody if it is empty.
    Me,
    /// Nobody.
    Nobody,
}

/// Who gets the points of one zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Taker {
    /// The player.
    Me,
    /// The opponent.
    Opponent,
    /// Half each.
    Both,
    /// Neither side.
    Nobody,
}

impl Ties {
    /// Who takes a zone that holds these arrows.
    #[inline]
    pub fn taker(self, mine: u64, theirs: u64) -> Taker {
        match mine.cmp(&theirs) {
            Ordering::Greater => Taker::Me,
            Ordering::Less => Taker::Opponent,
            Ordering::Equal if mine == 0 => self.takers().empty,
            Ordering::Equal => self.takers().level,
        }
    }

    /// Whether an equal zone favours neither side.
    pub(crate) fn is_even(self) -> bool {
        self.takers().level.sign() == 0
    }

    /// The same rule as the opponent sees it.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Opponent => Self::Me,
            Self::Me => Self::Opponent,
            Self::Split | Self::Nobody => self,
        }
    }

    /// The one statement of each rule. Scores, bids and bounds all follow from it.
    #[inline]
    pub(super) fn takers(self) -> TieTakers {
        match self {
            Self::Opponent => TieTakers { level: Taker::Opponent, empty: Taker::Nobody },
            Self::Split => TieTakers { level: Taker::Both, empty: Taker::Both },
            Self::Me => TieTakers { level: Taker::Me, empty: Taker::Nobody },
            Self::Nobody => TieTakers { level: Taker::Nobody, empty: Taker::Nobody },
        }
    }
}

/// Who takes a zone in which neither side has more.
#[derive(Clone, Copy)]
pub(super) struct TieTakers {
    /// Both sides have arrows there.
    pub level: Taker,
    /// Neither has. The solvers rely on this favouring no side.
    pub empty: Taker,
}

impl Taker {
    /// What the zone adds to the player's margin for each of its points.
    #[inline]
    pub(crate) fn sign(self) -> i64 {
        i64::from(self == Self::Me) - i64::from(self == Self::Opponent)
    }
}

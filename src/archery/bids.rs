//! The few arrow counts that are worth considering in a zone.

use super::Ties;

/// Arrows in one zone, and what they add to the margin over leaving it empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bid {
    pub arrows: u64,
    pub gain: i64,
}

impl Bid {
    pub const NONE: Self = Self { arrows: 0, gain: 0 };
}

/// The least bids that change who takes a zone. Any other count wastes an arrow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bids {
    pub take: Bid,
    /// Whether one arrow fewer splits the zone, for half the gain.
    pub can_split: bool,
}

impl Bids {
    #[inline]
    pub fn new(ties: Ties, points: u64, theirs: u64) -> Self {
        let (contested, when_level) = (theirs > 0, ties.takers().level.sign());
        let arrows = theirs + u64::from(!(contested & (when_level > 0)));
        // Taking a contested zone also denies its points to the opponent.
        let gain = (points << u32::from(contested)) as i64;
        Self { take: Bid { arrows, gain }, can_split: contested && when_level == 0 }
    }

    #[inline]
    pub fn split(self) -> Option<Bid> {
        self.can_split.then(|| Bid { arrows: self.take.arrows - 1, gain: self.take.gain / 2 })
    }

    /// The bids that `budget` pays for, from none up. A worthless zone is only ever left empty.
    #[inline]
    pub fn within(self, budget: u64) -> impl Iterator<Item = Bid> {
        let useful = move |bid: &Bid| bid.gain > 0 && bid.arrows <= budget;
        [Some(Bid::NONE), self.split().filter(useful), Some(self.take).filter(useful)]
            .into_iter()
            .flatten()
    }
}

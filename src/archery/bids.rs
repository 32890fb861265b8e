//! The few arrow counts that are worth considering in a zone.

use super::rules::Ties;

/// Arrows in one zone, and what they add to the margin over leaving it empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bid {
    pub arrows: u64,
    pub gain: i64,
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
        let contested = theirs > 0;
        let arrows = theirs + u64::from(!(contested && ties == Ties::Me));
        // Taking a contested zone also denies its points to the opponent.
        let gain = (points << u32::from(contested)) as i64;
        Self { take: Bid { arrows, gain }, can_split: contested && ties == Ties::Split }
    }

    #[inline]
    pub fn split(self) -> Option<Bid> {
        self.can_split.then(|| Bid { arrows: self.take.arrows - 1, gain: self.take.gain / 2 })
    }

    /// The bids that `budget` pays for, from none up. A worthless zone is only ever left empty.
    #[inline]
    pub fn within(self, budget: u64) -> impl Iterator<Item = Bid> {
        let paid = [self.split(), Some(self.take)].into_iter().flatten();
        let useful = paid.filter(move |bid| bid.gain > 0 && bid.arrows <= budget);
        std::iter::once(Bid { arrows: 0, gain: 0 }).chain(useful)
    }
}

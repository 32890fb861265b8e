//! One known opponent.

use smallvec::SmallVec;

use super::bids::Bids;
use super::rules::{JUDGES_POINTS, Rules};
use super::score::Score;
use super::simd::with_avx2;
use crate::{Error, Quantity};

/// Arrows in each zone. Small targets stay off the heap.
pub(super) type Counts = SmallVec<[u64; JUDGES_POINTS.len()]>;

/// The rules, the opponent's arrows in each zone, and the number of arrows to place in reply.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    rules: Rules,
    arrows: u64,
    opponent: Counts,
}

impl Contest {
    /// Validates a contest, within the limits [`Quantity::Arrows`] and [`Quantity::Count`].
    ///
    /// The two sides' budgets may differ. It refuses every [`Rule`](super::Rule).
    #[inline]
    pub fn new(rules: Rules, arrows: u64, opponent: &[u64]) -> Result<Self, Error> {
        rules.check_playable(&[])?;
        rules.check_zone_count(opponent)?;
        Quantity::Arrows.check(arrows)?;
        Quantity::Count.check_each(opponent)?;
        Ok(Self { rules, arrows, opponent: Counts::from_slice(opponent) })
    }

    /// The zones and the tie rule.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of arrows to place.
    #[inline]
    pub fn arrows(&self) -> u64 {
        self.arrows
    }

    /// The opponent's arrows in each zone.
    #[inline]
    pub fn opponent(&self) -> &[u64] {
        &self.opponent
    }

    /// The score of an allocation that has a count for each zone.
    pub(super) fn score(&self, allocation: &[u64]) -> Score {
        with_avx2(
            #[inline(always)]
            || Score::of(self.rules.points(), self.rules.ties(), allocation, &self.opponent),
        )
    }

    /// What is left once `spent` arrows are in `zone`.
    pub(super) fn without(&self, zone: usize, spent: u64) -> Self {
        let mut opponent = self.opponent.clone();
        opponent.remove(zone);
        Self { rules: self.rules.without(zone), arrows: self.arrows - spent, opponent }
    }

    #[inline]
    pub(super) fn bids(&self, zone: usize) -> Bids {
        Bids::new(self.rules.ties(), self.rules.points()[zone], self.opponent[zone])
    }
}

//! The order among equally good allocations.

use std::cmp::{Ordering, Reverse};

use super::Rules;
use super::simd::with_avx2;

/// Which of the allocations that do best is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    TieBroken,
    AnyBest,
}

impl Rules {
    /// The zones in the order that the tie-break reads them: lowest value first, and the later
    /// listed first among equals.
    ///
    /// Of two equally good allocations, the one with more arrows in the first of these zones where
    /// they differ is preferred.
    pub fn tie_break_order(&self) -> Vec<usize> {
        let mut zones: Vec<usize> = (0..self.points().len()).collect();
        zones.sort_unstable_by_key(|&zone| self.tie_break_key(zone));
        zones
    }

    /// The zone that decides the tie-break between two allocations, or `None` if they are equal.
    pub fn deciding_zone(&self, one: &[u64], other: &[u64]) -> Option<usize> {
        (0..self.points().len())
            .filter(|&zone| one.get(zone) != other.get(zone))
            .min_by_key(|&zone| self.tie_break_key(zone))
    }

    /// The first zone of the tie-break, which gets every spare arrow.
    pub(crate) fn spare_zone(&self) -> usize {
        let least = with_avx2(|| self.points().iter().fold(u64::MAX, |least, &it| least.min(it)));
        self.points().iter().rposition(|&points| points == least).unwrap_or_default()
    }

    /// Compares two equally good allocations. The greater is preferred.
    pub(crate) fn break_tie(&self, one: &[u64], other: &[u64]) -> Ordering {
        self.deciding_zone(one, other).map_or(Ordering::Equal, |zone| one[zone].cmp(&other[zone]))
    }

    #[inline]
    pub(crate) fn tie_break_key(&self, zone: usize) -> (u64, Reverse<usize>) {
        (self.points()[zone], Reverse(zone))
    }
}

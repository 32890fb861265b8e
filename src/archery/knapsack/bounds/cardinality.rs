//! Branching on the number of items, with that constraint relaxed by a Lagrange multiplier, as in
//! Martello and Toth's cardinality bounds.
//!
//! When gain is close to weight plus a constant, the LP earns a fraction of that constant from the
//! break item, and no whole packing can match it. But if the LP packs k items and a fraction, every
//! packing has at most k or at least k + 1. With a multiplier λ ≥ 0 for the capacity and μ for the
//! count, a packing in either branch has
//!
//! ```text
//!     gain ≤ λ × capacity + μ × count + Σ over all items max(0, gain − λ × weight − μ)
//! ```
//!
//! Invariant: this holds for any μ ≥ 0 in the branch "at most `count`", and any μ ≤ 0 in the branch
//! "at least `count`". The higher of the two branches' bounds holds for every packing.
//!
//! The count may leave out light items, which then pay no μ. Every packing is still in one of the
//! branches, so any threshold of weight is valid.
//!
//! # Example
//!
//! Weights 4, 5 and 6 gain 14, 15 and 16, and the capacity is 12. The LP packs two and a half
//! items, for 37. The optimum is 31.
//!
//! | Branch | λ | μ | Bound |
//! | --- | --- | --- | --- |
//! | At most 2 items | 1 | 10 | 12 + 20 + (0 + 0 + 0) = 32 |
//! | At least 3 items | 5 | −14 | 60 − 42 + (8 + 4 + 0) = 30 |
//!
//! So the bound falls from 37 to 32. Three items do not fit, so larger multipliers would lower the
//! second bound without end.

use crate::archery::knapsack::item::{Item, Load, Packing};

/// One branch, with its multipliers. The bound is true for any λ ≥ 0 and any μ of the branch's
/// sign, and [`super::multipliers`] finds those that make it low.
#[derive(Clone, Copy, Debug)]
pub struct CardinalityBranch {
    /// Lighter items do not count.
    pub least_weight: i64,
    /// The branch has at most so many items if `mu` is positive, and at least so many if negative.
    pub count: i64,
    /// The Lagrange multiplier of the count.
    pub mu: i64,
    /// The Lagrange multiplier of the capacity, as the exact fraction `gain / weight`.
    pub lambda: Load,
}

impl CardinalityBranch {
    /// How many items this one counts for, whether it is packed whole or halved.
    #[inline]
    pub fn count_of(&self, item: &Item) -> i64 {
        let copies = i64::from(item.copies);
        copies * i64::from(item.load.weight >= self.least_weight.saturating_mul(copies))
    }

    /// What the relaxation takes off the gain of `item`: μ for each that it counts for.
    #[inline]
    pub fn penalty(&self, item: &Item) -> Load {
        Load::of_gain(self.mu * self.count_of(item))
    }

    /// The term μ × count, for the count that is left once `packed` items are in.
    #[inline]
    pub fn mu_times_count_left(&self, packed: i64) -> Load {
        Load::of_gain(self.mu * (self.count - packed))
    }

    /// The same branch for the items that are left after `packed`, which are single and whole.
    pub fn after_fixing(self, packed: &Packing) -> Self {
        Self { count: self.count - self.count_in(packed), ..self }
    }

    /// Undoes [`after_fixing`](Self::after_fixing).
    pub fn before_fixing(self, packed: &Packing) -> Self {
        Self { count: self.count + self.count_in(packed), ..self }
    }

    fn count_in(&self, packed: &Packing) -> i64 {
        packed.picks.iter().filter(|pick| pick.load.weight >= self.least_weight).count() as i64
    }
}

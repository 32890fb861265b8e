//! The completion bound, which prunes partial packings: can the undecided items still make up what
//! the target lacks?
//!
//! It asks their LP, then the LP under each cardinality branch, and for an exact target the
//! [`ComplementBound`]. Invariant: "no" is certain, and "yes" is not.

use super::complement::ComplementBound;
use super::{CardinalityBranch, IncrementalLp};
use crate::archery::knapsack::item::{Item, Load};

/// Every bound on the items that a search has not decided yet.
#[derive(Clone)]
pub struct CompletionBound {
    lp: IncrementalLp,
    /// For each branch, the LP with μ taken off the gains. If there are any, every packing that
    /// matters is in one of the branches.
    lagrangian_lps: Vec<(CardinalityBranch, IncrementalLp)>,
    complement: Option<ComplementBound>,
    /// The least and the most gain that halving an item gives up.
    half_gains: Option<(i64, i64)>,
}

impl CompletionBound {
    /// The `branches` must count the same items.
    pub fn new(items: &[Item], branches: &[CardinalityBranch]) -> Self {
        let halves = || items.iter().filter_map(Item::half).map(|half| half.gain);
        let lagrangian_lp = |&branch: &CardinalityBranch| {
            (branch, IncrementalLp::new(items.iter().map(|it| it.load - branch.penalty(it))))
        };
        Self {
            lp: IncrementalLp::new(items.iter().map(|item| item.load)),
            lagrangian_lps: branches.iter().map(lagrangian_lp).collect(),
            complement: None,
            half_gains: halves().min().zip(halves().max()),
        }
    }

    /// For targets that can be met but not beaten, so that a packing must hit them exactly.
    pub fn exact(items: &[Item], branches: &[CardinalityBranch]) -> Self {
        let completion = Self::new(items, branches);
        Self { complement: ComplementBound::new(items, &completion.lp), ..completion }
    }

    pub fn lp(&mut self) -> &mut IncrementalLp {
        &mut self.lp
    }

    /// How many items the cardinality constraint counts `item` for.
    #[inline]
    pub fn count_of(&self, item: &Item) -> i64 {
        self.lagrangian_lps.first().map_or(0, |(branch, _)| branch.count_of(item))
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.lp.remove(index);
        self.lagrangian_lps.iter_mut().for_each(|(_, lp)| lp.remove(index));
        self.complement.iter_mut().for_each(|complement| complement.remove(index));
    }

    /// Undoes the latest [`remove`](Self::remove) that has not been undone, which was of `index`.
    #[inline]
    pub fn restore(&mut self, index: usize) {
        self.lp.restore(index);
        self.lagrangian_lps.iter_mut().for_each(|(_, lp)| lp.restore(index));
        self.complement.iter_mut().for_each(|complement| complement.restore(index));
    }

    /// Whether what is `remaining` of the target might be made up, after `counted` items have been packed.
    #[inline]
    pub fn can_reach(&mut self, remaining: Load, counted: i64) -> bool {
        self.lp.can_reach(remaining) && self.passes_finer_bounds(remaining, counted)
    }

    pub fn has_finer_bounds(&self) -> bool {
        !self.lagrangian_lps.is_empty() || self.complement.is_some()
    }

    /// The bounds beyond the plain LP. They know only whole items.
    ///
    /// Two halves never beat the richer of their wholes, so only a packing with one half needs
    /// allowing for. Making that half whole adds 1 to the weight, and from `least` to `most` to the
    /// gain. So if the packing meets the target, whole items meet one that is raised by 1 and
    /// `least`, and pass its gain by at most `most - least` more.
    #[inline]
    pub fn passes_finer_bounds(&mut self, remaining: Load, counted: i64) -> bool {
        self.wholes_reach(remaining, counted, 0)
            || self.half_gains.is_some_and(|(least, most)| {
                let made_whole = remaining + Load { weight: 1, gain: least };
                self.lp.can_reach(made_whole)
                    && self.wholes_reach(made_whole, counted, most - least)
            })
    }

    /// Where the target is exact, the gain may still be up to `tolerance` more than is `remaining`.
    #[inline]
    fn wholes_reach(&mut self, remaining: Load, counted: i64, tolerance: i64) -> bool {
        let can_reach = |(branch, lp): &mut (CardinalityBranch, IncrementalLp)| {
            lp.can_reach(remaining - branch.mu_times_count_left(counted))
        };
        (self.lagrangian_lps.is_empty() || self.lagrangian_lps.iter_mut().any(can_reach))
            && (self.complement.as_mut())
                .is_none_or(|it| it.allow(remaining + Load::of_gain(tolerance)))
    }
}

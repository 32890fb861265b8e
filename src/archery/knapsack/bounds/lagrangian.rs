//! The Lagrangian bound for given multipliers, and each item's reduced cost under it.
//!
//! With the capacity and the count moved into the objective, each item is decided alone: it takes
//! its *default*, the portion with the highest `gain − λ × weight − μ`. The formula and an example
//! are in [`cardinality`](super::cardinality). With μ = 0 and the break item's λ, it is the LP
//! bound.
//!
//! Invariant: if a packing in the branch meets the target, the reduced costs of its flips from the
//! defaults add up to at most the gap. Cost: one pass to build, and constant time for each question.

use super::CardinalityBranch;
use crate::archery::knapsack::item::{Item, Load};

/// Its gaps and reduced costs are multiplied by `lambda.weight`, to keep them whole.
#[derive(Clone, Copy)]
pub struct LagrangianBound {
    branch: CardinalityBranch,
    /// The bound without its term λ × capacity, which comes with the target.
    constant: i128,
}

/// An item's portion in the relaxation, and the least that any other portion takes off the bound.
#[derive(Clone, Copy)]
pub struct RelaxedChoice {
    pub default: Load,
    pub reduced_cost: i128,
}

impl LagrangianBound {
    /// With no constraint on the count, so it holds for every packing.
    pub fn of_lp(items: &[Item], lambda: Load) -> Self {
        Self::of_branch(items, CardinalityBranch { least_weight: 0, count: 0, mu: 0, lambda })
    }

    /// It holds for the packings in `branch`.
    pub fn of_branch(items: &[Item], branch: CardinalityBranch) -> Self {
        let gains: i128 = items.iter().map(|item| best_portions(item, &branch)[0].0).sum();
        Self { branch, constant: branch.mu_times_count_left(0).reduced_gain(branch.lambda) + gains }
    }

    pub fn branch(&self) -> CardinalityBranch {
        self.branch
    }

    /// The bound at the target's weight, less the target's gain. If negative, nothing meets it.
    #[inline]
    pub fn gap(&self, target: Load) -> i128 {
        self.constant - target.reduced_gain(self.branch.lambda)
    }

    /// A gap or a reduced cost as a plain gain, rounded towards 0.
    pub fn in_gain(&self, amount: i128) -> i128 {
        amount / i128::from(self.branch.lambda.weight)
    }

    #[inline]
    pub fn relaxed_choice(&self, item: &Item) -> RelaxedChoice {
        let [(value, default), (next, _)] = best_portions(item, &self.branch);
        RelaxedChoice { default, reduced_cost: value - next }
    }
}

/// The two best portions, each after its value in the relaxation.
#[inline(always)]
fn best_portions(item: &Item, branch: &CardinalityBranch) -> [(i128, Load); 2] {
    let penalty = branch.penalty(item);
    let value = |portion: Load| ((portion - penalty).reduced_gain(branch.lambda), portion);
    let (whole, none) = (value(item.load), (0, Load::NONE));
    let [first, second] = if whole.0 > 0 { [whole, none] } else { [none, whole] };
    match item.half().map(value) {
        Some(half) if half.0 > first.0 => [half, first],
        Some(half) if half.0 > second.0 => [first, half],
        _ => [first, second],
    }
}

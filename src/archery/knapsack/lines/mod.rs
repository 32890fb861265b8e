//! A cut for items whose gains lie on a few parallel lines, as in strongly correlated instances.
//!
//! If every item has `gain = slope × weight + step × intercept` for a small whole *intercept*, so
//! does every packing, with the sum of its items' intercepts. The highest sum that fits is a
//! knapsack with tiny gains, which [`InterceptKnapsack`] solves exactly. Then every packing has
//!
//! ```text
//!     gain ≤ slope × weight + step × the highest sum
//! ```
//!
//! # Example
//!
//! Weights 10, 12 and 25 gain 30, 32 and 55: their weight, and 2, 2 and 3 steps of 10. With a
//! capacity of 40 the LP bound is 101. But no intercepts that fit add up to more than 5, so the cut
//! gives 40 + 50 = 90. The optimum is 87.
//!
//! Finding the lines takes a pass over the items for each slope between two of a few samples.

mod intercept_knapsack;
mod weight_ranges;

pub use intercept_knapsack::{InterceptKnapsack, is_worth_fixing};
pub use weight_ranges::WeightRanges;

use super::item::{Item, Load};
use crate::archery::divisor::greatest_common_divisor;

/// Lines that are more steps than this from the origin are no better than scattered points.
const MOST_STEPS: u64 = 64;

/// Two of so many items share a line, if there are fewer lines.
const SAMPLES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct ParallelLines {
    slope: Load,
    /// Every item's reduced gain at the slope is a multiple of this, which is positive.
    step: i64,
}

/// An inequality for the packings that meet a target: their reduced gain at `slope` is at most
/// `height`.
#[derive(Clone, Copy)]
pub struct InterceptCut {
    slope: Load,
    height: i128,
}

impl InterceptCut {
    pub fn rules_out(self, target: Load) -> bool {
        target.reduced_gain(self.slope) > self.height
    }

    /// The cut for packings that have `load` less.
    pub fn minus(self, load: Load) -> Self {
        Self { height: self.height - load.reduced_gain(self.slope), ..self }
    }

    /// The weaker of two cuts on the same lines.
    pub fn weaker(self, other: Self) -> Self {
        Self { height: self.height.max(other.height), ..self }
    }
}

impl ParallelLines {
    pub fn find(items: &[Item]) -> Option<Self> {
        let with_slope = |slope: Load| {
            let (mut step, mut furthest) = (0, 0);
            for item in items {
                let distance = i64::try_from(item.load.reduced_gain(slope)).ok()?.unsigned_abs();
                (step, furthest) =
                    (greatest_common_divisor(step, distance), furthest.max(distance));
                if furthest / MOST_STEPS > step {
                    return None;
                }
            }
            Some(Self { slope, step: i64::try_from(step.max(1)).ok()? })
        };
        let samples = items.iter().step_by(items.len().div_ceil(SAMPLES).max(1)).map(|it| it.load);
        let slopes = samples.clone().flat_map(|one| samples.clone().map(move |other| one - other));
        slopes.filter(|slope| slope.weight > 0 && slope.gain > 0).find_map(with_slope)
    }

    /// The total intercept of whole items that have this load.
    #[inline]
    pub fn intercept(self, load: Load) -> i64 {
        let height = load.reduced_gain(self.slope);
        match i64::try_from(height) {
            Ok(height) => height / self.step,
            Err(_) => (height / i128::from(self.step)) as i64,
        }
    }

    /// The load with its intercept in place of its gain.
    #[inline]
    pub fn with_intercept(self, load: Load) -> Load {
        Load { gain: self.intercept(load), ..load }
    }

    /// The least intercept of whole items that meet `target`.
    pub fn least_intercept(self, target: Load) -> i64 {
        let intercept = -(-target.reduced_gain(self.slope)).div_euclid(self.step.into());
        intercept.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// The cut for packings whose total intercept is at most this.
    pub fn cut(self, intercept: i64) -> InterceptCut {
        InterceptCut { slope: self.slope, height: i128::from(intercept) * i128::from(self.step) }
    }
}

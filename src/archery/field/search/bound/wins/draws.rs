//! The results and the stakes of wars, whatever a draw counts.

use crate::archery::field::lanes::{Lanes, Margins, war_results};
use crate::archery::field::measure::Prizes;

/// What a drawn war counts, in the forms that lanes need.
#[derive(Clone, Copy)]
pub(super) struct DrawValue {
    /// -1 if it is as bad as a loss, 1 if it is as good as a win, and otherwise 0.
    pub leaning: i16,
    /// From a loss up to it, and from it up to a win, in 32,768ths of a stake and rounded up.
    below: i16,
    above: i16,
    /// -1 if it is worth at most half, and otherwise 0. An inequality for a win then covers it.
    pub at_most_half_mask: i16,
}

impl DrawValue {
    pub fn new(prizes @ Prizes { win, draw, .. }: Prizes) -> Self {
        let fraction = |part: f64| (part * 32_768.0 + 1.0) as i16;
        Self {
            leaning: i16::from(draw == win) - i16::from(draw == 0),
            below: fraction(prizes.draw_fraction()),
            above: fraction(1.0 - prizes.draw_fraction()),
            at_most_half_mask: -i16::from(2 * draw <= win),
        }
    }

    #[inline(always)]
    pub fn result<L: Lanes>(self, margins: impl Margins<L>) -> L {
        let result = war_results(margins);
        result + (result.equals(L::splat(1)) & L::splat(self.leaning))
    }

    /// The part of `weights` that lies between two results.
    #[inline(always)]
    pub fn stake<L: Lanes>(self, weights: L, worst_result: L, best_result: L) -> L {
        let one = L::splat(1);
        let part = (best_result.equals(one) & L::splat(self.below))
            | (worst_result.equals(one) & L::splat(self.above));
        let part = part | ((best_result - worst_result).above(one) & L::splat(i16::MAX));
        (weights.times_fraction(part) + one).min(weights) & best_result.above(worst_result)
    }
}

//! Gives each war the inequality that is expected to be lowest: trivial, proportional, cover or
//! implication. The last two are *logical*: their coefficients are 0, half the stake or all of it.
//! Where the choice between the trivial one and another is close, the war takes a *mix* of both.

use super::WarBlock;
use crate::archery::field::lanes::{CERTAIN, Lanes, fraction, out_of_line};
use crate::archery::field::search::bound::{BoundBuilder, Term};

/// How much lower than expected a proportional inequality is taken to be, in 32,768ths of the
/// stake. It is spread more evenly than the others, which leaves the knapsack less to exploit.
const PROPORTIONAL_DISCOUNT: i16 = 1_850;

/// A war whose best inequality is expected to be within this part of its stake takes a mix of that and
/// the trivial one. If it switched from one to the other at once, the bound would overshoot.
const SMOOTHING: f32 = 0.1;

/// A needed step is packed into one lane: the chance of missing it in these bits, and its id in the
/// others. So `max` both picks the unlikeliest step, which gives the best implication, and names it.
const CHANCE_BITS: i16 = 0x7f00;
/// The id is twice the zone's place, and 1 more for the step ahead. A field has at most 64 zones.
const STEP_ID_BITS: i16 = 0xff;
/// Counting down from this never reaches a step.
const NO_STEP: i16 = i16::MAX;

impl BoundBuilder {
    /// Replaces the shares in the terms of so many `blocks` by the chosen coefficients. A trivial
    /// inequality goes into the base, and past the `relax_threshold` its war is no longer active.
    /// Returns the trivial parts of the mixed ones.
    #[inline(always)]
    pub(super) fn choose_inequalities<L: Lanes>(
        &mut self,
        blocks: usize,
        relax_threshold: i16,
    ) -> i32 {
        out_of_line!(L, {
            let (zero, one, certain) = (L::splat(0), L::splat(1), L::splat(CERTAIN));
            let (terms, mut trivial_parts) = (&mut self.terms[..self.zones.len()], L::empty_sum());
            // Scaling a share, or the stake, rounds off up to a half.
            let rounding = L::splat(terms.len() as i16 / 2 + 1);
            for (slot, wars) in self.wins.wars.iter().enumerate().take(blocks) {
                let (mut half_cover, mut unlikeliest, mut step_id) = (zero, zero, zero);
                for term in terms.iter().map(|terms| &terms[slot]) {
                    half_cover = half_cover + term.half_expected_cover(wars);
                    unlikeliest = unlikeliest.max(term.needed_step(wars, step_id));
                    step_id = step_id + L::splat(2);
                }
                let miss = unlikeliest & L::splat(CHANCE_BITS);
                let half_implication =
                    (certain - miss).shifted_right(1).if_else(miss.above(zero), certain);

                let stake = L::load(&wars.stake);
                let proportional = L::load(&wars.expected_proportional)
                    - stake.times_fraction(L::splat(PROPORTIONAL_DISCOUNT));
                let logical = (stake + stake).times_fraction(half_cover.min(half_implication));
                let is_logical = proportional.above(logical);
                let is_implication = is_logical & half_cover.above(half_implication);

                // The weight of the best inequality in the mix, and the part of the stake that it bounds.
                let useless = stake + stake.times_fraction(L::splat(fraction(SMOOTHING)));
                let saving = (useless - proportional.min(logical)).max(zero) & stake.above(zero);
                let weight = L::divide(saving.floats(), stake.max(one).floats());
                let weight = L::scale(weight, 16_384.0 / SMOOTHING);
                let (part, is_bounded) = (stake.times_fraction(weight), weight.above(zero));
                let proportional_weight = zero.if_else(is_logical, weight);
                let is_rounded = proportional_weight.above(zero) & certain.above(weight);
                let trivial_part = (stake - part + (rounding & is_rounded)).min(stake) & is_bounded;
                trivial_parts = trivial_part.add_products(one, trivial_parts);

                let base =
                    L::load(&wars.worst_result).if_else(is_bounded, L::load(&wars.best_result));
                self.wins.bases.push(base.block());
                let relax_above = stake + stake.times_fraction(L::splat(relax_threshold));
                self.active
                    .push(is_bounded | relax_above.above(L::load(&wars.expected_proportional)));

                // Counts down to 0 at the implication's zone, or to 1 if that is about the step ahead.
                let mut steps_to_chosen = (unlikeliest & L::splat(STEP_ID_BITS))
                    .if_else(is_implication, L::splat(NO_STEP));
                let half = (part + one).shifted_right(1) & (is_logical - is_implication);
                for term in terms.iter_mut().map(|terms| &mut terms[slot]) {
                    let [level, ahead] = term.coefficients::<L>();
                    let [losing_share, decisive] = term.cover_thresholds::<L>(wars);
                    let for_level = level.times_fraction(proportional_weight)
                        + (level.above(losing_share) & half)
                        + (level.above(decisive) & half)
                        + (steps_to_chosen.equals(zero) & part);
                    let for_ahead = ahead.times_fraction(proportional_weight)
                        + (ahead.above(losing_share) & half)
                        + (ahead.above(decisive) & half)
                        + (steps_to_chosen.shifted_right(1).equals(zero) & part);
                    term.set_coefficients(for_level, for_ahead);
                    steps_to_chosen = steps_to_chosen - L::splat(2);
                }
            }
            L::total(trivial_parts)
        })
    }
}

impl Term {
    /// In the cover, a share above the first has half the stake for its coefficient, and one above
    /// the second all of it.
    #[inline(always)]
    fn cover_thresholds<L: Lanes>(&self, wars: &WarBlock) -> [L; 2] {
        let losing_share = L::load(&self.losing_share);
        [losing_share, losing_share + L::load(&wars.slack)]
    }

    /// Half of what the cover's term is expected to be here, as a fraction of the stake.
    #[inline(always)]
    fn half_expected_cover<L: Lanes>(&self, wars: &WarBlock) -> L {
        let [losing_share, decisive] = self.cover_thresholds(wars);
        self.chance_above::<L>(losing_share).shifted_right(2)
            + self.chance_above::<L>(decisive).shifted_right(2)
    }

    /// The chance of a share above `threshold`.
    #[inline(always)]
    fn chance_above<L: Lanes>(&self, threshold: L) -> L {
        let ([level, ahead], [level_chance, ahead_chance]) =
            (self.coefficients::<L>(), &self.chances);
        (level.above(threshold) & L::load(level_chance))
            .max(ahead.above(threshold) & L::load(ahead_chance))
    }

    /// The chance of missing the last step here that the war needs, or 0 if it needs neither,
    /// packed with its id. `level_id` is that of the step to level.
    #[inline(always)]
    fn needed_step<L: Lanes>(&self, wars: &WarBlock, level_id: L) -> L {
        let ([level, ahead], spare_share) = (self.coefficients::<L>(), L::load(&wars.spare_share));
        let (needs_zone, needs_ahead) =
            (ahead.above(spare_share), (ahead - level).above(spare_share));
        let [level_chance, ahead_chance] = &self.chances;
        let (certain, chance_bits) = (L::splat(CERTAIN), L::splat(CHANCE_BITS));
        let miss = (needs_zone & (certain - L::load(level_chance)))
            .max(needs_ahead & (certain - L::load(ahead_chance)));
        // A comparison that holds is -1.
        ((miss & chance_bits) | level_id) - needs_ahead
    }
}

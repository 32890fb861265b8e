//! Gives each war the inequality that is expected to be lowest: trivial, proportional, cover or
//! implication. The last two are *logical*: their coefficients are 0, half the stake or all of it.

use super::WarBlock;
use crate::archery::field::lanes::{Lanes, out_of_line};
use crate::archery::field::search::bound::{BoundBuilder, Term};

/// How much lower than expected a proportional inequality is taken to be, in 32,768ths of the
/// stake. It is spread more evenly than the others, which leaves the knapsack less to exploit.
const PROPORTIONAL_DISCOUNT: i16 = 2_800;

/// The bits of a fraction that a chance fills. The others can name the step that it is about.
const CHANCE_BITS: i16 = 0x7f00;

impl BoundBuilder {
    /// Replaces the shares in the terms of so many `blocks` by the chosen coefficients. A trivial
    /// inequality goes into the base, and past the `relax_threshold` its war is no longer active.
    #[inline(always)]
    pub(super) fn choose_inequalities<L: Lanes>(&mut self, blocks: usize, relax_threshold: i16) {
        out_of_line!(L, {
            let (zero, one, certain) = (L::splat(0), L::splat(1), L::splat(i16::MAX));
            let terms = &mut self.terms[..self.zones.len()];
            for (slot, wars) in self.wins.wars.iter().enumerate().take(blocks) {
                let (mut cover, mut hardest, mut step) = (zero, zero, zero);
                for term in terms.iter().map(|terms| &terms[slot]) {
                    cover = cover + term.expected_cover(wars);
                    hardest = hardest.max(term.needed_step(wars, step));
                    step = step + L::splat(2);
                }
                let implication = certain - (hardest & L::splat(CHANCE_BITS));

                let stake = L::load(&wars.stake);
                let trivial = stake.times_fraction(certain);
                let proportional = L::load(&wars.expected_proportional)
                    - stake.times_fraction(L::splat(PROPORTIONAL_DISCOUNT));
                let logical = stake.times_fraction(cover.min(implication));
                let is_logical = trivial.min(proportional).above(logical);
                let is_proportional = trivial.min(logical + one).above(proportional);
                let is_implication = is_logical & cover.above(implication);
                let is_cover = is_logical - is_implication;
                let base =
                    L::load(&wars.least).if_else(is_logical | is_proportional, L::load(&wars.most));
                self.wins.bases.push(base.block());
                let hopeless = stake + stake.times_fraction(L::splat(relax_threshold));
                self.active.push(
                    is_logical
                        | is_proportional
                        | hopeless.above(L::load(&wars.expected_proportional)),
                );

                // Counts down to 0 at the zone's step to level, and is 1 there for its step ahead.
                let mut step = (hardest & L::splat(0xff)).if_else(is_implication, certain);
                let half = (stake + one).shifted_right(1) & is_cover;
                for term in terms.iter_mut().map(|terms| &mut terms[slot]) {
                    let [level, ahead] = term.coefficients::<L>();
                    let [losing_share, decisive] = term.cover_thresholds::<L>(wars);
                    let for_level = (level & is_proportional)
                        + (level.above(losing_share) & half)
                        + (level.above(decisive) & half)
                        + (step.equals(zero) & stake);
                    let for_ahead = (ahead & is_proportional)
                        + (ahead.above(losing_share) & half)
                        + (ahead.above(decisive) & half)
                        + (step.shifted_right(1).equals(zero) & stake);
                    term.set_coefficients(for_level, for_ahead);
                    step = step - L::splat(2);
                }
            }
        })
    }
}

impl Term {
    /// In the cover, a share above the first has half the stake for its coefficient, and one above
    /// the second all of it.
    #[inline(always)]
    fn cover_thresholds<L: Lanes>(&self, wars: &WarBlock) -> [L; 2] {
        let losing_share = L::load(&self.losing_share);
        [losing_share, losing_share + L::load(&wars.residual)]
    }

    /// What the cover's term is expected to be here, as a fraction of the stake.
    #[inline(always)]
    fn expected_cover<L: Lanes>(&self, wars: &WarBlock) -> L {
        let [losing_share, decisive] = self.cover_thresholds(wars);
        self.chance_above::<L>(losing_share).shifted_right(1)
            + self.chance_above::<L>(decisive).shifted_right(1)
    }

    /// The chance of a share above `threshold`.
    #[inline(always)]
    fn chance_above<L: Lanes>(&self, threshold: L) -> L {
        let ([level, ahead], [reach, pass]) = (self.coefficients::<L>(), &self.chances);
        (level.above(threshold) & L::load(reach)).max(ahead.above(threshold) & L::load(pass))
    }

    /// The chance of missing the last step here that the war needs, or 0 if it needs neither. In the
    /// low bits is `number` for the step to level, and one more for the step ahead.
    #[inline(always)]
    fn needed_step<L: Lanes>(&self, wars: &WarBlock, number: L) -> L {
        let ([level, ahead], excess) = (self.coefficients::<L>(), L::load(&wars.excess));
        let (needs_zone, needs_ahead) = (ahead.above(excess), (ahead - level).above(excess));
        let [reach, pass] = &self.chances;
        let (certain, chance_bits) = (L::splat(i16::MAX), L::splat(CHANCE_BITS));
        let miss =
            (needs_zone & (certain - L::load(reach))).max(needs_ahead & (certain - L::load(pass)));
        // A comparison that holds is -1.
        ((miss & chance_bits) | number) - needs_ahead
    }
}

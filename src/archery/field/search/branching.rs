//! The branching rule: which zone to split, and at which count.
//!
//! Each boundary between two pieces is a candidate. The bound is loose because its maximiser may
//! mix low counts with high ones, so a good split takes much of that mix from both children. The
//! lower child gives up gains that the chances counted on. The upper child is handed gains, and must
//! pay for them. A candidate's score is a product of fitted powers of those amounts, so no child is
//! bounded in advance. Cost: a few instructions for each zone, with a candidate in each lane.

use super::Instance;
use super::bound::knapsack::Tables;
use super::bound::separable::SeparableBound;
use super::region::Region;
use crate::archery::field::Goal;
use crate::archery::field::lanes::{CERTAIN, Lanes, fraction, out_of_line};

/// A factor of the score. Its amount is raised by `least`, so that no product is 0.
struct Factor {
    least: f32,
    /// For wars won, for those where zones are linked, and for margins and own points.
    powers: [f32; 3],
}

/// The gain that the lower child cannot reach,
const FORGONE: Factor = Factor { least: 2.0, powers: [0.5, 1.0, 0.7] };
/// the part of that which the chances expected,
const EXPECTED: Factor = Factor { least: 0.25, powers: [1.2, 1.4, 0.4] };
/// and the share of the entries that they expected to pass. Gains leave out the wars that seem safe.
const EXPECTED_PASSED: Factor = Factor { least: 0.005, powers: [1.4, 1.2, 0.1] };
/// The gain from the one child to the other.
const STEP: Factor = Factor { least: 2.0, powers: [0.6, 0.5, 0.3] };
/// The gain that the upper child is sure of,
const SECURED: Factor = Factor { least: 2.0, powers: [0.2, 0.7, 1.9] };
/// the part of that which the chances did not expect,
const UNEXPECTED: Factor = Factor { least: 1.0, powers: [0.9, 0.5, 0.7] };
/// the share of the entries that it is sure to pass,
const PASSED: Factor = Factor { least: 0.02, powers: [0.7, 0.2, 0.1] };
/// and how far its lowest piece lowers the bound, as a part of what would prune it.
const PENALTY: Factor = Factor { least: 0.2, powers: [1.3, 0.4, 0.8] };
/// The counts in the lower child after its first, and in the upper.
const LOWER_WIDTH: Factor = Factor { least: 1.0, powers: [0.9, 1.7, 0.3] };
const UPPER_WIDTH: Factor = Factor { least: 1.0, powers: [-0.9, -0.4, 0.8] };
/// The zone's share of the points.
const POINTS: Factor = Factor { least: 0.005, powers: [0.3, -1.1, -2.9] };

impl Factor {
    /// Roughly the logarithm of the factor, but for a scale and an offset. An amount of 1 is `unit`.
    #[inline(always)]
    fn log<L: Lanes>(&self, kind: usize, amount: L, unit: f32) -> L {
        let least = L::splat((self.least * unit) as i16).max(L::splat(1));
        let log = (amount.max(L::splat(0)) + least).log();
        L::splat(fraction(self.powers[kind] / 4.0)).times_fraction(log)
    }
}

/// The zone and count at which to split a tight `region`, which is within that of `separable`. The
/// bound has `gap` gain units to fall. There is no split if each zone is within one piece.
#[inline(always)]
pub(super) fn choose_split<L: Lanes>(
    instance: &Instance,
    separable: &SeparableBound,
    tables: Tables,
    region: &Region,
    gap: f32,
) -> Option<(usize, u16)> {
    out_of_line!(L, {
        let Instance { measure, scorer, links, .. } = instance;
        let kind = if measure.goal == Goal::Wins { usize::from(links.is_some()) } else { 2 };
        let (gain_unit, whole, none) = (tables.unit.recip(), f32::from(CERTAIN), i16::MIN);
        let (mut best, mut best_scores, mut best_zone) = (none, L::splat(none), 0);
        for (zone, (function, choices)) in separable.zones.iter().zip(tables.zones).enumerate() {
            // A lane stands for the split after its piece.
            let (low, high) =
                (L::splat(region.low[zone] as i16), L::splat(region.high[zone] as i16));
            let (most, gains, passed) =
                (L::load(&function.most), L::load(&choices.gains), L::load(&function.passed));
            let (is_below, chances) = (low.above(most), L::load(&function.chances).next());
            let (is_candidate, first) = (high.above(most) - is_below, is_below.count() as usize);
            let (steps, shares) =
                ((gains.next() - gains) & is_candidate, (passed.next() - passed) & is_candidate);
            let expected = steps.times_fraction(chances).suffix_sums();
            let secured = gains.next() - L::splat(choices.gains.0[first]);
            let unexpected = secured - (L::splat(expected.highest()) - expected.next());
            let points = scorer.worth(zone).points() as f32 / scorer.highest.max(1) as f32;
            let scores = FORGONE.log(kind, steps.suffix_sums(), gain_unit)
                + EXPECTED.log(kind, expected, gain_unit)
                + EXPECTED_PASSED.log(kind, shares.times_fraction(chances).suffix_sums(), whole)
                + STEP.log(kind, steps, gain_unit)
                + SECURED.log(kind, secured, gain_unit)
                + UNEXPECTED.log(kind, unexpected, gain_unit)
                + PASSED.log(kind, passed.next() - L::splat(function.passed.0[first]), whole)
                + PENALTY.log(kind, L::load(&choices.penalties).next(), gain_unit * (gap + 1.0))
                + LOWER_WIDTH.log(kind, most - low, 1.0)
                + UPPER_WIDTH.log(kind, high - most - L::splat(1), 1.0)
                + POINTS.log(kind, L::splat(fraction(points)), whole);
            let scores = scores.if_else(is_candidate, L::splat(none));
            if scores.highest() > best {
                (best, best_scores, best_zone) = (scores.highest(), scores, zone);
            }
        }
        let piece = best_scores.block().0.iter().position(|&score| score == best && best > none)?;
        Some((best_zone, separable.zones[best_zone].most(piece) + 1))
    })
}

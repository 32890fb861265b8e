//! The branching rule: which zone to split, and at which count.
//!
//! Each boundary between two pieces is a candidate. Its score is a product of fitted powers of what
//! the separable bound knows about it, so no child is bounded in advance. The lower child should
//! give up much of the bound. The upper child should pay for gains that the bound had counted on,
//! so that it has fewer arrows for the rest. Cost: one pass over the pieces.

use super::Instance;
use super::bound::separable::{Piece, SeparableBound, seek};
use super::region::Region;
use crate::archery::field::Goal;

/// Added to every gain, in gain units, so that no product is 0.
const LEAST_GAIN: f32 = 2.0;

/// The same for a chance.
const LEAST_CHANCE: f32 = 0.1;

/// The power of each factor of the score.
struct Powers {
    /// The points of the zone.
    points: f32,
    /// All that the zone can gain.
    range: f32,
    /// The gain that the lower child gives up.
    forgone: f32,
    /// The gain that the upper child is sure of.
    secured: f32,
    /// The gain from the one child to the other.
    step: f32,
    /// The chance of the lower child.
    chance: f32,
    /// The counts in the lower child, and in the upper.
    widths: [f32; 2],
    /// The arrows that the upper child must spend, plus half of the spare ones.
    price: f32,
}

const FOR_WINS: Powers = Powers {
    points: -0.65,
    range: -1.5,
    forgone: 3.3,
    secured: 0.9,
    step: 0.35,
    chance: -0.85,
    widths: [1.5, -0.4],
    price: -1.3,
};

const FOR_TOTALS: Powers = Powers {
    points: -0.5,
    range: 0.0,
    forgone: 0.7,
    secured: 1.5,
    step: 0.0,
    chance: -0.9,
    widths: [0.0, 0.0],
    price: -1.0,
};

/// The zone and count at which to split a tight `region`, which is within that of `separable`.
/// There is none if each zone is within one piece.
pub(super) fn choose_split(
    instance: &Instance,
    separable: &SeparableBound,
    region: &Region,
) -> Option<(usize, u16)> {
    let powers = if instance.measure.goal == Goal::Wins { &FOR_WINS } else { &FOR_TOTALS };
    let spare = region.spare(&instance.domains) as f32;
    let least_points = instance.scorer.highest as f32 / (16 * separable.zones()) as f32;
    let mut best = (f32::MIN, None);
    for (zone, (&low, &high)) in region.low.iter().zip(&region.high).enumerate() {
        let mut pieces = separable.zone(zone);
        let bottom = seek(&mut pieces, low).gain;
        let top = seek(&mut { pieces }, high).gain;
        let points = instance.scorer.worth(zone).points() as f32 + least_points;
        let of_zone =
            log_of_product([(top - bottom + LEAST_GAIN, powers.range), (points, powers.points)]);
        for pair in pieces.windows(2).take_while(|pair| pair[1].least <= high) {
            let (below, Piece { least: count, gain: above, chance, .. }) = (pair[0].gain, pair[1]);
            let cost = f32::from(count - low);
            let score = of_zone
                + log_of_product([
                    (top - below + LEAST_GAIN, powers.forgone),
                    (above - bottom + LEAST_GAIN, powers.secured),
                    (above - below + LEAST_GAIN, powers.step),
                    (1.0 - chance + LEAST_CHANCE, powers.chance),
                    (cost, powers.widths[0]),
                    (f32::from(high + 1 - count), powers.widths[1]),
                    (cost + spare / 2.0, powers.price),
                ]);
            if score > best.0 {
                best = (score, Some((zone, count)));
            }
        }
    }
    best.1
}

/// Roughly the logarithm of a product of positive numbers, each to a power, but for a scale and an
/// offset. The bits of a float rise as its logarithm does.
#[inline(always)]
fn log_of_product<const N: usize>(factors: [(f32, f32); N]) -> f32 {
    factors.iter().map(|(base, power)| base.to_bits() as i32 as f32 * power).sum()
}

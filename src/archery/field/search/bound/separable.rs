//! An upper bound that is a sum of one step function for each zone, and the chances that steer it.
//!
//! The tightest inequality for a war depends on where the sum will be highest, and that depends on
//! the inequalities. So each piece has a *chance* that the maximiser reaches it. A node inherits
//! its parent's chances, chooses its inequalities by them, and moves them towards the maximiser
//! that it finds. Down a branch this acts like the Frank–Wolfe method, with one step at each node.
//! Any chances give a true bound.
//!
//! One choice of inequalities overshoots: it leaves out the wars that the chances deem safe, and the
//! maximiser then gives those up. The parent's bound is true of the child too, and errs elsewhere.
//! So the two are [averaged](SeparableBound::average_with), which gives each war a mix of its
//! inequalities, as the multipliers of a Lagrangian dual would.

use super::knapsack::Tables;
use super::step_function::{Side, StepFunction};
use crate::archery::field::lanes::{CERTAIN, LANES, Lanes, fraction, out_of_line};
use crate::archery::field::measure::Units;
use crate::archery::field::search::Instance;
use crate::archery::field::search::region::Region;

/// How far a chance moves towards each maximiser.
const LEARNING_RATE: f32 = 0.13;
/// What the chances spend of the spare arrows. It is over 1 because a maximiser picks the counts
/// that cost least for their gain.
const OVERSPEND: f32 = 1.065;
/// A piece is near the maximiser if its penalty is less than so many gain units,
const NEAR: f32 = 6.5;
/// plus this part of what the bound has yet to fall.
const NEAR_OF_GAP: f32 = 0.12;

/// Makes the parts of an average add up to a little over 1, which covers the rounding of floats.
const ROUND_UP: f32 = 1.000_001;

/// No allocation in the region scores more than `base`, plus `offset`, plus the gain of its piece in
/// each zone.
#[derive(Clone, Debug)]
pub(in super::super) struct SeparableBound {
    pub base: Units,
    /// In gain units, as it need not be whole.
    pub offset: f64,
    pub zones: Vec<StepFunction>,
    /// The weight of this bound in its average with the next.
    pub weight: f32,
}

impl SeparableBound {
    /// The pieces of a tight region, and a first guess at their chances. It bounds nothing yet, so it
    /// has no weight.
    pub fn guess(instance: &Instance, region: &Region) -> Self {
        let decay = 0.5 * region.low.len() as f32 / region.spare(&instance.domains) as f32;
        let zones = sides(instance, region).map(|side| StepFunction::guess(side, decay)).collect();
        Self { base: 0, offset: 0.0, zones, weight: 0.0 }
    }

    pub fn bytes(zones: usize) -> usize {
        size_of::<Self>() + zones * size_of::<StepFunction>()
    }

    /// Keeps only a tight region within its own, and suits the chances to that.
    #[inline(always)]
    pub fn restrict<L: Lanes>(&mut self, instance: &Instance, region: &Region) {
        out_of_line!(L, {
            let (certain, mut spent, mut variance) =
                (L::splat(CERTAIN), L::empty_sum(), L::empty_sum());
            let mut secured = 0.0;
            for (function, side) in self.zones.iter_mut().zip(sides(instance, region)) {
                secured += f64::from(function.restrict::<L>(side));
                let widths = L::load(&function.most) - L::load(&function.least) + L::splat(1);
                let chances = L::load(&function.chances).with_first(0);
                let variances = chances.times_fraction(certain - chances);
                // In 2,048ths, so that the sums cannot overflow.
                spent = chances.shifted_right(4).add_products(widths, spent);
                variance = variances.shifted_right(4).add_products(widths, variance);
            }
            self.offset += secured * f64::from(ROUND_UP);

            // The chances are made to fit the budget, and the least certain give way the most.
            let wanted = region.spare(&instance.domains) as f32 * OVERSPEND * 2048.0;
            let tilt = (wanted - L::total(spent) as f32) / L::total(variance).max(1) as f32;
            let tilt = L::splat(fraction(tilt));
            for function in &mut self.zones {
                let chances = L::load(&function.chances);
                let variances = chances.times_fraction(certain - chances);
                (chances + tilt.times_fraction(variances)).store(&mut function.chances);
            }
        })
    }

    /// Makes this a weighted average with another bound on the same pieces. That is `base`, plus
    /// `offset` and the `sums` of each zone, which are in units of so many gain units.
    #[inline(always)]
    pub fn average_with<L: Lanes>(
        &mut self,
        base: Units,
        offset: i32,
        sums: &[[i32; LANES]],
        unit: f64,
        gain_unit: f64,
    ) {
        let (weight, own_part) = (self.weight, self.weight * ROUND_UP);
        let other_part = f64::from((1.0 - weight) * ROUND_UP) * unit;
        for (function, sums) in self.zones.iter_mut().zip(sums) {
            let own = (L::read_floats(&function.gains), own_part);
            let other = (L::read_floats(&sums.map(|sum| sum as f32)), other_part as f32);
            L::write_floats(L::mix(own, other), &mut function.gains);
        }
        let own =
            |term: f64| term * f64::from(if term > 0.0 { own_part } else { weight / ROUND_UP });
        self.offset = own((self.base - base) as f64 / gain_unit)
            + own(self.offset)
            + other_part * f64::from(offset);
        self.base = base;
    }

    /// Moves the chances towards the pieces of least penalty. The bound has `gap` gain units to
    /// fall before it prunes.
    #[inline(always)]
    pub fn update_chances<L: Lanes>(&mut self, tables: Tables, gap: f32) {
        out_of_line!(L, {
            let sharpness = 32_768.0 * tables.unit / (NEAR + NEAR_OF_GAP * gap);
            for (function, choices) in self.zones.iter_mut().zip(tables.zones) {
                let nearness =
                    L::splat(CERTAIN) - L::scale(L::load(&choices.penalties).floats(), sharpness);
                let squares = nearness.times_fraction(nearness) & L::first(function.pieces);
                let weights = squares.times_fraction(squares).shifted_right(LANES.ilog2());
                let above = weights.suffix_sums();
                let above = L::scale(above.floats(), 32_768.0 / f32::from(above.highest().max(1)));
                let chances = L::load(&function.chances);
                let change = (above - chances).times_fraction(L::splat(fraction(LEARNING_RATE)));
                (chances + change).store(&mut function.chances);
            }
        })
    }
}

#[inline(always)]
fn sides<'a>(instance: &'a Instance, region: &'a Region) -> impl Iterator<Item = Side<'a>> {
    let (domains, most_pieces) = (&instance.domains, instance.tuning.pieces);
    let ends = region.low.iter().zip(&region.high).enumerate();
    ends.map(move |(zone, (&low, &high))| Side { domains, zone, low, high, most_pieces })
}

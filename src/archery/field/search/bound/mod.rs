//! The upper bound on a region: a separable overestimate of the value, maximised within the budget.
//!
//! 1. A war that ends the same way at the region's lowest and highest corners is *decided*, and
//!    counts as a constant.
//! 2. Each other war gets one valid inequality: its result is at most a constant, plus a [`Term`]
//!    for each zone that depends on that zone's count alone. [`wins`] finds them for wars won, and
//!    [`totals`] for margins and scores.
//! 3. Their weighted sum is a constant and a rising step function for each zone: a
//!    [`SeparableBound`], of one [`step_function`] each.
//! 4. Its maximum within the budget is a [multiple-choice knapsack](knapsack), and is the bound.
//!
//! Invariant: every allocation in the region is worth at most its separable bound, whichever
//! inequalities are chosen. Gains round up and costs down, and the final bound is floored, since
//! values are whole numbers. Cost: entries × pieces, a block of entries at a time.
//!
//! In one zone of one war the player is *behind*, *level* or *ahead*, as its count compares with the
//! entry's [bar](crate::archery::field::scorer). So a term has two *steps*: to level, and to ahead.
//!
//! # Example
//!
//! Zones A, B and C are worth 2, 3 and 4, ties go to the opponent, and only wins count. The player
//! has 6 arrows, and the region allows from 0 to 6 in each zone. With no arrows, every war is lost
//! by 9, which is 10 short of a win. Taking a zone adds twice its points: 0.4, 0.6 or 0.8 of that
//! shortfall. Write `[A ≥ 4]` for 1 if A has at least 4 arrows, and otherwise 0. If each war takes
//! its *proportional* inequality:
//!
//! ```text
//!     entry (3, 3, 3):  won ≤ 0.4 [A ≥ 4] + 0.6 [B ≥ 4] + 0.8 [C ≥ 4]
//!     entry (1, 1, 7):  won ≤ 0.4 [A ≥ 2] + 0.6 [B ≥ 2]
//!     entry (5, 2, 2):  won ≤ 0.4 [A ≥ 6] + 0.6 [B ≥ 3] + 0.8 [C ≥ 3]
//! ```
//!
//! | Their sum, with so many arrows | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
//! | --- | --- | --- | --- | --- | --- | --- | --- |
//! | In A | 0 | 0 | 0.4 | 0.4 | 0.8 | 0.8 | 1.2 |
//! | In B | 0 | 0 | 0.6 | 1.2 | 1.8 | 1.8 | 1.8 |
//! | In C | 0 | 0 | 0 | 0.8 | 1.6 | 1.6 | 1.6 |
//!
//! Six arrows make at most 2.2 of that, as (2, 4, 0) does, so the bound is 2 wars. The highest
//! corner, (6, 6, 6), ignores the budget and wins all 3. The optimum is 1. The knapsack also shows
//! that no allocation with 4 or more in A reaches 2, so if 2 is the target, the region shrinks to A
//! ≤ 3.

#[cfg(test)]
mod examples;
mod free_zone;
pub(super) mod knapsack;
pub(super) mod linked_zones;
pub(super) mod separable;
pub(super) mod step_function;
#[cfg(test)]
mod tests;
mod totals;
mod wins;

use free_zone::FreeZone;
use linked_zones::ZoneOutcomes;
use separable::SeparableBound;

use super::Instance;
use super::region::Region;
use crate::Limit;
use crate::archery::field::Goal;
use crate::archery::field::lanes::{Block, LANES, Lanes, Margins, out_of_line};
use crate::archery::field::measure::Units;
use crate::archery::field::packed_entries::PackedEntries;
use crate::archery::field::scorer::{WarScorer, doubled};
use crate::limits::Meter;

/// The blocks of wars that are worked on at a time: enough to keep the processor busy, and few enough
/// for its first cache.
const TILE: usize = 256 / LANES;

/// Makes shares a little high, so that none is too small after the rounding of floats.
const ROUND_UP: f32 = 1.000_01;

/// Some of the wars that were last bounded.
#[derive(Default)]
pub(super) struct WarMask {
    /// Not 0 for each of them.
    pub blocks: Vec<Block>,
    pub lanes: usize,
}

impl WarMask {
    fn clear(&mut self) {
        self.blocks.clear();
        self.lanes = 0;
    }

    /// Adds the next block, as a comparison.
    #[inline(always)]
    fn push<L: Lanes>(&mut self, is_selected: L) {
        self.blocks.push(is_selected.block());
        self.lanes += is_selected.count() as usize;
    }
}

/// One zone's term in the inequalities of a block of wars, in the units of the entries' rough weights.
#[derive(Clone, Copy, Default)]
struct Term {
    bars: Block,
    /// What the term is if the player is level in the zone, and if ahead, which is no less. Neither
    /// counts a step that the lowest corner has taken. For wins, they hold the zone's shares until
    /// the inequality is chosen.
    coefficients: [Block; 2],
    /// For wins, the part of this zone's share that is in the war's losing set.
    losing_share: Block,
    /// For wins, the chances of drawing level and of getting ahead.
    chances: [Block; 2],
}

impl Term {
    #[inline(always)]
    fn set_coefficients<L: Lanes>(&mut self, level: L, ahead: L) {
        self.coefficients = [level.block(), ahead.block()];
    }

    #[inline(always)]
    fn coefficients<L: Lanes>(&self) -> [L; 2] {
        [L::load(&self.coefficients[0]), L::load(&self.coefficients[1])]
    }

    /// The term at a count with these [thresholds](FreeZone::thresholds).
    #[inline(always)]
    fn value_at<L: Lanes>(&self, [to_level, to_ahead]: [L; 2]) -> L {
        let (bars, [level, ahead]) = (L::load(&self.bars), self.coefficients::<L>());
        (to_level.above(bars) & level).max(to_ahead.above(bars) & ahead)
    }
}

/// What the inequalities of all wars add up to, besides their terms.
struct Sum {
    base: Units,
    /// More of their constants, in the units of the terms.
    rough_base: i32,
    /// What a term of 1 is worth, for each part of weight in a rough unit.
    unit: f64,
    /// The value of the wars at the highest corner.
    corner_value: Units,
}

/// Works out separable bounds, and keeps its memory from one to the next.
#[derive(Default)]
pub(super) struct BoundBuilder {
    /// The doubled counts of the lowest and the highest corner.
    lowest: Vec<Block>,
    highest: Vec<Block>,
    zones: Vec<FreeZone>,
    /// The pieces of all zones.
    pub pieces: usize,
    /// For every zone and piece, the sum of the terms so far.
    sums: Vec<[i32; LANES]>,
    /// The current tile, for each free zone.
    terms: Vec<[Term; TILE]>,
    /// The current block, where zones are linked.
    outcomes: ZoneOutcomes,
    wins: wins::WinsScratch,
    /// The wars that the last region left undecided.
    pub undecided: WarMask,
    /// Those of them that should not be [relaxed](super::active_wars).
    pub active: WarMask,
}

impl BoundBuilder {
    pub fn bytes(zones: usize, blocks: usize) -> usize {
        let each_zone = size_of::<([Term; TILE], FreeZone, [Block; 5])>();
        zones * each_zone + 4 * blocks * size_of::<Block>()
    }

    /// Bounds the wars against `entries` in `region`, where all others count at most `left_out`, and
    /// averages `separable` with that. Returns the value at the highest corner.
    #[inline(always)]
    pub fn build<L: Lanes, M: Margins<L>>(
        &mut self,
        instance: &Instance,
        (entries, left_out): (&PackedEntries, Units),
        region: &Region,
        separable: &mut SeparableBound,
        meter: &mut Meter,
    ) -> Result<Units, Limit> {
        self.start::<L>(&instance.scorer, region, separable);
        let Sum { base, rough_base, unit, corner_value } = match instance.measure.goal {
            Goal::Wins => self.build_for_wins::<L, M>(instance, entries, separable, meter)?,
            Goal::Margin | Goal::Score => {
                self.build_for_totals::<L, M>(instance, entries, separable, meter)?
            }
        };
        let unit = unit * entries.parts_per_rough_unit / instance.gain_unit;
        separable.average_with::<L>(
            left_out + base,
            rough_base,
            &self.sums,
            unit,
            instance.gain_unit,
        );
        Ok(left_out + corner_value)
    }

    #[inline(always)]
    fn start<L: Lanes>(&mut self, scorer: &WarScorer, region: &Region, separable: &SeparableBound) {
        out_of_line!(L, {
            let (zones, mut free) = (separable.zones.len(), 0);
            self.undecided.clear();
            self.active.clear();
            self.sums.clear();
            self.sums.resize(zones, [0; LANES]);
            self.terms.resize_with(zones, Default::default);
            self.zones.resize_with(zones, Default::default);
            for (corner, counts) in
                [(&mut self.lowest, &region.low), (&mut self.highest, &region.high)]
            {
                corner.clear();
                corner.extend(counts.iter().copied().map(doubled));
            }
            for (zone, function) in separable.zones.iter().enumerate() {
                self.zones[free].set::<L>(zone, function, scorer);
                free += usize::from(function.pieces > 1);
            }
            self.zones.truncate(free);
            self.pieces = separable.zones.iter().map(|function| function.pieces).sum();
        })
    }

    /// Sets the outcomes of one block. The reference is at these doubled counts, or else at the
    /// lowest corner.
    #[inline(always)]
    fn set_outcomes<L: Lanes>(
        &mut self,
        scorer: &WarScorer,
        bars: &[Block],
        reference: Option<&[Block]>,
    ) {
        out_of_line!(L, {
            let ZoneOutcomes { worst, best, reference: middle } = &mut self.outcomes;
            let reference = reference.unwrap_or(&self.lowest);
            for (outcome, counts) in
                [(worst, &self.lowest[..]), (best, &self.highest), (middle, reference)]
            {
                outcome.clear();
                for (zone, (count, bars)) in counts.iter().zip(bars).enumerate() {
                    let lead = scorer.lead(zone, L::load(count), L::load(bars));
                    outcome.push(L::splat(1).signed_by(lead).block());
                }
            }
        })
    }

    /// Adds the terms of a tile of so many `blocks` to the sum for each piece.
    #[inline(always)]
    fn add_terms<L: Lanes>(&mut self, blocks: usize) {
        out_of_line!(L, {
            for (free, terms) in self.zones.iter().zip(&self.terms) {
                let (terms, sums) = (&terms[..blocks], &mut self.sums[free.zone][..free.pieces]);
                for (piece, total) in sums.iter_mut().enumerate().skip(1) {
                    let (thresholds, mut sum) = (free.thresholds::<L>(piece), L::empty_sum());
                    for term in terms {
                        sum = term.value_at(thresholds).add_products(L::splat(1), sum);
                    }
                    *total += L::total(sum);
                }
            }
        })
    }
}

/// A little more than `stakes × part / whole`, but 0 for no part.
#[inline(always)]
fn share<L: Lanes, M: Margins<L>>(stakes: L, part: M, whole: M) -> L {
    let share = L::divide(stakes.floats(), L::divide(whole.floats(), part.floats()));
    L::scale(share, ROUND_UP) + L::splat(1).signed_by(part.signs())
}

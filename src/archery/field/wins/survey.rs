//! One pass over the rivals, which bounds the score in a region by a sum over the zones.
//!
//! A war that is short of `d` points at the region's lowest corner turns only if the zones gain
//! `d` between them. So it is worth at most its stake times the sum of `min(gain, d) / d`, and also
//! at most its stake. Each war is charged whichever is expected to be less.

use super::Problem;
use super::estimate::{Estimate, Level};
use super::region::Region;
use crate::Limit;
use crate::archery::field::lanes::{Block, Lanes, Margins, halves};
use crate::archery::field::rivals::{Rivals, doubled, margins};
use crate::limits::Meter;

/// Twice this still fits in a lane.
pub(super) const LARGEST_STAKE: i16 = i16::MAX / 2;

/// The blocks that are summed at a time: few enough for the cache and for 32-bit sums.
const TILE: usize = 64;

/// What a survey counts, in halves, over the rivals that it was given.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// The score at the highest corner.
    pub ceiling: i32,
    /// The score in the wars that end the same way all over the region.
    pub settled: i32,
    /// The lanes of the other wars.
    pub open: usize,
}

/// A zone whose count matters in the region.
struct OpenZone {
    zone: usize,
    /// Its points, a little high so that rounding never makes a share too small.
    points: f32,
    /// Scales the distance to a bar down to an index of the two tables.
    shift: u32,
    /// The chances, in 128ths, of reaching a bar and of passing it.
    reach: [u8; 16],
    pass: [u8; 16],
}

/// What one zone can add to the bound of sixteen wars.
#[derive(Clone, Copy, Default)]
struct Shares {
    bars: Block,
    level: Block,
    ahead: Block,
}

/// The memory that surveys work in.
#[derive(Default)]
pub(super) struct Surveyor {
    lowest: Vec<Block>,
    highest: Vec<Block>,
    zones: Vec<OpenZone>,
    shares: Vec<[Shares; TILE + 1]>,
    /// For each block of a tile, 1 where a war is charged by zone and 0 where it is charged whole.
    by_zone: Vec<Block>,
    /// For each block of the last survey, not 0 where a war is open.
    pub open: Vec<Block>,
}

impl Surveyor {
    pub fn bytes(zones: usize, blocks: usize) -> usize {
        zones * size_of::<[Shares; TILE + 1]>() + blocks * size_of::<Block>()
    }

    /// Adds the bound on the wars against `rivals` to an outline of `region`.
    #[inline(always)]
    pub fn survey<L: Lanes, M: Margins<L>>(
        &mut self,
        problem: &Problem,
        rivals: &Rivals,
        region: &Region,
        estimate: &mut Estimate,
        meter: &mut Meter,
    ) -> Result<Tally, Limit> {
        self.prepare(problem, region, estimate);
        let (zero, one) = (L::splat(0), L::splat(1));
        let (mut ceiling, mut settled, mut base) = (L::empty_sum(), L::empty_sum(), L::empty_sum());
        let mut open = 0;
        let mut blocks = rivals.blocks();
        while blocks.len() > 0 {
            meter.spend(blocks.len().min(TILE) * estimate.levels.len() / 2)?;
            self.by_zone.clear();
            for (bars, weights) in blocks.by_ref().take(TILE) {
                let weights = L::load(weights);
                let worst = margins::<L, M>(bars, &problem.worths, &self.lowest);
                let best = margins::<L, M>(bars, &problem.worths, &self.highest);
                let (least, most) = (halves(worst), halves(best));
                let swing = (most - least) * weights;
                let stake = swing * L::splat(problem.unit);
                // The margin to reach is 1 where a win is possible, and 0 where only a draw is.
                let rates = L::divide(stake.floats(), worst.shortfall(most - one));
                let by_zone = stake.above(self.share_out(bars, stake, rates));
                self.by_zone.push((by_zone & one).block());
                self.open.push(swing.block());
                open += swing.above(zero).count() as usize;
                ceiling = most.add_products(weights, ceiling);
                settled = (most.equals(least) & most).add_products(weights, settled);
                base = (most - (by_zone & (most - least))).add_products(weights, base);
            }
            self.add_gains::<L>(estimate, problem.unit);
        }
        estimate.base += f64::from(L::total(base));
        Ok(Tally { ceiling: L::total(ceiling), settled: L::total(settled), open })
    }

    #[inline(always)]
    fn prepare(&mut self, problem: &Problem, region: &Region, estimate: &Estimate) {
        self.open.clear();
        self.zones.clear();
        self.lowest.clear();
        self.highest.clear();
        for (zone, worth) in problem.worths.iter().enumerate() {
            self.lowest.push(doubled(region.low[zone]));
            self.highest.push(doubled(region.high[zone]));
            let levels = estimate.zone(zone);
            if levels.len() > 1 {
                self.zones.push(OpenZone::new(zone, worth.points(), levels, problem.splits_ties));
            }
        }
        self.shares.resize_with(problem.worths.len(), || [Shares::default(); TILE + 1]);
    }

    /// Notes each zone's shares of one block's stakes, and gives their expected sum.
    #[inline(always)]
    fn share_out<L: Lanes>(&mut self, bars: &[Block], stake: L, rates: L::Floats) -> L {
        let (zero, one) = (L::splat(0), L::splat(1));
        let place = self.by_zone.len();
        let mut expected = zero;
        for (open, shares) in self.zones.iter().zip(&mut self.shares) {
            let bars = L::load(&bars[open.zone]);
            let distance = bars - L::load(&self.lowest[open.zone]);
            // Going from behind to level gains the zone's points, and from level to ahead again.
            let step = (L::scale(rates, open.points) + one).min(stake);
            let level = step & distance.above(L::splat(-1));
            let ahead = (level + (step & distance.above(zero))).min(stake);
            shares[place] =
                Shares { bars: bars.block(), level: level.block(), ahead: ahead.block() };
            let index = (distance + one).shifted_right(open.shift).min(L::splat(15));
            expected = expected + level.weighed(&open.reach, index);
            expected = expected + (ahead - level).weighed(&open.pass, index);
        }
        expected
    }

    /// Adds the shares of one tile to the gain of every level.
    #[inline(always)]
    fn add_gains<L: Lanes>(&self, estimate: &mut Estimate, unit: i16) {
        let per_unit = 1.0 / f64::from(unit);
        for (open, shares) in self.zones.iter().zip(&self.shares) {
            let places = estimate.places(open.zone);
            for level in &mut estimate.levels[places][1..] {
                let mine = L::load(&doubled(level.most));
                let mut sum = L::empty_sum();
                for (shares, by_zone) in shares.iter().zip(&self.by_zone) {
                    let bars = L::load(&shares.bars);
                    let share = (mine.above(bars) & L::load(&shares.ahead))
                        | (mine.equals(bars) & L::load(&shares.level));
                    sum = share.add_products(L::load(by_zone), sum);
                }
                level.gain += f64::from(L::total(sum)) * per_unit;
            }
        }
    }
}

impl OpenZone {
    #[inline]
    fn new(zone: usize, points: i64, levels: &[Level], splits_ties: bool) -> Self {
        let low = levels[0].least;
        // The last index stands for every bar that is out of reach.
        let halvings = u16::BITS - ((levels[levels.len() - 1].most - low) / 15).leading_zeros();
        let mut chances = [0; 17];
        let mut from = 0;
        for level in &levels[1..] {
            let to = usize::from((level.least - low) >> halvings) + 1;
            let chance = (level.chance * 127.0) as u8;
            while from < to {
                chances[from] = chance;
                from += 1;
            }
        }
        let table = |start: usize| *chances[start..].first_chunk().expect("there is one to spare");
        let pass = table(usize::from(splits_ties && halvings == 0));
        Self { zone, points: points as f32 * 1.000_01, shift: halvings + 1, reach: table(0), pass }
    }
}

//! The entries of a field, column by column in blocks, for vector code. Each lane is one
//! war, with a weight.

use std::collections::HashMap;

use super::lanes::{Block, LANES, Lanes, Margins, Scratch, out_of_line, war_results};
use super::measure::Units;
use super::scorer::{WarScorer, bar};
use crate::archery::Ties;
use crate::archery::divisor::greatest_common_divisor;

/// Twice this still fits in a lane.
const LARGEST_ROUGH_WEIGHT: u64 = (1 << 14) - 2;

/// What the rough weights of all lanes may add up to, before each is rounded up.
const ALL_ROUGH_WEIGHTS: u64 = 1 << 30;

/// The bits of a weight that one lane holds.
const DIGIT_BITS: usize = 15;

/// The blocks whose digits add up within 32 bits.
const BLOCKS_PER_SUM: usize = (1 << 15) / LANES;

/// Equal entries are merged into one lane, and lanes past the last weigh nothing.
///
/// A lane's weight is held twice: exactly, as a few digits, for values; and rounded up to 16 bits,
/// as a *rough weight*, for bounds and heuristics.
pub(super) struct PackedEntries {
    zones: usize,
    /// For each block of lanes a row: the [bars](super::scorer) of every zone, the rough weights,
    /// and the exact weights' digits.
    rows: Vec<Block>,
    width: usize,
    lanes: usize,
    /// The parts of weight that a 1 in the lowest digit stands for.
    step: u64,
    /// The parts of weight that a 1 in a rough weight stands for.
    pub parts_per_rough_unit: f64,
}

/// A block of entries.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub bars: &'a [Block],
    pub rough_weights: &'a Block,
    digits: &'a [Block],
}

impl<'a> Row<'a> {
    #[inline(always)]
    fn new(blocks: &'a [Block], zones: usize) -> Self {
        let (bars, rest) = blocks.split_at(zones);
        Self { bars, rough_weights: &rest[0], digits: &rest[1..] }
    }
}

impl PackedEntries {
    /// From each entry's counts and its parts of weight, which are not all 0.
    pub fn new<'a>(ties: Ties, given: impl Iterator<Item = (&'a [u16], u64)>) -> Self {
        let mut places = HashMap::new();
        let mut distinct: Vec<(&[u16], u64)> = Vec::new();
        for (row, parts) in given.filter(|&(_, parts)| parts > 0) {
            let place = *places.entry(row).or_insert(distinct.len());
            if place == distinct.len() {
                distinct.push((row, 0));
            }
            distinct[place].1 += parts;
        }
        let step = distinct.iter().map(|&(_, parts)| parts).fold(0, greatest_common_divisor);
        let weights = distinct.iter().map(|(_, parts)| parts / step);
        let total: u64 = weights.clone().sum();
        // A lane far heavier than the rest would cost the others their precision in the bound.
        let heaviest = weights.clone().fold(0, u64::max).min(4 * (total / distinct.len() as u64));
        let lanes: u64 = weights.map(|weight| weight.div_ceil(heaviest)).sum();
        // So much weight gets the largest rough weight.
        let full = heaviest.max(total.div_ceil(ALL_ROUGH_WEIGHTS / LARGEST_ROUGH_WEIGHT));

        let zones = distinct[0].0.len();
        let width = zones + 1 + (heaviest.ilog2() as usize + 1).div_ceil(DIGIT_BITS);
        let parts_per_rough_unit = (step * full) as f64 / LARGEST_ROUGH_WEIGHT as f64;
        let rows = vec![Block::default(); (lanes as usize).div_ceil(LANES) * width];
        let mut entries = Self { zones, rows, width, lanes: 0, step, parts_per_rough_unit };
        for (row, parts) in distinct {
            let mut left = parts / step;
            while left > 0 {
                let weight = left.min(heaviest);
                let rough_weight =
                    (u128::from(weight) * u128::from(LARGEST_ROUGH_WEIGHT)).div_ceil(full.into());
                let digit = |place| ((weight >> (place * DIGIT_BITS)) % (1 << DIGIT_BITS)) as i16;
                let bars = row.iter().map(|&count| bar(ties, count));
                entries.push(
                    bars.chain([rough_weight as i16]).chain((0..width - zones - 1).map(digit)),
                );
                left -= weight;
            }
        }
        entries
    }

    /// The entries for which the comparisons in `keep` hold, which they do in so many `lanes`.
    #[inline(always)]
    pub fn select<L: Lanes>(&self, keep: &[Block], lanes: usize) -> Self {
        out_of_line!(L, {
            // For each column, the lanes that do not fill a block yet, and room for another.
            let mut pending = vec![[0; 2 * LANES]; self.width];
            let (mut rows, mut held) = (Vec::with_capacity(lanes.div_ceil(LANES) * self.width), 0);
            for (row, keep) in self.rows.chunks_exact(self.width).zip(keep) {
                let keep = L::load(keep);
                for (block, pending) in row.iter().zip(&mut pending) {
                    L::load(block).packed(keep).write(&mut pending[held..]);
                }
                held += keep.count() as usize;
                if held >= LANES {
                    for pending in &mut pending {
                        rows.push(L::read(pending).block());
                        L::read(&pending[LANES..]).write(pending);
                    }
                    held -= LANES;
                }
            }
            if held > 0 {
                for pending in &pending {
                    rows.push((L::read(pending) & L::first(held)).block());
                }
            }
            Self { rows, lanes, ..*self }
        })
    }

    /// The most memory that the entries of so many entries take.
    pub fn bytes_for(zones: usize, count: usize, total_parts: u64) -> usize {
        let digits = (total_parts.ilog2() as usize + 1).div_ceil(DIGIT_BITS);
        Self::most_blocks(count) * (zones + 1 + digits) * size_of::<Block>()
    }

    /// The most blocks that so many entries fill, once the heavy ones are split.
    pub fn most_blocks(count: usize) -> usize {
        (count + count / 2).div_ceil(LANES)
    }

    /// The memory that a selection of so many lanes takes.
    pub fn bytes_of(&self, lanes: usize) -> usize {
        lanes.div_ceil(LANES) * self.width * size_of::<Block>()
    }

    pub fn lanes(&self) -> usize {
        self.lanes
    }

    pub fn block_count(&self) -> usize {
        self.lanes.div_ceil(LANES)
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.chunks_exact(self.width).map(|row| Row::new(row, self.zones))
    }

    #[inline(always)]
    pub fn row(&self, block: usize) -> Row<'_> {
        Row::new(&self.rows[block * self.width..][..self.width], self.zones)
    }

    /// The parts of weight that are won and drawn, given the [`war_results`] of each block.
    #[inline(always)]
    pub fn weigh_results<L: Lanes>(&self, results: &[Block]) -> (i64, i64) {
        out_of_line!(L, {
            let (one, mut won, mut drawn) = (L::splat(1), 0, 0);
            let chunks = self.rows.chunks(BLOCKS_PER_SUM * self.width);
            for (rows, results) in chunks.zip(results.chunks(BLOCKS_PER_SUM)) {
                for (place, column) in (self.zones + 1..self.width).enumerate() {
                    let (mut wins, mut draws) = (L::empty_sum(), L::empty_sum());
                    for (row, result) in rows.chunks_exact(self.width).zip(results) {
                        let (result, digit) = (L::load(result), L::load(&row[column]));
                        wins = result.above(one).add_products(digit, wins);
                        draws = result.equals(one).add_products(digit, draws);
                    }
                    // A comparison that holds is -1.
                    won -= i64::from(L::total(wins)) << (place * DIGIT_BITS);
                    drawn -= i64::from(L::total(draws)) << (place * DIGIT_BITS);
                }
            }
            (won * self.step as i64, drawn * self.step as i64)
        })
    }

    /// The sum of a row's tallies, each times its parts of weight.
    #[inline(always)]
    pub fn weigh_tallies<L: Lanes>(&self, row: Row, tallies: impl Margins<L>) -> Units {
        out_of_line!(L, {
            let (tallies, mut sum) = (tallies.whole_numbers(), 0);
            for digit in row.digits.iter().rev() {
                let products =
                    digit.0.iter().zip(tallies).map(|(&digit, it)| i64::from(digit) * it);
                sum = (sum << DIGIT_BITS) + Units::from(products.sum::<i64>());
            }
            sum * Units::from(self.step)
        })
    }

    /// The parts of weight that `mine`, a doubled allocation, beats and draws with.
    #[inline(always)]
    pub fn wars<L: Lanes, M: Margins<L>>(&self, scorer: &WarScorer, mine: &[Block]) -> (i64, i64) {
        out_of_line!(L, {
            let mut results = Scratch::new();
            for row in self.rows() {
                results.push(war_results(scorer.tally::<L, M>(mine, row.bars)).block());
            }
            self.weigh_results::<L>(&results)
        })
    }

    /// The weighted sum of the tallies of `mine`, a doubled allocation.
    #[inline(always)]
    pub fn total<L: Lanes, M: Margins<L>>(&self, scorer: &WarScorer, mine: &[Block]) -> Units {
        out_of_line!(L, {
            let mut total = 0;
            for row in self.rows() {
                total += self.weigh_tallies(row, scorer.tally::<L, M>(mine, row.bars));
            }
            total
        })
    }

    fn push(&mut self, cells: impl Iterator<Item = i16>) {
        let (block, lane) = (self.lanes / LANES, self.lanes % LANES);
        for (slot, cell) in self.rows[block * self.width..].iter_mut().zip(cells) {
            slot.0[lane] = cell;
        }
        self.lanes += 1;
    }
}

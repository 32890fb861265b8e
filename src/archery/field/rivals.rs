//! The entries of a field, laid out for vector code.

use std::collections::HashMap;

use super::Field;
use super::lanes::{Block, LANES, Lanes, Margins, Worth};
use crate::archery::Ties;

/// Equal entries are merged into one lane with a weight, and lanes past the last weigh nothing.
///
/// A count is held as a bar, which folds the tie rule in: `mine` arrows take the zone when
/// `2 * mine` is above the bar, lose it when below, and are level when equal.
pub(super) struct Rivals {
    zones: usize,
    /// For each block of lanes, the bars of every zone.
    bars: Vec<Block>,
    weights: Vec<Block>,
    lanes: usize,
}

impl Rivals {
    /// The largest weight of a lane.
    pub const HEAVIEST: usize = 256;

    pub fn new(field: &Field) -> Self {
        let mut places = HashMap::new();
        let mut distinct: Vec<(&[u16], usize)> = Vec::new();
        for row in field.rows() {
            let place = *places.entry(row).or_insert(distinct.len());
            if place == distinct.len() {
                distinct.push((row, 0));
            }
            distinct[place].1 += 1;
        }
        // A lane far heavier than the rest would cost the others their precision in the bound.
        let heaviest = (4 * (field.entry_count() / distinct.len())).min(Self::HEAVIEST);
        let lanes = distinct.iter().map(|(_, copies)| copies.div_ceil(heaviest)).sum();
        let mut rivals = Self::with_room(field.zones(), lanes);
        for (row, copies) in distinct {
            for taken in (0..copies).step_by(heaviest) {
                let bars = row.iter().map(|&count| bar(field.rules.ties(), count));
                rivals.push(bars, heaviest.min(copies - taken) as i16);
            }
        }
        rivals
    }

    /// The rivals whose lanes in `keep` are not zero.
    pub fn select(&self, keep: &[Block]) -> Self {
        // Writing every lane and counting only those kept avoids a branch that is often mistaken.
        let (mut sources, mut lanes) = (vec![0; keep.len() * LANES], 0);
        for (source, keep) in (0_u32..).zip(keep.iter().flat_map(|block| block.0)) {
            sources[lanes] = source;
            lanes += usize::from(keep != 0);
        }
        let mut kept = Self { lanes, ..Self::with_room(self.zones, lanes) };
        let targets = kept.bars.chunks_exact_mut(self.zones).zip(&mut kept.weights);
        for (sources, (bars, weights)) in sources[..lanes].chunks(LANES).zip(targets) {
            for (lane, &source) in (0..LANES).zip(sources) {
                let (block, source) = (source as usize / LANES, source as usize % LANES);
                for (to, from) in bars.iter_mut().zip(&self.bars[block * self.zones..]) {
                    to.0[lane] = from.0[source];
                }
                weights.0[lane] = self.weights[block].0[source];
            }
        }
        kept
    }

    /// The memory that so many lanes take.
    pub fn bytes(zones: usize, lanes: usize) -> usize {
        lanes.div_ceil(LANES) * (zones + 1) * size_of::<Block>()
    }

    pub fn lanes(&self) -> usize {
        self.lanes
    }

    pub fn block_count(&self) -> usize {
        self.weights.len()
    }

    pub fn heaviest(&self) -> i16 {
        self.weights.iter().flat_map(|weights| weights.0).max().unwrap_or(1)
    }

    /// The bars of each zone, and the weights, of one block after another.
    #[inline(always)]
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (&[Block], &Block)> {
        self.bars.chunks_exact(self.zones).zip(&self.weights)
    }

    /// The wars that `mine`, from [`doubled`], wins and draws.
    #[inline(always)]
    pub fn wars<L: Lanes, M: Margins<L>>(&self, worths: &[Worth], mine: &[Block]) -> (i32, i32) {
        let (zero, one) = (L::splat(0), L::splat(1));
        let (mut won, mut drawn) = (L::empty_sum(), L::empty_sum());
        for (bars, weights) in self.blocks() {
            let (signs, weights) = (margins::<L, M>(bars, worths, mine).signs(), L::load(weights));
            won = (signs.above(zero) & weights).add_products(one, won);
            drawn = (signs.equals(zero) & weights).add_products(one, drawn);
        }
        (L::total(won), L::total(drawn))
    }

    fn with_room(zones: usize, lanes: usize) -> Self {
        let blocks = |each| vec![Block::default(); lanes.div_ceil(LANES) * each];
        Self { zones, bars: blocks(zones), weights: blocks(1), lanes: 0 }
    }

    fn push(&mut self, bars: impl Iterator<Item = i16>, weight: i16) {
        let (block, lane) = (self.lanes / LANES, self.lanes % LANES);
        for (slot, bar) in self.bars[block * self.zones..].iter_mut().zip(bars) {
            slot.0[lane] = bar;
        }
        self.weights[block].0[lane] = weight;
        self.lanes += 1;
    }
}

pub(super) fn bar(ties: Ties, count: u16) -> i16 {
    2 * count as i16 - ties.taker(count.into(), count.into()).sign() as i16
}

/// The player's count in a zone, ready to be compared with bars.
#[inline(always)]
pub(super) fn doubled(count: u16) -> Block {
    Block([2 * count as i16; LANES])
}

/// The margins of `mine`, from [`doubled`], against one block.
#[inline(always)]
pub(super) fn margins<L: Lanes, M: Margins<L>>(
    bars: &[Block],
    worths: &[Worth],
    mine: &[Block],
) -> M {
    let mut margins = M::zero();
    for ((bars, worth), mine) in bars.iter().zip(worths).zip(mine) {
        margins = margins.with_zone(worth, L::load(mine) - L::load(bars));
    }
    margins
}

//! Maximises a separable bound within the budget: a multiple-choice knapsack, with one piece to be
//! chosen in each zone, by dynamic programming over the arrows.
//!
//! A backward pass gives the maximum. A forward pass then gives the maximum with any one piece
//! forced, and the pieces that cannot reach the target are cut from the region, as in reduced-cost
//! fixing.
//!
//! Invariant: gains are rounded up and costs down, so no result is too low. Cost: pieces × cells,
//! a block of cells at a time.

use super::separable::SeparableBound;
use crate::archery::field::lanes::{Block, LANES, Lanes, out_of_line};
use crate::archery::field::measure::Units;
use crate::archery::field::search::domains::Counts;
use crate::archery::field::search::region::Region;

/// Marks a cell that overspends. No sum of gains lifts it to zero.
const OVERSPENT: i16 = i16::MIN;

/// What the gains of all zones are scaled to, leaving room to round each up.
const FULL_SCALE: f64 = 32_000.0;

/// Covers the rounding of each gain to a 32-bit float.
const TOLERANCE: f64 = 1.0 + 1e-6;

/// What the knapsack has found out about each piece.
#[derive(Clone, Copy)]
pub(in super::super) struct Tables<'a> {
    pub zones: &'a [Choices],
    /// The gain that a 1 in a lane stands for.
    pub unit: f32,
}

/// The pieces of one zone.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Choices {
    costs: Block,
    pub gains: Block,
    /// How far the bound falls if the zone must be at each.
    pub penalties: Block,
    pieces: usize,
}

impl Choices {
    /// The cost and the gain of each.
    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (usize, i16)> {
        let choices = self.costs.0[..self.pieces].iter().zip(&self.gains.0);
        choices.map(|(&cost, &gain)| (usize::from(cost as u16), gain))
    }
}

/// The tables of the last bound that was solved.
#[derive(Default)]
pub(in super::super) struct MultipleChoiceKnapsack {
    /// The value of a gain of 1.
    gain_unit: f64,
    /// The most parts that the spare arrows are divided into.
    cells: usize,
    choices: Vec<Choices>,
    /// The gain that a 1 in a lane stands for.
    unit: f64,
    /// The cells of a row, in whole blocks. Each row has as many again for shifted reads.
    width: usize,
    budget: usize,
    /// Row `z`, cell `c`: the most that the zones from `z` on gain once `c` is spent.
    after: Vec<i16>,
    /// The most that the zones before the current one gain for each cost, and the next such row.
    before: [Vec<i16>; 2],
}

impl MultipleChoiceKnapsack {
    pub fn new(gain_unit: f64, cells: usize) -> Self {
        Self { gain_unit, cells, ..Self::default() }
    }

    pub fn bytes(zones: usize, cells: usize) -> usize {
        (zones + 3) * 2 * (cells + LANES) * size_of::<i16>() + zones * size_of::<Choices>()
    }

    /// The highest value that `separable` allows with `spare` arrows.
    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, separable: &SeparableBound, spare: usize) -> Units {
        out_of_line!(L, {
            self.list_choices::<L>(separable, spare);
            self.prepare_rows();
            let (width, mut rows) = (self.width, self.after.chunks_exact_mut(2 * self.width).rev());
            let mut next = rows.next().expect("the last row is for no zone");
            for cell in (0..width).step_by(LANES) {
                let is_within = L::first((self.budget + 1).saturating_sub(cell));
                L::splat(0).if_else(is_within, L::splat(OVERSPENT)).write(&mut next[cell..]);
            }
            for (row, choices) in rows.zip(self.choices.iter().rev()) {
                for cell in (0..width).step_by(LANES) {
                    let (mut best, next) = (L::splat(OVERSPENT), &next[cell..]);
                    for (cost, gain) in choices.iter() {
                        best = best.max(L::read(&next[cost..cost + LANES]) + L::splat(gain));
                    }
                    best.write(&mut row[cell..]);
                }
                next = row;
            }
            let highest = separable.offset + f64::from(self.after[0]) * self.unit;
            separable.base + (highest * self.gain_unit).floor() as Units
        })
    }

    /// The work of [`solve`](Self::solve) and [`reduce_region`](Self::reduce_region), for each piece.
    pub fn steps_per_piece(&self) -> usize {
        2 + self.width / LANES
    }

    /// Counts at which the bound is highest. Rounded costs may let them overspend.
    #[inline]
    pub fn maximiser(&self, separable: &SeparableBound) -> Counts {
        let (stride, mut spent) = (2 * self.width, 0);
        let count = |(zone, choices): (usize, &Choices)| {
            let (best, next) = (self.after[zone * stride + spent], (zone + 1) * stride + spent);
            let is_best = |(cost, gain)| self.after[next + cost] + gain == best;
            let piece = choices.iter().position(is_best).expect("some choice gave the maximum");
            spent += choices.costs.0[piece] as usize;
            separable.zones[zone].least(piece)
        };
        self.choices.iter().enumerate().map(count).collect()
    }

    /// Finds the penalty of every piece, and cuts from both ends of each side of `region` those
    /// that cannot reach `target`, which must be at most what [`solve`](Self::solve) gave.
    #[inline(always)]
    pub fn reduce_region<L: Lanes>(
        &mut self,
        separable: &SeparableBound,
        target: Units,
        region: &mut Region,
    ) -> Tables<'_> {
        out_of_line!(L, {
            self.find_penalties::<L>();
            let needed = (target - separable.base) as f64 / self.gain_unit - separable.offset;
            let (highest, zero) = (self.after[0], L::splat(0));
            let too_high = L::splat(highest - ((needed / self.unit) as i16).clamp(0, highest) + 1);
            let sides = region.low.iter_mut().zip(&mut region.high);
            for ((function, choices), (low, high)) in
                separable.zones.iter().zip(&self.choices).zip(sides)
            {
                let reaches =
                    too_high.above(L::load(&choices.penalties)) & L::first(function.pieces);
                let lowest = (zero - L::load(&function.least)).if_else(reaches, L::splat(i16::MIN));
                *low = lowest.highest().unsigned_abs();
                *high = (L::load(&function.most) & reaches).highest() as u16;
            }
        });
        Tables { zones: &self.choices, unit: self.unit as f32 }
    }

    /// The forward pass.
    #[inline(always)]
    fn find_penalties<L: Lanes>(&mut self) {
        let (width, overspent) = (self.width, L::splat(OVERSPENT));
        let [before, next] = &mut self.before;
        let (mut before, mut next) = (&mut before[..2 * width], &mut next[..2 * width]);
        before[width..].fill(0);
        let afters = self.after.chunks_exact(2 * width).skip(1);
        for (choices, after) in self.choices.iter_mut().zip(afters) {
            // The most that the gains come to with each piece.
            let mut totals = overspent.block();
            for cell in (0..width).step_by(LANES) {
                let (mut best, after) = (overspent, L::read(&after[cell..]));
                let before = &before[..width + cell + LANES];
                for ((cost, gain), total) in choices.iter().zip(&mut totals.0) {
                    let with = L::read(&before[before.len() - LANES - cost..]) + L::splat(gain);
                    best = best.max(with);
                    *total = (with + after).highest().max(*total);
                }
                best.write(&mut next[width + cell..]);
            }
            (L::splat(self.after[0]) - L::load(&totals)).store(&mut choices.penalties);
            (before, next) = (next, before);
        }
    }

    #[inline(always)]
    fn list_choices<L: Lanes>(&mut self, separable: &SeparableBound, spare: usize) {
        let arrows_per_cell = spare / self.cells + 1;
        self.budget = spare / arrows_per_cell;
        self.width = (self.budget + 1).next_multiple_of(LANES);
        let top_gains = separable.zones.iter().map(|it| f64::from(it.gains[it.pieces - 1]));
        let scale = FULL_SCALE / top_gains.sum::<f64>().max(f64::EPSILON);
        self.unit = TOLERANCE / scale;
        self.choices.resize_with(separable.zones.len(), Choices::default);
        let round_up = L::splat(1).with_first(0);
        for (choices, function) in self.choices.iter_mut().zip(&separable.zones) {
            let arrows = L::load(&function.least) - L::splat(function.least.0[0]);
            L::scale(arrows.floats(), (arrows_per_cell as f32).recip()).store(&mut choices.costs);
            let gains = L::scale(L::read_floats(&function.gains), scale as f32);
            (gains + round_up).store(&mut choices.gains);
            choices.pieces = function.pieces;
        }
    }

    /// The cells that are only read past a row's end overspend. They stay so while the width does.
    #[inline(always)]
    fn prepare_rows(&mut self) {
        let (zones, stride) = (self.choices.len(), 2 * self.width);
        if self.after.len() != (zones + 1) * stride {
            let [before, next] = &mut self.before;
            for (cells, rows) in [(&mut self.after, zones + 1), (before, 1), (next, 1)] {
                cells.clear();
                cells.resize(rows * stride, OVERSPENT);
            }
        }
    }
}

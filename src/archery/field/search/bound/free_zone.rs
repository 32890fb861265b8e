//! A zone's counts and chances, in the forms that vector code compares with the entries' bars.

use super::ROUND_UP;
use crate::archery::field::lanes::{Block, Lanes};
use crate::archery::field::scorer::WarScorer;
use crate::archery::field::search::bound::step_function::StepFunction;

/// The entries of a table that vector code can look up.
const TABLE: usize = 16;

/// A zone with more than one piece in the region. Its pairs are for drawing level and for getting
/// ahead.
#[derive(Clone, Copy, Default)]
pub(super) struct FreeZone {
    pub zone: usize,
    pub pieces: usize,
    /// Rounded up.
    pub points: f32,
    /// A piece is valued at its highest count. That is level or better against the bars below its first
    /// *threshold*, and ahead below its second.
    thresholds: [Block; 2],
    /// The thresholds of the count below the lowest.
    lowest_thresholds: [Block; 2],
    /// The thresholds of the highest count.
    highest_thresholds: [Block; 2],
    /// Scales the distance from a lowest threshold down to an index of the table.
    shift: u32,
    /// The table, from [`TABLE`] on: the chances, in 128ths, of reaching each count.
    chances: [u8; 2 * TABLE],
}

impl FreeZone {
    #[inline(always)]
    pub fn set<L: Lanes>(&mut self, zone: usize, function: &StepFunction, scorer: &WarScorer) {
        let (pieces, tie_width) = (function.pieces, scorer.tie_width(zone));
        let (low, high) = (function.least.0[0], function.most.0[pieces - 1]);
        let halvings = u16::BITS - ((high - low) as u16 / TABLE as u16).leading_zeros();
        (self.zone, self.pieces, self.shift) = (zone, pieces, halvings + 1);
        self.points = scorer.worth(zone).points() as f32 * ROUND_UP;
        self.thresholds = thresholds(L::load(&function.most), tie_width);
        self.lowest_thresholds = thresholds(L::splat(low - 1), tie_width);
        self.highest_thresholds = thresholds(L::splat(high), tie_width);
        // Each piece sets the chance of every index up to its own, from the highest piece down.
        self.chances = [0; 2 * TABLE];
        for (&least, &chance) in
            function.least.0[1..pieces].iter().zip(&function.chances.0[1..]).rev()
        {
            let index = ((least - low) >> halvings) as usize % TABLE;
            self.chances[index + 1..][..TABLE].fill((chance >> 8) as u8);
        }
    }

    #[inline(always)]
    pub fn thresholds<L: Lanes>(&self, piece: usize) -> [L; 2] {
        [L::splat(self.thresholds[0].0[piece]), L::splat(self.thresholds[1].0[piece])]
    }

    /// The wars in which the region leaves it undecided whether the player draws level here, and
    /// whether it gets ahead.
    #[inline(always)]
    pub fn undecided_steps<L: Lanes>(&self, bars: L) -> [L; 2] {
        let one = L::splat(1);
        [
            (bars - L::load(&self.lowest_thresholds[0])).above(one)
                & L::load(&self.highest_thresholds[0]).above(bars),
            (bars - L::load(&self.lowest_thresholds[1])).above(one)
                & L::load(&self.highest_thresholds[1]).above(bars),
        ]
    }

    /// The chances of those two steps, in 32,768ths, wherever they are undecided.
    #[inline(always)]
    pub fn chances<L: Lanes>(&self, bars: L) -> [L; 2] {
        [
            self.chance(bars - L::load(&self.lowest_thresholds[0])),
            self.chance(bars - L::load(&self.lowest_thresholds[1])),
        ]
    }

    #[inline(always)]
    fn chance<L: Lanes>(&self, distance: L) -> L {
        let table = self.chances.last_chunk().expect("there is room for two");
        (distance.shifted_right(self.shift) & L::splat(TABLE as i16 - 1)).fraction_from(table)
    }
}

#[inline(always)]
fn thresholds<L: Lanes>(counts: L, tie_width: i16) -> [Block; 2] {
    let doubled = counts + counts;
    [(doubled + L::splat(tie_width + 1)).block(), (doubled - L::splat(tie_width)).block()]
}

//! A zone's counts and chances, in the forms that vector code compares with the entries' bars.

use super::ROUND_UP;
use crate::archery::field::lanes::{Block, LANES, Lanes};
use crate::archery::field::scorer::WarScorer;
use crate::archery::field::search::bound::separable::Piece;

/// A count in a free zone.
#[derive(Clone, Copy)]
pub(super) struct ZoneCount {
    /// The zone's place among the free ones.
    pub place: usize,
    /// The count is level or better against the bars below the first, and ahead below the second.
    pub thresholds: [i16; 2],
}

/// A zone with more than one piece in the region. Its pairs are for drawing level and for getting
/// ahead.
pub(super) struct FreeZone {
    pub zone: usize,
    /// Rounded up.
    pub points: f32,
    place: usize,
    tie_width: i16,
    /// The thresholds of the count below the lowest.
    lowest_thresholds: [Block; 2],
    /// The thresholds of the highest count.
    highest_thresholds: [Block; 2],
    /// Scales the distance from a lowest threshold down to an index of the table.
    shift: u32,
    /// The chances, in 128ths, of reaching each count.
    chances: [u8; 16],
}

impl FreeZone {
    #[inline(always)]
    pub fn new(zone: usize, place: usize, pieces: &[Piece], scorer: &WarScorer) -> Self {
        let (low, high, tie_width) =
            (pieces[0].least, pieces[pieces.len() - 1].most, scorer.tie_width(zone));
        let halvings = u16::BITS - ((high - low) / 16).leading_zeros();
        // Each piece sets the chance of every index up to its own, from the highest piece down.
        let mut chances = 0_u128;
        for piece in pieces[1..].iter().rev() {
            let reached = u128::MAX >> (8 * (15 - ((piece.least - low) >> halvings)));
            let chance = u128::from_le_bytes([(piece.chance * 127.0) as u8; 16]);
            chances = chances & !reached | chance & reached;
        }
        Self {
            zone,
            points: scorer.worth(zone).points() as f32 * ROUND_UP,
            place,
            tie_width,
            lowest_thresholds: thresholds(low, tie_width)
                .map(|threshold| Block([threshold - 2; LANES])),
            highest_thresholds: thresholds(high, tie_width)
                .map(|threshold| Block([threshold; LANES])),
            shift: halvings + 1,
            chances: chances.to_le_bytes(),
        }
    }

    #[inline(always)]
    pub fn count(&self, count: u16) -> ZoneCount {
        ZoneCount { place: self.place, thresholds: thresholds(count, self.tie_width) }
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
        (distance.shifted_right(self.shift) & L::splat(15)).fraction_from(&self.chances)
    }
}

#[inline(always)]
fn thresholds(count: u16, tie_width: i16) -> [i16; 2] {
    let doubled = 2 * count as i16;
    [doubled.saturating_add(tie_width + 1), doubled - tie_width]
}

//! One zone's part of a separable bound. Each *piece*, a run of counts that the bound does not tell
//! apart, has a lane, so a few instructions serve the whole zone.

use crate::archery::field::lanes::{Block, CERTAIN, LANES, Lanes, fraction};
use crate::archery::field::search::domains::Domains;

/// How far the chances that a child inherits are made conditional on its own region.
const CONDITIONING: f32 = 0.45;

/// The counts of the lanes past the last piece. Those have no chance and no gain.
const NO_COUNT: i16 = i16::MAX;

#[derive(Clone, Debug)]
pub(in super::super) struct StepFunction {
    pub pieces: usize,
    /// Whether every breakpoint starts a piece.
    is_exact: bool,
    /// The counts at which each piece starts and ends.
    pub least: Block,
    pub most: Block,
    /// The share of the entries that `least` passes, in 32,768ths.
    pub passed: Block,
    /// Guesses at how likely the maximiser is to have `least` arrows here, or more, in 32,768ths.
    pub chances: Block,
    /// What each piece adds to the bound, in [gain units](super::super::Instance::gain_unit). That
    /// is 0 at the first, and never falls.
    pub gains: [f32; LANES],
}

/// The counts that a region allows in one zone.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub domains: &'a Domains,
    pub zone: usize,
    pub low: u16,
    pub high: u16,
    /// The most pieces to cut it into, up to [`LANES`].
    pub most_pieces: usize,
}

impl StepFunction {
    /// One with no gains, in which each arrow makes a count less likely by about `decay`.
    pub(super) fn guess(side @ Side { low, high, .. }: Side, decay: f32) -> Self {
        let mut function = Self::cut(side);
        for piece in 1..function.pieces {
            let arrows = f32::from(function.least(piece) - low);
            let even = 1.0 - arrows / f32::from(high + 1 - low);
            function.chances.0[piece] = fraction(even * (-decay * arrows).exp());
        }
        function
    }

    /// Keeps only a `side` within its own. Returns the gain that all its counts are sure of, which
    /// is taken off the pieces.
    #[inline(always)]
    pub(super) fn restrict<L: Lanes>(&mut self, side: Side) -> f32 {
        let (low, high) = (L::splat(side.low as i16), L::splat(side.high as i16));
        let (first, end, above) = if self.is_exact {
            let end = LANES - L::load(&self.least).above(high).count() as usize;
            let above = self.chances.0.get(end).copied().unwrap_or(0);
            (low.above(L::load(&self.most)).count() as usize, end, above)
        } else {
            let above = self.recut(side);
            (0, self.pieces, above)
        };
        self.pieces = end - first;
        let (is_piece, no_count) = (L::first(self.pieces), L::splat(NO_COUNT));
        let least = L::read(&from(first, self.least.0)).max(low);
        least.if_else(is_piece, no_count).store(&mut self.least);
        let most = L::read(&from(first, self.most.0)).min(high);
        most.if_else(is_piece, no_count).store(&mut self.most);
        self.passed.0 = from(first, self.passed.0);

        let outside = CONDITIONING * (1.0 - f32::from(self.chances.0[first] - above) / 32_768.0);
        let floor = L::splat(above).times_fraction(L::splat(fraction(CONDITIONING)));
        let chances = (L::read(&from(first, self.chances.0)) - floor).max(L::splat(0)) & is_piece;
        let stretch = L::splat(fraction(outside / (1.0 - outside)));
        let chances = chances + chances.times_fraction(stretch);
        chances.with_first(CERTAIN).store(&mut self.chances);

        let (gains, secured) = (from(first, self.gains), self.gains[first]);
        for ((gain, before), piece) in self.gains.iter_mut().zip(gains).zip(0_u32..) {
            *gain = if piece < (end - first) as u32 { before - secured } else { 0.0 };
        }
        secured
    }

    #[inline(always)]
    pub fn least(&self, piece: usize) -> u16 {
        self.least.0[piece] as u16
    }

    #[inline(always)]
    pub fn most(&self, piece: usize) -> u16 {
        self.most.0[piece] as u16
    }

    fn chance(&self, piece: usize) -> f32 {
        f32::from(self.chances.0[piece]) / 32_768.0
    }

    /// The piece that holds `count`.
    pub fn piece_at(&self, count: u16) -> usize {
        self.most.0.partition_point(|&most| most < count as i16)
    }

    /// The count that is as likely to be passed as not.
    pub fn median_count(&self) -> u16 {
        self.least(self.chances.0.iter().rposition(|&chance| chance > CERTAIN / 2).unwrap_or(0))
    }

    /// The first piece gains nothing, so it ends before the first breakpoint. The others share them.
    fn cut(Side { domains, zone, low, high, most_pieces }: Side) -> Self {
        let breakpoints = domains.breakpoints_between(zone, low, high);
        let (runs, mut least, mut most) =
            (breakpoints.len() + 1, [NO_COUNT; LANES], [NO_COUNT; LANES]);
        let (pieces, mut chances) = (runs.min(most_pieces), Block::default());
        for piece in 1..pieces {
            least[piece] = breakpoints[(piece - 1) * (runs - 1) / (pieces - 1)] as i16;
            most[piece - 1] = least[piece] - 1;
        }
        (least[0], most[pieces - 1], chances.0[0]) = (low as i16, high as i16, CERTAIN);
        let (is_exact, least, most) = (pieces == runs, Block(least), Block(most));
        let passed = domains.passed(zone);
        let passed = Block(least.0.map(|it| passed.get(it as usize).map_or(0, |&it| fraction(it))));
        Self { pieces, is_exact, least, most, passed, chances, gains: [0.0; LANES] }
    }

    /// Cuts a `side` within its own afresh, for finer pieces. Returns the chance of a count above it.
    fn recut(&mut self, side: Side) -> i16 {
        let coarse = std::mem::replace(self, Self::cut(side));
        for piece in 0..self.pieces {
            self.chances.0[piece] = coarse.chance_at(self.least(piece));
            self.gains[piece] = coarse.gains[coarse.piece_at(self.most(piece))];
        }
        if side.high < coarse.most(coarse.pieces - 1) { coarse.chance_at(side.high + 1) } else { 0 }
    }

    /// The chance of `count` or more. It falls evenly within a piece.
    fn chance_at(&self, count: u16) -> i16 {
        let piece = self.piece_at(count);
        let (least, chance) = (self.least(piece), self.chance(piece));
        let next = if piece + 1 < self.pieces { self.chance(piece + 1) } else { 0.0 };
        let way = f32::from(count - least) / f32::from(self.most(piece) + 1 - least);
        fraction(chance + (next - chance) * way)
    }
}

/// The lanes from `first` on, and then zeros.
#[inline(always)]
fn from<T: Copy + Default>(first: usize, lanes: [T; LANES]) -> [T; LANES] {
    let padded = [lanes, [T::default(); LANES]];
    *padded.as_flattened()[first..].first_chunk().expect("it starts within the lanes")
}

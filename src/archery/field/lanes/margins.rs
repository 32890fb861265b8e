//! The margins of sixteen wars, in 16 bits where the points allow it and in 64 where not.

use super::{Block, LANES, Lanes};
use crate::archery::divisor::greatest_common_divisor;

/// The points of a zone, ready for either width.
#[derive(Clone, Copy, Debug)]
pub(in super::super) struct Worth {
    narrow: Block,
    wide: i64,
}

impl Worth {
    /// Who wins a war depends only on the ratios of the points, so their common divisor goes.
    pub fn of_zones(points: &[u64]) -> Vec<Self> {
        let divisor = points.iter().copied().fold(0, greatest_common_divisor).max(1);
        let reduced = points.iter().map(|points| (points / divisor) as i64);
        reduced.map(|wide| Self { narrow: Block([wide as i16; LANES]), wide }).collect()
    }

    pub fn points(&self) -> i64 {
        self.wide
    }
}

/// Sixteen exact margins.
pub(in super::super) trait Margins<L: Lanes>: Copy {
    fn zero() -> Self;
    /// Adds a zone that is taken where `lead` is positive and lost where it is negative.
    fn with_zone(self, worth: &Worth, lead: L) -> Self;
    /// Numbers with the signs of the margins.
    fn signs(self) -> L;
    /// How far each margin is below its `goal`, but at least 1.
    fn shortfall(self, goal: L) -> L::Floats;
}

/// What each war scores, in halves: 2 if won, 1 if drawn, 0 if lost.
#[inline(always)]
pub(in super::super) fn halves<L: Lanes>(margins: impl Margins<L>) -> L {
    L::splat(1) + L::splat(1).signed_by(margins.signs())
}

#[derive(Clone, Copy)]
pub(super) struct Narrow<L>(L);

impl<L: Lanes> Margins<L> for Narrow<L> {
    #[inline(always)]
    fn zero() -> Self {
        Self(L::splat(0))
    }

    #[inline(always)]
    fn with_zone(self, worth: &Worth, lead: L) -> Self {
        Self(self.0 + L::load(&worth.narrow).signed_by(lead))
    }

    #[inline(always)]
    fn signs(self) -> L {
        self.0
    }

    #[inline(always)]
    fn shortfall(self, goal: L) -> L::Floats {
        (goal - self.0).max(L::splat(1)).floats()
    }
}

/// Floats, because they vectorise better than 64-bit integers. Margins stay far below 2⁵³, so
/// they are exact.
#[derive(Clone, Copy)]
pub(super) struct Wide([f64; LANES]);

impl<L: Lanes> Margins<L> for Wide {
    #[inline(always)]
    fn zero() -> Self {
        Self([0.0; LANES])
    }

    #[inline(always)]
    fn with_zone(mut self, worth: &Worth, lead: L) -> Self {
        let signs = L::splat(1).signed_by(lead).block().0;
        for (margin, sign) in self.0.iter_mut().zip(signs) {
            *margin += f64::from(sign) * worth.wide as f64;
        }
        self
    }

    #[inline(always)]
    fn signs(self) -> L {
        let mut signs = [0; LANES];
        for (sign, margin) in signs.iter_mut().zip(self.0) {
            *sign = i16::from(margin > 0.0) - i16::from(margin < 0.0);
        }
        L::read(&signs)
    }

    #[inline(always)]
    fn shortfall(self, goal: L) -> L::Floats {
        let mut shortfalls = [0.0; LANES];
        for ((shortfall, margin), goal) in shortfalls.iter_mut().zip(self.0).zip(goal.block().0) {
            *shortfall = ((f64::from(goal) - margin) as f32).max(1.0);
        }
        L::read_floats(&shortfalls)
    }
}

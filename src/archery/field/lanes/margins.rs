//! The margins of a block of wars, in 16 bits where the points allow it and in 64 where not.

use super::{Block, LANES, Lanes};

/// The points of a zone, ready for either width.
#[derive(Clone, Copy, Debug)]
pub(in super::super) struct Worth {
    narrow: Block,
    wide: i64,
}

impl Worth {
    pub fn new(points: u64) -> Self {
        Self { narrow: Block([points as i16; LANES]), wide: points as i64 }
    }

    pub fn points(&self) -> i64 {
        self.wide
    }
}

/// A block of exact margins, or other sums of points.
pub(in super::super) trait Margins<L: Lanes>: Copy {
    fn splat(points: i64) -> Self;
    /// Adds a zone that is taken where `lead` is positive and lost where it is negative.
    fn with_zone(self, worth: &Worth, lead: L) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// `self` where the comparison holds, and `other` elsewhere.
    fn if_else(self, comparison: L, other: Self) -> Self;
    /// Numbers with the signs of the margins.
    fn signs(self) -> L;
    /// The margins, which must not be negative, as floats.
    fn floats(self) -> L::Floats;
    fn whole_numbers(self) -> [i64; LANES];
}

/// What each war scores, in halves: 2 if won, 1 if drawn, 0 if lost.
#[inline(always)]
pub(in super::super) fn war_results<L: Lanes>(margins: impl Margins<L>) -> L {
    L::splat(1) + L::splat(1).signed_by(margins.signs())
}

#[derive(Clone, Copy)]
pub(super) struct Narrow<L>(L);

impl<L: Lanes> Margins<L> for Narrow<L> {
    #[inline(always)]
    fn splat(points: i64) -> Self {
        Self(L::splat(points as i16))
    }

    #[inline(always)]
    fn with_zone(self, worth: &Worth, lead: L) -> Self {
        Self(self.0 + L::load(&worth.narrow).signed_by(lead))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    fn if_else(self, comparison: L, other: Self) -> Self {
        Self(self.0.if_else(comparison, other.0))
    }

    #[inline(always)]
    fn signs(self) -> L {
        self.0
    }

    #[inline(always)]
    fn floats(self) -> L::Floats {
        self.0.floats()
    }

    #[inline(always)]
    fn whole_numbers(self) -> [i64; LANES] {
        self.0.block().0.map(i64::from)
    }
}

/// Floats, because they vectorise better than 64-bit integers. Margins stay far below 2⁵³, so
/// they are exact.
#[derive(Clone, Copy)]
pub(super) struct Wide([f64; LANES]);

impl Wide {
    #[inline(always)]
    fn zip<T>(mut self, others: [T; LANES], combine: impl Fn(f64, T) -> f64) -> Self {
        for (margin, other) in self.0.iter_mut().zip(others) {
            *margin = combine(*margin, other);
        }
        self
    }
}

impl<L: Lanes> Margins<L> for Wide {
    #[inline(always)]
    fn splat(points: i64) -> Self {
        Self([points as f64; LANES])
    }

    #[inline(always)]
    fn with_zone(self, worth: &Worth, lead: L) -> Self {
        let signs = L::splat(1).signed_by(lead).block().0;
        self.zip(signs, |margin, sign| margin + f64::from(sign) * worth.wide as f64)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other.0, |one, other| one + other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other.0, |one, other| one - other)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other.0, |one, other| if one < other { one } else { other })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other.0, |one, other| if one > other { one } else { other })
    }

    #[inline(always)]
    fn if_else(mut self, comparison: L, other: Self) -> Self {
        for ((margin, holds), other) in self.0.iter_mut().zip(comparison.block().0).zip(other.0) {
            *margin = if holds == 0 { other } else { *margin };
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
    fn floats(self) -> L::Floats {
        L::read_floats(&self.0.map(|margin| margin as f32))
    }

    #[inline(always)]
    fn whole_numbers(self) -> [i64; LANES] {
        self.0.map(|margin| margin as i64)
    }
}

//! Lanes on `fearless_simd`, written once for every set of instructions.

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::instructions::Instructions;
use super::width::{ByteLanes, HalfFloats, HalfInts, Shorts};
use super::{LANES, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Vector<S: Instructions>(Shorts<S>);

macro_rules! operators {
    ($($operator:ident $method:ident $operation:ident;)*) => {$(
        impl<S: Instructions> $operator for Vector<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$operation(other.0))
            }
        }
    )*};
}

operators! {
    Add add saturating_add;
    Sub sub saturating_sub;
    Mul mul mul;
    BitAnd bitand bitand;
    BitOr bitor bitor;
}

impl<S: Instructions> Lanes for Vector<S> {
    type Floats = [HalfFloats<S>; 2];
    type Sum = HalfInts<S>;

    #[inline(never)]
    fn call_out_of_line<T>(work: impl FnOnce() -> T) -> T {
        S::simd_token().vectorize(work)
    }

    #[inline(always)]
    fn read(values: &[i16]) -> Self {
        Self(Shorts::from_slice(S::simd_token(), &values[..LANES]))
    }

    #[inline(always)]
    fn write(self, values: &mut [i16]) {
        self.0.store_slice(&mut values[..LANES]);
    }

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(Shorts::splat(S::simd_token(), value))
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
    fn above(self, other: Self) -> Self {
        Self(self.0.simd_gt(other.0).to_vector())
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(self.0.simd_eq(other.0).to_vector())
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.simd_lt(0).to_bitmask().count_ones()
    }

    #[inline(always)]
    fn highest(self) -> i16 {
        self.0.reduce_max()
    }

    #[inline(always)]
    fn packed(self, comparison: Self) -> Self {
        Self(self.0.compress(comparison.0.simd_lt(0)))
    }

    #[inline(always)]
    fn next(self) -> Self {
        Self(self.0.shift_elements_left::<1>(0))
    }

    #[inline(always)]
    fn suffix_sums(self) -> Self {
        let sums = self + self.next();
        let sums = sums + Self(sums.0.shift_elements_left::<2>(0));
        let sums = sums + Self(sums.0.shift_elements_left::<4>(0));
        let sums = sums + Self(sums.0.shift_elements_left::<8>(0));
        sums + Self(sums.0.shift_elements_left::<16>(0))
    }

    #[inline(always)]
    fn signed_by(self, other: Self) -> Self {
        Self(S::simd_token().signed_by(self.0, other.0))
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }

    #[inline(always)]
    fn fraction_from(self, table: &[u8; 16]) -> Self {
        let table = ByteLanes::block_splat(u8x16::load_array_ref(S::simd_token(), table));
        // The value lands in the high byte. What the low byte gets is too small to matter.
        Self(table.swizzle_dyn_within_blocks((self.0 << 8).to_bytes()).bitcast())
    }

    #[inline(always)]
    fn log(self) -> Self {
        // The bits of a float rise as its logarithm does.
        let ([low, high], one) = (self.floats(), 1_f32.to_bits());
        let (low, high) = ((low.to_bits() - one) >> 15, (high.to_bits() - one) >> 15);
        Self(low.cast_signed().saturating_narrow(high.cast_signed()))
    }

    #[inline(always)]
    fn times_fraction(self, fraction: Self) -> Self {
        Self(S::simd_token().times_fraction(self.0, fraction.0))
    }

    #[inline(always)]
    fn empty_sum() -> Self::Sum {
        HalfInts::splat(S::simd_token(), 0)
    }

    #[inline(always)]
    fn add_products(self, other: Self, sum: Self::Sum) -> Self::Sum {
        sum + self.0.pairwise_dot_product(other.0)
    }

    #[inline(always)]
    fn total(sum: Self::Sum) -> i32 {
        sum.reduce_sum()
    }

    #[inline(always)]
    fn floats(self) -> Self::Floats {
        let (low, high) = self.0.widen();
        [low.to_float(), high.to_float()]
    }

    #[inline(always)]
    fn read_floats(values: &[f32; LANES]) -> Self::Floats {
        let (low, high) = values.split_at(LANES / 2);
        [
            HalfFloats::from_slice(S::simd_token(), low),
            HalfFloats::from_slice(S::simd_token(), high),
        ]
    }

    #[inline(always)]
    fn write_floats([low, high]: Self::Floats, values: &mut [f32; LANES]) {
        low.store_slice(&mut values[..LANES / 2]);
        high.store_slice(&mut values[LANES / 2..]);
    }

    #[inline(always)]
    fn mix((one, a): (Self::Floats, f32), (other, b): (Self::Floats, f32)) -> Self::Floats {
        [one[0] * a + other[0] * b, one[1] * a + other[1] * b]
    }

    #[inline(always)]
    fn divide(dividend: Self::Floats, divisor: Self::Floats) -> Self::Floats {
        [dividend[0] / divisor[0], dividend[1] / divisor[1]]
    }

    #[inline(always)]
    fn scale([low, high]: Self::Floats, factor: f32) -> Self {
        Self(round_down(low * factor).saturating_narrow(round_down(high * factor)))
    }
}

/// Floats that are not negative, as whole numbers of at most 32,767.
#[inline(always)]
fn round_down<S: Instructions>(floats: HalfFloats<S>) -> HalfInts<S> {
    // Such floats are ordered as their bits are, which WebAssembly compares far faster.
    let bits = floats.to_bits().min(f32::from(i16::MAX).to_bits());
    S::simd_token().whole_part(HalfFloats::from_bits(bits))
}

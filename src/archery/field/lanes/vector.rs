//! Lanes on `fearless_simd`, written once for every set of instructions.

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8, u8x16, u8x32, u32x8};

use super::instructions::Instructions;
use super::{LANES, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Vector<S: Instructions>(i16x16<S>);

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
    type Floats = [f32x8<S>; 2];
    type Sum = i32x8<S>;

    #[inline(never)]
    fn call_out_of_line<T>(work: impl FnOnce() -> T) -> T {
        S::simd_token().vectorize(work)
    }

    #[inline(always)]
    fn read(values: &[i16]) -> Self {
        Self(i16x16::from_slice(S::simd_token(), &values[..LANES]))
    }

    #[inline(always)]
    fn write(self, values: &mut [i16]) {
        self.0.store_slice(&mut values[..LANES]);
    }

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(i16x16::splat(S::simd_token(), value))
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
        S::simd_token().from_vector_mask16x16(self.0).to_bitmask().count_ones()
    }

    #[inline(always)]
    fn highest(self) -> i16 {
        self.0.reduce_max()
    }

    #[inline(always)]
    fn packed(self, comparison: Self) -> Self {
        Self(self.0.compress(S::simd_token().from_vector_mask16x16(comparison.0)))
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
        let table = u8x32::block_splat(u8x16::load_array_ref(S::simd_token(), table));
        // The value lands in the high byte. What the low byte gets is too small to matter.
        Self(table.swizzle_dyn_within_blocks((self.0 << 8).to_bytes()).bitcast())
    }

    #[inline(always)]
    fn times_fraction(self, fraction: Self) -> Self {
        Self(S::simd_token().times_fraction(self.0, fraction.0))
    }

    #[inline(always)]
    fn empty_sum() -> Self::Sum {
        i32x8::splat(S::simd_token(), 0)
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
        [f32x8::from_slice(S::simd_token(), low), f32x8::from_slice(S::simd_token(), high)]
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
fn round_down<S: Instructions>(floats: f32x8<S>) -> i32x8<S> {
    // Such floats are ordered as their bits are, which WebAssembly compares far faster.
    let bits: u32x8<S> = floats.to_bits().min(f32::from(i16::MAX).to_bits());
    S::simd_token().whole_part(f32x8::from_bits(bits))
}

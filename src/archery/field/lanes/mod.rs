//! A block of entries at a time, on whatever vector instructions the processor has.

mod dispatch;
mod instructions;
mod margins;
#[cfg(test)]
mod tests;
mod vector;
mod width;

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

pub(super) use margins::{Margins, Worth, war_results};
pub(super) use width::LANES;

/// The largest [fraction](Lanes::times_fraction).
pub(super) const CERTAIN: i16 = i16::MAX;

/// A number from -1 to 1, in 32,768ths.
#[inline(always)]
pub(super) fn fraction(number: f32) -> i16 {
    (number * 32_768.0) as i16
}

/// One number for each entry of a block, in memory.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "x86_64", repr(align(64)))]
#[cfg_attr(not(target_arch = "x86_64"), repr(align(32)))]
pub(super) struct Block(pub [i16; LANES]);

/// A [`Block`] in a register. Sums and differences saturate; comparisons give -1 for true.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
{
    /// A float for each lane.
    type Floats: Copy;
    /// A running sum in several parts, whose total must fit in 32 bits.
    type Sum: Copy;

    /// The first block of `values`.
    fn read(values: &[i16]) -> Self;
    /// Overwrites the first block of `values`.
    fn write(self, values: &mut [i16]);
    fn splat(value: i16) -> Self;

    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn above(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// How many lanes of a comparison are true.
    fn count(self) -> u32;
    /// The largest lane.
    fn highest(self) -> i16;
    /// The lanes where the comparison holds, in order, and then zeros.
    fn packed(self, comparison: Self) -> Self;
    /// For each lane the next one, and 0 for the last.
    fn next(self) -> Self;
    /// For each lane, the sum of it and all later ones.
    fn suffix_sums(self) -> Self;
    /// `self` times the sign of `other`.
    fn signed_by(self, other: Self) -> Self;
    fn shifted_right(self, bits: u32) -> Self;
    /// About `table[self] / 128`, in 32,768ths, for indices below 16 and values below 128.
    fn fraction_from(self, table: &[u8; 16]) -> Self;
    /// Roughly the binary logarithm of a positive lane, in 256ths.
    fn log(self) -> Self;
    /// `self * fraction / 32,768`, rounded, for a fraction that is not negative.
    fn times_fraction(self, fraction: Self) -> Self;

    fn empty_sum() -> Self::Sum;
    fn add_products(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;

    /// The lanes, which must not be negative, as floats.
    fn floats(self) -> Self::Floats;
    fn read_floats(values: &[f32; LANES]) -> Self::Floats;
    fn write_floats(floats: Self::Floats, values: &mut [f32; LANES]);
    /// The sum of two floats, each times its factor.
    fn mix(one: (Self::Floats, f32), other: (Self::Floats, f32)) -> Self::Floats;
    fn divide(dividend: Self::Floats, divisor: Self::Floats) -> Self::Floats;
    /// `floats * factor`, which must not be negative, rounded down and saturated.
    fn scale(floats: Self::Floats, factor: f32) -> Self;

    /// Runs `work` as a function of its own, with these lanes' instructions. See [`out_of_line`].
    fn call_out_of_line<T>(work: impl FnOnce() -> T) -> T;

    /// `self` where the comparison holds, and `other` elsewhere.
    #[inline(always)]
    fn if_else(self, comparison: Self, other: Self) -> Self {
        (self & comparison) | (other & comparison.equals(Self::splat(0)))
    }

    /// The lanes count up from 0.
    #[inline(always)]
    fn indices() -> Self {
        Self::read(&std::array::from_fn::<_, LANES, _>(|lane| lane as i16))
    }

    /// A comparison that holds in the first so many lanes.
    #[inline(always)]
    fn first(lanes: usize) -> Self {
        Self::splat(lanes as i16).above(Self::indices())
    }

    /// `self`, but for `value` in its first lane.
    #[inline(always)]
    fn with_first(self, value: i16) -> Self {
        Self::splat(value).if_else(Self::first(1), self)
    }

    #[inline(always)]
    fn load(block: &Block) -> Self {
        Self::read(&block.0)
    }

    #[inline(always)]
    fn store(self, block: &mut Block) {
        self.write(&mut block.0);
    }

    #[inline(always)]
    fn block(self) -> Block {
        let mut block = Block::default();
        self.write(&mut block.0);
        block
    }
}

/// Keeps the body of a long vector function out of its callers. Inlined everywhere, the search
/// would be a few huge functions, which take minutes to compile.
macro_rules! out_of_line {
    ($lanes:ty, $body:block) => {
        <$lanes>::call_out_of_line(
            #[inline(always)]
            || $body,
        )
    };
}
pub(super) use out_of_line;

/// Vectors that one function works in. Aligned memory is slow to get from the heap.
pub(super) type Scratch = smallvec::SmallVec<[Block; 64]>;

/// A computation written once for every kind of lane.
///
/// `run` and all the vector code below it must be `#[inline(always)]`, and keep vectors out of closures
/// other than [`out_of_line`], so that it is compiled with the instructions that [`Engine::run`]
/// enables.
pub(super) trait Kernel {
    type Output;

    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output;
}

/// The instructions and the width of margins to compute with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Engine {
    /// Use no wider registers, unless the whole program is built for them.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only x86 has a choice"))]
    pub most_register_bits: u32,
    /// Hold margins in 64 bits.
    pub wide: bool,
}

impl Engine {
    /// Every choice of [`most_register_bits`](Self::most_register_bits) that makes a difference.
    #[cfg(test)]
    pub const REGISTERS: &[u32] =
        if cfg!(target_arch = "x86_64") { &[512, 256, 128] } else { &[128] };

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        dispatch::run(self, kernel)
    }
}

//! Sixteen entries at a time, on whatever vector instructions the processor has.

mod dispatch;
mod instructions;
mod margins;
#[cfg(test)]
mod tests;
mod vector;

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

pub(super) use margins::{Margins, Worth, war_results};
use margins::{Narrow, Wide};

pub(super) const LANES: usize = 16;

/// One number for each of sixteen entries, in memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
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
    /// Sixteen floats.
    type Floats: Copy;
    /// A running sum in several parts, whose total must fit in 32 bits.
    type Sum: Copy;

    /// The first sixteen of `values`.
    fn read(values: &[i16]) -> Self;
    /// Overwrites the first sixteen of `values`.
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
    /// `self` times the sign of `other`.
    fn signed_by(self, other: Self) -> Self;
    fn shifted_right(self, bits: u32) -> Self;
    /// About `table[self] / 128`, in 32,768ths, for indices below 16 and values below 128.
    fn fraction_from(self, table: &[u8; 16]) -> Self;
    /// `self * fraction / 32,768`, rounded, for a fraction that is not negative.
    fn times_fraction(self, fraction: Self) -> Self;

    fn empty_sum() -> Self::Sum;
    fn add_products(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;

    /// The lanes, which must not be negative, as floats.
    fn floats(self) -> Self::Floats;
    fn read_floats(values: &[f32; LANES]) -> Self::Floats;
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
pub(super) type Scratch<T> = smallvec::SmallVec<[T; 256]>;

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
    /// Use no instructions beyond those that the whole program is built for.
    pub portable: bool,
    /// Hold margins in 64 bits.
    pub wide: bool,
}

impl Engine {
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        dispatch::run(self, kernel)
    }

    #[inline(always)]
    fn run_on<L: Lanes, K: Kernel>(self, kernel: K) -> K::Output {
        if self.wide { kernel.run::<L, Wide>() } else { kernel.run::<L, Narrow<L>>() }
    }
}

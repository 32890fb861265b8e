//! Each operation on each set of instructions, against the same arithmetic on single numbers.

use std::array::from_fn;

use proptest::prelude::*;

use super::{Block, Engine, Kernel, LANES, Lanes, Margins};
use crate::oracle::seeded;

#[derive(Clone, Copy, Debug)]
struct Operands {
    one: [i16; LANES],
    other: [i16; LANES],
    table: [u8; 16],
    factor: f32,
}

impl Operands {
    #[track_caller]
    fn expect(self, found: Block, expected: impl Fn(i16, i16) -> i16) {
        assert_eq!(found.0, from_fn(|lane| expected(self.one[lane], self.other[lane])));
    }
}

impl Kernel for Operands {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) {
        let (one, other) = (L::read(&self.one), L::read(&self.other));
        let pairs = || self.one.into_iter().zip(self.other);
        self.expect((one + other).block(), i16::saturating_add);
        self.expect((one - other).block(), i16::saturating_sub);
        self.expect((one * other).block(), i16::wrapping_mul);
        self.expect(one.min(other).block(), Ord::min);
        self.expect(one.if_else(one.above(other), other).block(), Ord::max);
        self.expect(one.equals(other).block(), |one, other| -i16::from(one == other));
        self.expect(one.signed_by(other).block(), |one, other| one.wrapping_mul(other.signum()));
        self.expect(one.shifted_right(3).block(), |one, _| one >> 3);
        assert_eq!(one.above(other).count() as usize, pairs().filter(|(a, b)| a > b).count());
        assert_eq!(Some(one.highest()), self.one.into_iter().max());
        let mut greater = pairs().filter(|(a, b)| a > b).map(|(a, _)| a);
        assert_eq!(
            one.packed(one.above(other)).block().0,
            from_fn(|_| greater.next().unwrap_or(0))
        );

        assert_eq!(one.next().block().0, from_fn(|it| self.one.get(it + 1).copied().unwrap_or(0)));
        assert_eq!(
            one.shifted_right(5).suffix_sums().block().0,
            from_fn(|lane| self.one[lane..].iter().map(|it| it >> 5).sum::<i16>())
        );
        assert_eq!(L::first(5).block().0, from_fn(|lane| -i16::from(lane < 5)));
        assert_eq!(
            one.with_first(7).block().0,
            from_fn(|it| if it == 0 { 7 } else { self.one[it] })
        );

        let sum = one.add_products(other.shifted_right(4), L::empty_sum());
        assert_eq!(
            L::total(sum),
            pairs().map(|(a, b)| i32::from(a) * i32::from(b >> 4)).sum::<i32>()
        );

        let fractions = (one & L::splat(15)).fraction_from(&self.table).shifted_right(8);
        self.expect(fractions.block(), |one, _| self.table[one as usize % 16].into());
        let (dividend, divisor) = (one.max(L::splat(0)), other.max(L::splat(1)));
        self.expect(one.times_fraction(divisor).block(), |one, other| {
            (f64::from(one) * f64::from(other.max(1)) / 32_768.0 + 0.5).floor() as i16
        });
        for (log, number) in divisor.log().block().0.into_iter().zip(divisor.block().0) {
            assert!((f32::from(log) / 256.0 - f32::from(number).log2()).abs() < 0.1);
        }
        let mut mixed = [0.0; LANES];
        L::write_floats(L::mix((dividend.floats(), 0.5), (divisor.floats(), 2.0)), &mut mixed);
        let [left, right] = [dividend.block().0, divisor.block().0].map(|it| it.map(f32::from));
        assert_eq!(mixed, from_fn(|lane| left[lane] * 0.5 + right[lane] * 2.0));
        let divisor = L::read_floats(&divisor.block().0.map(f32::from));
        let scaled = L::scale(L::divide(dividend.floats(), divisor), self.factor);
        self.expect(scaled.block(), |one, other| {
            (f32::from(one.max(0)) / f32::from(other.max(1)) * self.factor) as i16
        });
    }
}

fn lanes() -> impl Strategy<Value = [i16; LANES]> {
    prop::array::uniform(prop_oneof![any::<i16>(), -2..3_i16, Just(i16::MIN), Just(i16::MAX)])
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "wasm32"))]
fn the_baseline_has_vector_instructions() {
    assert!(!fearless_simd::Level::baseline().is_fallback());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lanes_compute_as_single_numbers_do(
        (one, other) in (lanes(), lanes()),
        table in prop::array::uniform(0..128_u8),
        factor in prop_oneof![0.0..4_f32, 0.0..1e12_f32],
    ) {
        for &most_register_bits in Engine::REGISTERS {
            Engine { most_register_bits, wide: false }.run(Operands { one, other, table, factor });
        }
    }
}

//! Chooses the instructions that a kernel runs on.
//!
//! The dispatch of `fearless_simd` would compile the search four times on x86. Here there are two:
//! AVX2, and the baseline that every processor of the target has.

use fearless_simd::Level;

use super::instructions::{Baseline, Instructions};
use super::vector::Vector;
use super::{Engine, Kernel};

pub(super) fn run<K: Kernel>(engine: Engine, kernel: K) -> K::Output {
    match if engine.portable { Level::baseline() } else { Level::new() } {
        #[cfg(target_arch = "x86_64")]
        level if level.as_avx2().is_some() => run_with::<fearless_simd::Avx2, K>(engine, kernel),
        _ => run_with::<Baseline, K>(engine, kernel),
    }
}

#[inline(always)]
fn run_with<S: Instructions, K: Kernel>(engine: Engine, kernel: K) -> K::Output {
    S::simd_token().vectorize(
        #[inline(always)]
        || engine.run_on::<Vector<S>, K>(kernel),
    )
}

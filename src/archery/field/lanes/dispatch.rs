//! Chooses the instructions that a kernel runs on.
//!
//! Each choice compiles the search once more, so there are fewer than `fearless_simd` would make:
//! AVX-512 for narrow margins, AVX2, and the baseline that every processor of the target has.

use super::instructions::{Baseline, Instructions};
use super::margins::{Narrow, Wide};
use super::vector::Vector;
use super::{Engine, Kernel, Margins};

pub(super) fn run<K: Kernel>(engine: Engine, kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    {
        use fearless_simd::{Avx2, Avx512, Level};

        let (level, bits) = (Level::new(), engine.most_register_bits);
        if bits >= 512 && level.as_avx512().is_some() && !engine.wide {
            return run_with::<Avx512, Narrow<_>, K>(kernel);
        } else if bits >= 256 && level.as_avx2().is_some() {
            return run_in_either_width::<Avx2, K>(engine, kernel);
        }
    }
    run_in_either_width::<Baseline, K>(engine, kernel)
}

#[inline(always)]
fn run_in_either_width<S: Instructions, K: Kernel>(engine: Engine, kernel: K) -> K::Output {
    if engine.wide { run_with::<S, Wide, K>(kernel) } else { run_with::<S, Narrow<_>, K>(kernel) }
}

#[inline(always)]
fn run_with<S: Instructions, M: Margins<Vector<S>>, K: Kernel>(kernel: K) -> K::Output {
    S::simd_token().vectorize(
        #[inline(always)]
        || kernel.run::<Vector<S>, M>(),
    )
}

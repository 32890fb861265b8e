//! Plain loops, compiled a second time for wider vectors.
//!
//! The order of the arithmetic is the same either way, and nothing is fused, so every machine gets
//! the same bits.

/// Runs `work` with AVX2 if the processor has it. Only code that is inlined into it gains.
#[inline(always)]
pub(super) fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// The sum of the products, as far as the shorter goes.
#[inline(always)]
pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    let length = one.len().min(other.len());
    let ((ones, one), (others, other)) =
        (one[..length].as_chunks::<8>(), other[..length].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (one, other) in ones.iter().zip(others) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.into_iter().chain(one.iter().zip(other).map(|(one, other)| one * other)).sum()
}

/// Adds `factor` times `source` to `target`, as far as the shorter goes.
#[inline(always)]
pub(super) fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target += factor * source);
}

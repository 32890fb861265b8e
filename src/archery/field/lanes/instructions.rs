//! The sets of instructions that the search is compiled for, and the three operations on them that
//! `fearless_simd` lacks or does slowly.

use fearless_simd::prelude::*;

use super::width::{HalfFloats, HalfInts, Shorts};

pub(super) use baseline::Baseline;

/// A set of instructions that the processor is known to have. Only `dispatch` may choose one.
pub(super) trait Instructions: Simd {
    /// The value by which `fearless_simd` knows that these instructions may be used.
    fn simd_token() -> Self;

    #[inline(always)]
    fn signed_by(self, value: Shorts<Self>, other: Shorts<Self>) -> Shorts<Self> {
        value * other.min(1).max(-1)
    }

    /// For floats from 0 to 32,767.
    #[inline(always)]
    fn whole_part(self, floats: HalfFloats<Self>) -> HalfInts<Self> {
        floats.to_int()
    }

    /// Most processors have one instruction for this.
    #[inline(always)]
    fn times_fraction(self, value: Shorts<Self>, fraction: Shorts<Self>) -> Shorts<Self> {
        let (low, high) = value.widening_mul(fraction);
        ((low + (1 << 14)) >> 15).saturating_narrow((high + (1 << 14)) >> 15)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::{
        _mm512_mask_sub_epi16, _mm512_maskz_mov_epi16, _mm512_movepi16_mask, _mm512_mulhrs_epi16,
        _mm512_setzero_si512, _mm512_test_epi16_mask,
    };

    use fearless_simd::{Avx512, SimdInto, i16x32, kernel};

    impl super::Instructions for Avx512 {
        #[inline(always)]
        #[allow(unsafe_code, reason = "it spares all vector code from passing the proof along")]
        fn simd_token() -> Self {
            // SAFETY: only `dispatch` chooses these instructions, once it has detected them.
            unsafe { Self::assume_supported() }
        }

        #[inline(always)]
        fn signed_by(self, value: i16x32<Self>, other: i16x32<Self>) -> i16x32<Self> {
            kernel!(
                #[inline(always)]
                fn sign(avx: Avx512, value: i16x32<Avx512>, by: i16x32<Avx512>) -> i16x32<Avx512> {
                    let (value, by, zero) = (value.into(), by.into(), _mm512_setzero_si512());
                    let kept = _mm512_maskz_mov_epi16(_mm512_test_epi16_mask(by, by), value);
                    _mm512_mask_sub_epi16(kept, _mm512_movepi16_mask(by), zero, value)
                        .simd_into(avx)
                }
            );
            sign(self, value, other)
        }

        #[inline(always)]
        fn times_fraction(self, value: i16x32<Self>, fraction: i16x32<Self>) -> i16x32<Self> {
            kernel!(
                #[inline(always)]
                fn times(avx: Avx512, value: i16x32<Avx512>, by: i16x32<Avx512>) -> i16x32<Avx512> {
                    _mm512_mulhrs_epi16(value.into(), by.into()).simd_into(avx)
                }
            );
            times(self, value, fraction)
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{_mm256_mulhrs_epi16, _mm256_sign_epi16};

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, i16x16, i16x32, kernel};

    impl super::Instructions for Avx2 {
        #[inline(always)]
        #[allow(unsafe_code, reason = "it spares all vector code from passing the proof along")]
        fn simd_token() -> Self {
            // SAFETY: only `dispatch` chooses these instructions, once it has detected them.
            unsafe { Self::assume_supported() }
        }

        #[inline(always)]
        fn signed_by(self, value: i16x32<Self>, other: i16x32<Self>) -> i16x32<Self> {
            kernel!(
                #[inline(always)]
                fn sign(avx2: Avx2, value: i16x16<Avx2>, other: i16x16<Avx2>) -> i16x16<Avx2> {
                    _mm256_sign_epi16(value.into(), other.into()).simd_into(avx2)
                }
            );
            let (value, other) = (value.split(), other.split());
            sign(self, value.0, other.0).combine(sign(self, value.1, other.1))
        }

        #[inline(always)]
        fn times_fraction(self, value: i16x32<Self>, fraction: i16x32<Self>) -> i16x32<Self> {
            kernel!(
                #[inline(always)]
                fn times(avx2: Avx2, value: i16x16<Avx2>, fraction: i16x16<Avx2>) -> i16x16<Avx2> {
                    _mm256_mulhrs_epi16(value.into(), fraction.into()).simd_into(avx2)
                }
            );
            let (value, fraction) = (value.split(), fraction.split());
            times(self, value.0, fraction.0).combine(times(self, value.1, fraction.1))
        }
    }
}

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod baseline {
    pub use fearless_simd::Sse2 as Baseline;

    impl super::Instructions for Baseline {
        #[inline(always)]
        fn simd_token() -> Self {
            fearless_simd::Level::baseline().as_sse2().expect("the target has SSE2")
        }
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod baseline {
    pub use fearless_simd::Neon as Baseline;
    use fearless_simd::prelude::*;
    use fearless_simd::{Level, i16x8, i16x16, kernel};

    impl super::Instructions for Baseline {
        #[inline(always)]
        fn simd_token() -> Self {
            Level::baseline().as_neon().expect("the target has NEON")
        }

        #[inline(always)]
        fn times_fraction(self, value: i16x16<Self>, fraction: i16x16<Self>) -> i16x16<Self> {
            kernel!(
                #[inline(always)]
                fn times(
                    neon: Neon,
                    value: i16x8<Baseline>,
                    by: i16x8<Baseline>,
                ) -> i16x8<Baseline> {
                    std::arch::aarch64::vqrdmulhq_s16(value.into(), by.into()).simd_into(neon)
                }
            );
            let (value, fraction) = (value.split(), fraction.split());
            times(self, value.0, fraction.0).combine(times(self, value.1, fraction.1))
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod baseline {
    use std::arch::wasm32::i16x8_q15mulr_sat;

    pub use fearless_simd::WasmSimd128 as Baseline;
    use fearless_simd::prelude::*;
    use fearless_simd::{f32x8, i16x8, i16x16, i32x8};

    impl super::Instructions for Baseline {
        #[inline(always)]
        fn simd_token() -> Self {
            Self::assume_supported()
        }

        /// WebAssembly's own conversion allows for any float, which makes it slow on x86.
        #[inline(always)]
        fn whole_part(self, floats: f32x8<Self>) -> i32x8<Self> {
            // Added to this, a whole number lies in the lowest bits.
            const LARGE: f32 = (1 << 23) as f32;
            ((floats.floor() + LARGE).to_bits() - LARGE.to_bits()).bitcast()
        }

        #[inline(always)]
        fn times_fraction(self, value: i16x16<Self>, fraction: i16x16<Self>) -> i16x16<Self> {
            let (value, fraction) = (value.split(), fraction.split());
            let low = i16x8::simd_from(self, i16x8_q15mulr_sat(value.0.into(), fraction.0.into()));
            low.combine(i16x8_q15mulr_sat(value.1.into(), fraction.1.into()))
        }
    }
}

#[cfg(not(any(
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
mod baseline {
    pub use fearless_simd::Fallback as Baseline;

    impl super::Instructions for Baseline {
        #[inline(always)]
        fn simd_token() -> Self {
            Self::new()
        }
    }
}

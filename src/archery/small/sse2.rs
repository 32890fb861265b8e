//! A row in one vector register. Every x86-64 processor has SSE2, so nothing is detected.

#![allow(unsafe_code, reason = "vector intrinsics")]

use std::arch::x86_64::{
    __m128i, _mm_add_epi8, _mm_cmpeq_epi8, _mm_cvtsi64_si128, _mm_max_epu8, _mm_movemask_epi8,
    _mm_or_si128, _mm_set1_epi8, _mm_sll_epi64, _mm_slli_si128, _mm_srl_epi64,
};

use super::{BUDGETS, Bid, Row};

#[derive(Clone, Copy)]
pub struct Vector(__m128i);

impl Row for Vector {
    #[inline]
    fn filled(gain: u8) -> Self {
        // SAFETY: this module is compiled only where SSE2 is enabled.
        Self(unsafe { _mm_set1_epi8(gain as i8) })
    }

    #[inline]
    fn after(self, bid: Bid) -> Self {
        let bits = 8 * bid.arrows as i64;
        // SAFETY: this module is compiled only where SSE2 is enabled.
        Self(unsafe {
            // SSE2 shifts only the two halves by a variable count, so the low half's overflow is
            // moved apart. A count outside 0..64 gives zeros.
            let gained = _mm_add_epi8(self.0, Self::filled(bid.gain as u8).0);
            let low = _mm_slli_si128::<8>(gained);
            let overflow = _mm_or_si128(
                _mm_srl_epi64(low, _mm_cvtsi64_si128(64 - bits)),
                _mm_sll_epi64(low, _mm_cvtsi64_si128(bits - 64)),
            );
            _mm_or_si128(_mm_sll_epi64(gained, _mm_cvtsi64_si128(bits)), overflow)
        })
    }

    #[inline]
    fn matches(self, other: Self) -> u32 {
        // SAFETY: this module is compiled only where SSE2 is enabled.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, other.0)) as u32 }
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        // SAFETY: this module is compiled only where SSE2 is enabled.
        Self(unsafe { _mm_max_epu8(self.0, other.0) })
    }

    #[inline]
    fn gains(self) -> [u8; BUDGETS] {
        // SAFETY: both types are sixteen bytes, and any bits are valid for either.
        unsafe { std::mem::transmute::<__m128i, [u8; BUDGETS]>(self.0) }
    }
}

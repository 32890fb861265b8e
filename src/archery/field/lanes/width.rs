//! How many lanes a block has, and the vectors that hold one.
//!
//! On x86 a block fills a register of AVX-512, and AVX2 is as fast with two registers for it.
//! Elsewhere registers have eight lanes, and a wider block would only make the code longer.

#[cfg(not(target_arch = "x86_64"))]
pub(super) use fearless_simd::{
    f32x8 as HalfFloats, i16x16 as Shorts, i32x8 as HalfInts, u8x32 as ByteLanes,
};
#[cfg(target_arch = "x86_64")]
pub(super) use fearless_simd::{
    f32x16 as HalfFloats, i16x32 as Shorts, i32x16 as HalfInts, u8x64 as ByteLanes,
};

pub(in super::super) const LANES: usize = if cfg!(target_arch = "x86_64") { 32 } else { 16 };

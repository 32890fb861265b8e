//! The common unit of a list of numbers.

/// The greatest common divisor, or 0 if both are 0. Folds pass their running value as `one`.
#[inline]
pub(super) fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    match one {
        0 => other,
        // Most folds get here at once, and then need no more division.
        1 => 1,
        _ => greatest_common_divisor(other % one, one),
    }
}

//! Exact numbers that may end in `.5`.

use std::fmt;

/// A whole number of halves: a score with a split zone in it, or wars won with a drawn war.
///
/// ```
/// use outplay::Halves;
///
/// assert_eq!(Halves::new(47).to_string(), "23.5");
/// assert_eq!(Halves::new(46), Halves::from_whole(23));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Halves(i128);

impl Halves {
    /// The value `count / 2`.
    pub const fn new(count: i128) -> Self {
        Self(count)
    }

    /// The value `whole`.
    pub const fn from_whole(whole: i64) -> Self {
        Self(2 * whole as i128)
    }

    /// Twice the value.
    pub const fn count(self) -> i128 {
        self.0
    }

    /// The value, which is exact below 2⁵².
    pub const fn to_f64(self) -> f64 {
        self.0 as f64 / 2.0
    }
}

impl fmt::Display for Halves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let fraction = if size % 2 == 1 { ".5" } else { "" };
        formatter.pad_integral(self.0 >= 0, "", &format!("{}{fraction}", size / 2))
    }
}

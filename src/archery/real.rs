//! Floats that can be compared and hashed.

use std::fmt;

/// A finite float. It equals only itself.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Real(u64);

impl Real {
    pub const fn new(value: f64) -> Self {
        // Adding zero turns -0 into 0.
        Self((value + 0.0).to_bits())
    }

    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl fmt::Debug for Real {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}

//! A row in one 128-bit integer. The top bit of every byte stays clear, so that one subtraction
//! compares all sixteen.

use super::{BUDGETS, Bid, Row};

const TOP_BITS: u128 = u128::from_ne_bytes([0x80; BUDGETS]);

#[derive(Clone, Copy)]
pub struct Packed(u128);

impl Row for Packed {
    #[inline]
    fn empty() -> Self {
        Self(0)
    }

    #[inline]
    fn after(self, bid: Bid) -> Self {
        let gains = u128::from_ne_bytes([bid.gain as u8; BUDGETS]);
        Self((self.0 + gains).unbounded_shl(8 * bid.arrows.min(BUDGETS as u64) as u32))
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        let lead = (self.0 | TOP_BITS) - other.0;
        let is_ahead = lead & TOP_BITS;
        Self(other.0 + (lead & (is_ahead - (is_ahead >> 7))))
    }

    #[inline]
    fn gains(self) -> [u8; BUDGETS] {
        self.0.to_le_bytes()
    }
}

//! A row in one 128-bit integer. The top bit of every byte stays clear, so that one subtraction
//! compares all sixteen.

use super::{BUDGETS, Bid, Row};

const TOP_BITS: u128 = u128::from_ne_bytes([0x80; BUDGETS]);

#[derive(Clone, Copy)]
pub struct Packed(u128);

impl Row for Packed {
    #[inline]
    fn filled(gain: u8) -> Self {
        Self(u128::from_ne_bytes([gain; BUDGETS]))
    }

    #[inline]
    fn after(self, bid: Bid) -> Self {
        let Self(gains) = Self::filled(bid.gain as u8);
        Self((self.0 + gains).unbounded_shl(8 * bid.arrows.min(BUDGETS as u64) as u32))
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        let lead = (self.0 | TOP_BITS) - other.0;
        let is_ahead = lead & TOP_BITS;
        Self(other.0 + (lead & (is_ahead - (is_ahead >> 7))))
    }

    #[inline]
    fn matches(self, other: Self) -> u32 {
        let differences = (self.0 ^ other.0).to_le_bytes();
        differences.iter().rev().fold(0, |bits, &byte| bits << 1 | u32::from(byte == 0))
    }

    #[inline]
    fn gains(self) -> [u8; BUDGETS] {
        self.0.to_le_bytes()
    }
}

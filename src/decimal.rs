//! The decimals that floats stand for.

use crate::Value;

/// `digits × 10^exponent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decimal {
    pub digits: u64,
    pub exponent: i16,
}

impl Decimal {
    pub const ONE: Self = Self { digits: 1, exponent: 0 };

    /// The shortest decimal that reads as `value`, which is finite and not negative. Whoever writes
    /// 0.1 means a tenth, not the float nearest to it.
    pub fn of(value: f64) -> Self {
        if value.fract() == 0.0 && value <= 1e15 {
            return Self { digits: value as u64, exponent: 0 };
        }
        let text = format!("{value:e}");
        let (digits, exponent) = text.split_once('e').expect("the format has an exponent");
        let places = digits.len().saturating_sub("1.".len()) as i16;
        let digits = digits.bytes().filter(u8::is_ascii_digit);
        Self {
            digits: digits.fold(0, |number, digit| 10 * number + u64::from(digit - b'0')),
            exponent: exponent.parse::<i16>().expect("the exponent is a small integer") - places,
        }
    }

    /// How many times `10^exponent` goes into it, rounded up, if that fits.
    pub fn in_units_of(self, exponent: i16) -> Option<u64> {
        let power = self.power_to(exponent);
        match self.digits {
            0 => Some(0),
            digits if self.exponent >= exponent => digits.checked_mul(power?),
            digits => Some(power.map_or(1, |power| digits.div_ceil(power))),
        }
    }

    /// Whether [`in_units_of`](Self::in_units_of) has to round it.
    pub fn has_digits_below(self, exponent: i16) -> bool {
        self.digits > 0
            && self.exponent < exponent
            && self.power_to(exponent).is_none_or(|power| !self.digits.is_multiple_of(power))
    }

    pub fn value(self) -> Value {
        Value::new(self.digits.into(), self.exponent)
    }

    fn power_to(self, exponent: i16) -> Option<u64> {
        10_u64.checked_pow(self.exponent.abs_diff(exponent).into())
    }
}

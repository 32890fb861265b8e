//! Decimals of any length, for sums that no float and no 128 bits hold.

use std::fmt::Write;

/// The digits in one limb.
const DIGITS: usize = 9;
const BASE: i128 = 10_i128.pow(DIGITS as u32);

/// The limbs from a term's exponent up: 39 + 20 digits, 8 of a shift, and room for carries.
const LIMBS_PER_TERM: usize = 9;

/// `count × digits × 10^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub count: i128,
    pub digits: u64,
    pub exponent: i32,
}

/// Two of these compare by value if their terms had the same exponents.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LongDecimal {
    /// From the highest down. Only the first can be negative.
    limbs: Vec<i32>,
    exponent: i32,
}

impl LongDecimal {
    pub fn sum(terms: impl Iterator<Item = Term> + Clone) -> Self {
        let exponents = terms.clone().map(|term| term.exponent);
        let (lowest, highest) =
            (exponents.clone().min().unwrap_or(0), exponents.max().unwrap_or(0));
        let mut limbs = vec![0; (highest - lowest) as usize / DIGITS + LIMBS_PER_TERM];
        for Term { mut count, digits, exponent } in terms {
            let shift = (exponent - lowest) as usize;
            let factor = i128::from(digits) * 10_i128.pow((shift % DIGITS) as u32);
            let mut place = shift / DIGITS;
            while count != 0 {
                limbs[place] += count % BASE * factor;
                (count, place) = (count / BASE, place + 1);
            }
        }
        Self::carried(limbs.into_iter(), lowest)
    }

    pub fn is_negative(&self) -> bool {
        self.limbs[0] < 0
    }

    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        if self.is_negative() {
            let negated = self.limbs.iter().rev().map(|&limb| -i128::from(limb));
            return -Self::carried(negated, self.exponent).to_f64();
        }
        let mut text = String::from("0");
        for limb in self.limbs.iter().skip_while(|&&limb| limb == 0) {
            write!(text, "{limb:0DIGITS$}").expect("a string takes any text");
        }
        format!("{text}e{}", self.exponent).parse().expect("it is written as a float")
    }

    /// From limbs of any size and sign, the lowest first.
    fn carried(limbs: impl Iterator<Item = i128>, exponent: i32) -> Self {
        let mut carry = 0;
        let keep = |limb: i128| {
            let sum = limb + carry;
            carry = sum.div_euclid(BASE);
            (sum - carry * BASE) as i32
        };
        let mut limbs: Vec<i32> = limbs.map(keep).collect();
        limbs.push(carry as i32);
        limbs.reverse();
        Self { limbs, exponent }
    }
}

//! The weights of the entries, as whole numbers that add up without error.
//!
//! A search needs one whole number for each entry, and rounds up if the weights have too many digits
//! for that. Values do not round: the weights are written one under another and cut into *layers* of
//! a dozen or more digits, and a value is the sum of its values in all of them.

use std::collections::BTreeMap;

use super::Field;
use crate::decimal::Decimal;
use crate::{Error, Value};

/// What the whole numbers may add up to. Times any war's value, it fits in 128 bits.
const LARGEST_TOTAL: u64 = 1 << 60;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Weights {
    pub given: Vec<f64>,
    /// Each weight in parts of `10^exponent`, rounded up.
    pub parts: Vec<u64>,
    pub exponent: i16,
    pub total: u64,
    /// How many were rounded.
    pub rounded: u64,
    pub layers: Vec<Layer>,
}

/// No weight is NaN.
impl Eq for Weights {}

/// Some neighbouring decimal places of the weights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Layer {
    /// A part is 10 to this power.
    pub exponent: i16,
    /// The entries that have digits here, with their parts. None is in more than three layers.
    pub entries: Vec<(usize, u64)>,
}

impl Weights {
    pub fn new(given: Vec<f64>) -> Result<Self, Error> {
        if let Some(entry) = given.iter().position(|weight| !Field::WEIGHTS.contains(weight)) {
            return Err(Error::BadWeight.in_entry(entry));
        }
        let weights: Vec<Decimal> = given.iter().copied().map(Decimal::of).collect();
        let exponents = weights.iter().filter(|it| it.digits > 0).map(|it| it.exponent);
        let (lowest, highest) =
            exponents.clone().min().zip(exponents.max()).ok_or(Error::NoWeight)?;
        let fitting = |exponent| {
            let parts = weights.iter().map(|weight| weight.in_units_of(exponent));
            let total = parts.clone().try_fold(0, |total: u64, parts| total.checked_add(parts?))?;
            (total <= LARGEST_TOTAL).then(|| (exponent, parts.flatten().collect::<Vec<_>>(), total))
        };
        // No whole number that fits has more digits.
        let finest = lowest.max(highest - LARGEST_TOTAL.ilog10() as i16);
        let (exponent, parts, total) =
            (finest..).find_map(fitting).expect("each is 1 part at last");
        let rounded = weights.iter().filter(|it| it.has_digits_below(exponent)).count() as u64;
        let layers = match rounded {
            0 => vec![Layer { exponent, entries: parts.iter().copied().enumerate().collect() }],
            _ => cut_into_layers(&weights, lowest),
        };
        Ok(Self { given, parts, exponent, total, rounded, layers })
    }
}

fn cut_into_layers(weights: &[Decimal], lowest: i16) -> Vec<Layer> {
    let places = (LARGEST_TOTAL / weights.len() as u64).ilog10() as i16;
    let base = 10_u128.pow(places as u32);
    let mut layers: BTreeMap<i16, Vec<_>> = BTreeMap::new();
    for (entry, weight) in weights.iter().enumerate() {
        let shift = (weight.exponent - lowest).rem_euclid(places);
        let mut left = u128::from(weight.digits) * 10_u128.pow(shift as u32);
        let mut exponent = weight.exponent - shift;
        while left > 0 {
            if !left.is_multiple_of(base) {
                layers.entry(exponent).or_default().push((entry, (left % base) as u64));
            }
            (left, exponent) = (left / base, exponent + places);
        }
    }
    layers.into_iter().map(|(exponent, entries)| Layer { exponent, entries }).collect()
}

impl Layer {
    pub fn total(&self) -> u64 {
        self.entries.iter().map(|&(_, parts)| parts).sum()
    }

    pub fn total_weight(&self) -> Value {
        Value::new(self.total().into(), self.exponent)
    }

    pub fn rows<'a>(&self, field: &'a Field) -> impl Iterator<Item = (&'a [u16], u64)> + Clone {
        self.entries.iter().map(|&(entry, parts)| (field.row(entry), parts))
    }
}

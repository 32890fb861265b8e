//! The weights of the entries as a search counts them: whole numbers that add up without error.

use super::Field;
use crate::Error;
use crate::archery::real::{Decimal, Real};

/// What the whole numbers may add up to. Times any war's value, it fits in 128 bits.
pub(super) const LARGEST_TOTAL: u64 = 1 << 60;

/// Each weight is its number of `parts`, times `multiplier / divisor`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Weights {
    pub given: Vec<f64>,
    pub parts: Vec<u64>,
    pub total: u64,
    /// Kept apart so that three parts of a tenth come to the float nearest to 0.3.
    multiplier: Real,
    divisor: Real,
    /// How far off the parts may be, all together. It is 0 if they are exact.
    pub error: u64,
}

/// No weight is NaN.
impl Eq for Weights {}

impl Weights {
    pub fn new(given: Vec<f64>) -> Result<Self, Error> {
        if let Some(entry) = given.iter().position(|weight| !Field::WEIGHTS.contains(weight)) {
            return Err(Error::BadWeight.in_entry(entry));
        }
        if given.iter().all(|&weight| weight == 0.0) {
            return Err(Error::NoWeight);
        }
        Ok(Self::exact(&given).unwrap_or_else(|| Self::rounded(given)))
    }

    /// The weight of `parts / per` parts.
    pub fn of_parts(&self, parts: f64, per: f64) -> f64 {
        parts / (per * self.divisor.get()) * self.multiplier.get()
    }

    /// The weights in their last decimal place, if that fits.
    fn exact(given: &[f64]) -> Option<Self> {
        let decimals: Vec<Decimal> = given.iter().copied().map(Decimal::of).collect();
        let exponent = decimals.iter().map(|decimal| decimal.exponent).min()?;
        let divisor = Some(10_f64.powi(-exponent)).filter(|&divisor| divisor < 1e200)?;
        let parts = decimals.iter().map(|decimal| decimal.in_units_of(exponent));
        let parts: Vec<u64> = parts.collect::<Option<_>>()?;
        let total = parts.iter().copied().try_fold(0, u64::checked_add)?;
        (total <= LARGEST_TOTAL).then(|| Self {
            given: given.to_vec(),
            parts,
            total,
            multiplier: Real::new(1.0),
            divisor: Real::new(divisor),
            error: 0,
        })
    }

    fn rounded(given: Vec<f64>) -> Self {
        let heaviest = given.iter().copied().fold(0.0, f64::max);
        let total: f64 = given.iter().map(|weight| weight / heaviest).sum();
        let divisor = ((LARGEST_TOTAL / 2) as f64 / total).log2().floor().exp2();
        // Rounding up keeps the lightest entry in the field.
        let part = |&weight: &f64| {
            ((weight / heaviest * divisor).ceil() as u64).max((weight > 0.0).into())
        };
        let parts: Vec<u64> = given.iter().map(part).collect();
        // Up to a part each, and a few of a float's last places.
        let error = given.len() as u64 + (LARGEST_TOTAL >> 50);
        // Near 0 the floats are sparse, and one may be half a step from its decimal.
        let steps = given.iter().filter(|&&weight| weight > 0.0).count() as f64;
        let error = error + part(&(steps * 0_f64.next_up()));
        let (multiplier, divisor) = (Real::new(heaviest), Real::new(divisor));
        Self { given, total: parts.iter().sum(), parts, multiplier, divisor, error }
    }
}

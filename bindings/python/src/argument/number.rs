//! One number, of any of Python's or numpy's types.

use outplay::read::number::NumberError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt};

/// From here up a float cannot tell whole numbers apart.
const INEXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// A whole number from 0 up. `3.0` is one, since `numpy.loadtxt` gives nothing else.
pub fn count(value: &Bound<PyAny>) -> Result<u64, NumberError> {
    let value = if value.is_exact_instance_of::<PyInt>() { value } else { &plain(value)? };
    if let Ok(count) = value.extract() {
        return Ok(count);
    }
    let number = decimal(value)?;
    if number >= INEXACT {
        Err(NumberError::TooLarge)
    } else if number.fract() == 0.0 && value.eq(number).unwrap_or(false) {
        Ok(number as u64)
    } else {
        // The comparison catches a `Decimal` or a `Fraction` that only rounds to a whole number.
        Err(NumberError::Fraction)
    }
}

/// A number from 0 up, infinity included.
pub fn decimal(value: &Bound<PyAny>) -> Result<f64, NumberError> {
    let value = plain(value)?;
    match value.extract::<f64>() {
        Ok(number) if number >= 0.0 => Ok(number),
        Ok(number) if number < 0.0 => Err(NumberError::Negative),
        Err(_) if value.is_instance_of::<PyInt>() => Err(if value.lt(0).unwrap_or(false) {
            NumberError::Negative
        } else {
            NumberError::TooLarge
        }),
        _ => Err(NumberError::NotANumber),
    }
}

/// A value of numpy's as Python's own, since numpy would make a number of anything.
fn plain<'py>(value: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>, NumberError> {
    let is_numpy =
        !value.is_exact_instance_of::<PyFloat>() && value.hasattr("tolist").unwrap_or(false);
    let value = if is_numpy { value.call_method0("tolist") } else { Ok(value.clone()) };
    match value {
        Ok(value) if value.is_none() => Err(NumberError::Empty),
        // Where a number is due, a bool is a mask that was passed by mistake.
        Ok(value) if !value.is_instance_of::<PyBool>() => Ok(value),
        _ => Err(NumberError::NotANumber),
    }
}

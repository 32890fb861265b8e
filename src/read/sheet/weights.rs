//! How many times each entry counts.

use super::address::shown;
use super::layout::{Layout, decimal_question};
use super::{Fault, SheetError};
use crate::archery::Field;
use crate::read::number::NumberError;
use crate::read::table::Row;

/// A weight may still be negative, since only the others tell whether that is noise.
pub(super) fn read(
    row: &Row,
    column: usize,
    layout: &Layout,
) -> Result<Result<f64, Box<Fault>>, SheetError> {
    let cell = row.cell(column);
    // `1.125` between commas has decimals, and so has `1,125` between semicolons.
    let usual = layout.usual_mark.filter(|mark| cell.text.contains(mark.sign()));
    match cell.decimal(layout.weight_mark.or(usual)) {
        Err(NumberError::Unclear) => Err(decimal_question(row.line, cell.text)),
        Ok(weight) if weight <= *Field::WEIGHTS.end() => Ok(Ok(weight)),
        _ => Ok(Err(Fault::Weight { column, text: shown(cell.text) }.into())),
    }
}

/// Solvers give a probability of 0 as `-6e-15`. Beside the `heaviest` weight, such a one is 0.
pub fn without_noise(weight: f64, heaviest: f64) -> f64 {
    if weight <= 0.0 && weight >= -1e-9 * heaviest { 0.0 } else { weight }
}

/// The product as it is on paper: 0.1 times 3 must tie with 0.3, which as floats it does not.
pub(super) fn product(one: f64, other: f64) -> f64 {
    if one == 1.0 || other == 1.0 {
        return one * other;
    }
    format!("{:.14e}", one * other).parse().expect("a float reads back")
}

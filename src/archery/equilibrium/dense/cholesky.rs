//! Cholesky's elimination of the first unknowns of a symmetric system, whose rows a matrix holds.

use std::ops::Range;

use super::{BAND, DEPTH, Matrix, Rows, steps, subtract};
use crate::Limit;
use crate::archery::simd::{add_scaled, dot, with_avx2};
use crate::limits::Meter;

impl Matrix {
    /// Turns the rows `[A B]` into `[R R⁻ᵀB]`, where `RᵀR = A`. Only upper triangles mean anything.
    ///
    /// An unknown whose pivot is lost in rounding is held at zero.
    pub fn eliminate(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let (rows, width) = (self.rows, self.width);
        for first in (0..rows).step_by(BAND) {
            meter.spend(steps(first, width - first))?;
            let live = BAND.min(rows - first);
            let diagonal: Vec<f64> = (first..first + live).map(|row| self[row][row]).collect();
            let (before, band) = self.split_at_band(first);
            let before = Rows { cells: before, width };
            subtract_products(band, first..width, before, first, first..first + live, first);
            for (place, diagonal) in diagonal.into_iter().enumerate() {
                let at = first + place;
                let (row, later) = band[place * width..live * width].split_at_mut(width);
                let is_lost = row[at] <= diagonal * f64::EPSILON;
                let root = if is_lost { f64::INFINITY } else { row[at].sqrt() };
                let scale = root.recip();
                row[at..].iter_mut().for_each(|cell| *cell *= scale);
                row[at] = root;
                for (next, later) in (at + 1..).zip(later.chunks_exact_mut(width)) {
                    add_scaled(&mut later[next..], -row[next], &row[next..]);
                }
            }
        }
        Ok(())
    }

    /// Subtracts `LᵀR` from the columns that begin at `start`, where `L` and `R` are the columns
    /// `left` and `right` of `source`. If those are the same, it skips what is below the diagonal.
    pub fn subtract_product(
        &mut self,
        start: usize,
        source: &Self,
        [left, right]: [Range<usize>; 2],
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let rows = Rows { cells: &source.cells, width: source.width };
        for first in (0..left.len()).step_by(BAND) {
            let skipped = if left == right { first } else { 0 };
            let columns = start + skipped..start + right.len();
            meter.spend(steps(source.rows, columns.len()))?;
            let left = left.start + first..left.end.min(left.start + first + BAND);
            let band = self.split_at_band(first).1;
            subtract_products(band, columns, rows, source.rows, left, right.start + skipped);
        }
        Ok(())
    }

    /// Does to a right-hand side, one value for each column, what elimination did to the rows.
    pub fn forward(&self, values: &mut [f64]) {
        with_avx2(
            #[inline(always)]
            || {
                for row in 0..self.rows {
                    values[row] /= self[row][row];
                    let factor = -values[row];
                    add_scaled(&mut values[row + 1..], factor, &self[row][row + 1..]);
                }
            },
        );
    }

    /// After [`forward`](Self::forward), finds the eliminated unknowns from the values of the rest.
    pub fn backward(&self, values: &mut [f64]) {
        with_avx2(
            #[inline(always)]
            || {
                for row in (0..self.rows).rev() {
                    let known = dot(&self[row][row + 1..], &values[row + 1..]);
                    values[row] = (values[row] - known) / self[row][row];
                }
            },
        );
    }
}

/// From `columns` of `band`, subtracts `depth` rows of `source`, taken from its column `right` on.
/// Each row's factors are its own cells in the columns `left`.
fn subtract_products(
    band: &mut [f64],
    columns: Range<usize>,
    source: Rows,
    depth: usize,
    left: Range<usize>,
    right: usize,
) {
    let mut factors = [[0.0; BAND]; DEPTH];
    // The columns of a banded matrix start with long runs of zeros.
    let rows = source.cells.chunks(source.width).take(depth);
    let zeros = rows.take_while(|row| row[left.clone()].iter().all(|&cell| cell == 0.0)).count();
    for first in (zeros..depth).step_by(DEPTH) {
        let cells = &source.cells[first * source.width..];
        let factors = &mut factors[..DEPTH.min(depth - first)];
        for (factors, row) in factors.iter_mut().zip(cells.chunks(source.width)) {
            let row = &row[left.clone()];
            *factors = std::array::from_fn(|place| row.get(place).copied().unwrap_or(0.0));
        }
        subtract(band, columns.clone(), factors, Rows { cells: &cells[right..], ..source });
    }
}

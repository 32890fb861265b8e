//! Gauss's elimination of a square system, with the largest cell of each row as its pivot.

use super::{BAND, DEPTH, Matrix, Rows, steps, subtract};
use crate::Limit;
use crate::archery::simd::{add_scaled, dot};
use crate::limits::Meter;

pub(in crate::archery::equilibrium) struct Lu {
    /// `L` on and below the diagonal, and above it `U`, whose own diagonal is all ones.
    factors: Matrix,
    /// The column that was swapped into each place.
    swaps: Vec<usize>,
}

impl Lu {
    /// A singular matrix gives solutions that are not finite.
    pub fn new(mut matrix: Matrix, meter: &mut Meter) -> Result<Self, Limit> {
        let size = matrix.rows;
        let mut swaps = Vec::with_capacity(size);
        for first in (0..size).step_by(BAND) {
            meter.spend(steps(first, size))?;
            let (before, band) = matrix.split_at_band(first);
            // A row is put in order only when its turn comes, which spares the cache.
            for row in band.chunks_exact_mut(size) {
                swaps.iter().enumerate().for_each(|(at, &pivot)| row.swap(at, pivot));
            }
            catch_up(band, before, size);
            for at in first..size.min(first + BAND) {
                let row = &matrix[at];
                let larger =
                    |one: &usize, other: &usize| row[*one].abs().total_cmp(&row[*other].abs());
                let pivot = (at..size).max_by(larger).unwrap_or(at);
                swaps.push(pivot);
                (0..first + BAND).for_each(|row| matrix[row].swap(at, pivot));
                let (row, later) =
                    matrix.cells[at * size..(first + BAND) * size].split_at_mut(size);
                let scale = row[at].recip();
                row[at + 1..].iter_mut().for_each(|cell| *cell *= scale);
                for later in later.chunks_exact_mut(size) {
                    let factor = -later[at];
                    add_scaled(&mut later[at + 1..], factor, &row[at + 1..]);
                }
            }
        }
        Ok(Self { factors: matrix, swaps })
    }

    /// Turns a right-hand side into the solution.
    pub fn solve(&self, values: &mut [f64]) {
        for at in 0..values.len() {
            let row = &self.factors[at];
            values[at] = (values[at] - dot(&row[..at], values)) / row[at];
        }
        for at in (0..values.len()).rev() {
            values[at] -= dot(&self.factors[at][at + 1..], &values[at + 1..]);
        }
        self.swaps.iter().enumerate().rev().for_each(|(at, &pivot)| values.swap(at, pivot));
    }
}

/// Eliminates from `band` the unknowns of the finished rows `before` it.
fn catch_up(band: &mut [f64], before: &[f64], size: usize) {
    let mut factors = [[0.0; BAND]; DEPTH];
    for (first, rows) in (0..).step_by(DEPTH).zip(before.chunks(DEPTH * size)) {
        let end = first + rows.len() / size;
        let factors = &mut factors[..end - first];
        for (column, factors) in (first..).zip(factors.iter_mut()) {
            *factors = std::array::from_fn(|row| band[row * size + column]);
        }
        for (place, row) in rows.chunks_exact(size).enumerate() {
            let known = factors[place];
            for (later, cell) in factors[place + 1..].iter_mut().zip(&row[first + place + 1..]) {
                *later = std::array::from_fn(|row| later[row] - known[row] * cell);
            }
            (0..BAND).for_each(|row| band[row * size + first + place] = known[row]);
        }
        subtract(band, end..size, factors, Rows { cells: &rows[end..], width: size });
    }
}

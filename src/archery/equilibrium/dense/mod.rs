//! Dense factorisations. The large ones work on four rows at a time, through one small product.

mod cholesky;
mod gram;
mod lu;

use std::ops::{Index, IndexMut, Range};

pub(super) use gram::Gram;
pub(super) use lu::Lu;

use crate::archery::simd::with_avx2;

/// The rows that are worked on together.
const BAND: usize = 4;
/// The most rows that are subtracted from a band at once. They should stay in the nearest cache.
const DEPTH: usize = 24;

/// Row after row, with rows of zeros to fill the last band.
pub(super) struct Matrix {
    rows: usize,
    width: usize,
    cells: Vec<f64>,
}

impl Matrix {
    pub fn zeros(rows: usize, width: usize) -> Self {
        Self { rows, width, cells: vec![0.0; rows.next_multiple_of(BAND) * width] }
    }

    pub fn clear(&mut self) {
        self.cells.fill(0.0);
    }

    /// Copies the upper triangle of a square matrix into the lower.
    pub fn mirror(&mut self) {
        for row in 0..self.rows {
            (0..row).for_each(|column| self[row][column] = self[column][row]);
        }
    }

    /// The rows before `row`, and the band that starts there.
    fn split_at_band(&mut self, row: usize) -> (&[f64], &mut [f64]) {
        let (before, rest) = self.cells.split_at_mut(row * self.width);
        (before, &mut rest[..BAND * self.width])
    }
}

impl Index<usize> for Matrix {
    type Output = [f64];

    #[inline(always)]
    fn index(&self, row: usize) -> &[f64] {
        &self.cells[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for Matrix {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut [f64] {
        &mut self.cells[row * self.width..][..self.width]
    }
}

/// Some columns of consecutive rows.
#[derive(Clone, Copy)]
struct Rows<'a> {
    /// From the first of those columns in the first row.
    cells: &'a [f64],
    width: usize,
}

/// From `columns` of each row of `band`, subtracts each row of `source` times its factor for that row.
fn subtract(band: &mut [f64], columns: Range<usize>, factors: &[[f64; BAND]], source: Rows) {
    with_avx2(
        #[inline(always)]
        || {
            let done = subtract_tiles::<8>(band, &columns, 0, factors, source);
            let done = subtract_tiles::<4>(band, &columns, done, factors, source);
            subtract_tiles::<1>(band, &columns, done, factors, source);
        },
    );
}

/// Goes on from `done` columns in tiles, which stay in registers. Returns how many are done then.
#[inline(always)]
fn subtract_tiles<const WIDE: usize>(
    band: &mut [f64],
    columns: &Range<usize>,
    mut done: usize,
    factors: &[[f64; BAND]],
    source: Rows,
) -> usize {
    let width = band.len() / BAND;
    while done + WIDE <= columns.len() {
        let mut tile = [[0.0; WIDE]; BAND];
        for (row, factors) in factors.iter().enumerate() {
            let cells = &source.cells[row * source.width + done..][..WIDE];
            for (sums, factor) in tile.iter_mut().zip(factors) {
                (0..WIDE).for_each(|column| sums[column] += factor * cells[column]);
            }
        }
        for (row, sums) in tile.iter().enumerate() {
            let cells = &mut band[row * width + columns.start + done..][..WIDE];
            (0..WIDE).for_each(|column| cells[column] -= sums[column]);
        }
        done += WIDE;
    }
    done
}

/// The steps of a [`Meter`](crate::limits::Meter) that subtracting so many cells from a band takes.
fn steps(rows: usize, columns: usize) -> usize {
    rows * columns / 8
}

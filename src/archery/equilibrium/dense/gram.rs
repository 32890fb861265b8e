//! The Cholesky factor of the inner products of a list of vectors that grows and shrinks.

use crate::archery::simd::{add_scaled, dot};

#[derive(Default)]
pub(in crate::archery::equilibrium) struct Gram {
    /// The lower triangle: row `i` has `i + 1` cells.
    rows: Vec<Vec<f64>>,
}

impl Gram {
    /// Appends a vector, given its products with those before it and with itself. It refuses one that
    /// those all but span.
    pub fn push(&mut self, mut products: Vec<f64>, square: f64) -> bool {
        self.forward(&mut products);
        let rest = square - dot(&products, &products);
        let is_new = rest > 1e-11 * square;
        if is_new {
            products.push(rest.sqrt());
            self.rows.push(products);
        }
        is_new
    }

    /// Takes a vector out. Each later row is then a cell too long, which a rotation mends.
    pub fn remove(&mut self, place: usize) {
        self.rows.remove(place);
        for at in place..self.rows.len() {
            let (kept, spare) = (self.rows[at][at], self.rows[at][at + 1]);
            let length = (kept * kept + spare * spare).sqrt();
            let (cos, sin) = (kept / length, spare / length);
            for row in &mut self.rows[at..] {
                let (one, other) = (row[at], row[at + 1]);
                (row[at], row[at + 1]) = (cos * one + sin * other, cos * other - sin * one);
            }
            self.rows[at].pop();
        }
    }

    /// Turns a target's products with the vectors into the weights that come nearest to it.
    pub fn solve(&self, values: &mut [f64]) {
        self.forward(values);
        for (at, row) in self.rows.iter().enumerate().rev() {
            values[at] /= row[at];
            let factor = -values[at];
            add_scaled(&mut values[..at], factor, row);
        }
    }

    fn forward(&self, values: &mut [f64]) {
        for (at, row) in self.rows.iter().enumerate() {
            values[at] = (values[at] - dot(&row[..at], values)) / row[at];
        }
    }
}

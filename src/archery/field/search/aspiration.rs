//! Aspiration search, which lowers the global bound of a proof that is far from done.
//!
//! A proof says little until it ends, since one open node is enough to hold its bound up. This is a
//! second branch and bound from the root, with a *cutoff* well above the incumbent, so it prunes
//! far sooner. If it finds no allocation that reaches the cutoff, the global bound is below that,
//! and the next one starts with a lower cutoff. Their work grows geometrically.

use super::Instance;
use super::node::Node;
use crate::archery::field::measure::Units;

/// How many times the work of the last search the next should take.
const GROWTH: f64 = 2.5;

/// A search is cheap if the proof seems to be so many times its work.
const CHEAP: f64 = 256.0;

/// The aspiration search under way.
pub(super) struct AspirationSearch {
    pub cutoff: Units,
    /// Its open nodes.
    pub stack: Vec<Node>,
    /// Its work so far.
    pub steps: u64,
    /// A guess at the fall in the cutoff that makes the work [`GROWTH`] times more.
    stride: f64,
    /// The cutoff and the work of the last search.
    last: Option<(Units, u64)>,
}

impl AspirationSearch {
    /// The first search, when the `best` value and the `bound` are these.
    pub fn new(instance: &Instance, best: Units, bound: Units) -> Self {
        // Too short a stride costs a few quick searches, and too long a one may never end.
        let stride = ((bound - best) as f64 / 24.0).max(4.0 * instance.gain_unit);
        Self { cutoff: bound, stack: vec![instance.root()], steps: 0, stride, last: None }
    }

    /// Whether it is likely to cost little beside the proof that `best` is the highest value.
    pub fn is_cheap(&self, best: Units) -> bool {
        GROWTH.powf((self.cutoff - best) as f64 / self.stride) > CHEAP
    }

    /// Learns the stride from this search, which is finished, and the one before it.
    pub fn finish(&mut self) {
        if let Some((cutoff, steps)) = self.last.replace((self.cutoff, self.steps)) {
            let strides = (self.steps as f64 / steps.max(1) as f64).log(GROWTH).max(0.0);
            self.stride = ((cutoff - self.cutoff).max(1) as f64 / strides).min(2.0 * self.stride);
        }
    }

    /// Starts afresh if the `bound` has fallen below the cutoff.
    pub fn keep_below(&mut self, instance: &Instance, best: Units, bound: Units) {
        if bound < self.cutoff {
            self.cutoff = (bound - self.stride as Units).max(bound - (bound - best) / 2);
            (self.stack, self.steps) = (vec![instance.root()], 0);
        }
    }
}

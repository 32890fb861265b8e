//! A mixed strategy.

use crate::archery::random::Random;
use crate::sort::CompactSort;

/// A list of allocations, each played with some probability.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    allocations: Vec<Vec<u64>>,
    probabilities: Vec<f64>,
}

impl Strategy {
    /// Plays distinct allocations in proportion to their weights, of which one must be positive.
    pub(super) fn new<'a>(weighted: impl IntoIterator<Item = (&'a Vec<usize>, f64)>) -> Self {
        let mut played: Vec<_> = weighted.into_iter().filter(|&(_, weight)| weight > 0.0).collect();
        played.compact_sort_by(|one, other| other.1.total_cmp(&one.1).then(other.0.cmp(one.0)));
        let total: f64 = played.iter().map(|(_, weight)| weight).sum();
        let widen = |counts: &[usize]| counts.iter().map(|&count| count as u64).collect();
        Self {
            allocations: played.iter().map(|(counts, _)| widen(counts)).collect(),
            probabilities: played.iter().map(|(_, weight)| weight / total).collect(),
        }
    }

    /// The allocations, likeliest first. There is at least one, and no two are the same.
    pub fn allocations(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.allocations.iter().map(Vec::as_slice)
    }

    /// The probability of each allocation. All are positive, and they sum to 1 but for rounding.
    pub fn probabilities(&self) -> &[f64] {
        &self.probabilities
    }

    /// Each allocation with its probability.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&[u64], f64)> {
        self.allocations().zip(self.probabilities.iter().copied())
    }

    /// The probabilities of 0, 1, 2, … arrows in `zone`, up to the most that is ever put there. It is
    /// empty if there is no such zone.
    pub fn spread(&self, zone: usize) -> Vec<f64> {
        let mut spread = Vec::new();
        for (allocation, probability) in self.iter() {
            if let Some(&count) = allocation.get(zone) {
                spread.resize(spread.len().max(count as usize + 1), 0.0);
                spread[count as usize] += probability;
            }
        }
        spread
    }

    /// Independent draws from the strategy, without end. The same seed gives the same draws, so an
    /// opponent who knows the seed knows them too.
    pub fn sample(&self, seed: u64) -> impl Iterator<Item = &[u64]> {
        let add = |sum: &mut f64, probability: &f64| {
            *sum += probability;
            Some(*sum)
        };
        let mut ends: Vec<f64> = self.probabilities.iter().scan(0.0, add).collect();
        // The last allocation takes whatever rounding has left.
        ends.pop();
        let mut random = Random::new(seed);
        std::iter::repeat_with(move || {
            let drawn = random.fraction();
            self.allocations[ends.partition_point(|&end| end <= drawn)].as_slice()
        })
    }
}

//! Sorting for wherever its speed does not matter.
//!
//! The standard library compiles its sort afresh for each call, to some 10 kB. These share one copy.

use std::cmp::Ordering;

pub(crate) trait CompactSort<T> {
    /// It is stable.
    fn compact_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn compact_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.compact_sort_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &|one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }
}

/// The swaps that put so many items in order.
fn swaps(items: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let (mut sources, mut swaps) = (Vec::from_iter(0..items), Vec::new());
    sources.sort_by(|&one, &other| compare(one, other));
    // Each cycle of the permutation is followed once, and its places are then their own sources.
    for start in 0..items {
        let mut place = start;
        while sources[place] != start {
            swaps.push((place, sources[place]));
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::oracle::seeded(200))]

        #[test]
        fn it_agrees_with_the_standard_sort(mut items in prop::collection::vec((0..9, 0..99), 0..40)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.compact_sort_by_key(|item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}

//! Selects the core: the items of least reduced cost. It takes one pass and no sort.

use crate::archery::knapsack::item::{Item, Load};

/// A key is a reduced cost, which needs 92 bits at most, above the item's place in an order that
/// alternates between the two sides of the break item.
const ALTERNATION_BITS: u32 = 32;

pub struct CoreItems {
    pub places: Vec<usize>,
    /// No flip of another item costs less.
    pub next_cost: i128,
}

impl CoreItems {
    /// The LP packs the items before `break_index`. Among equal costs, packed and unpacked items
    /// alternate, since a search needs both.
    pub fn find(items: &[Item], break_index: usize, lambda: Load, count: usize) -> Self {
        if items.len() <= count {
            return Self { places: (0..items.len()).collect(), next_cost: i128::MAX };
        }
        let key = |place: usize, reduced_cost: i128| {
            let alternation = if place < break_index {
                2 * (break_index - place) - 1
            } else {
                2 * (place - break_index)
            };
            reduced_cost << ALTERNATION_BITS | alternation as i128
        };
        // Partitioning has left cheap items around the break item, so they give a good first
        // threshold.
        let start = break_index.saturating_sub(count / 2).min(items.len() - count - 1);
        let around = (start..=start + count).map(|at| key(at, least_cost(&items[at], lambda)));
        let mut threshold = around.max().unwrap_or_default();

        // Thin the candidates whenever they double, so that most items cost one comparison.
        let mut keys = Vec::with_capacity(2 * count + 2);
        let mut highest_cost = threshold >> ALTERNATION_BITS;
        for (place, item) in items.iter().enumerate() {
            let reduced_cost = least_cost(item, lambda);
            if reduced_cost <= highest_cost && key(place, reduced_cost) <= threshold {
                keys.push(key(place, reduced_cost));
                if keys.len() > 2 * count + 1 {
                    threshold = *keys.select_nth_unstable(count).1;
                    highest_cost = threshold >> ALTERNATION_BITS;
                    keys.truncate(count + 1);
                }
            }
        }
        let (cheapest, next, _) = keys.select_nth_unstable(count);
        let place = |&key: &i128| match key as u32 as usize {
            alternation if alternation % 2 == 1 => break_index - alternation.div_ceil(2),
            alternation => break_index + alternation / 2,
        };
        Self { places: cheapest.iter().map(place).collect(), next_cost: *next >> ALTERNATION_BITS }
    }
}

/// No flip of `item` costs less. A half is no more efficient than its whole, so taking or dropping
/// it costs at least half as much.
#[inline]
fn least_cost(item: &Item, lambda: Load) -> i128 {
    let whole = item.load.reduced_gain(lambda).abs();
    if item.has_half { whole >> 1 } else { whole }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::archery::knapsack::Knapsack;
    use crate::oracle::seeded;

    fn items() -> impl Strategy<Value = Vec<Item>> {
        let item = (2..9_i64, 1..9_i64, any::<bool>()).prop_map(|(weight, half, has_half)| Item {
            load: Load { weight, gain: 2 * half },
            rank: 0,
            has_half,
            copies: 1,
        });
        prop::collection::vec(item, 0..60)
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_flip_outside_the_core_costs_less_than_the_next_cost(items in items(), capacity in 0..200_i64, count in 0..12_usize) {
            let knapsack = Knapsack::new(items, capacity);
            let (items, break_index, lambda) = (knapsack.items(), knapsack.before_break().len(), knapsack.break_item());
            let CoreItems { places, next_cost } = CoreItems::find(items, break_index, lambda, count);
            let others: Vec<usize> = (0..items.len()).filter(|it| !places.contains(it)).collect();
            prop_assert_eq!(others.len(), items.len().saturating_sub(count));
            for place in others {
                let default = if place < break_index { items[place].load } else { Load::NONE };
                for portion in items[place].portions().filter(|&portion| portion != default) {
                    prop_assert!((default - portion).reduced_gain(lambda) >= next_cost);
                }
            }
        }
    }
}

//! The LP relaxation: Dantzig's bound, and the reduced costs that fix most items.
//!
//! Pack items by falling efficiency (gain over weight). The first that does not fit is the *break
//! item*, and the LP fills the capacity with a fraction of it. Its efficiency λ is the Lagrange
//! multiplier of the capacity. For any packing that fits,
//!
//! ```text
//!     gain ≤ λ × capacity + Σ over its items (gain − λ × weight)
//! ```
//!
//! The LP packs just the items whose term is positive, so its value is the most that the right side
//! can be. To *flip* an item is to treat it otherwise than the LP does. That lowers the right side
//! by the item's *reduced cost*, |gain − λ × weight|. So the flips of a packing that meets a target
//! cost at most the *gap*, which is the bound less the target's gain.
//!
//! # Example
//!
//! The capacity is 9.
//!
//! | Item | A | B | C | D | E |
//! | --- | --- | --- | --- | --- | --- |
//! | Weight | 2 | 3 | 5 | 4 | 3 |
//! | Gain | 10 | 12 | 15 | 8 | 3 |
//! | Efficiency | 5 | 4 | 3 | 2 | 1 |
//! | Reduced cost | 4 | 3 | 0 | 4 | 6 |
//!
//! A and B fit, and C is the break item, so λ = 3. The bound is 10 + 12 + 3 × 4 = 34. Say that the
//! incumbent is A, B and D, which gain 30. The target is then 31, and the gap 3. Flipping A, D or E
//! costs more, so A is fixed in, and D and E out. Only B and C are *free*. With A they gain at most
//! 25, so 30 is optimal.
//!
//! # Cost
//!
//! Linear. As in Balas and Zemel's method, the break item is found by partitioning, and the items
//! are never sorted.

mod core_items;
mod fixing;
mod reduced;

pub use reduced::ReducedKnapsack;

use super::item::{Item, Load};

/// The size of the sample from which the break item's efficiency is guessed.
const SAMPLE: usize = 16;

/// A knapsack with its LP solution: the items are partitioned around the break item.
pub struct Knapsack {
    items: Vec<Item>,
    capacity: i64,
    /// The items before this one are at least as efficient, and those after it at most. If all
    /// items fit, it is their number.
    break_index: usize,
    /// The total of the items before the break item.
    break_load: Load,
}

impl Knapsack {
    pub fn new(items: Vec<Item>, capacity: i64) -> Self {
        let mut knapsack = Self { items, capacity, break_index: 0, break_load: Load::NONE };
        knapsack.find_break_item(knapsack.items.len());
        knapsack
    }

    pub fn capacity(&self) -> i64 {
        self.capacity
    }

    pub fn set_capacity(&mut self, capacity: i64) {
        self.capacity = capacity;
        let room = capacity - self.break_load.weight;
        if room < 0 {
            let end = std::mem::take(&mut self.break_index);
            self.break_load = Load::NONE;
            self.find_break_item(end);
        } else if self.items.get(self.break_index).is_some_and(|next| next.load.weight <= room) {
            self.find_break_item(self.items.len());
        }
    }

    /// Quickselect by weight: narrows `break_index..end` until only the break item is left.
    fn find_break_item(&mut self, mut end: usize) {
        let (mut guesses, mut places) = (true, vec![0; end - self.break_index]);
        while self.break_index < end {
            let range = &mut self.items[self.break_index..end];
            let size = range.len();
            let room = self.capacity - self.break_load.weight;
            let guessed =
                (guesses && size >= SAMPLE).then(|| partition_at_guess(range, room, &mut places));
            let ahead = guessed.unwrap_or_else(|| partition_at_median(range));
            let (weight, gain) = range[..ahead].iter().fold((0, 0), |(weight, gain), item| {
                (weight + i128::from(item.load.weight), gain + item.load.gain)
            });
            if weight <= room.into() {
                self.break_load = self.break_load + Load { weight: weight as i64, gain };
                self.break_index += ahead;
            } else {
                // A median is in its place for good, so it need not be looked at again.
                end = self.break_index + ahead - usize::from(guessed.is_none());
            }
            // Halving is slower than a good guess, but it cannot be misled.
            guesses &= end - self.break_index < size - size / 8;
        }
    }

    /// The break item's load, whose slope is the multiplier λ. If all items fit, λ is 0.
    pub fn break_item(&self) -> Load {
        self.items.get(self.break_index).map_or(Load { weight: 1, gain: 0 }, |item| item.load)
    }

    /// Dantzig's bound. It holds for any `capacity`, and is tightest at the knapsack's own.
    pub fn lp_bound(&self, capacity: i64) -> i64 {
        let lambda = self.break_item();
        let extra = i128::from(capacity - self.break_load.weight) * i128::from(lambda.gain);
        self.break_load.gain + extra.div_euclid(lambda.weight.into()) as i64
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The items that The LP packs whole.
    pub fn before_break(&self) -> &[Item] {
        &self.items[..self.break_index]
    }

    pub fn into_items(self) -> Vec<Item> {
        self.items
    }
}

/// Moves the better half to the front, with the median last among them, and counts them.
fn partition_at_median(items: &mut [Item]) -> usize {
    items.select_nth_unstable_by(items.len() / 2, |one, other| one.load.by_efficiency(other.load));
    items.len() / 2 + 1
}

/// Guesses from a sample the efficiency at which `room` runs out, moves the more efficient items to
/// the front, and counts them. `places` is scratch.
fn partition_at_guess(items: &mut [Item], room: i64, places: &mut [u32]) -> usize {
    let stride = items.len() / SAMPLE;
    let mut sample: [Load; SAMPLE] = std::array::from_fn(|place| items[place * stride].load);
    sample.sort_unstable_by(|one, other| one.by_efficiency(*other));
    let mut left = room / stride as i64;
    let fits = |load: &&Load| {
        left -= load.weight;
        left >= 0
    };
    // Err towards the middle, so that the break item is likely to be in the smaller part.
    let fitting = sample.iter().take_while(fits).count();
    let pivot = sample[if fitting < SAMPLE / 2 { fitting + 1 } else { fitting - 2 }];

    // Listing each place at both ends leaves no branch to mispredict, and few items to move.
    let (places, mut ahead) = (&mut places[..items.len()], 0);
    for (place, item) in items.iter().enumerate() {
        places[ahead] = place as u32;
        places[items.len() - 1 - (place - ahead)] = place as u32;
        ahead += usize::from(item.load.reduced_gain(pivot) > 0);
    }
    let (better, worse) = places.split_at(ahead);
    let pairs = better.iter().rev().zip(worse.iter().rev());
    for (&late, &early) in pairs.take_while(|(late, early)| late > early) {
        items.swap(late as usize, early as usize);
    }
    ahead
}

//! Reduced-cost fixing, by the test of Dembo and Hammer: an item keeps its LP value if flipping it
//! costs more than the gap.
//!
//! Invariant: if the best packing meets the target, it flips only free items. Cost: linear, and a
//! sort of the free items for dominance.

use crate::archery::knapsack::item::{Item, Load};

pub struct ReducedCostFixing<'a> {
    items: &'a [Item],
    /// The LP packs the items before this one.
    break_index: usize,
    lambda: Load,
    gap: i128,
    /// The best packing halves no item that gains more.
    richest_halved: i64,
    /// The places of the items that have a flip within the gap.
    pub free: Vec<usize>,
}

impl<'a> ReducedCostFixing<'a> {
    pub fn new(items: &'a [Item], break_index: usize, lambda: Load, gap: i128) -> Self {
        let mut all =
            Self { items, break_index, lambda, gap, richest_halved: i64::MAX, free: Vec::new() };
        let (mut free, mut any_half) = (Vec::new(), false);
        for (index, item) in items.iter().enumerate() {
            any_half |= item.has_half;
            let is_free = match item.has_half {
                true => all.reduced_cost(index) <= gap || all.can_halve(index),
                false => item.load.reduced_gain(lambda).abs() <= gap,
            };
            if is_free {
                free.push(index);
            }
        }
        if any_half {
            // Any half saves one unit of weight, so only the poorest packed item is worth halving.
            let is_packed = |&&index: &&usize| index < break_index && all.reduced_cost(index) > gap;
            let gains = free.iter().filter(is_packed).map(|&index| items[index].load.gain);
            all.richest_halved = gains.min().unwrap_or(i64::MAX);
            free.retain(|&index| all.reduced_cost(index) <= gap || all.can_halve(index));
        }
        Self { free, ..all }
    }

    /// Of items with equal gain the best packing takes the lightest. So to add one is to add all
    /// the lighter ones, and to drop one is to drop all the heavier ones: their reduced costs add
    /// up.
    pub fn apply_dominance(&mut self) {
        let class = |index: usize| {
            let item = &self.items[index];
            (item.load.gain, item.has_half, index < self.break_index)
        };
        let mut candidates = std::mem::take(&mut self.free);
        candidates.sort_unstable_by_key(|&index| {
            (class(index), self.items[index].load.weight, self.items[index].rank)
        });
        let mut free = Vec::new();
        for group in candidates.chunk_by_mut(|&one, &other| class(one) == class(other)) {
            if group[0] < self.break_index {
                group.reverse();
            }
            let mut total = 0;
            free.extend(group.iter().copied().filter(|&index| {
                total += self.reduced_cost(index);
                total <= self.gap || self.can_halve(index)
            }));
        }
        self.free = free;
    }

    /// Whether the best packing might have half of `item`.
    #[inline]
    pub fn allow_half(&self, item: &Item) -> bool {
        self.half(item).is_some_and(|half| {
            item.load.reduced_gain(self.lambda).max(0) - half.reduced_gain(self.lambda) <= self.gap
        })
    }

    /// The least cost of packing some of an item that the LP leaves out, or of dropping all of one
    /// that it packs.
    #[inline]
    fn reduced_cost(&self, index: usize) -> i128 {
        let item = &self.items[index];
        let half = self.half(item).filter(|_| index >= self.break_index);
        let whole = item.load.reduced_gain(self.lambda).abs();
        half.map_or(whole, |half| whole.min(-half.reduced_gain(self.lambda)))
    }

    /// Whether halving an item that the LP packs is within the gap.
    #[inline]
    fn can_halve(&self, index: usize) -> bool {
        index < self.break_index && self.allow_half(&self.items[index])
    }

    #[inline]
    fn half(&self, item: &Item) -> Option<Load> {
        item.half().filter(|_| item.load.gain <= self.richest_halved)
    }
}

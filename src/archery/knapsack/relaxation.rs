//! The fractional relaxation, found in linear time, and the items that it settles.

use std::cmp::Ordering;

use super::item::{Item, Load, Packing};

/// Items, split at the first one that no longer fits when they are packed by rate.
pub struct Knapsack {
    items: Vec<Item>,
    capacity: i64,
    /// The items before this one have at least its rate, and those after it at most.
    split: usize,
    /// The total of the items before `split`.
    base: Load,
}

/// A knapsack in which all but the open items follow the relaxation.
pub struct Reduced<'a> {
    pub open: Vec<Item>,
    /// The total of the other items that are packed.
    pub packed: Load,
    /// The items before the split, and the places of the open ones among them.
    inside: &'a [Item],
    open_inside: Vec<usize>,
}

impl Reduced<'_> {
    /// Adds the decided items to a packing of the open ones.
    pub fn complete(&self, mut packing: Packing) -> Packing {
        packing.picks.reserve(self.inside.len());
        let mut open = self.open_inside.iter().peekable();
        for (index, item) in self.inside.iter().enumerate() {
            if open.next_if_eq(&&index).is_none() {
                packing.pack(item, item.load);
            }
        }
        packing
    }
}

impl Knapsack {
    pub fn new(items: Vec<Item>, capacity: i64) -> Self {
        let mut knapsack = Self { items, capacity, split: 0, base: Load::NONE };
        knapsack.find_split(knapsack.items.len());
        knapsack
    }

    pub fn capacity(&self) -> i64 {
        self.capacity
    }

    pub fn set_capacity(&mut self, capacity: i64) {
        self.capacity = capacity;
        let room = capacity - self.base.weight;
        if room < 0 {
            let end = std::mem::take(&mut self.split);
            self.base = Load::NONE;
            self.find_split(end);
        } else if self.items.get(self.split).is_some_and(|next| next.load.weight <= room) {
            self.find_split(self.items.len());
        }
    }

    /// Halves `split..end` by rate until only the item that does not fit is left.
    fn find_split(&mut self, mut end: usize) {
        while self.split < end {
            let range = &mut self.items[self.split..end];
            let middle = range.len() / 2;
            range.select_nth_unstable_by(middle, |one, other| one.load.by_rate(other.load));
            let total = range[..=middle].iter().fold(self.base, |total, item| Load {
                weight: total.weight.saturating_add(item.load.weight),
                gain: total.gain + item.load.gain,
            });
            if total.weight <= self.capacity {
                (self.base, self.split) = (total, self.split + middle + 1);
            } else {
                end = self.split + middle;
            }
        }
    }

    /// What a unit of capacity is worth at the split.
    fn rate(&self) -> Load {
        self.items.get(self.split).map_or(Load { weight: 1, gain: 0 }, |item| item.load)
    }

    /// A gain that no packing within `capacity` exceeds. It is tightest at the knapsack's own.
    pub fn bound_at(&self, capacity: i64) -> i64 {
        let rate = self.rate();
        let extra = i128::from(capacity - self.base.weight) * i128::from(rate.gain);
        self.base.gain + extra.div_euclid(rate.weight.into()) as i64
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// How the number of copies that the relaxation packs, with a part of one, compares to `count`.
    pub fn compare_copies(&self, count: i64) -> Ordering {
        let whole: i64 = self.items[..self.split].iter().map(|item| i64::from(item.copies)).sum();
        let Some(cut) = self.items.get(self.split) else { return whole.cmp(&count) };
        let part = i128::from(self.capacity - self.base.weight) * i128::from(cut.copies);
        part.cmp(&(i128::from(count - whole) * i128::from(cut.load.weight)))
    }

    /// Leaves open only the `size` items that are closest to the rate at the split. A good packing
    /// is usually among them, but this proves nothing.
    pub fn core(&self, size: usize) -> Reduced<'_> {
        let rate = self.rate();
        let (gain, weight) = (rate.gain as f64, rate.weight as f64);
        let distance = |item: &Item| {
            (item.load.gain as f64 * weight - item.load.weight as f64 * gain).abs().to_bits()
        };
        // Thin the candidates whenever they double, so that most items cost one comparison.
        let (mut nearest, mut cutoff) = (Vec::with_capacity(2 * size + 1), u64::MAX);
        for (index, item) in self.items.iter().enumerate() {
            if distance(item) < cutoff {
                nearest.push((distance(item), index));
                if nearest.len() > 2 * size {
                    cutoff = nearest.select_nth_unstable(size).1.0;
                    nearest.truncate(size);
                }
            }
        }
        nearest.sort_unstable();
        nearest.truncate(size);
        self.leaving_open(nearest.into_iter().map(|(_, index)| index).collect())
    }

    /// Decides every item on which all the packings that could be best, and that gain at least
    /// `gain`, agree. `None` if the relaxation shows that there are none.
    ///
    /// Each departure from the relaxation's own choice has a price, and the prices of a packing's
    /// departures cannot exceed the gap between the relaxation and `gain`.
    pub fn reduce(&self, gain: i64) -> Option<Reduced<'_>> {
        let rate = self.rate();
        let gap = (self.base - Load { weight: self.capacity, gain }).excess_over(rate);
        if gap < 0 {
            return None;
        }
        // The least price of packing some of an item outside, or of dropping all of one inside.
        let price = |index: usize| {
            let item = &self.items[index];
            let half = item.half().filter(|_| index >= self.split);
            let whole = item.load.excess_over(rate).abs();
            half.map_or(whole, |half| whole.min(-half.excess_over(rate)))
        };
        let can_halve = |index: usize| {
            let item = &self.items[index];
            let half = item.half().filter(|_| index < self.split);
            half.is_some_and(|half| (item.load - half).excess_over(rate) <= gap)
        };
        let mut candidates: Vec<usize> = (0..self.items.len())
            .filter(|&index| price(index) <= gap || can_halve(index))
            .collect();

        // Of items with equal gain the best packing takes the lightest. So to add one is to add all
        // the lighter ones, and to drop one is to drop all the heavier ones: their prices add up.
        let class = |index: usize| {
            let item = &self.items[index];
            (item.load.gain, item.halves, index < self.split)
        };
        candidates.sort_unstable_by_key(|&index| {
            (class(index), self.items[index].load.weight, self.items[index].rank)
        });
        let mut open = Vec::new();
        for alike in candidates.chunk_by_mut(|&one, &other| class(one) == class(other)) {
            if alike[0] < self.split {
                alike.reverse();
            }
            let mut total = 0;
            open.extend(alike.iter().copied().filter(|&index| {
                total += price(index);
                total <= gap || can_halve(index)
            }));
        }
        Some(self.leaving_open(open))
    }

    /// Follows the relaxation on every item but those at `open`.
    fn leaving_open(&self, mut open: Vec<usize>) -> Reduced<'_> {
        open.sort_unstable();
        let items = open.iter().map(|&index| self.items[index]).collect();
        open.truncate(open.partition_point(|&index| index < self.split));
        let packed = open.iter().fold(self.base, |load, &index| load - self.items[index].load);
        Reduced { open: items, packed, inside: &self.items[..self.split], open_inside: open }
    }
}

//! A knapsack with most items fixed at their LP values: by choice for a core, which is a heuristic,
//! or by reduced costs, which is exact. Both take linear time.

use super::Knapsack;
use super::core_items::CoreItems;
use super::fixing::ReducedCostFixing;
use crate::archery::knapsack::item::{Item, Load, Packing, Pick};

/// The free items as a knapsack of their own, and what the fixed ones add.
pub struct ReducedKnapsack<'a> {
    pub free: Knapsack,
    /// The total of the fixed items that are packed.
    pub packed: Load,
    /// The items before the break item, and the places of the free ones among them.
    before_break: &'a [Item],
    free_before_break: Vec<usize>,
    /// For a core: no flip of a fixed item costs less.
    least_cost: i128,
}

impl ReducedKnapsack<'_> {
    /// Adds the fixed items to a packing of the free ones.
    pub fn complete(&self, mut packing: Packing) -> Packing {
        packing.picks.reserve(self.before_break.len());
        let mut start = 0;
        for &end in self.free_before_break.iter().chain([&self.before_break.len()]) {
            let decided = self.before_break[start..end].iter();
            packing.picks.extend(decided.map(|&Item { rank, load, .. }| Pick { rank, load }));
            start = end + 1;
        }
        packing.load = packing.load + self.packed;
        packing
    }
}

impl Knapsack {
    /// The core: the `size` items of least reduced cost, with a `sample` of the others. A good
    /// packing usually flips only these.
    pub fn core(&self, size: usize, sample: usize) -> ReducedKnapsack<'_> {
        let CoreItems { mut places, next_cost } =
            CoreItems::find(&self.items, self.break_index, self.break_item(), size);
        let (count, sample) = (self.items.len() as u64, sample.min(self.items.len()) as u64);
        places.extend((0..sample).map(|place| (place * count / sample) as usize));
        ReducedKnapsack { least_cost: next_cost, ..self.fix_all_but(places) }
    }

    /// Whether every packing that meets `target` flips only items of `core`.
    pub fn core_suffices(&self, target: Load, core: &ReducedKnapsack) -> bool {
        self.gap(target) < core.least_cost
    }

    /// The most that the flips of a packing can cost if it meets `target`.
    fn gap(&self, target: Load) -> i128 {
        (self.break_load - target).reduced_gain(self.break_item())
    }

    /// Reduced-cost fixing. It keeps the best packing if that meets `target`, and is `None` if the
    /// LP bound shows that it does not.
    pub fn reduce(&self, target: Load) -> Option<ReducedKnapsack<'_>> {
        self.fixing(target).map(|fixing| self.apply(fixing))
    }

    /// [`reduce`](Self::reduce), which also uses dominance among items of equal gain, but sorts.
    pub fn reduce_with_dominance(&self, target: Load) -> Option<ReducedKnapsack<'_>> {
        let mut fixing = self.fixing(target)?;
        fixing.apply_dominance();
        Some(self.apply(fixing))
    }

    fn fixing(&self, target: Load) -> Option<ReducedCostFixing<'_>> {
        let gap = self.gap(target);
        (gap >= 0)
            .then(|| ReducedCostFixing::new(&self.items, self.break_index, self.break_item(), gap))
    }

    fn apply(&self, mut fixing: ReducedCostFixing) -> ReducedKnapsack<'_> {
        let mut reduced = self.fix_all_but(std::mem::take(&mut fixing.free));
        for item in &mut reduced.free.items {
            item.has_half = fixing.allow_half(item);
        }
        reduced
    }

    /// Fixes every item at its LP value, but for the break item and those at `free`.
    fn fix_all_but(&self, mut free: Vec<usize>) -> ReducedKnapsack<'_> {
        free.extend((self.break_index < self.items.len()).then_some(self.break_index));
        free.sort_unstable();
        free.dedup();
        let items = free.iter().map(|&index| self.items[index]).collect();
        free.truncate(free.partition_point(|&index| index < self.break_index));
        let packed =
            free.iter().fold(self.break_load, |load, &index| load - self.items[index].load);
        let knapsack = Self {
            items,
            capacity: self.capacity - packed.weight,
            break_index: free.len(),
            break_load: self.break_load - packed,
        };
        ReducedKnapsack {
            free: knapsack,
            packed,
            before_break: self.before_break(),
            free_before_break: free,
            least_cost: 0,
        }
    }
}

//! LP bounds on the complement of a packing, for a target that must be hit exactly.
//!
//! The items left out are then a packing too, of the total less the target, so their LP must reach
//! that. And the most items that fit on each side must add up to all of them. This shows when a
//! packing has too few items to be heavy enough, which no bound on its gain can see.

use super::IncrementalLp;
use crate::archery::knapsack::item::{Item, Load};

#[derive(Clone)]
pub struct ComplementBound {
    items: Vec<Item>,
    /// The total and the number of copies of the remaining items.
    total: Load,
    copies: i64,
    /// The LP of the items that are left out.
    gains_left: IncrementalLp,
    /// The LP with a gain of 1 for each copy. It is held twice, so that each cursor stays near its
    /// own questions.
    copies_left: IncrementalLp,
    copies_packed: IncrementalLp,
}

impl ComplementBound {
    /// `lp` is that of `items`. There is no bound if their total weight is too large to hold.
    pub fn new(items: &[Item], lp: &IncrementalLp) -> Option<Self> {
        let total = Load::total(items.iter().map(|item| item.load))?;
        let copies = IncrementalLp::new(
            items.iter().map(|item| Load { gain: item.copies.into(), ..item.load }),
        );
        Some(Self {
            items: items.to_vec(),
            total,
            copies: items.iter().map(|item| i64::from(item.copies)).sum(),
            gains_left: lp.clone(),
            copies_left: copies.clone(),
            copies_packed: copies,
        })
    }

    pub fn remove(&mut self, index: usize) {
        self.total = self.total - self.items[index].load;
        self.copies -= i64::from(self.items[index].copies);
        for lp in [&mut self.gains_left, &mut self.copies_left, &mut self.copies_packed] {
            lp.remove(index);
        }
    }

    pub fn restore(&mut self, index: usize) {
        self.total = self.total + self.items[index].load;
        self.copies += i64::from(self.items[index].copies);
        for lp in [&mut self.gains_left, &mut self.copies_left, &mut self.copies_packed] {
            lp.restore(index);
        }
    }

    /// Whether whole items might have just the weight of `packed`, and no more than its gain.
    #[inline]
    pub fn allow(&mut self, packed: Load) -> bool {
        let left = self.total - packed;
        self.gains_left.can_reach(left)
            && self.copies_packed.bound(packed.weight) + self.copies_left.bound(left.weight)
                >= self.copies
    }
}

//! The order in which the core expands. It costs one sort, and any order gives the same answer.

use std::cmp::Reverse;

use crate::archery::knapsack::bounds::{IncrementalLp, LagrangianBound, RelaxedChoice, Segment};
use crate::archery::knapsack::item::{Item, Load};

/// An item that is not decided yet.
#[derive(Clone, Copy)]
pub struct QueuedItem {
    pub index: usize,
    pub default: Load,
    pub reduced_cost: i128,
}

pub struct ItemQueue {
    /// The next item is the last.
    queued_items: Vec<QueuedItem>,
    /// For each item, the least reduced cost up to it.
    least_costs: Vec<i128>,
    /// The total of the defaults.
    defaults: Load,
    /// The λ of the reduced costs, unless they are those of a cardinality branch.
    lp_lambda: Option<Load>,
}

impl ItemQueue {
    /// By the distance of each efficiency from that of the last break item of `lp`, which tightens
    /// the LP bound of the others fastest. Among equals, packed and unpacked items alternate.
    pub fn by_efficiency(items: &[Item], lagrangian: &LagrangianBound, lp: &IncrementalLp) -> Self {
        let queued = |(index, item): (usize, &Item)| {
            let (past_break, reduced_cost) =
                (lp.past_break(index), lagrangian.relaxed_choice(item).reduced_cost);
            let alternation = if past_break < 0 { -2 * past_break - 1 } else { 2 * past_break };
            let distance = to_f32_fast(reduced_cost) / item.load.weight as f32;
            // Among items as efficient as the break item, only the LP knows which fit.
            let default = if past_break < 0 { item.load } else { Load::NONE };
            (
                u64::from(distance.to_bits()) << 32 | alternation as u64,
                QueuedItem { index, default, reduced_cost },
            )
        };
        Self::new(items.iter().enumerate().map(queued).collect(), Some(lagrangian.branch().lambda))
    }

    /// From the least reduced cost to the highest.
    pub fn by_reduced_cost(items: &[Item], lagrangian: &LagrangianBound) -> Self {
        let queued = |(index, item): (usize, &Item)| {
            let RelaxedChoice { default, reduced_cost } = lagrangian.relaxed_choice(item);
            (
                to_f32_fast(reduced_cost).to_bits().into(),
                QueuedItem { index, default, reduced_cost },
            )
        };
        Self::new(items.iter().enumerate().map(queued).collect(), None)
    }

    fn new(mut keyed: Vec<(u64, QueuedItem)>, lp_lambda: Option<Load>) -> Self {
        keyed.sort_unstable_by_key(|&(key, _)| Reverse(key));
        let queued_items = keyed.into_iter().map(|(_, queued)| queued).collect();
        let mut queue =
            Self { queued_items, least_costs: Vec::new(), defaults: Load::NONE, lp_lambda };
        queue.recount();
        queue
    }

    fn recount(&mut self) {
        self.defaults =
            self.queued_items.iter().fold(Load::NONE, |total, queued| total + queued.default);
        self.least_costs.clear();
        self.least_costs.extend(self.queued_items.iter().scan(i128::MAX, |least, queued| {
            *least = queued.reduced_cost.min(*least);
            Some(*least)
        }));
    }

    /// The next item is the last.
    pub fn queued_items(&self) -> &[QueuedItem] {
        &self.queued_items
    }

    pub fn defaults(&self) -> Load {
        self.defaults
    }

    pub fn take_next(&mut self) -> Option<QueuedItem> {
        self.least_costs.pop();
        self.queued_items.pop().inspect(|queued| self.defaults = self.defaults - queued.default)
    }

    pub fn take_all(&mut self, is_taken: impl Fn(&QueuedItem) -> bool) -> Vec<QueuedItem> {
        let taken: Vec<QueuedItem> =
            self.queued_items.extract_if(.., |queued| is_taken(queued)).collect();
        if !taken.is_empty() {
            self.recount();
        }
        taken
    }

    /// A line that bounds what the remaining items can make up with one flip or more.
    pub fn bound_with_a_flip(&self) -> Option<Segment> {
        let (slope, reduced_cost) = self.lp_lambda.zip(self.least_costs.last())?;
        let loss = (reduced_cost / i128::from(slope.weight)).min((i64::MAX / 4).into()) as i64;
        Some(Segment { start: self.defaults - Load::of_gain(loss), slope })
    }
}

/// A reduced cost as a float, sooner than the exact conversion gives it.
#[inline]
fn to_f32_fast(reduced_cost: i128) -> f32 {
    (reduced_cost >> 64) as i64 as f32 * 2_f32.powi(64) + reduced_cost as u64 as f32
}

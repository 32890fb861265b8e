//! The depth-first part of the branch and bound, and what is done at each node: propagate, bound,
//! prune, reduce the region, and branch.
//!
//! Invariant: an allocation is dropped only if it cannot beat the incumbent, in value or by the
//! tie-break. So the answer does not depend on the order of the search.

use std::sync::Arc;

use super::Worker;
use crate::Limit;
use crate::archery::field::lanes::{Kernel, Lanes, Margins};
use crate::archery::field::measure::Units;
use crate::archery::field::search::Instance;
use crate::archery::field::search::active_wars::ActiveWars;
use crate::archery::field::search::bound::BoundBuilder;
use crate::archery::field::search::bound::separable::SeparableBound;
use crate::archery::field::search::branching::choose_split;
use crate::archery::field::search::node::Node;
use crate::archery::field::search::region::Region;

/// How often the bound's maximiser is scored, in case it beats the incumbent.
const VISITS_PER_TRIAL: u64 = 16;

/// A region that reduction leaves with less than this part of its volume is bounded again without
/// branching.
const SHRUNK: f64 = 0.25;

/// The weight of a node's bound in that of each child, and in its own when it is bounded again.
const WEIGHT_IN_CHILD: f32 = 0.27;
const WEIGHT_IN_ITSELF: f32 = 0.48;

impl Worker<'_> {
    /// Searches the stack until it is empty, or the steps come to `end`.
    pub(super) fn dive(&mut self, end: u64) -> Result<(), Limit> {
        self.instance.tuning.engine.run(Dive { end, worker: self })
    }

    /// The least value with which an allocation in a tight region could replace the incumbent, and
    /// reach the cutoff of any aspiration search.
    fn target(&self, region: &Region) -> Units {
        let Instance { wanted, domains, .. } = self.instance;
        self.incumbent.target(domains, region, *wanted).max(self.cutoff)
    }

    /// Bounds a node, and stacks the children that may hold a better allocation.
    #[inline(always)]
    fn visit<L: Lanes, M: Margins<L>>(
        &mut self,
        node: Node,
        wars: ActiveWars,
    ) -> Result<(), Limit> {
        let Node { mut region, bound, warm_start } = node;
        let instance @ Instance { domains, tuning, .. } = self.instance;

        // Propagate, and prune by the inherited bound.
        self.queue.refresh(&mut self.incumbent);
        if bound == self.incumbent.value {
            self.incumbent.drop_tie_losers(domains, &mut region);
        }
        if !region.tighten(domains) || bound < self.target(&region) {
            return Ok(());
        }

        // Build the separable bound. With every war decided, the node is a leaf.
        let (entries, left_out) = wars.entries(instance);
        let mut shared =
            warm_start.unwrap_or_else(|| SeparableBound::guess(instance, &region).into());
        let separable = Arc::make_mut(&mut shared);
        separable.restrict::<L>(instance, &region);
        let corner_value = self.builder.build::<L, M>(
            instance,
            (entries, left_out),
            &region,
            separable,
            &mut self.meter,
        )?;
        let pieces = self.builder.pieces;
        self.steps += ((entries.block_count() + 1) * pieces * instance.cost_factor()) as u64;
        self.visits += 1;
        if self.builder.undecided.lanes == 0 {
            self.offer(corner_value, region.complete(domains, &region.low));
            // Only the relaxed wars can still tell its allocations apart.
            if wars.has_relaxed() && corner_value >= self.target(&region) {
                self.stack.push((Node { region, bound, warm_start: Some(shared) }, wars));
                self.restore_relaxed();
            }
            return Ok(());
        }

        // Maximise it within the budget, and prune.
        let knapsack_bound = self.knapsack.solve::<L>(separable, region.spare(domains) as usize);
        let steps = pieces * self.knapsack.steps_per_piece();
        self.steps += steps as u64;
        self.meter.spend(steps)?;
        let bound = bound.min(knapsack_bound).min(corner_value);
        let target = self.target(&region);
        if bound < target {
            return Ok(());
        }

        if self.visits % VISITS_PER_TRIAL == 1 {
            let allocation = region.complete(domains, &self.knapsack.maximiser(separable));
            self.offer(left_out + instance.value_against::<L, M>(entries, &allocation), allocation);
        }

        // Cut off the pieces that cannot reach the target, and branch on what is left.
        let (volume, corner) = (region.volume(), region.high.clone());
        let tables = self.knapsack.reduce_region::<L>(separable, target, &mut region);
        let gap = ((knapsack_bound - target) as f64 / instance.gain_unit) as f32;
        separable.update_chances::<L>(tables, gap);
        if region.tighten(domains) {
            if !wars.has_relaxed() {
                self.restore_at = self.visits + tuning.relaxed_visits;
            }
            let BoundBuilder { undecided, active, .. } = &self.builder;
            let wars = wars.reduced::<L, M>(instance, [undecided, active], &corner, corner_value);
            let split_at = if region.volume() < volume * SHRUNK {
                None
            } else {
                // With every zone inside one piece, a piece may still span several breakpoints.
                self.incumbent
                    .tie_split(domains, &region, bound)
                    .or_else(|| choose_split::<L>(instance, separable, tables, &region, gap))
                    .or_else(|| region.middle())
            };
            separable.weight = if split_at.is_some() { WEIGHT_IN_CHILD } else { WEIGHT_IN_ITSELF };
            self.branch(Node { region, bound, warm_start: Some(shared) }, split_at, wars);
        }
        Ok(())
    }

    pub(super) fn restore_relaxed(&mut self) {
        self.stack.iter_mut().for_each(|(_, wars)| wars.restore_relaxed());
    }

    fn branch(&mut self, node: Node, split_at: Option<(usize, u16)>, wars: ActiveWars) {
        let Some((zone, count)) = split_at else {
            return self.stack.push((node, wars));
        };
        let mut children = node.region.split(zone, count);
        // A higher value is more often in the child with fewer arrows, and the tie-break wants
        // more.
        if node.bound > self.incumbent.value {
            children.reverse();
        }
        for region in children {
            let child = Node { region, bound: node.bound, warm_start: node.warm_start.clone() };
            self.stack.push((child, wars.clone()));
        }
    }
}

/// Depth-first search, until the worker's steps come to `end`.
struct Dive<'w, 'a> {
    worker: &'w mut Worker<'a>,
    end: u64,
}

impl Kernel for Dive<'_, '_> {
    type Output = Result<(), Limit>;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output {
        let Self { worker, end } = self;
        while worker.steps < end
            && let Some((node, wars)) = worker.stack.pop()
        {
            worker.visit::<L, M>(node, wars)?;
            if worker.visits == worker.restore_at {
                worker.restore_relaxed();
            }
        }
        Ok(())
    }
}

//! One thread of the branch and bound. It takes the node with the highest bound, [dives](dive)
//! below it for a turn, and hands back what is left. Between turns it anneals, and
//! [advances the aspiration search](aspire).

mod aspire;
mod dive;

use super::active_wars::ActiveWars;
use super::anneal::Anneal;
use super::bound::BoundBuilder;
use super::bound::knapsack::MultipleChoiceKnapsack;
use super::bound::separable::SeparableBound;
use super::domains::Counts;
use super::incumbent::Incumbent;
use super::node::Node;
use super::node_queue::NodeQueue;
use super::{Instance, Tuning};
use crate::Limit;
use crate::archery::field::Field;
use crate::archery::field::lanes::LANES;
use crate::archery::field::measure::Units;
use crate::archery::field::packed_entries::PackedEntries;
use crate::archery::random::Random;
use crate::limits::Meter;

/// The steps of branch and bound for each step of annealing that found nothing.
const PATIENCE: u64 = 32;

pub(super) struct Worker<'a> {
    instance: &'a Instance<'a>,
    queue: &'a NodeQueue,
    meter: Meter<'a>,
    number: usize,
    incumbent: Incumbent,
    stack: Vec<(Node, ActiveWars)>,
    builder: BoundBuilder,
    knapsack: MultipleChoiceKnapsack,
    random: Random,
    /// The work on the proof so far. A few seconds of it would overflow 32 bits.
    steps: u64,
    /// The `steps` at which to anneal again.
    next_anneal: u64,
    /// The length of the next annealing run.
    moves: u64,
    visits: u64,
    /// The `visits` at which to restore all relaxed wars.
    restore_at: u64,
    turns: u64,
    /// During an aspiration search, the value below which nodes are pruned.
    cutoff: Units,
}

impl<'a> Worker<'a> {
    pub fn new(
        instance: &'a Instance<'a>,
        queue: &'a NodeQueue,
        meter: &Meter<'a>,
        number: usize,
    ) -> Self {
        Self {
            instance,
            queue,
            meter: meter.clone(),
            number,
            incumbent: queue.incumbent(),
            stack: Vec::new(),
            builder: BoundBuilder::default(),
            knapsack: MultipleChoiceKnapsack::new(instance.gain_unit, instance.tuning.cells),
            random: Random::new(number as u64),
            steps: 0,
            next_anneal: 0,
            moves: instance.tuning.moves,
            visits: 0,
            restore_at: 0,
            turns: 0,
            cutoff: Units::MIN,
        }
    }

    /// The memory that a thread needs, without subsets of the entries.
    pub fn bytes(field: &Field, tuning: Tuning) -> usize {
        let (zones, blocks) = (field.zones(), PackedEntries::most_blocks(field.entry_count()));
        let margins = 2 * blocks * LANES * if tuning.engine.wide { 8 } else { 2 };
        let depth = 2 * zones * (usize::from(field.arrows) + 2).ilog2() as usize;
        // An aspiration search has a stack too.
        let stack = 2 * depth * SeparableBound::bytes(zones);
        margins
            + stack
            + BoundBuilder::bytes(zones, blocks)
            + MultipleChoiceKnapsack::bytes(zones, tuning.cells)
    }

    /// Works until the search is over, but for at most `turns`.
    pub fn work(mut self, turns: u64) -> Result<(), Limit> {
        for _ in 0..turns {
            if !self.take_turn()? {
                break;
            }
        }
        self.give_back();
        Ok(())
    }

    /// Works for one turn. Returns `false` if the search was over.
    pub fn take_turn(&mut self) -> Result<bool, Limit> {
        self.turns += 1;
        if self.aspire().inspect_err(|_| self.queue.stop())? {
            return Ok(true);
        }
        if self.stack.is_empty() {
            let Some(node) = self.queue.take(self.number) else { return Ok(false) };
            self.stack.push((node, ActiveWars::default()));
        }
        self.turn().inspect_err(|_| self.queue.stop())?;
        // With the queue full, diving on keeps the memory bounded.
        if self.stack.is_empty() || self.queue.has_room() {
            self.give_back();
        }
        Ok(true)
    }

    fn give_back(&mut self) {
        self.queue.give_back(self.number, self.stack.drain(..).map(|(node, _)| node));
    }

    fn turn(&mut self) -> Result<(), Limit> {
        self.anneal_if_due()?;
        self.dive(self.steps + self.instance.tuning.turn)
    }

    fn anneal_if_due(&mut self) -> Result<(), Limit> {
        let mut annealed = 0;
        while self.steps >= self.next_anneal && annealed < self.instance.tuning.turn {
            annealed += self.anneal()?;
        }
        self.note_progress();
        Ok(())
    }

    fn note_progress(&mut self) {
        self.queue.refresh(&mut self.incumbent);
        let measure = self.instance.measure;
        self.meter.note(measure.reached(self.incumbent.value), measure.bound(self.queue.bound()));
    }

    /// Each run is longer than the last, and one that finds something is followed at once.
    /// Returns the steps that the run took.
    fn anneal(&mut self) -> Result<u64, Limit> {
        self.note_progress();
        let (instance, moves, start) =
            (self.instance, self.moves, self.incumbent.allocation.clone());
        let mut anneal = Anneal::new(instance, start.clone(), moves);
        if self.queue.bound() == self.incumbent.value {
            anneal.bias_to_first_zone(self.random.fraction());
        }
        let outcome = anneal.run(&mut self.random, &mut self.meter);
        let steps = (moves
            * Anneal::steps_per_move(instance.entries.block_count(), &instance.scorer))
        .max(1);
        if let Some(found) = anneal.into_best().filter(|found| *found != start) {
            self.offer(instance.value(&found), found);
        }
        if self.incumbent.allocation == start {
            self.next_anneal = self.steps.saturating_add(steps.saturating_mul(PATIENCE));
        }
        self.moves += moves / 4;
        outcome.map(|()| steps)
    }

    fn offer(&mut self, value: Units, mut allocation: Counts) {
        let domains = &self.instance.domains;
        if value >= self.incumbent.value {
            domains.canonicalise(&mut allocation);
            if self.incumbent.loses_to(domains, &allocation, value) {
                // The arrows that were just moved may have taken a zone.
                let value = self.instance.value(&allocation);
                self.queue.offer(domains, allocation, value);
                self.queue.refresh(&mut self.incumbent);
            }
        }
    }
}

/// A thread that panics must not leave the others waiting for its nodes.
impl Drop for Worker<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.queue.stop();
        }
    }
}

//! Branch and bound for the goals that tie the zones together. `docs/methods/field.md` walks
//! through it.
//!
//! A node is a *region*: a lowest and a highest count for each zone. Everything rests on one fact,
//! that more arrows in a zone never hurt.
//!
//! A *war* is one game against one *entry*, an opponent's allocation. A region's two *corners* put
//! every zone at its lowest count, or every zone at its highest, whatever the budget. A *piece* is a
//! run of one zone's counts that the bound values alike.
//!
//! | Part | Module |
//! | --- | --- |
//! | The upper bound, with a worked example | [`bound`] |
//! | Processing a node: propagate, bound, prune, reduce, branch | [`worker`] |
//! | The variables' domains, and propagation of the budget | [`domains`], [`region`] |
//! | The branching rule | [`branching`] |
//! | Node selection | [`node_queue`] |
//! | The best allocation so far, and the tie-break | [`incumbent`] |
//! | The wars that a subtree still looks at | [`active_wars`] |
//! | The primal heuristic | [`anneal`] |
//! | A better global bound before the proof ends | [`aspiration`] |
//!
//! Under a contest's own scoring more arrows may hurt. [`decomposition`] then takes the place of the
//! bound and the worker, and [`local_search`] of the annealing.
//!
//! Invariant: every allocation that could replace the incumbent is in an open node. Cost: the nodes
//! grow exponentially with the zones, and each takes one pass over the entries.
//!
//! The constants that steer it change the speed and never the answer. They were fitted together,
//! for the least work on seeded fields of 10 to 15 zones and on Riddler rounds 1 and 2.

mod active_wars;
mod anneal;
mod aspiration;
mod bound;
mod branching;
pub(super) mod decomposition;
#[cfg(any(feature = "jobs", test))]
#[doc(hidden)]
pub mod distributed;
mod domains;
mod heuristic;
mod incumbent;
pub(super) mod local_search;
mod multi_start;
mod node;
mod node_queue;
mod region;
mod worker;

use anneal::Anneal;
pub(super) use anneal::Exclusion;
use bound::linked_zones::LinkedZones;
use domains::Domains;
pub(super) use heuristic::Heuristic;
use node::Node;
use node_queue::NodeQueue;
use region::Region;
use worker::Worker;

use super::lanes::{Engine, Kernel, LANES, Lanes, Margins, Scratch};
use super::measure::{Measure, Units};
use super::packed_entries::PackedEntries;
use super::scorer::{WarScorer, doubled};
use super::{Field, FieldReply, Goal};
use crate::Limits;
use crate::archery::threads::on_threads;
use crate::archery::tie_break::Wanted;
use crate::limits::Meter;

/// Choices that change the speed of the search and never its answer. Tests vary them to reach,
/// on small fields, the code that large ones need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub engine: Engine,
    /// The most pieces that a zone's step function has: from 2 to [`LANES`].
    pub pieces: usize,
    /// The most cells that the knapsack divides the spare arrows into. Not fitted: it is enough to
    /// count 100 arrows one by one.
    pub cells: usize,
    /// The steps of work in a *turn*, after which a thread hands its open nodes back.
    pub turn: u64,
    /// The moves of the first annealing run.
    /// Not fitted: a thorough run, but no longer than a turn.
    pub moves: u64,
    /// A war is [relaxed](active_wars) if its proportional inequality is expected to pass its stake
    /// by so many 32,768ths.
    pub relax_threshold: i16,
    /// The node visits after which relaxed wars are restored.
    pub relaxed_visits: u64,
    /// One turn in so many comes with a turn of aspiration search, even where that is not cheap.
    pub turns_per_aspiration: u64,
    /// The steps that aspiration searches plan for. By default they are what the time limit allows.
    pub budget: Option<f64>,
}

impl Tuning {
    pub fn of(measure: Measure) -> Self {
        let (field, scorer, turn) = (measure.field, WarScorer::new(measure), 1 << 22);
        // Blocks are of 16 on any machine here, so that heuristics give the same answer on all.
        let affordable = turn / Anneal::steps_per_move(field.entry_count() / 16, &scorer);
        Self {
            engine: scorer.engine(),
            pieces: LANES,
            cells: (32 * field.zones()).max(128),
            turn,
            moves: Anneal::thorough_moves(field.zones()).min(affordable),
            relax_threshold: 10_000,
            relaxed_visits: 36,
            turns_per_aspiration: 64,
            budget: None,
        }
    }
}

/// The field and the goal, prepared for the search. Every thread reads it, and none changes it.
struct Instance<'a> {
    measure: Measure<'a>,
    wanted: Wanted,
    tuning: Tuning,
    domains: Domains,
    scorer: WarScorer,
    /// Only where a streak or a bonus links the zones.
    links: Option<LinkedZones>,
    entries: PackedEntries,
    /// The value of taking every zone in every war.
    perfect: Units,
    /// Half the most that a war of mean weight can count. Floats are kept in these units, so that
    /// the fitted constants suit any field.
    gain_unit: f64,
    /// The memory that each thread may fill with subsets of the entries.
    subset_bytes: usize,
}

impl<'a> Instance<'a> {
    fn new(measure: Measure<'a>, wanted: Wanted, tuning: Tuning, subset_bytes: usize) -> Self {
        let (field, scorer, perfect) = (measure.field, WarScorer::new(measure), measure.perfect());
        Self {
            measure,
            wanted,
            tuning,
            domains: Domains::new(field),
            links: field.rules.links_zones().then(|| LinkedZones::new(measure, &scorer)),
            scorer,
            entries: PackedEntries::new(field.rules.ties(), field.weighted_rows()),
            perfect,
            gain_unit: perfect.max(1) as f64 / (2 * field.entry_count()) as f64,
            subset_bytes,
        }
    }

    fn bytes(field: &Field) -> usize {
        PackedEntries::bytes_for(field.zones(), field.entry_count(), field.total_parts())
            + Domains::bytes(field)
    }

    /// The node of all allocations.
    fn root(&self) -> Node {
        Node::new(Region::whole(&self.domains), self.perfect)
    }

    /// About how many times longer a bound takes than under the plain rules.
    fn cost_factor(&self) -> usize {
        if self.links.is_some() { 4 } else { 1 }
    }

    /// The exact value of an allocation.
    fn value(&self, allocation: &[u16]) -> Units {
        self.tuning.engine.run(Evaluate { instance: self, allocation })
    }

    #[inline(always)]
    fn value_against<L: Lanes, M: Margins<L>>(
        &self,
        entries: &PackedEntries,
        allocation: &[u16],
    ) -> Units {
        let mut mine = Scratch::new();
        mine.extend(allocation.iter().copied().map(doubled));
        match self.measure.goal {
            Goal::Wins => {
                let (won, drawn) = entries.wars::<L, M>(&self.scorer, &mine);
                self.measure.field.prizes.of(won, drawn)
            }
            Goal::Margin | Goal::Score => entries.total::<L, M>(&self.scorer, &mine),
        }
    }
}

struct Evaluate<'a> {
    instance: &'a Instance<'a>,
    allocation: &'a [u16],
}

impl Kernel for Evaluate<'_> {
    type Output = Units;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Units {
        self.instance.value_against::<L, M>(&self.instance.entries, self.allocation)
    }
}

pub(super) fn solve(
    measure: Measure,
    wanted: Wanted,
    limits: &Limits,
    tuning: Tuning,
) -> FieldReply {
    let (field, meter) = (measure.field, Meter::start(limits));
    let start = field.proportional();
    let (shared, each_thread) = (Instance::bytes(field), Worker::bytes(field, tuning));
    if let Err(limit) = meter.hold(shared + each_thread) {
        return FieldReply::new(measure, wanted, &start, measure.perfect(), Some(limit));
    }
    let threads = limits.threads().min((limits.memory() - shared) / each_thread);
    let spare = limits.memory() - shared - threads * each_thread;

    let instance = Instance::new(measure, wanted, tuning, spare / 2 / threads);
    let value = instance.value(&start);
    let queue = NodeQueue::new(instance.root(), start, value, threads, spare / 2);

    // Most small fields are done in one turn, before another thread would have started.
    let mut outcome = Worker::new(&instance, &queue, &meter, 0).work(1);
    if outcome.is_ok() && !queue.is_finished() {
        let work = |number| Worker::new(&instance, &queue, &meter, number).work(u64::MAX);
        outcome = on_threads(threads, work);
    }
    let limit = outcome.err().filter(|_| !queue.is_finished());
    FieldReply::new(measure, wanted, &queue.incumbent().allocation, queue.bound(), limit)
}

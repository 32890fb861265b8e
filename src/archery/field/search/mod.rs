//! Goals that tie the zones together: branch and bound over boxes of allocations, as docs/methods/field.md explains.
//!
//! The constants that steer it change the speed and never the answer. They were fitted together, for
//! the least work on seeded fields of 10 to 15 zones and on Riddler rounds 1 and 2.

mod anneal;
#[cfg(any(feature = "jobs", test))]
pub(crate) mod distributed;
mod estimate;
mod explore;
mod knapsack;
mod links;
mod node;
mod pool;
mod probe;
mod region;
mod shortlist;
mod split;
mod survey;
mod worker;

use anneal::Anneal;
pub(super) use anneal::Shunned;
pub(super) use explore::Explorer;
use links::Links;
use node::Node;
use pool::Pool;
use region::{Grid, Region};
use worker::Worker;

use super::lanes::{Block, Engine, Kernel, LANES, Lanes, Margins, Scratch};
use super::measure::{Measure, Value};
use super::referee::{Referee, doubled};
use super::reply::Wanted;
use super::rivals::Rivals;
use super::threads::on_threads;
use super::{Field, FieldReply, Goal};
use crate::Limits;
use crate::limits::Meter;

/// Choices that change the speed of the search and never its answer. Tests vary them to reach,
/// on small fields, the code that large ones need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub engine: Engine,
    /// The most levels above its lowest count that the bound tells apart in a zone.
    pub levels: usize,
    /// The most parts that the bound divides the spare arrows into.
    /// Not fitted: it is enough to count 100 arrows one by one.
    pub cells: usize,
    /// The steps after which a thread hands its open boxes back.
    pub turn: u64,
    /// The moves of the first annealing run.
    /// Not fitted: a thorough run, but no longer than a turn.
    pub moves: u64,
    /// A war is conceded if its charge pro rata is expected to pass its stake by so many 32,768ths.
    pub safety: i16,
    /// The visits after which concessions are taken back.
    pub truce: u64,
    /// One turn in so many comes with a turn of probing, even where that is not cheap.
    pub turns_per_probe: u64,
}

impl Tuning {
    pub fn of(measure: Measure) -> Self {
        let (field, referee, turn) = (measure.field, Referee::new(measure), 1 << 22);
        let affordable = turn / Anneal::steps_per_move(field.entry_count() / LANES, &referee);
        Self {
            engine: referee.engine(),
            levels: 32,
            cells: (32 * field.zones()).max(128),
            turn,
            moves: Anneal::thorough_moves(field.zones()).min(affordable),
            safety: 9_200,
            truce: 48,
            turns_per_probe: 64,
        }
    }
}

/// What every thread reads and none changes.
struct Problem<'a> {
    measure: Measure<'a>,
    wanted: Wanted,
    tuning: Tuning,
    grid: Grid,
    referee: Referee,
    /// The steps of a war, where its zones are linked.
    links: Option<Links>,
    rivals: Rivals,
    /// The value of taking every zone in every war.
    perfect: Value,
    /// Half the most that a war of mean weight can count. Guesswork is done in these units.
    grain: f64,
    /// The memory that each thread may fill with shorter copies of the rivals.
    allowance: usize,
}

impl<'a> Problem<'a> {
    fn new(measure: Measure<'a>, wanted: Wanted, tuning: Tuning, allowance: usize) -> Self {
        let (field, referee, perfect) = (measure.field, Referee::new(measure), measure.perfect());
        Self {
            measure,
            wanted,
            tuning,
            grid: Grid::new(field),
            links: field.rules.links_zones().then(|| Links::new(measure, &referee)),
            referee,
            rivals: Rivals::new(field.rules.ties(), field.weighted_rows()),
            perfect,
            grain: perfect.max(1) as f64 / (2 * field.entry_count()) as f64,
            allowance,
        }
    }

    fn bytes(field: &Field) -> usize {
        Rivals::bytes_for(field.zones(), field.entry_count(), field.total_parts())
            + Grid::bytes(field)
    }

    /// The node of all allocations.
    fn root(&self) -> Node {
        Node::new(Region::whole(&self.grid), self.perfect)
    }

    /// About how many times longer a survey takes than under the plain rules.
    fn effort(&self) -> usize {
        if self.links.is_some() { 4 } else { 1 }
    }

    /// The exact value of an allocation.
    fn value(&self, allocation: &[u16]) -> Value {
        self.tuning.engine.run(Evaluate { problem: self, allocation })
    }

    #[inline(always)]
    fn value_against<L: Lanes, M: Margins<L>>(&self, rivals: &Rivals, allocation: &[u16]) -> Value {
        let mine: Scratch<Block> = allocation.iter().copied().map(doubled).collect();
        match self.measure.goal {
            Goal::Wins => {
                let (won, drawn) = rivals.wars::<L, M>(&self.referee, &mine);
                self.measure.field.prizes.of(won, drawn)
            }
            Goal::Margin | Goal::Score => rivals.total::<L, M>(&self.referee, &mine),
        }
    }
}

struct Evaluate<'a> {
    problem: &'a Problem<'a>,
    allocation: &'a [u16],
}

impl Kernel for Evaluate<'_> {
    type Output = Value;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Value {
        self.problem.value_against::<L, M>(&self.problem.rivals, self.allocation)
    }
}

pub(super) fn solve(
    measure: Measure,
    wanted: Wanted,
    limits: &Limits,
    tuning: Tuning,
) -> FieldReply {
    /// More open boxes than fit in this would only tighten the bound of a hopeless search.
    const POOL_BYTES: usize = 128 << 20;

    let (field, meter) = (measure.field, Meter::start(limits));
    let start = field.proportional();
    let (shared, each_thread) = (Problem::bytes(field), Worker::bytes(field, tuning));
    if let Err(limit) = meter.hold(shared + each_thread) {
        return FieldReply::new(measure, wanted, &start, measure.perfect(), Some(limit));
    }
    let threads = limits.threads().min((limits.memory() - shared) / each_thread);
    let spare = limits.memory() - shared - threads * each_thread;

    let problem = Problem::new(measure, wanted, tuning, spare / 2 / threads);
    let value = problem.value(&start);
    let pool = Pool::new(&problem, start, value, threads, POOL_BYTES.min(spare / 2));

    // Most small fields are done in one turn, before another thread would have started.
    let mut outcome = Worker::new(&problem, &pool, &meter, 0).work(1);
    if outcome.is_ok() && !pool.is_finished() {
        let work = |number| Worker::new(&problem, &pool, &meter, number).work(u64::MAX);
        outcome = on_threads(threads, work);
    }
    let limit = outcome.err().filter(|_| !pool.is_finished());
    FieldReply::new(measure, wanted, &pool.best().allocation, pool.bound(), limit)
}

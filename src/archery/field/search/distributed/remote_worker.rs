//! A [`Worker`] with a pool of its own, which messages fill and drain.

use std::time::Duration;

use self_cell::self_cell;

use super::{Assignment, Candidate, NodeMessage, SearchSpec, StopReason, WorkReport};
use crate::archery::field::search::pool::Pool;
use crate::archery::field::search::worker::Worker;
use crate::archery::field::search::{Problem, Tuning};
use crate::clock::Instant;
use crate::limits::Meter;
use crate::{Limit, Limits};

/// Every worker has a pool, so each is smaller than the one that threads share.
const POOL_BYTES: usize = 32 << 20;

/// The most nodes that a worker gives up at once.
const MAX_SHARED_NODES: usize = 8;

pub struct RemoteWorker<'a>(WorkerCell<'a>);

struct WorkerContext<'a> {
    problem: Problem<'a>,
    pool: Pool,
    limits: Limits,
}

self_cell! {
    /// The worker lasts from one time slice to the next, and so does all that it has learnt.
    struct WorkerCell<'a> {
        owner: WorkerContext<'a>,
        #[not_covariant]
        dependent: Worker,
    }
}

impl<'a> RemoteWorker<'a> {
    /// Its `limits` run from now.
    pub fn new(spec: SearchSpec<'a>, number: usize, limits: Limits) -> Result<Self, Limit> {
        Self::tuned(spec, number, limits, Tuning::of(spec.measure))
    }

    pub(super) fn tuned(
        SearchSpec { measure, wanted }: SearchSpec<'a>,
        number: usize,
        limits: Limits,
        tuning: Tuning,
    ) -> Result<Self, Limit> {
        let needed = Problem::bytes(measure.field) + Worker::bytes(measure.field, tuning);
        Meter::start(&limits).hold(needed)?;
        let spare = limits.memory() - needed;
        let problem = Problem::new(measure, wanted, tuning, spare / 2);
        let start = measure.field.proportional();
        let value = problem.value(&start);
        let pool = Pool::new(&problem, start, value, number + 1, POOL_BYTES.min(spare / 2));
        let context = WorkerContext { problem, pool: pool.emptied(), limits };
        Ok(Self(WorkerCell::new(context, |WorkerContext { problem, pool, limits }| {
            Worker::new(problem, pool, &Meter::start(limits), number)
        })))
    }

    /// Works for about a time `slice`, and at least a turn. Nodes that it shares are reported at once.
    pub fn work(
        &mut self,
        Assignment { best, nodes, must_share }: Assignment,
        slice: Duration,
    ) -> WorkReport {
        self.0.with_dependent_mut(|WorkerContext { problem, pool, .. }, worker| {
            pool.offer(&problem.grid, best.allocation.into(), best.value);
            pool.add(nodes.into_iter().map(NodeMessage::into_node));
            let shared = pool.share(if must_share { MAX_SHARED_NODES } else { 0 });
            let outcome = if shared.is_empty() { work_for(worker, slice) } else { Ok(()) };
            let best = pool.best();
            WorkReport {
                best: Candidate { allocation: best.allocation.to_vec(), value: best.value },
                shared: shared
                    .iter()
                    .map(|node| NodeMessage::new(&node.region, node.bound))
                    .collect(),
                bound: (!pool.is_finished()).then(|| pool.bound()),
                stopped_by: outcome.err().map(StopReason::from),
            }
        })
    }
}

fn work_for(worker: &mut Worker, slice: Duration) -> Result<(), Limit> {
    let started = Instant::now();
    while worker.take_turn()? && started.elapsed() < slice {}
    Ok(())
}

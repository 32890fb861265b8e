//! The coordinator: which nodes are open, and which worker has them. Only it can declare a proof.

use super::{
    Assignment, Candidate, NodeMessage, SearchOutcome, SearchSpec, StopReason, WorkReport,
};
use crate::archery::field::measure::{Measure, Units};
use crate::archery::field::search::domains::Domains;
use crate::archery::field::search::region::Region;

pub struct Coordinator<'a> {
    measure: Measure<'a>,
    domains: Domains,
    best: Candidate,
    /// The nodes that nobody has.
    unassigned: Vec<NodeMessage>,
    workers: Vec<WorkerRecord>,
    stopped_by: Option<StopReason>,
}

struct WorkerRecord {
    id: usize,
    /// The nodes as they were assigned, to be opened again if the worker dies.
    assigned: Vec<NodeMessage>,
    /// A bound on what the worker has left of them, if it has anything.
    bound: Option<Units>,
    /// Whether it has an assignment that it has yet to report on.
    is_working: bool,
}

impl<'a> Coordinator<'a> {
    pub fn new(SearchSpec { measure, .. }: SearchSpec<'a>) -> Self {
        let (domains, allocation) = (Domains::new(measure.field), measure.field.proportional());
        Self {
            measure,
            best: Candidate { value: measure.of_allocation(&allocation), allocation },
            unassigned: vec![NodeMessage::new(&Region::whole(&domains), measure.perfect())],
            domains,
            workers: Vec::new(),
            stopped_by: None,
        }
    }

    /// Its number must be one that no other worker has had.
    pub fn add_worker(&mut self, worker: usize) {
        self.workers.push(WorkerRecord {
            id: worker,
            assigned: Vec::new(),
            bound: None,
            is_working: false,
        });
    }

    /// Opens again all that a dead worker was assigned. Its late reports are ignored.
    pub fn remove_worker(&mut self, worker: usize) {
        let lost = self.workers.extract_if(.., |record| record.id == worker);
        self.unassigned.extend(lost.flat_map(|record| record.assigned));
    }

    /// Takes in the report that ends a time slice.
    pub fn receive(
        &mut self,
        worker: usize,
        WorkReport { best, shared, bound, stopped_by }: WorkReport,
    ) {
        let Some(record) = self.workers.iter_mut().find(|it| it.id == worker) else { return };
        (record.bound, record.is_working) = (bound, false);
        if bound.is_none() {
            record.assigned.clear();
        }
        self.unassigned.extend(shared);
        self.stopped_by = self.stopped_by.or(stopped_by);
        let by_tie_break = || self.domains.tie_break(&best.allocation, &self.best.allocation);
        if best.value.cmp(&self.best.value).then_with(by_tie_break).is_gt() {
            self.best = best;
        }
    }

    /// An assignment for each worker that awaits one and has work. Idle workers get the unassigned
    /// nodes.
    pub fn assign(&mut self) -> Vec<(usize, Assignment)> {
        if self.is_over() {
            return Vec::new();
        }
        let free = self.workers.iter_mut().filter(|record| !record.is_working);
        let (mut free, occupied): (Vec<_>, Vec<_>) = free.partition(|it| it.bound.is_none());
        let idle = free.len();
        free.extend(occupied);
        let must_share = idle > self.unassigned.len();
        let mut nodes = vec![Vec::new(); free.len()];
        let takers = if idle > 0 { idle } else { free.len() };
        for taker in (0..takers).cycle() {
            let Some(open) = self.unassigned.pop() else { break };
            free[taker].bound = free[taker].bound.max(Some(open.bound));
            nodes[taker].push(open);
        }
        let busy = free.into_iter().zip(nodes).filter(|(record, _)| record.bound.is_some());
        let send = |(record, nodes): (&mut WorkerRecord, Vec<NodeMessage>)| {
            record.assigned.extend_from_slice(&nodes);
            record.is_working = true;
            // Passing on what it has only just been assigned would get nobody any further.
            let must_share = must_share && nodes.is_empty();
            (record.id, Assignment { best: self.best.clone(), nodes, must_share })
        };
        busy.map(send).collect()
    }

    /// Whether the search is proved, or a worker has met a limit.
    pub fn is_over(&self) -> bool {
        self.stopped_by.is_some() || self.open_bound().is_none()
    }

    /// The incumbent's value and the upper bound, in the units that the user sees.
    pub fn best_and_bound(&self) -> [f64; 2] {
        [self.measure.reached(self.best.value), self.measure.bound(self.bound())]
            .map(|figure| figure.value().to_f64())
    }

    /// What is known now. A search that is not over counts as cancelled.
    pub fn outcome(&self) -> SearchOutcome {
        let stopped_by =
            self.open_bound().map(|_| self.stopped_by.unwrap_or(StopReason::Cancelled));
        SearchOutcome { best: self.best.clone(), bound: self.bound(), stopped_by }
    }

    fn bound(&self) -> Units {
        self.open_bound().into_iter().fold(self.best.value, Units::max)
    }

    /// A bound on all open nodes, if there are any.
    fn open_bound(&self) -> Option<Units> {
        let assigned = self.workers.iter().filter_map(|record| record.bound);
        assigned.chain(self.unassigned.iter().map(|open| open.bound)).max()
    }
}

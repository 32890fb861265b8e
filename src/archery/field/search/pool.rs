//! What the threads share: the best allocation so far, and the boxes that nobody is working on.

use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::Problem;
use super::node::Node;
use super::probe::Probe;
use super::region::{Counts, Grid};
use crate::archery::field::measure::Value;

/// The best allocation so far.
#[derive(Clone)]
pub(super) struct Best {
    pub allocation: Counts,
    pub value: Value,
    /// How often it has been replaced.
    version: usize,
}

impl Best {
    pub fn loses_to(&self, grid: &Grid, allocation: &[u16], value: Value) -> bool {
        value.cmp(&self.value).then_with(|| grid.tie_break(allocation, &self.allocation)).is_gt()
    }
}

pub(super) struct Pool {
    state: Mutex<State>,
    changed: Condvar,
    /// The version of the best allocation, which is read at every node and so has no lock.
    version: AtomicUsize,
    capacity: usize,
    /// Whichever thread locks it works on it for a turn.
    pub probe: Mutex<Option<Probe>>,
}

struct State {
    best: Best,
    waiting: BinaryHeap<Node>,
    bytes: usize,
    /// For each thread that holds nodes, a bound on them.
    held: Vec<Option<Value>>,
    /// A bound on every node, from the probes.
    cap: Value,
    stopped: bool,
}

impl Pool {
    /// A pool with one node for all allocations, and room for `capacity` bytes of nodes.
    pub fn new(
        problem: &Problem,
        start: Vec<u16>,
        value: Value,
        threads: usize,
        capacity: usize,
    ) -> Self {
        let root = problem.root();
        let state = State {
            best: Best { allocation: start.into(), value, version: 0 },
            bytes: root.bytes(),
            waiting: [root].into(),
            held: vec![None; threads],
            cap: problem.perfect,
            stopped: false,
        };
        Self {
            state: state.into(),
            changed: Condvar::new(),
            version: 0.into(),
            capacity,
            probe: None.into(),
        }
    }

    pub fn best(&self) -> Best {
        self.lock().best.clone()
    }

    /// Brings a thread's copy of the best allocation up to date.
    #[inline]
    pub fn refresh(&self, best: &mut Best) {
        if self.version.load(Relaxed) != best.version {
            *best = self.best();
        }
    }

    /// Keeps `allocation` if it is the best so far.
    pub fn offer(&self, grid: &Grid, allocation: Counts, value: Value) {
        let best = &mut self.lock().best;
        if best.loses_to(grid, &allocation, value) {
            *best = Best { allocation, value, version: best.version + 1 };
            self.version.store(best.version, Relaxed);
        }
    }

    /// A value that no allocation exceeds.
    pub fn bound(&self) -> Value {
        let state = self.lock();
        let waiting = state.waiting.peek().map(|node| node.bound);
        let bounds = state.held.iter().flatten().copied().chain(waiting);
        bounds.map(|bound| bound.min(state.cap)).fold(state.best.value, Value::max)
    }

    /// Notes that no allocation above `cap` can replace the best.
    pub fn cap(&self, cap: Value) {
        let mut state = self.lock();
        state.cap = state.cap.min(cap);
    }

    pub fn is_finished(&self) -> bool {
        self.lock().is_finished()
    }

    /// Waits for the node with the highest bound. There is none once the search is over.
    pub fn take(&self, thread: usize) -> Option<Node> {
        let must_wait = |state: &mut State| state.waiting.is_empty() && !state.is_over();
        let waited = self.changed.wait_while(self.lock(), must_wait);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        let mut node = if state.stopped { None } else { state.pop() }?;
        node.bound = node.bound.min(state.cap);
        state.held[thread] = Some(node.bound);
        Some(node)
    }

    pub fn has_room(&self) -> bool {
        self.lock().bytes <= self.capacity
    }

    /// Takes back all that is left of the node that `thread` took.
    pub fn give_back(&self, thread: usize, nodes: impl Iterator<Item = Node>) {
        let mut state = self.lock();
        nodes.for_each(|node| state.push(node));
        state.held[thread] = None;
        if !state.waiting.is_empty() || state.is_over() {
            self.changed.notify_all();
        }
    }

    /// Ends the search for every thread. The nodes that they hold still count towards the bound.
    pub fn stop(&self) {
        self.lock().stopped = true;
        self.changed.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        // A panic is passed on when its thread is joined.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For a worker of a [distributed](super::distributed) search, whose nodes come and go as messages.
#[cfg(any(feature = "jobs", test))]
impl Pool {
    pub fn emptied(self) -> Self {
        while self.lock().pop().is_some() {}
        self
    }

    pub fn add(&self, nodes: impl Iterator<Item = Node>) {
        let mut state = self.lock();
        nodes.for_each(|node| state.push(node));
    }

    /// Gives up every second node from the top, but at most `count`.
    pub fn share(&self, count: usize) -> Vec<Node> {
        let mut state = self.lock();
        let count = count.min(state.waiting.len() / 2);
        let (kept, shared): (Vec<_>, _) =
            (0..count).map_while(|_| state.pop().zip(state.pop())).unzip();
        kept.into_iter().for_each(|node| state.push(node));
        shared
    }
}

impl State {
    fn push(&mut self, node: Node) {
        self.bytes += node.bytes();
        self.waiting.push(node);
    }

    fn pop(&mut self) -> Option<Node> {
        self.waiting.pop().inspect(|node| self.bytes -= node.bytes())
    }

    fn is_finished(&self) -> bool {
        self.waiting.is_empty() && self.held.iter().all(Option::is_none)
    }

    fn is_over(&self) -> bool {
        self.stopped || self.is_finished()
    }
}

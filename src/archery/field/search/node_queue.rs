//! The best-bound-first queue of open nodes that the threads share, and the incumbent.
//!
//! Invariant: an open node is either waiting here or covered by the bound noted for the thread that
//! holds it. So the global bound is true at any time, even if a thread stops.

use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::aspiration::Aspiration;
use super::bound::separable::SeparableBound;
use super::domains::Counts;
use super::domains::Domains;
use super::incumbent::Incumbent;
use super::node::{Node, WarmStart};
use crate::archery::field::measure::Units;

/// More open nodes than fit in this would only tighten the bound of a hopeless search.
const MOST_BYTES: usize = 128 << 20;

pub(super) struct NodeQueue<W = SeparableBound> {
    state: Mutex<QueueState<W>>,
    changed: Condvar,
    /// The version of the incumbent, which is read at every node and so has no lock.
    version: AtomicUsize,
    capacity: usize,
    aspiration: Mutex<Aspiration>,
}

struct QueueState<W> {
    incumbent: Incumbent,
    waiting: BinaryHeap<Node<W>>,
    bytes: usize,
    /// For each thread that holds nodes, the one that they are all within.
    held: Vec<Option<Node<W>>>,
    /// A bound on every node, from the aspiration searches.
    global_bound: Units,
    stopped: bool,
}

impl<W: WarmStart> NodeQueue<W> {
    /// A queue with the root, and room for up to `capacity` bytes of nodes.
    pub fn new(
        root: Node<W>,
        start: Vec<u16>,
        value: Units,
        threads: usize,
        capacity: usize,
    ) -> Self {
        let state = QueueState {
            incumbent: Incumbent { allocation: start.into(), value, version: 0 },
            bytes: root.bytes(),
            global_bound: root.bound,
            waiting: [root].into(),
            held: vec![None; threads],
            stopped: false,
        };
        Self {
            state: state.into(),
            changed: Condvar::new(),
            version: 0.into(),
            capacity: capacity.min(MOST_BYTES),
            aspiration: Mutex::default(),
        }
    }

    pub fn incumbent(&self) -> Incumbent {
        self.lock().incumbent.clone()
    }

    /// Brings a thread's copy of the incumbent up to date.
    #[inline]
    pub fn refresh(&self, incumbent: &mut Incumbent) {
        if self.version.load(Relaxed) != incumbent.version {
            *incumbent = self.incumbent();
        }
    }

    /// Keeps `allocation` if it is the best so far.
    pub fn offer(&self, domains: &Domains, allocation: Counts, value: Units) {
        let incumbent = &mut self.lock().incumbent;
        if incumbent.loses_to(domains, &allocation, value) {
            *incumbent = Incumbent { allocation, value, version: incumbent.version + 1 };
            self.version.store(incumbent.version, Relaxed);
        }
    }

    /// A value that no allocation exceeds.
    pub fn bound(&self) -> Units {
        let state = self.lock();
        let highest = state.held.iter().flatten().chain(state.waiting.peek());
        highest.map(|it| it.bound.min(state.global_bound)).fold(state.incumbent.value, Units::max)
    }

    /// Nodes that hold all that is left to search, unless there are more than `most`.
    pub fn open_nodes(&self, most: usize) -> Option<Vec<Node<W>>> {
        let state = self.lock();
        let nodes = state.held.iter().flatten().chain(&state.waiting);
        (state.waiting.len() <= most).then(|| nodes.cloned().collect())
    }

    /// Notes that no allocation above `bound` can replace the incumbent.
    pub fn tighten_bound(&self, bound: Units) {
        let mut state = self.lock();
        state.global_bound = state.global_bound.min(bound);
    }

    pub fn aspiration(&self) -> MutexGuard<'_, Aspiration> {
        self.aspiration.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_finished(&self) -> bool {
        self.lock().is_finished()
    }

    /// Whether it is finished, or stopped.
    pub fn is_over(&self) -> bool {
        self.lock().is_over()
    }

    pub fn threads(&self) -> usize {
        self.lock().held.len()
    }

    /// Waits for the node with the highest bound. There is none once the search is over.
    pub fn take(&self, thread: usize) -> Option<Node<W>> {
        let must_wait = |state: &mut QueueState<W>| state.waiting.is_empty() && !state.is_over();
        let waited = self.changed.wait_while(self.lock(), must_wait);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        let mut node = if state.stopped { None } else { state.pop() }?;
        node.bound = node.bound.min(state.global_bound);
        state.held[thread] = Some(node.clone());
        Some(node)
    }

    pub fn has_room(&self) -> bool {
        self.lock().bytes <= self.capacity
    }

    /// Takes back all that is left of the node that `thread` took.
    pub fn give_back(&self, thread: usize, nodes: impl Iterator<Item = Node<W>>) {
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

    fn lock(&self) -> MutexGuard<'_, QueueState<W>> {
        // A panic is passed on when its thread is joined.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For a worker of a [distributed](super::distributed) search, whose nodes come and go as messages.
#[cfg(any(feature = "jobs", test))]
impl NodeQueue {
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

impl<W: WarmStart> QueueState<W> {
    fn push(&mut self, node: Node<W>) {
        self.bytes += node.bytes();
        self.waiting.push(node);
    }

    fn pop(&mut self) -> Option<Node<W>> {
        self.waiting.pop().inspect(|node| self.bytes -= node.bytes())
    }

    fn is_finished(&self) -> bool {
        self.waiting.is_empty() && self.held.iter().all(Option::is_none)
    }

    fn is_over(&self) -> bool {
        self.stopped || self.is_finished()
    }
}

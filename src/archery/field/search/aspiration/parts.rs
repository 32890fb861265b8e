//! The nodes of an aspiration search, by the *part* that they are in.
//!
//! The last search goes through the same parts as the one before, in the same random order. Their
//! work differs a thousandfold, but is in much the same proportions from one search to the next.
//!
//! Invariant: nodes are split into parts with no cutoff, so the parts hold all that could beat the
//! incumbent.

use crate::archery::field::measure::Units;
use crate::archery::field::search::node::Node;
use crate::archery::random::Random;

pub(in super::super) struct Task {
    pub node: Node,
    /// There is none while the parts are being made. The node is then to be visited once.
    pub part: Option<usize>,
    pub cutoff: Units,
}

#[derive(Default)]
pub(super) struct Parts {
    roots: Vec<Node>,
    /// While the parts are being made, how many there are to be.
    wanted: Option<usize>,
    /// The parts that this search has begun, and what is open of them.
    begun: usize,
    open: Vec<(usize, Node)>,
    /// The threads that hold a task.
    holders: usize,
    /// Each part's work in this search.
    steps: Vec<f64>,
    /// For each part, the share of the last search's work that was in it and those before it.
    shares: Vec<f64>,
}

impl Parts {
    /// Begins a search, which first splits `roots` into so many `more` parts.
    pub fn restart_from(&mut self, roots: Vec<Node>, more: usize) {
        *self = Self { wanted: Some(roots.len() + more), roots, ..Self::default() };
    }

    /// Begins another search of the same parts.
    pub fn restart(&mut self) {
        let (total, mut sum) = (self.steps.iter().sum::<f64>(), 0.0);
        self.shares.clear();
        for steps in &mut self.steps {
            sum += std::mem::take(steps);
            self.shares.push(sum / total);
        }
        self.begun = 0;
    }

    pub fn are_done(&self) -> bool {
        self.begun == self.roots.len() && self.open.is_empty() && self.holders == 0
    }

    /// The share of the work that is in the parts begun, or 0 if that is not known.
    pub fn share_begun(&self) -> f64 {
        self.shares.iter().take(self.begun).next_back().copied().unwrap_or_default()
    }

    pub fn take(&mut self, cutoff: Units) -> Option<Task> {
        if self.holders == 0 && self.wanted.take_if(|wanted| self.roots.len() >= *wanted).is_some()
        {
            Random::new(0).shuffle(&mut self.roots);
            self.steps = vec![0.0; self.roots.len()];
        }
        let task = if let Some(wanted) = self.wanted {
            let highest = (0..self.roots.len()).rev().max_by_key(|&part| self.roots[part].bound);
            let node = self.roots.remove(highest.filter(|_| self.roots.len() < wanted)?);
            Task { node, part: None, cutoff: Units::MIN }
        } else if let Some((part, node)) = self.open.pop() {
            Task { node, part: Some(part), cutoff }
        } else {
            let node = self.roots.get(self.begun)?.clone();
            self.begun += 1;
            Task { node, part: Some(self.begun - 1), cutoff }
        };
        self.holders += 1;
        Some(task)
    }

    pub fn give_back(&mut self, part: Option<usize>, nodes: Vec<Node>, steps: f64) {
        self.holders -= 1;
        let Some(part) = part else { return self.roots.extend(nodes) };
        self.steps[part] += steps;
        self.open.extend(nodes.into_iter().map(|node| (part, node)));
    }
}

//! An open node of the branch and bound.

use std::cmp::Ordering;
use std::sync::Arc;

use super::bound::separable::SeparableBound;
use super::region::Region;
use crate::archery::field::measure::Units;

/// A region that may hold a better allocation.
pub(super) struct Node<W = SeparableBound> {
    pub region: Region,
    /// An upper bound on the value of every allocation in the region.
    pub bound: Units,
    /// What the parent learnt about its bound, which this node starts from.
    pub warm_start: Option<Arc<W>>,
}

pub(super) trait WarmStart {
    fn bytes(&self) -> usize;
}

impl WarmStart for SeparableBound {
    fn bytes(&self) -> usize {
        Self::bytes(self.zones.len())
    }
}

impl<W: WarmStart> Node<W> {
    /// One with no warm start.
    pub fn new(region: Region, bound: Units) -> Self {
        Self { region, bound, warm_start: None }
    }

    pub fn bytes(&self) -> usize {
        let warm_start = self.warm_start.as_deref().map_or(0, W::bytes);
        2 * size_of::<Self>() + 2 * size_of_val(&*self.region.low) + warm_start
    }
}

impl<W> Clone for Node<W> {
    fn clone(&self) -> Self {
        Self { region: self.region.clone(), bound: self.bound, warm_start: self.warm_start.clone() }
    }
}

/// The highest bound comes first.
impl<W> Ord for Node<W> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.bound.cmp(&other.bound)
    }
}

impl<W> PartialOrd for Node<W> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<W> PartialEq for Node<W> {
    fn eq(&self, other: &Self) -> bool {
        self.bound == other.bound
    }
}

impl<W> Eq for Node<W> {}

//! An open node of the branch and bound.

use std::cmp::Ordering;
use std::sync::Arc;

use super::bound::separable::SeparableBound;
use super::region::Region;
use crate::archery::field::measure::Units;

/// A region that may hold a better allocation.
pub(super) struct Node {
    pub region: Region,
    /// An upper bound on the value of every allocation in the region.
    pub bound: Units,
    /// The parent's separable bound, whose chances this node starts from.
    pub warm_start: Option<Arc<SeparableBound>>,
}

impl Node {
    /// One with no warm start.
    pub fn new(region: Region, bound: Units) -> Self {
        Self { region, bound, warm_start: None }
    }

    pub fn bytes(&self) -> usize {
        let separable = self.warm_start.as_deref().map_or(0, SeparableBound::bytes);
        2 * size_of::<Self>() + 2 * size_of_val(&*self.region.low) + separable
    }
}

/// The highest bound comes first.
impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        self.bound.cmp(&other.bound)
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.bound == other.bound
    }
}

impl Eq for Node {}

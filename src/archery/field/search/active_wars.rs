//! The wars that a subtree still looks at, as shorter copies of the entries.
//!
//! A war that is decided in a region is left out for good. One that is undecided, but that the
//! bound has no hope of showing lost, can be *relaxed*: left out, and counted at its best result.
//! That is a relaxation, so it only raises the bound. Deeper down it may raise it too much, so
//! relaxed wars are soon restored.
//!
//! Invariant: for every allocation in the region, the value against the subset plus `left_out` is
//! at least the true value, and equal to it if no war is relaxed.

use std::rc::Rc;

use super::Instance;
use super::bound::WarMask;
use crate::archery::field::lanes::{Lanes, Margins};
use crate::archery::field::measure::Units;
use crate::archery::field::packed_entries::PackedEntries;

/// A copy must leave out one lane in so many.
const SAVING: usize = 6;

/// The most memory that a thread's subsets take, over that of the longest. Those of each kind
/// shrink as a geometric series, and there are three: exact, active, and exact for an aspiration
/// search.
const ALL_OVER_LONGEST: usize = 3 * SAVING;

struct WarSubset {
    entries: PackedEntries,
    /// The most that all other wars count in the region. If none is relaxed, they always count just
    /// this.
    left_out: Units,
}

/// The entries to bound a region against. At first they are all of the instance's.
#[derive(Clone, Default)]
pub(super) struct ActiveWars {
    /// Without the decided wars.
    exact: Option<Rc<WarSubset>>,
    /// Without the relaxed wars either.
    active: Option<Rc<WarSubset>>,
}

impl ActiveWars {
    /// The entries, and the most that all other wars count.
    pub fn entries<'a>(&'a self, instance: &'a Instance) -> (&'a PackedEntries, Units) {
        let subset = self.active.as_ref().or(self.exact.as_ref());
        subset.map_or((&instance.entries, 0), |subset| (&subset.entries, subset.left_out))
    }

    pub fn has_relaxed(&self) -> bool {
        self.active.is_some()
    }

    pub fn restore_relaxed(&mut self) {
        self.active = None;
    }

    /// The wars for the children of a node that was bounded against these: fewer, if that would
    /// repay the copying. `corner_value` is the node's value at its highest `corner`.
    #[inline(always)]
    pub fn reduced<L: Lanes, M: Margins<L>>(
        &self,
        instance: &Instance,
        [undecided, active]: [&WarMask; 2],
        corner: &[u16],
        corner_value: Units,
    ) -> Self {
        let (entries, _) = self.entries(instance);
        let (mut wars, mut lanes) = (self.clone(), entries.lanes());
        // With wars relaxed, `undecided` lacks some of those that are undecided.
        let is_exact = !self.has_relaxed();
        for (subset, mask, is_wanted) in [
            (&mut wars.exact, undecided, is_exact),
            (&mut wars.active, active, !is_exact || active.lanes < undecided.lanes),
        ] {
            let fits = ALL_OVER_LONGEST * entries.bytes_of(mask.lanes) <= instance.subset_bytes;
            if is_wanted && fits && SAVING * mask.lanes <= (SAVING - 1) * lanes {
                let entries = entries.select::<L>(&mask.blocks, mask.lanes);
                let left_out = corner_value - instance.value_against::<L, M>(&entries, corner);
                (*subset, lanes) = (Some(Rc::new(WarSubset { entries, left_out })), mask.lanes);
            }
        }
        wars
    }
}

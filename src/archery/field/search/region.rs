//! Boxes of allocations, with bounds propagation on the budget.

use super::domains::{Counts, Domains};

/// The allocations of all the arrows with each count from its `low` to its `high`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub low: Counts,
    pub high: Counts,
}

impl Region {
    pub fn whole(domains: &Domains) -> Self {
        Self { low: Counts::from_elem(0, domains.caps.len()), high: domains.caps.clone() }
    }

    /// The arrows left once every zone has its lowest count.
    pub fn spare(&self, domains: &Domains) -> i32 {
        i32::from(domains.arrows) - sum(&self.low)
    }

    /// The arrows too many once every zone has its highest count.
    pub fn excess(&self, domains: &Domains) -> i32 {
        sum(&self.high) - i32::from(domains.arrows)
    }

    /// How many ways there are to pick a count on each side, whatever they add up to.
    pub fn volume(&self) -> f64 {
        self.low.iter().zip(&self.high).map(|(low, high)| f64::from(high - low + 1)).product()
    }

    /// Propagates the budget and the breakpoints until nothing changes, which makes the region
    /// *tight*. Returns `false` if it is empty.
    pub fn tighten(&mut self, domains: &Domains) -> bool {
        loop {
            let (spare, excess) = (self.spare(domains), self.excess(domains));
            if spare < 0 || excess < 0 {
                return false;
            }
            let mut changed = false;
            for (zone, (low, high)) in self.low.iter_mut().zip(&mut self.high).enumerate() {
                let mut least = (i32::from(*high) - excess).max((*low).into()) as u16;
                let mut most = (i32::from(*low) + spare).min((*high).into()) as u16;
                if least > most {
                    return false;
                }
                if !domains.takes_spare(zone) {
                    most = domains.breakpoint_below(zone, most);
                    if most < least {
                        return false;
                    }
                    if domains.breakpoint_below(zone, least) < least {
                        least = domains.breakpoints_between(zone, least, most)[0];
                    }
                }
                changed |= (least, most) != (*low, *high);
                (*low, *high) = (least, most);
            }
            if !changed {
                return true;
            }
        }
    }

    /// An allocation in a tight region: as near to `wish` as the budget allows, with any arrows
    /// that remain placed as the tie-break prefers.
    pub fn complete(&self, domains: &Domains, wish: &[u16]) -> Counts {
        let mut allocation = self.low.clone();
        let mut spare = self.spare(domains) as u16;
        for cutoff in [wish, &self.high] {
            for &zone in &domains.order {
                let more =
                    cutoff[zone].min(self.high[zone]).saturating_sub(allocation[zone]).min(spare);
                allocation[zone] += more;
                spare -= more;
            }
        }
        allocation
    }

    /// Whether the tie-break prefers some allocation of a tight region to `other`.
    pub fn can_precede(&self, domains: &Domains, other: &[u16]) -> bool {
        let mut spare = self.spare(domains) as u16;
        for &zone in &domains.order {
            let most = self.high[zone].min(self.low[zone] + spare);
            if most != other[zone] {
                return most > other[zone];
            }
            spare -= most - self.low[zone];
        }
        false
    }

    /// The zone and count that halve the longest side, unless the region is one allocation.
    pub fn middle(&self) -> Option<(usize, u16)> {
        let zone = (0..self.low.len()).max_by_key(|&zone| self.high[zone] - self.low[zone])?;
        let (low, high) = (self.low[zone], self.high[zone]);
        (low < high).then(|| (zone, low.midpoint(high) + 1))
    }

    /// The part with fewer than `count` arrows in `zone`, and the rest.
    pub fn split(mut self, zone: usize, count: u16) -> [Self; 2] {
        let mut fewer = self.clone();
        fewer.high[zone] = count - 1;
        self.low[zone] = count;
        [fewer, self]
    }
}

fn sum(counts: &[u16]) -> i32 {
    counts.iter().map(|&count| i32::from(count)).sum()
}

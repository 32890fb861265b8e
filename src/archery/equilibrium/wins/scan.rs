//! The best replies, exactly, by going through every allocation that could be one.
//!
//! Zones are filled from the most valuable down. A war is set aside as soon as the rest cannot change
//! it, and all splits between the last two zones are tried at once.

use std::cmp::Reverse;

use super::rivals::{Reply, Rivals, War};
use crate::Limit;
use crate::archery::equilibrium::side::Side;
use crate::limits::Meter;
use crate::sort::CompactSort;

/// The ways to fill all zones but the last two. The time of a scan is in proportion.
pub(super) fn size(side: &Side) -> f64 {
    let order = order(side);
    let mut ways = vec![0.0; side.arrows + 1];
    ways[0] = 1.0;
    for &zone in order.iter().rev().skip(2) {
        for used in (0..ways.len()).rev() {
            ways[used] = ways[used.saturating_sub(side.caps[zone])..=used].iter().sum();
        }
    }
    let room: usize = order.iter().rev().take(2).map(|&zone| side.caps[zone]).sum();
    ways[side.arrows.saturating_sub(room)..].iter().sum()
}

/// Up to `wanted` strong replies, best first. No allocation does better than the first.
pub(super) fn scan(rivals: &Rivals, wanted: usize, meter: &mut Meter) -> Result<Vec<Reply>, Limit> {
    let (order, allocation) = (order(rivals.side), vec![rivals.side.arrows; rivals.side.zones()]);
    if order.len() == 1 {
        return Ok(vec![Reply { payoff: rivals.payoff(&rivals.fight(&allocation)), allocation }]);
    }
    let (found, bar) = (Vec::new(), f64::NEG_INFINITY);
    let mut scan = Scan { rivals, allocation, wanted, found, bar, rises: Vec::new(), meter };
    scan.fill(&order, rivals.side.arrows, &rivals.wars(), 0.0, &mut vec![Vec::new(); order.len()])?;
    scan.keep_best();
    Ok(scan.found)
}

/// Zones that can get no arrows come first, so that the last two are not wasted on them.
fn order(side: &Side) -> Vec<usize> {
    let mut zones: Vec<usize> = (0..side.zones()).collect();
    zones.compact_sort_by_key(|&zone| (side.caps[zone] > 0, Reverse(side.points[zone])));
    zones
}

struct Scan<'a, 'm> {
    rivals: &'a Rivals<'a>,
    allocation: Vec<usize>,
    wanted: usize,
    found: Vec<Reply>,
    /// The payoff that a reply must pass to be among those wanted.
    bar: f64,
    rises: Vec<f64>,
    meter: &'a mut Meter<'m>,
}

impl Scan<'_, '_> {
    /// Tries every way to put `arrows` in `zones`, where the wars that are not `open` pay `settled`.
    fn fill(
        &mut self,
        zones: &[usize],
        arrows: usize,
        open: &[War],
        settled: f64,
        lists: &mut [Vec<War>],
    ) -> Result<(), Limit> {
        let (rivals, side) = (self.rivals, self.rivals.side);
        if let &[first, second] = zones {
            self.meter.spend(open.len() + arrows)?;
            let (payoff, count) = rivals.best_split(open, [first, second], arrows, &mut self.rises);
            (self.allocation[first], self.allocation[second]) = (count, arrows - count);
            self.offer(settled + payoff);
            return Ok(());
        }
        let (zone, later) = (zones[0], &zones[1..]);
        let (still_open, lists) = lists.split_first_mut().expect("each zone has a list");
        let points = later.iter().map(|&zone| side.points[zone]).sum();
        let room = later.iter().map(|&zone| side.caps[zone]).sum();
        for count in arrows.saturating_sub(room)..=arrows.min(side.caps[zone]) {
            self.meter.spend(open.len() + 1)?;
            let (payoff, at_stake) =
                rivals.settle(open, rivals.gain(zone, count), points, still_open);
            if settled + payoff + at_stake > self.bar {
                self.allocation[zone] = count;
                self.fill(later, arrows - count, still_open, settled + payoff, lists)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, payoff: f64) {
        if payoff > self.bar {
            self.found.push(Reply { allocation: self.allocation.clone(), payoff });
            if self.found.len() == 2 * self.wanted {
                self.keep_best();
                self.bar = self.found[self.wanted - 1].payoff;
            }
        }
    }

    fn keep_best(&mut self) {
        self.found.sort_by(|one, other| other.payoff.total_cmp(&one.payoff));
        self.found.truncate(self.wanted);
    }
}

//! Boxes of allocations, and the counts that are worth trying.

use std::cmp::Ordering;

use smallvec::SmallVec;

use crate::archery::field::Field;
use crate::archery::field::rivals::bar;

/// A count for each zone.
pub(super) type Counts = SmallVec<[u16; 16]>;

/// The stops of each zone: the counts at which it gains on some entry, and 0.
///
/// Arrows beyond a stop do nothing, and the tie-break wants them in its first zone. So the answer
/// is on a stop in every other zone.
pub(super) struct Grid {
    pub arrows: u16,
    /// The zones in tie-break order.
    pub order: Vec<usize>,
    zones: Vec<Stops>,
}

struct Stops {
    counts: Vec<u16>,
    /// For every count, the index of the last stop that it reaches.
    reached: Vec<u16>,
}

impl Grid {
    pub fn new(field: &Field) -> Self {
        let length = usize::from(field.arrows) + 1;
        let mut gains = vec![vec![false; length]; field.zones()];
        for row in field.rows() {
            for (gains, &count) in gains.iter_mut().zip(row) {
                let bar = bar(field.rules.ties(), count) as usize;
                for stop in [bar.div_ceil(2), bar / 2 + 1] {
                    gains[stop.min(length - 1)] |= stop < length;
                }
            }
        }
        let stops = |(gains, &points): (&Vec<bool>, &u64)| {
            let mut stops = Stops { counts: Vec::new(), reached: Vec::with_capacity(length) };
            for (count, &gains) in (0..).zip(gains) {
                if count == 0 || (gains && points > 0) {
                    stops.counts.push(count);
                }
                stops.reached.push(stops.counts.len() as u16 - 1);
            }
            stops
        };
        let zones = gains.iter().zip(field.rules.points()).map(stops).collect();
        Self { arrows: field.arrows, order: field.rules.tie_break_order(), zones }
    }

    pub fn bytes(field: &Field) -> usize {
        field.zones() * (usize::from(field.arrows) + 1) * 2 * size_of::<u16>()
    }

    /// The stops of `zone` above `low`, up to `high`.
    pub fn stops_between(&self, zone: usize, low: u16, high: u16) -> &[u16] {
        let Stops { counts, reached } = &self.zones[zone];
        let after = |count: u16| usize::from(reached[usize::from(count)]) + 1;
        &counts[after(low)..after(high)]
    }

    /// Moves the arrows that do nothing to the first zone of the tie-break.
    pub fn tidy(&self, allocation: &mut [u16]) {
        for &zone in &self.order[1..] {
            let stop = self.stop_below(zone, allocation[zone]);
            allocation[self.order[0]] += allocation[zone] - stop;
            allocation[zone] = stop;
        }
    }

    /// Greater if the tie-break prefers `one`.
    pub fn tie_break(&self, one: &[u16], other: &[u16]) -> Ordering {
        let mut zones = self.order.iter().map(|&zone| one[zone].cmp(&other[zone]));
        zones.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    fn stop_below(&self, zone: usize, count: u16) -> u16 {
        let Stops { counts, reached } = &self.zones[zone];
        counts[usize::from(reached[usize::from(count)])]
    }
}

/// The allocations of all the arrows with each count from its `low` to its `high`.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub low: Counts,
    pub high: Counts,
}

impl Region {
    pub fn whole(grid: &Grid) -> Self {
        let everywhere = |count| Counts::from_elem(count, grid.order.len());
        Self { low: everywhere(0), high: everywhere(grid.arrows) }
    }

    /// The arrows left once every zone has its lowest count.
    pub fn spare(&self, grid: &Grid) -> i32 {
        i32::from(grid.arrows) - sum(&self.low)
    }

    /// Draws the sides in to the stops and the budget. Returns `false` if nothing is left.
    pub fn tighten(&mut self, grid: &Grid) -> bool {
        loop {
            let (spare, excess) = (self.spare(grid), sum(&self.high) - i32::from(grid.arrows));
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
                if zone != grid.order[0] {
                    most = grid.stop_below(zone, most);
                    if most < least {
                        return false;
                    }
                    if grid.stop_below(zone, least) < least {
                        least = grid.stops_between(zone, least, most)[0];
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
    pub fn complete(&self, grid: &Grid, wish: &[u16]) -> Counts {
        let mut allocation = self.low.clone();
        let mut spare = self.spare(grid) as u16;
        for aim in [wish, &self.high] {
            for &zone in &grid.order {
                let more =
                    aim[zone].min(self.high[zone]).saturating_sub(allocation[zone]).min(spare);
                allocation[zone] += more;
                spare -= more;
            }
        }
        allocation
    }

    /// Whether the tie-break prefers some allocation of a tight region to `other`.
    pub fn can_precede(&self, grid: &Grid, other: &[u16]) -> bool {
        let mut spare = self.spare(grid) as u16;
        for &zone in &grid.order {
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

//! Dantzig's LP bound for any capacity, over a set of items that shrinks and grows back.
//!
//! The bound is a concave, piecewise linear function of the capacity, with a segment for each item.
//! The items are sorted once, into a linked list, so removing and restoring take constant time. A
//! cursor stays on the last break item, so a question costs as many steps as that moves.

use crate::archery::knapsack::item::Load;

/// The LP relaxation of the loads that remain.
#[derive(Clone)]
pub struct IncrementalLp {
    /// The loads by falling efficiency, and then one that gains nothing and never ends.
    links: Vec<Link>,
    /// Where each load is in `links`. One that gains nothing is not there.
    places: Vec<u32>,
    /// The break item of the last question.
    cursor: usize,
    /// The total of the remaining loads before the cursor.
    before: Load,
}

/// The list is a ring, closed by the endless load.
#[derive(Clone)]
struct Link {
    load: Load,
    previous: u32,
    next: u32,
}

const NOWHERE: u32 = u32::MAX;

impl IncrementalLp {
    /// Every load has a positive weight.
    pub fn new(loads: impl Iterator<Item = Load>) -> Self {
        let loads: Vec<Load> = loads.collect();
        let mut places = vec![NOWHERE; loads.len()];
        let order = by_falling_efficiency(&loads);
        (0..).zip(&order).for_each(|(place, &index)| places[index] = place);

        let endless = Load { weight: i64::MAX / 2, gain: 0 };
        let sorted = order.iter().map(|&index| loads[index]).chain([endless]);
        let last = order.len() as u32;
        let links = (0_u32..).zip(sorted).map(|(place, load)| Link {
            load,
            previous: place.checked_sub(1).unwrap_or(last),
            next: if place == last { 0 } else { place + 1 },
        });
        Self { links: links.collect(), places, cursor: 0, before: Load::NONE }
    }

    /// Takes out the load that was given at `index`.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        let place = self.places[index] as usize;
        let Some(&Link { load, previous, next }) = self.links.get(place) else { return };
        self.links[previous as usize].next = next;
        self.links[next as usize].previous = previous;
        if place < self.cursor {
            self.before = self.before - load;
        } else if place == self.cursor {
            self.cursor = next as usize;
        }
    }

    /// Undoes the latest [`remove`](Self::remove) that has not been undone, which was of `index`.
    #[inline]
    pub fn restore(&mut self, index: usize) {
        let place = self.places[index];
        let Some(&Link { load, previous, next }) = self.links.get(place as usize) else { return };
        self.links[previous as usize].next = place;
        self.links[next as usize].previous = place;
        if (place as usize) < self.cursor {
            self.before = self.before + load;
        }
    }

    /// Whether the LP can meet the target `wanted`. If not, no packing can.
    #[inline]
    pub fn can_reach(&mut self, wanted: Load) -> bool {
        wanted.weight >= 0 && self.segment(wanted.weight).can_reach(wanted)
    }

    /// The LP bound for `room`, which is not negative, rounded down.
    #[inline]
    pub fn bound(&mut self, room: i64) -> i64 {
        let Segment { start, slope } = self.segment(room);
        start.gain + slope.gain_in(room - start.weight)
    }

    /// The segment of the bound at `room`, which is not negative.
    #[inline]
    pub fn segment(&mut self, room: i64) -> Segment {
        while room < self.before.weight {
            self.cursor = self.links[self.cursor].previous as usize;
            self.before = self.before - self.links[self.cursor].load;
        }
        loop {
            let link = &self.links[self.cursor];
            if room - self.before.weight < link.load.weight {
                return Segment { start: self.before, slope: link.load };
            }
            (self.cursor, self.before) = (link.next as usize, self.before + link.load);
        }
    }

    /// How many places the load at `index` lies past the last break item. It is negative for those
    /// that the LP packed whole.
    pub fn past_break(&self, index: usize) -> i64 {
        i64::from(self.places[index]) - self.cursor as i64
    }
}

/// A straight line through `start`.
#[derive(Clone, Copy)]
pub struct Segment {
    pub start: Load,
    pub slope: Load,
}

impl Segment {
    #[inline]
    pub fn can_reach(self, wanted: Load) -> bool {
        (wanted - self.start).reduced_gain(self.slope) <= 0
    }
}

/// The indices of the loads that gain something.
fn by_falling_efficiency(loads: &[Load]) -> Vec<usize> {
    // Floats sort fastest. The efficiencies that they cannot tell apart are put right afterwards.
    let index_mask = loads.len().next_power_of_two() as u64 - 1;
    let key = |(index, load): (usize, &Load)| {
        (load.weight as f64 / load.gain as f64).to_bits() & !index_mask | index as u64
    };
    let mut keys: Vec<u64> =
        loads.iter().enumerate().filter(|(_, load)| load.gain > 0).map(key).collect();
    keys.sort_unstable();
    let mut order: Vec<usize> = keys.into_iter().map(|key| (key & index_mask) as usize).collect();
    order.sort_by(|&one, &other| loads[one].by_efficiency(loads[other]));
    order
}

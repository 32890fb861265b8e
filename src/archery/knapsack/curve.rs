//! The relaxation of the items that a search has not decided yet.

use super::item::{Item, Load};

/// The most that the remaining items gain in any room, if they may be cut.
///
/// A cursor stays on the item that the last question cut, so nearby questions take constant time.
pub struct Curve {
    /// The items by falling rate, and then one that gains nothing and never ends.
    links: Vec<Link>,
    cursor: usize,
    /// The total of the remaining items before the cursor.
    before: Load,
}

/// The list is a ring, closed by the endless item.
struct Link {
    load: Load,
    previous: u32,
    next: u32,
}

impl Curve {
    /// `items` are sorted by falling rate.
    pub fn new(items: &[Item]) -> Self {
        let endless = Load { weight: i64::MAX / 2, gain: 0 };
        let loads = items.iter().map(|item| item.load).chain([endless]);
        let last = items.len() as u32;
        let links = (0_u32..).zip(loads).map(|(index, load)| Link {
            load,
            previous: index.checked_sub(1).unwrap_or(last),
            next: if index == last { 0 } else { index + 1 },
        });
        Self { links: links.collect(), cursor: 0, before: Load::NONE }
    }

    pub fn remove(&mut self, index: usize) {
        let Link { load, previous, next } = self.links[index];
        self.links[previous as usize].next = next;
        self.links[next as usize].previous = previous;
        if index < self.cursor {
            self.before = self.before - load;
        } else if index == self.cursor {
            self.cursor = next as usize;
        }
    }

    /// Whether cut items could make up `wanted`. If not, whole ones cannot.
    pub fn reaches(&mut self, wanted: Load) -> bool {
        wanted.weight >= 0 && self.segment(wanted.weight).reaches(wanted)
    }

    /// The straight piece of the curve at `room`, which is not negative.
    pub fn segment(&mut self, room: i64) -> Segment {
        while room < self.before.weight {
            self.cursor = self.links[self.cursor].previous as usize;
            self.before = self.before - self.links[self.cursor].load;
        }
        loop {
            let link = &self.links[self.cursor];
            if room - self.before.weight < link.load.weight {
                return Segment { start: self.before, rate: link.load };
            }
            (self.cursor, self.before) = (link.next as usize, self.before + link.load);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Segment {
    pub start: Load,
    rate: Load,
}

impl Segment {
    #[inline]
    pub fn reaches(self, wanted: Load) -> bool {
        (wanted - self.start).excess_over(self.rate) <= 0
    }
}

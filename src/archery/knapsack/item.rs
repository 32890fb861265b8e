//! Items, and selections of them.

use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// A weight with its gain. As a target, it means this weight at most and this gain at least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    pub weight: i64,
    pub gain: i64,
}

impl Load {
    pub const NONE: Self = Self { weight: 0, gain: 0 };

    #[inline]
    pub fn meets(self, target: Self) -> bool {
        self.weight <= target.weight && self.gain >= target.gain
    }

    /// How far this gain lies above the line through the origin and `rate`, times `rate.weight`.
    #[inline]
    pub fn excess_over(self, rate: Self) -> i128 {
        i128::from(self.gain) * i128::from(rate.weight)
            - i128::from(self.weight) * i128::from(rate.gain)
    }

    /// Orders by gain for each unit of weight, the highest first.
    #[inline]
    pub fn by_rate(self, other: Self) -> Ordering {
        other.excess_over(self).cmp(&0)
    }
}

impl Add for Load {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { weight: self.weight + other.weight, gain: self.gain + other.gain }
    }
}

impl Sub for Load {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { weight: self.weight - other.weight, gain: self.gain - other.gain }
    }
}

/// Something to pack, with a positive weight and gain.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub load: Load,
    /// Unique. The tie-break favours lower ranks.
    pub rank: u64,
    /// Whether half the gain can be had for one unit of weight less. That is never a better rate
    /// than the whole, so relaxations may ignore it.
    pub halves: bool,
    /// How many equal zones it stands for.
    pub copies: u32,
}

impl Item {
    #[inline]
    pub fn half(&self) -> Option<Load> {
        self.halves.then(|| Load { weight: self.load.weight - 1, gain: self.load.gain / 2 })
    }

    /// The lightest portion that is worth anything.
    pub fn least(&self) -> Load {
        self.half().unwrap_or(self.load)
    }

    /// The ways to pack the item, in the order that the tie-break prefers.
    pub fn portions(&self) -> impl Iterator<Item = Load> + use<> {
        [Some(self.load), self.half(), Some(Load::NONE)].into_iter().flatten()
    }
}

/// The portion of an item that is packed.
#[derive(Clone, Copy, Debug)]
pub struct Pick {
    pub rank: u64,
    pub load: Load,
}

/// Picks, and their total.
#[derive(Clone, Debug, Default)]
pub struct Packing {
    pub load: Load,
    pub picks: Vec<Pick>,
}

impl Packing {
    #[inline]
    pub fn pack(&mut self, item: &Item, load: Load) {
        if load != Load::NONE {
            self.load = self.load + load;
            self.picks.push(Pick { rank: item.rank, load });
        }
    }

    pub fn joined(mut self, other: &Self) -> Self {
        self.load = self.load + other.load;
        self.picks.extend_from_slice(&other.picks);
        self
    }
}

//! Zones, tie rules, scoring and the tie-break.

use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

use super::simd::with_avx2;
use crate::{Error, Halves, Integer, Quantity};

/// Who takes a zone in which both sides have the same number of arrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The opponent, and nobody if it is empty. This is the judge's rule.
    #[default]
    Opponent,
    /// Each side gets half, even if it is empty.
    Split,
    /// The player, and nobody if it is empty.
    Me,
    /// Nobody.
    Nobody,
}

/// Who gets the points of one zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Taker {
    /// The player.
    Me,
    /// The opponent.
    Opponent,
    /// Half each.
    Both,
    /// Neither side.
    Nobody,
}

impl Ties {
    /// Who takes a zone that holds these arrows.
    #[inline]
    pub fn taker(self, mine: u64, theirs: u64) -> Taker {
        match mine.cmp(&theirs) {
            Ordering::Greater => Taker::Me,
            Ordering::Less => Taker::Opponent,
            Ordering::Equal if mine == 0 => self.takers().empty,
            Ordering::Equal => self.takers().level,
        }
    }

    /// Whether an equal zone favours neither side.
    pub(crate) fn is_even(self) -> bool {
        self.takers().level.sign() == 0
    }

    /// The same rule as the opponent sees it.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Opponent => Self::Me,
            Self::Me => Self::Opponent,
            Self::Split | Self::Nobody => self,
        }
    }

    /// The one statement of each rule. Scores, bids and bounds all follow from it.
    #[inline]
    pub(super) fn takers(self) -> TieTakers {
        match self {
            Self::Opponent => TieTakers { level: Taker::Opponent, empty: Taker::Nobody },
            Self::Split => TieTakers { level: Taker::Both, empty: Taker::Both },
            Self::Me => TieTakers { level: Taker::Me, empty: Taker::Nobody },
            Self::Nobody => TieTakers { level: Taker::Nobody, empty: Taker::Nobody },
        }
    }
}

/// Who takes a zone in which neither side has more.
#[derive(Clone, Copy)]
pub(super) struct TieTakers {
    /// Both sides have arrows there.
    pub level: Taker,
    /// Neither has. The solvers rely on this favouring no side.
    pub empty: Taker,
}

impl Taker {
    /// What the zone adds to the player's margin for each of its points.
    #[inline]
    pub(crate) fn sign(self) -> i64 {
        i64::from(self == Self::Me) - i64::from(self == Self::Opponent)
    }
}

pub(super) const JUDGES_POINTS: [u64; 11] = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];

/// The points of each zone, and the tie rule. Clones share the points.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    // `None` is the judge's target. With one thin pointer, contests are cheap to make and to move.
    points: Option<Arc<Vec<u64>>>,
    ties: Ties,
}

impl Rules {
    /// Zones worth `points`, within the limits [`Quantity::Zones`] and [`Quantity::Points`].
    pub fn new(points: impl Into<Vec<u64>>, ties: Ties) -> Result<Self, Error> {
        let points = points.into();
        Quantity::Zones.check(points.len() as u64)?;
        Quantity::Points.check_each(&points)?;
        Ok(Self { points: (points != JUDGES_POINTS).then(|| points.into()), ties })
    }

    /// [`new`](Self::new), from a range or any other list of integers. An error names the zone.
    pub fn from_points(
        points: impl IntoIterator<Item = impl Integer>,
        ties: Ties,
    ) -> Result<Self, Error> {
        Self::new(Quantity::Points.accept_each(points)?, ties)
    }

    /// The judge's rules: eleven zones worth 10 down to 0, and ties to the opponent.
    pub const fn judge() -> Self {
        Self { points: None, ties: Ties::Opponent }
    }

    /// The same zones under another tie rule.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// The points of each zone.
    #[inline]
    pub fn points(&self) -> &[u64] {
        self.points.as_ref().map_or(&JUDGES_POINTS, |points| points)
    }

    /// The tie rule.
    #[inline]
    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// Scores any two allocations, whatever their totals.
    pub fn score(&self, mine: &[u64], theirs: &[u64]) -> Result<Score, Error> {
        self.check_zone_count(mine)?;
        self.check_zone_count(theirs)?;
        Ok(Score::of(self.points(), self.ties, mine, theirs))
    }

    /// The zones in the order that the tie-break reads them: lowest value first, and the later
    /// listed first among equals.
    ///
    /// Of two equally good allocations, the one with more arrows in the first of these zones where
    /// they differ is preferred.
    pub fn tie_break_order(&self) -> Vec<usize> {
        let mut zones: Vec<usize> = (0..self.points().len()).collect();
        zones.sort_unstable_by_key(|&zone| self.tie_break_key(zone));
        zones
    }

    /// The zone that decides the tie-break between two allocations, or `None` if they are equal.
    pub fn deciding_zone(&self, one: &[u64], other: &[u64]) -> Option<usize> {
        (0..self.points().len())
            .filter(|&zone| one.get(zone) != other.get(zone))
            .min_by_key(|&zone| self.tie_break_key(zone))
    }

    /// The first zone of the tie-break, which gets every spare arrow.
    pub(crate) fn spare_zone(&self) -> usize {
        let least = with_avx2(|| self.points().iter().fold(u64::MAX, |least, &it| least.min(it)));
        self.points().iter().rposition(|&points| points == least).unwrap_or_default()
    }

    /// Compares two equally good allocations. The greater is preferred.
    pub(crate) fn break_tie(&self, one: &[u64], other: &[u64]) -> Ordering {
        self.deciding_zone(one, other).map_or(Ordering::Equal, |zone| one[zone].cmp(&other[zone]))
    }

    /// The same rules with one zone fewer.
    pub(crate) fn without(&self, zone: usize) -> Self {
        let points = [&self.points()[..zone], &self.points()[zone + 1..]].concat();
        Self { points: Some(points.into()), ties: self.ties }
    }

    #[inline]
    pub(crate) fn tie_break_key(&self, zone: usize) -> (u64, Reverse<usize>) {
        (self.points()[zone], Reverse(zone))
    }

    #[inline]
    pub(crate) fn check_zone_count(&self, counts: &[u64]) -> Result<(), Error> {
        let (zones, found) = (self.points().len(), counts.len());
        if zones == found { Ok(()) } else { Err(Error::WrongZoneCount { zones, found }) }
    }
}

/// The totals of both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    awarded: i64,
    margin: i64,
}

impl Score {
    pub(super) const NONE: Self = Self { awarded: 0, margin: 0 };

    #[inline]
    pub(super) fn of_zone(taker: Taker, points: u64) -> Self {
        let points = points as i64;
        Self { awarded: points * i64::from(taker != Taker::Nobody), margin: points * taker.sign() }
    }

    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { awarded: self.awarded + other.awarded, margin: self.margin + other.margin }
    }

    #[inline(always)]
    pub(super) fn of(points: &[u64], ties: Ties, mine: &[u64], theirs: &[u64]) -> Self {
        // The same as asking `taker`, but with no branch to mispredict.
        let TieTakers { level, empty } = ties.takers();
        let (mut awarded, mut margin) = (0, 0);
        for ((&worth, &mine), &theirs) in points.iter().zip(mine).zip(theirs) {
            let is_empty = mine | theirs == 0;
            let is_level = (mine == theirs) & !is_empty;
            let is_void = is_level & (level == Taker::Nobody) | is_empty & (empty == Taker::Nobody);
            let sign = mine.cmp(&theirs) as i64 + level.sign() * i64::from(is_level);
            awarded += worth as i64 * i64::from(!is_void);
            margin += worth as i64 * sign;
        }
        Self { awarded, margin }
    }

    /// The player's total.
    pub fn mine(self) -> Halves {
        Halves::new((self.awarded + self.margin).into())
    }

    /// The opponent's total.
    pub fn theirs(self) -> Halves {
        Halves::new((self.awarded - self.margin).into())
    }

    /// The player's total less the opponent's. The player wins only if it is positive.
    pub fn margin(self) -> i64 {
        self.margin
    }
}

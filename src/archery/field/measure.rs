//! A goal in whole numbers, so that searches compare allocations exactly.

use super::Field;
use super::record::{Goal, Sums};
use crate::Halves;
use crate::archery::divisor::greatest_common_divisor;
use crate::archery::real::Decimal;
use crate::archery::{Score, WarRules};
use crate::limits::Figure;

/// A value of a goal against a field, in the units of its [`Measure`].
pub(super) type Value = i128;

/// What wars count towards [`Goal::Wins`], in lowest terms. A lost war counts 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prizes {
    pub win: u64,
    pub draw: u64,
    /// Whether the draw value had too many decimal places, and was rounded up.
    pub is_rounded: bool,
}

impl Prizes {
    const PLACES: u32 = 18;

    pub fn new(rules: &WarRules) -> Self {
        let win = 10_u64.pow(Self::PLACES);
        let exact = Decimal::of(rules.draw_value()).in_units_of(-(Self::PLACES as i32));
        let draw = exact.unwrap_or_else(|| (rules.draw_value() * win as f64) as u64 + 1);
        let divisor = greatest_common_divisor(win, draw);
        Self { win: win / divisor, draw: draw / divisor, is_rounded: exact.is_none() }
    }

    /// The value of so many parts of won and of drawn wars.
    pub fn of(self, won: i64, drawn: i64) -> Value {
        Value::from(won) * Value::from(self.win) + Value::from(drawn) * Value::from(self.draw)
    }

    pub fn draw_fraction(self) -> f64 {
        self.draw as f64 / self.win as f64
    }
}

/// Counts a goal against one field. Its unit is one part of weight, times one of: a prize's unit
/// for wins, a point for the margin, and half a point for the score.
#[derive(Clone, Copy)]
pub(super) struct Measure<'a> {
    pub field: &'a Field,
    pub goal: Goal,
}

impl Measure<'_> {
    pub fn of(self, sums: Sums) -> Value {
        match self.goal {
            Goal::Wins => self.field.prizes.of(sums.won, sums.drawn),
            Goal::Margin => sums.margin,
            Goal::Score => sums.score,
        }
    }

    /// What one war counts for each part of its weight.
    pub fn of_war(self, score: Score) -> Value {
        self.of(Sums::default().with_war(score, 1))
    }

    pub fn of_allocation(self, allocation: &[u16]) -> Value {
        self.of(self.field.wars(allocation).weighted)
    }

    /// The value of taking every zone in every war.
    pub fn perfect(self) -> Value {
        self.best_war() * Value::from(self.field.total_parts())
    }

    pub fn to_f64(self, value: Value) -> f64 {
        let (value, units) = (value as f64, self.units() as f64);
        self.field.weights.as_ref().map_or(value / units, |weights| weights.of_parts(value, units))
    }

    /// A value over so many parts of weight, for each war.
    pub fn mean(self, value: Value, parts: u64) -> f64 {
        value as f64 / (self.units() as f64 * parts as f64)
    }

    /// A value that was reached, as progress shows it.
    pub fn reached(self, value: Value) -> Figure {
        let halves = match self.field.weights {
            None => (2 * value).div_euclid(self.units()),
            Some(_) => (2.0 * self.to_f64(value)).floor() as i128,
        };
        Figure { halves: Halves::new(halves), value: self.to_f64(value) }
    }

    /// A bound as it is reported: one that holds for the weights and the draw value as they were given.
    pub fn bound(self, bound: Value) -> Figure {
        let error = self.field.weights.as_ref().map_or(0, |weights| weights.error);
        // The draw value is rounded up, but a float's last places could undo that.
        let has_rounded_draws = self.goal == Goal::Wins && self.field.prizes.is_rounded;
        let last_places = if has_rounded_draws { bound >> 49 } else { 0 };
        let bound = bound + Value::from(error) * self.best_war() + last_places;
        // The negative of what is rounded down is rounded up.
        let negative = self.reached(-bound);
        Figure { halves: Halves::new(-negative.halves.count()), value: self.to_f64(bound) }
    }

    /// The most that one war can count. None counts less than its negative.
    pub fn best_war(self) -> Value {
        match self.goal {
            Goal::Wins => self.units(),
            Goal::Margin | Goal::Score => {
                self.units() * Value::from(self.field.rules.most_points())
            }
        }
    }

    /// The units in a won war, or in a point.
    fn units(self) -> Value {
        match self.goal {
            Goal::Wins => self.field.prizes.win.into(),
            Goal::Margin => 1,
            Goal::Score => 2,
        }
    }
}

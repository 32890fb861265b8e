//! Values by the weights and the draw value as they were given, where a search has to round them.
//!
//! The weights are written one under another and cut into *layers* of a dozen or more digits. Each
//! layer is a weighting in whole numbers, and a value is the sum of its values in all of them.

use std::collections::BTreeMap;

use super::long_decimal::{LongDecimal, Term};
use super::record::Sums;
use super::weights::LARGEST_TOTAL;
use super::{Field, Goal};
use crate::archery::real::Decimal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layers {
    layers: Vec<Layer>,
    draw: Decimal,
}

/// Some neighbouring decimal places of the weights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Layer {
    /// A part is 10 to this power.
    exponent: i32,
    /// The entries that have digits here, with their parts. None is in more than three layers.
    pub entries: Vec<(usize, u64)>,
    pub total: u64,
}

impl Layer {
    pub fn rows<'a>(&self, field: &'a Field) -> impl Iterator<Item = (&'a [u16], u64)> + Clone {
        self.entries.iter().map(|&(entry, parts)| (field.row(entry), parts))
    }
}

impl Layers {
    /// `None` if the search's own numbers are exact.
    pub fn of(field: &Field) -> Option<Self> {
        if !field.is_rounded() {
            return None;
        }
        let weight = |entry| Decimal::of(field.weights().map_or(1.0, |weights| weights[entry]));
        let weights: Vec<Decimal> = (0..field.entry_count()).map(weight).collect();
        let lowest = weights.iter().map(|weight| weight.exponent).min()?;
        let places = (LARGEST_TOTAL / weights.len() as u64).ilog10();
        let base = 10_u128.pow(places);
        let mut layers = BTreeMap::new();
        for (entry, weight) in weights.into_iter().enumerate() {
            let shift = (weight.exponent - lowest) as u32 % places;
            let mut left = u128::from(weight.digits) * 10_u128.pow(shift);
            let mut exponent = weight.exponent - shift as i32;
            while left > 0 {
                let parts = (left % base) as u64;
                if parts > 0 {
                    let layer =
                        layers.entry(exponent).or_insert(Layer { exponent, ..Layer::default() });
                    layer.entries.push((entry, parts));
                    layer.total += parts;
                }
                (left, exponent) = (left / base, exponent + places as i32);
            }
        }
        let draw = Decimal::of(field.rules.draw_value());
        Some(Self { layers: layers.into_values().collect(), draw })
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Layer> {
        self.layers.iter()
    }

    pub fn total_weight(&self) -> f64 {
        let term = |it: &Layer| Term { count: it.total.into(), digits: 1, exponent: it.exponent };
        LongDecimal::sum(self.iter().map(term)).to_f64()
    }

    /// The wars of an allocation, added up in each layer.
    pub fn sums(&self, field: &Field, allocation: &[u16]) -> Vec<Sums> {
        let add = |sums: Sums, (row, parts): (&[u16], u64)| {
            sums.with_war(field.rules.score_of(allocation, row), parts as i64)
        };
        self.iter().map(|layer| layer.rows(field).fold(Sums::default(), add)).collect()
    }

    /// The value of the `sums` of each layer.
    pub fn value(&self, goal: Goal, sums: &[Sums]) -> LongDecimal {
        LongDecimal::sum(self.terms(goal, sums.iter().copied(), 1))
    }

    /// What adds up to that value, `times` over.
    pub fn terms(
        &self,
        goal: Goal,
        sums: impl Iterator<Item = Sums> + Clone,
        times: i128,
    ) -> impl Iterator<Item = Term> + Clone {
        const ONE: Decimal = Decimal { digits: 1, exponent: 0 };
        const HALF: Decimal = Decimal { digits: 5, exponent: -1 };
        self.iter().zip(sums).flat_map(move |(layer, sums)| {
            let counts = match goal {
                Goal::Wins => [(sums.won.into(), ONE), (sums.drawn.into(), self.draw)],
                Goal::Margin => [(sums.margin, ONE), (0, ONE)],
                Goal::Score => [(sums.score, HALF), (0, ONE)],
            };
            counts.map(|(count, worth): (i128, Decimal)| Term {
                count: count * times,
                digits: worth.digits,
                exponent: layer.exponent + worth.exponent,
            })
        })
    }
}

//! The round robin among the entries of a field.

use std::cmp::Reverse;
use std::sync::Mutex;

use super::lanes::{Block, Engine, Kernel, Lanes, Margins};
use super::layers::{Layer, Layers};
use super::long_decimal::LongDecimal;
use super::measure::Value;
use super::packed_entries::PackedEntries;
use super::record::Sums;
use super::scorer::{WarScorer, doubled};
use super::threads::on_threads;
use super::{Field, Goal, Record, additive};
use crate::limits::Meter;
use crate::{Error, Limit, Limits};

/// Each entry of a [`Field`], scored as the player against all the others.
///
/// With weights, an entry is ranked by its value against the whole field, itself included. Leaving
/// its own weight out would hold a heavy entry to a smaller total than the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings<'a> {
    field: &'a Field,
    records: Vec<Record>,
    /// Ranks rest on these, since a record's floats may not tell two entries apart. Each entry
    /// has one, or in a rounded field one for each layer.
    sums: Vec<Sums>,
}

impl<'a> Standings<'a> {
    /// The entries that a thread takes at a time.
    const BATCH: usize = 64;

    pub(super) fn play(field: &'a Field, limits: &Limits, engine: Engine) -> Result<Self, Limit> {
        let meter = Meter::start(limits);
        let (zones, entries) = (field.zones(), field.entry_count());
        let layers = field.layers.iter().flat_map(Layers::iter);
        let depth = layers.clone().count().max(1);
        let rivals = PackedEntries::bytes_for(zones, entries, field.total_parts());
        let copies = 1 + usize::from(field.weights.is_some() && field.layers.is_none());
        let bytes_of = |layer: &Layer| {
            PackedEntries::bytes_for(zones, layer.entries.len(), layer.total)
                + Opposition::payoff_bytes(field)
        };
        let rivals = copies * rivals + layers.clone().map(bytes_of).sum::<usize>();
        meter.hold(rivals + entries * (size_of::<Record>() + depth * size_of::<Sums>()))?;
        let counted = Opposition::new(field, engine, field.rows().map(|row| (row, 1)));
        let weighted = match (&field.weights, &field.layers) {
            (None, _) => Vec::new(),
            (_, None) => vec![Opposition::new(field, engine, field.weighted_rows())],
            _ => layers.map(|layer| Opposition::new(field, engine, layer.rows(field))).collect(),
        };

        let (mut records, mut sums) =
            (vec![Record::default(); entries], vec![Sums::default(); entries * depth]);
        let batches = records.chunks_mut(Self::BATCH).zip(sums.chunks_mut(Self::BATCH * depth));
        let batches = Mutex::new(batches.zip((0..).step_by(Self::BATCH)));
        let next_batch = || batches.lock().expect("no thread panics with the lock").next();
        on_threads(limits.threads().min(entries.div_ceil(Self::BATCH)), |_| {
            let mut meter = meter.clone();
            while let Some(((records, sums), first)) = next_batch() {
                let places = records.iter_mut().zip(sums.chunks_exact_mut(depth));
                for ((record, sums), entry) in places.zip(first..) {
                    meter.spend(counted.rivals.block_count() * zones / 4)?;
                    let row = field.row(entry);
                    let counted = counted.sums(row).with_war(field.rules.score_of(row, row), -1);
                    for (layer, sums) in sums.iter_mut().enumerate() {
                        *sums = weighted.get(layer).map_or(counted, |all| all.sums(row));
                    }
                    *record = field.record_from(counted, sums);
                }
            }
            Ok(())
        })?;
        Ok(Self { field, records, sums })
    }

    /// The record of each entry, in the order of the field.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The rank and the index of each entry, from the best by `goal` down. Equal entries share a
    /// rank, as in 1, 2, 2, 4, and keep the order of the field.
    pub fn ranking(&self, goal: Goal) -> Vec<(usize, usize)> {
        match &self.field.layers {
            Some(layers) => ranked(self.sums_of_entries().map(|sums| layers.value(goal, sums))),
            None => ranked(self.sums.iter().map(|&sums| self.field.measure(goal).of(sums))),
        }
    }

    /// The rank by `goal`, from 1, that `allocation` would have as one more entry. Each entry's
    /// war against it counts too. Among weighted entries it has their mean weight, so that the
    /// rank does not depend on the scale of the weights.
    pub fn rank(&self, allocation: &[u64], goal: Goal) -> Result<usize, Error> {
        let (field, measure) = (self.field, self.field.measure(goal));
        let newcomer = field.narrow(allocation)?;
        if let Some(layers) = &field.layers {
            return Ok(self.rank_in_layers(layers, &newcomer, goal));
        }
        let value = measure.of_allocation(&newcomer);
        let (total, entries) = (Value::from(field.total_parts()), field.entry_count() as Value);
        let war = |one: &[u16]| measure.of_war(field.rules.score_of(one, &newcomer));
        let own_war = if field.weights.is_some() { war(&newcomer) } else { 0 };
        let ahead = field.rows().zip(&self.sums).filter(|&(row, &sums)| {
            let edge = (war(row) - own_war) * total;
            // At the mean weight that is `edge / entries`, which is rounded up here.
            -(-edge).div_euclid(entries) > value - measure.of(sums)
        });
        Ok(ahead.count() + 1)
    }

    fn rank_in_layers(&self, layers: &Layers, newcomer: &[u16], goal: Goal) -> usize {
        let (field, entries) = (self.field, self.records.len() as i128);
        // Times the entries, a war against the newcomer counts by the total weight.
        let war = |one: &[u16], times| {
            let score = field.rules.score_of(one, newcomer);
            let sums = move |layer: &Layer| Sums::default().with_war(score, layer.total as i64);
            layers.terms(goal, layers.iter().map(sums), times)
        };
        let own_war = war(newcomer, field.weights.is_some().into());
        let sums = layers.sums(field, newcomer);
        let own: Vec<_> = layers.terms(goal, sums.into_iter(), entries).chain(own_war).collect();
        let ahead = field.rows().zip(self.sums_of_entries()).filter(|&(row, sums)| {
            let theirs = layers.terms(goal, sums.iter().copied(), -entries).chain(war(row, -1));
            LongDecimal::sum(own.iter().copied().chain(theirs)).is_negative()
        });
        ahead.count() + 1
    }

    fn sums_of_entries(&self) -> impl Iterator<Item = &[Sums]> {
        self.sums.chunks_exact(self.sums.len() / self.records.len())
    }
}

/// The rank and the index of each value, from the highest down.
fn ranked(values: impl Iterator<Item = impl Ord>) -> Vec<(usize, usize)> {
    let mut entries: Vec<_> = values.map(Reverse).zip(0..).collect();
    entries.sort_unstable();
    let mut ranking = Vec::with_capacity(entries.len());
    for equals in entries.chunk_by(|(one, _), (other, _)| one == other) {
        let rank = ranking.len() + 1;
        ranking.extend(equals.iter().map(|&(_, entry)| (rank, entry)));
    }
    ranking
}

/// All the entries under one weighting, ready to be played by each in turn.
struct Opposition {
    engine: Engine,
    rivals: PackedEntries,
    total_parts: i64,
    referee: WarScorer,
    margin: Totals,
    score: Totals,
}

/// The way to a total margin or a total score.
enum Totals {
    Payoffs(Vec<Vec<Value>>),
    Wars(WarScorer),
}

impl Opposition {
    /// The most memory that its tables of payoffs take.
    fn payoff_bytes(field: &Field) -> usize {
        let most = field.counts.iter().copied().max().unwrap_or(0);
        2 * field.zones() * (usize::from(most) + 1) * size_of::<Value>()
    }

    fn new<'a>(
        field: &Field,
        engine: Engine,
        rows: impl Iterator<Item = (&'a [u16], u64)> + Clone,
    ) -> Self {
        let most = field.counts.iter().copied().max().unwrap_or(0);
        let [margin, score] = [Goal::Margin, Goal::Score].map(|goal| match field.measure(goal) {
            measure if additive::applies(measure) => {
                Totals::Payoffs(additive::payoffs(measure, rows.clone(), most))
            }
            measure => Totals::Wars(WarScorer::new(measure)),
        });
        Self {
            engine,
            total_parts: rows.clone().map(|(_, parts)| parts as i64).sum(),
            rivals: PackedEntries::new(field.rules.ties(), rows),
            referee: WarScorer::new(field.measure(Goal::Wins)),
            margin,
            score,
        }
    }

    fn sums(&self, row: &[u16]) -> Sums {
        let (rivals, mine) = (&self.rivals, &row.iter().copied().map(doubled).collect::<Vec<_>>());
        let total = |totals: &Totals| match totals {
            Totals::Payoffs(payoffs) => additive::total(payoffs, row),
            Totals::Wars(referee) => referee.engine().run(AddTallies { rivals, referee, mine }),
        };
        let (won, drawn) = self.engine.run(CountWars { rivals, referee: &self.referee, mine });
        let lost = self.total_parts - won - drawn;
        Sums { won, drawn, lost, margin: total(&self.margin), score: total(&self.score) }
    }
}

struct CountWars<'a> {
    rivals: &'a PackedEntries,
    referee: &'a WarScorer,
    mine: &'a [Block],
}

impl Kernel for CountWars<'_> {
    type Output = (i64, i64);

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output {
        self.rivals.wars::<L, M>(self.referee, self.mine)
    }
}

struct AddTallies<'a> {
    rivals: &'a PackedEntries,
    referee: &'a WarScorer,
    mine: &'a [Block],
}

impl Kernel for AddTallies<'_> {
    type Output = Value;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output {
        self.rivals.total::<L, M>(self.referee, self.mine)
    }
}

//! The round robin among the entries of a field.

use std::cmp::Reverse;
use std::sync::Mutex;

use super::lanes::{Block, Engine, Kernel, Lanes, Margins};
use super::measure::Units;
use super::packed_entries::PackedEntries;
use super::record::Sums;
use super::scorer::{WarScorer, doubled};
use super::weights::Layer;
use super::{Field, Goal, Record, additive};
use crate::archery::Score;
use crate::archery::threads::on_threads;
use crate::limits::Meter;
use crate::{Error, Limit, Limits, Value};

/// Each entry of a [`Field`], scored as the player against all the others.
///
/// With weights, an entry is ranked by its value against the whole field, itself included. Leaving
/// its own weight out would hold a heavy entry to a smaller total than the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings<'a> {
    field: &'a Field,
    records: Vec<Record>,
}

/// The rank and the index of each of `values`, from the highest down. Equal ones share a rank.
pub(crate) fn ranking_of<'a>(values: impl Iterator<Item = &'a Value>) -> Vec<(usize, usize)> {
    let mut entries: Vec<_> = values.map(Reverse).zip(0..).collect();
    entries.sort_unstable();
    let mut ranking = Vec::with_capacity(entries.len());
    for equals in entries.chunk_by(|(one, _), (other, _)| one == other) {
        let rank = ranking.len() + 1;
        ranking.extend(equals.iter().map(|&(_, entry)| (rank, entry)));
    }
    ranking
}

impl<'a> Standings<'a> {
    /// The entries that a thread takes at a time.
    const BATCH: usize = 64;

    pub(super) fn play(field: &'a Field, limits: &Limits, engine: Engine) -> Result<Self, Limit> {
        let meter = Meter::start(limits);
        if field.rules.scoring().is_some() {
            return Self::play_war_by_war(field, meter);
        }
        let (zones, entries) = (field.zones(), field.entry_count());
        let bytes_of = |layer: &Layer| {
            PackedEntries::bytes_for(zones, layer.entries.len(), layer.total())
                + Opposition::payoff_bytes(field)
        };
        let layers: usize = field.layers().iter().map(bytes_of).sum();
        let counted = PackedEntries::bytes_for(zones, entries, entries as u64);
        let record = size_of::<Record>() + field.weights().map_or(0, |_| size_of::<[Value; 3]>());
        meter.hold(counted + layers + entries * record)?;
        let counted = Opposition::new(field, engine, field.rows().map(|row| (row, 1)));
        let opposition = |layer: &Layer| Opposition::new(field, engine, layer.rows(field));
        let layers: Vec<_> = field.layers().iter().map(opposition).collect();

        let (mut records, draw) = (vec![Record::default(); entries], field.draw_value());
        let batches = Mutex::new(records.chunks_mut(Self::BATCH).zip((0..).step_by(Self::BATCH)));
        let next_batch = || batches.lock().expect("no thread panics with the lock").next();
        on_threads(limits.threads().min(entries.div_ceil(Self::BATCH)), |_| {
            let mut meter = meter.clone();
            while let Some((records, first)) = next_batch() {
                for (record, entry) in records.iter_mut().zip(first..) {
                    meter.spend(counted.entries.block_count() * zones / 4)?;
                    let row = field.row(entry);
                    let counted = counted.sums(row).with_war(field.rules.score_of(row, row), -1);
                    let weighted: Vec<_> = layers.iter().map(|layer| layer.sums(row)).collect();
                    *record = field.record_from(counted, &weighted, &draw);
                }
            }
            Ok(())
        })?;
        Ok(Self { field, records })
    }

    fn play_war_by_war(field: &'a Field, mut meter: Meter) -> Result<Self, Limit> {
        let (rows, entries) = (Vec::from_iter(field.rows()), field.entry_count());
        meter.hold(
            entries * size_of::<Record>() + (Field::WARS_PER_BATCH + entries) * size_of::<Score>(),
        )?;
        let mut records = Vec::with_capacity(entries);
        for batch in rows.chunks(Field::WARS_PER_BATCH.div_ceil(entries)) {
            meter.spend(batch.len() * entries)?;
            for wars in field.scores(batch)?.chunks(entries) {
                records.push(field.record_of_wars(wars, Some(records.len())));
            }
        }
        Ok(Self { field, records })
    }

    /// The record of each entry, in the order of the field.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The rank and the index of each entry, from the best by `goal` down. Equal entries share a
    /// rank, as in 1, 2, 2, 4, and keep the order of the field.
    pub fn ranking(&self, goal: Goal) -> Vec<(usize, usize)> {
        ranking_of(self.records.iter().map(|record| record.value_in_parts(goal)))
    }

    /// The rank by `goal`, from 1, that `allocation` would have as one more entry. Each entry's
    /// war against it counts too. Among weighted entries it has their mean weight, so that the
    /// rank does not depend on the scale of the weights.
    pub fn rank(&self, allocation: &[u64], goal: Goal) -> Result<usize, Error> {
        let (field, newcomer) = (self.field, self.field.narrow(allocation)?);
        let (draw, total_weight) = (field.draw_value(), field.total_weight());
        let entries = Value::from(self.records.len() as i64);
        // Times the entries, the mean weight is the total weight, and nothing need be divided.
        let scaled = |record: &Record| record.value_in_parts(goal).clone() * entries.clone();
        let against_newcomer =
            |war| Sums::default().with_war(war, 1).value(goal, &draw, 0) * total_weight.clone();
        let (rules, wars) = (&field.rules, field.scores_or_nothing(&[&newcomer]));
        let own_war =
            field.weights.iter().map(|_| against_newcomer(rules.war(&newcomer, &newcomer))).sum();
        let own = scaled(&field.record_of_wars(&wars, None)) + own_war;
        // Where ties favour a side, each entry is the player in its turn.
        let reply = |entry: usize| match rules.ties().is_even() {
            true => wars[entry].mirrored(),
            false => rules.score_of(field.row(entry), &newcomer),
        };
        let is_ahead = |(entry, record): &(usize, &Record)| {
            scaled(record) + against_newcomer(reply(*entry)) > own
        };
        Ok(1 + self.records.iter().enumerate().filter(is_ahead).count())
    }
}

/// All the entries under one weighting, ready to be played by each in turn.
struct Opposition {
    engine: Engine,
    entries: PackedEntries,
    total_parts: i64,
    scorer: WarScorer,
    margin: Totals,
    score: Totals,
}

/// The way to a total margin or a total score.
enum Totals {
    Payoffs(Vec<Vec<Units>>),
    Wars(Box<WarScorer>),
}

impl Opposition {
    /// The most memory that its tables of payoffs take.
    fn payoff_bytes(field: &Field) -> usize {
        let most = field.counts.iter().copied().max().unwrap_or(0);
        2 * field.zones() * (usize::from(most) + 1) * size_of::<Units>()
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
            measure => Totals::Wars(WarScorer::new(measure).into()),
        });
        Self {
            engine,
            total_parts: rows.clone().map(|(_, parts)| parts as i64).sum(),
            entries: PackedEntries::new(field.rules.ties(), rows),
            scorer: WarScorer::new(field.measure(Goal::Wins)),
            margin,
            score,
        }
    }

    fn sums(&self, row: &[u16]) -> Sums {
        let (entries, mine) =
            (&self.entries, &row.iter().copied().map(doubled).collect::<Vec<_>>());
        let total = |totals: &Totals| match totals {
            Totals::Payoffs(payoffs) => additive::total(payoffs, row),
            Totals::Wars(scorer) => scorer.engine().run(AddTallies { entries, scorer, mine }),
        };
        let (won, drawn) = self.engine.run(CountWars { entries, scorer: &self.scorer, mine });
        let lost = self.total_parts - won - drawn;
        Sums { won, drawn, lost, margin: total(&self.margin), score: total(&self.score) }
    }
}

struct CountWars<'a> {
    entries: &'a PackedEntries,
    scorer: &'a WarScorer,
    mine: &'a [Block],
}

impl Kernel for CountWars<'_> {
    type Output = (i64, i64);

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output {
        self.entries.wars::<L, M>(self.scorer, self.mine)
    }
}

struct AddTallies<'a> {
    entries: &'a PackedEntries,
    scorer: &'a WarScorer,
    mine: &'a [Block],
}

impl Kernel for AddTallies<'_> {
    type Output = Units;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output {
        self.entries.total::<L, M>(self.scorer, self.mine)
    }
}

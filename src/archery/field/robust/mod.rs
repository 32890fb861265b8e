//! The allocation that should do best against new entries from the same crowd.
//!
//! The best reply to a few entries is fitted to their accidents. The best reply to many noisy copies
//! of them is not. To say how well it will do, the whole choice is made again without each tenth of
//! the entries, and scored against that tenth alone.

mod crowd;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::measure::{Measure, Units};
use super::search::{Exclusion, MultiStart};
use super::threads::on_threads;
use super::{Record, additive, widen};
use crate::archery::random::Random;
use crate::archery::real::Real;
use crate::limits::Meter;
use crate::{Limit, Limits};

const FOLDS: usize = 10;

/// Of a larger field, a random sample of this size is used. More would change little but the time.
const MOST_ENTRIES: usize = 20_000;

/// An allocation for opponents that have not been seen. Nothing about it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RobustReply {
    allocation: Vec<u64>,
    record: Record,
    expected: Option<Real>,
    noise: Real,
    limit: Option<Limit>,
}

impl RobustReply {
    /// The arrows in each zone.
    pub fn allocation(&self) -> &[u64] {
        &self.allocation
    }

    /// How it fares against the known entries, which flatters it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The goal for each war that it can expect against new entries, estimated only from entries
    /// that were held out of the choice. There is none for a lone entry, or if a limit came first.
    pub fn expected(&self) -> Option<f64> {
        self.expected.map(Real::get)
    }

    /// The smoothing that the entries called for: a count `c` was shaken by about this times `√(c + 1)`.
    pub fn noise(&self) -> f64 {
        self.noise.get()
    }

    /// The limit that cut the search short, if one did.
    pub fn stopped_by(&self) -> Option<Limit> {
        self.limit
    }
}

pub(super) fn solve(measure: Measure, seed: u64, limits: &Limits) -> RobustReply {
    let (field, mut random) = (measure.field, Random::new(seed));
    let mut entries: Vec<usize> =
        (0..field.entry_count()).filter(|&it| field.parts(it) > 0).collect();
    random.shuffle(&mut entries);
    entries.truncate(MOST_ENTRIES);
    let folds = if entries.len() < 2 { 0 } else { entries.len().min(FOLDS) };
    // The first choice holds nothing out, and is the answer.
    let held_out = |choice: usize| match choice {
        0 => 0..0,
        _ => (choice - 1) * entries.len() / folds..choice * entries.len() / folds,
    };
    let choices: Vec<_> = (0..=folds).map(|_| (random.next(), OnceLock::new())).collect();

    let (mut meter, start) = (Meter::start(limits), field.proportional());
    meter.note(measure.reached(measure.of_allocation(&start)), measure.bound(measure.perfect()));
    let next = AtomicUsize::new(0);
    let outcome = on_threads(limits.threads().min(choices.len()), |_| {
        let mut meter = meter.clone();
        loop {
            let choice = next.fetch_add(1, Relaxed);
            let Some((seed, chosen)) = choices.get(choice) else { return Ok(()) };
            let mut seen = entries.clone();
            seen.drain(held_out(choice));
            let mut best = None;
            let outcome = choose(measure, &seen, Random::new(*seed), &mut best, &mut meter);
            chosen.get_or_init(|| best.map_or_else(|| start.clone(), |(_, allocation)| allocation));
            outcome?;
        }
    });

    let chosen = |choice: usize| choices[choice].1.get().unwrap_or(&start);
    let expected = (folds > 0 && outcome.is_ok()).then(|| {
        let wars =
            (1..=folds).flat_map(|fold| entries[held_out(fold)].iter().map(move |it| (fold, *it)));
        let value = |(fold, entry): (usize, usize)| {
            let score = field.rules.score_of(chosen(fold), field.row(entry));
            measure.of_war(score) * Units::from(field.parts(entry))
        };
        measure.mean(wars.map(value).sum(), entries.iter().map(|&entry| field.parts(entry)).sum())
    });
    RobustReply {
        allocation: widen(chosen(0)),
        record: field.record_of(chosen(0)),
        expected: expected.map(Real::new),
        noise: Real::new(crowd::noise(field, &entries)),
        limit: outcome.err(),
    }
}

/// Puts in `best` the reply to the crowd that the entries `seen` suggest.
fn choose(
    Measure { field, goal }: Measure,
    seen: &[usize],
    mut random: Random,
    best: &mut Option<(Units, Vec<u16>)>,
    meter: &mut Meter,
) -> Result<(), Limit> {
    let crowd = crowd::imagine(field, seen, crowd::noise(field, seen), &mut random);
    meter.spend(crowd.counts.len())?;
    let measure = crowd.measure(goal);
    if additive::applies(measure) {
        *best = Some(additive::best(measure, meter)?);
        return Ok(());
    }
    MultiStart::new(measure, random, meter)?.search(Exclusion::default(), best, meter)
}

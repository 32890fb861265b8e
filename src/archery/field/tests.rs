//! Every engine and every shortcut, forced onto fields small enough to enumerate.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::lanes::Engine;
use super::wins::{self, Tuning};
use super::{Field, Goal, Standings};
use crate::archery::{Rules, Ties};
use crate::{Halves, Limit, Limits};

#[derive(Clone, Debug)]
struct Case {
    points: Vec<u64>,
    ties: Ties,
    arrows: u64,
    entries: Vec<Vec<u64>>,
}

/// The oracle, which shares nothing with the solvers.
impl Case {
    fn field(&self) -> Field {
        let rules = Rules::new(self.points.clone(), self.ties).unwrap();
        Field::new(rules, self.arrows, &self.entries).unwrap()
    }

    fn margin(&self, mine: &[u64], theirs: &[u64]) -> i64 {
        let sign = |zone: usize| match self.ties {
            _ if mine[zone] > theirs[zone] => 1,
            _ if mine[zone] < theirs[zone] => -1,
            Ties::Me if mine[zone] > 0 => 1,
            Ties::Opponent if mine[zone] > 0 => -1,
            _ => 0,
        };
        (0..mine.len()).map(|zone| sign(zone) * self.points[zone] as i64).sum()
    }

    fn value<'a>(
        &self,
        goal: Goal,
        mine: &[u64],
        others: impl Iterator<Item = &'a Vec<u64>>,
    ) -> Halves {
        let margins = others.map(|theirs| self.margin(mine, theirs));
        match goal {
            Goal::Wins => Halves::new(margins.map(|margin| i128::from(margin.signum() + 1)).sum()),
            Goal::Margin => Halves::from_whole(margins.sum()),
        }
    }

    fn best(&self, goal: Goal) -> (Vec<u64>, Halves) {
        let mut order: Vec<usize> = (0..self.points.len()).rev().collect();
        order.sort_by_key(|&zone| self.points[zone]);
        let value = |mine: &[u64]| self.value(goal, mine, self.entries.iter());
        let key = |mine: &Vec<u64>| {
            (value(mine), order.iter().map(|&zone| mine[zone]).collect::<Vec<_>>())
        };
        let best = allocations(order.len(), self.arrows).into_iter().max_by_key(key).unwrap();
        (best.clone(), value(&best))
    }
}

fn allocations(zones: usize, arrows: u64) -> Vec<Vec<u64>> {
    if zones == 1 {
        return vec![vec![arrows]];
    }
    let ending_in = |last| {
        allocations(zones - 1, arrows - last)
            .into_iter()
            .map(move |rest| [rest, vec![last]].concat())
    };
    (0..=arrows).flat_map(ending_in).collect()
}

/// Fields of up to `entries` distinct entries, some of them repeated many times.
fn cases(entries: usize) -> impl Strategy<Value = Case> {
    let shapes = select(vec![(1, 5), (2, 300), (3, 50), (4, 18), (5, 12), (6, 9), (8, 5)]);
    let scales =
        select(vec![0..=2_u64, 0..=12, 4_000..=4_100, 0..=20_000, 999_999_990..=1_000_000_000]);
    (shapes, scales, select(vec![3, entries])).prop_flat_map(|((zones, arrows), scale, entries)| {
        let entry =
            (vec(0..=2 * arrows / zones as u64 + 1, zones), select(vec![1, 1, 1, 1, 2, 11]));
        let points = vec(prop_oneof![5 => scale, 1 => 0..=3_u64], zones);
        let ties = select(vec![Ties::Split, Ties::Opponent, Ties::Me]);
        (points, ties, 0..=arrows, vec(entry, 1..=entries)).prop_map(
            |(points, ties, arrows, entries)| {
                let entries = entries.into_iter().flat_map(|(entry, copies)| vec![entry; copies]);
                Case { points, ties, arrows, entries: entries.collect() }
            },
        )
    })
}

/// Each engine that can hold the margins of `field`.
fn engines(field: &Field) -> impl Iterator<Item = Engine> {
    let needs_wide = Tuning::of(field).engine.wide;
    let all =
        [false, true].map(|portable| [needs_wide, true].map(|wide| Engine { portable, wide }));
    all.into_iter().flatten()
}

/// Tunings under which a small field has merged levels, rounded costs and many turns, and in which
/// annealing cannot hide a faulty proof.
fn tunings(field: &Field) -> impl Iterator<Item = Tuning> {
    engines(field).flat_map(|engine| {
        [(32, 128, 1 << 20), (32, 128, 1), (2, 3, 100), (1, 1, 1000)]
            .map(|(levels, cells, turn)| Tuning { engine, levels, cells, turn, moves: 0 })
    })
}

fn threads(count: usize) -> Limits {
    Limits::default().with_threads(NonZeroUsize::new(count).unwrap())
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn both_goals_match_enumeration(case in cases(40), count in 1..=4_usize) {
        for goal in [Goal::Wins, Goal::Margin] {
            let (allocation, value) = case.best(goal);
            let found = case.field().solve_within(goal, &threads(count));
            prop_assert_eq!(found.allocation(), allocation);
            prop_assert_eq!((found.record().value(goal), found.bound()), (value, value));
            prop_assert!(found.is_proved());
        }
    }

    #[test]
    fn every_tuning_matches_enumeration(case in cases(40), count in 1..=4_usize) {
        let (field, (allocation, value)) = (case.field(), case.best(Goal::Wins));
        for tuning in tunings(&field) {
            let found = wins::solve(&field, &threads(count), tuning);
            prop_assert_eq!(found.allocation(), &allocation, "{:?}", tuning);
            prop_assert_eq!((found.bound(), found.stopped_by()), (value, None));
        }
    }

    #[test]
    fn a_limit_never_puts_the_bound_below_the_optimum(
        case in cases(60),
        count in 1..=3_usize,
        memory in select(vec![0, 40_000, 80_000, 160_000, 1 << 30]),
        time in select(vec![Duration::ZERO, Duration::MAX]),
    ) {
        let (field, limits) = (case.field(), threads(count).with_memory(memory).with_time(time));
        let by_wins = tunings(&field).take(4).map(|tuning| wins::solve(&field, &limits, tuning));
        let by_margin = vec![field.solve_within(Goal::Margin, &limits)];
        for (goal, solutions) in [(Goal::Wins, by_wins.collect()), (Goal::Margin, by_margin)] {
            let (allocation, value) = case.best(goal);
            for found in solutions {
                prop_assert!(found.record().value(goal) <= value && value <= found.bound());
                prop_assert_eq!(found.allocation().iter().sum::<u64>(), case.arrows);
                prop_assert!(!found.is_proved() || found.allocation() == allocation);
                prop_assert!(memory > 0 || found.stopped_by() == Some(Limit::Memory));
            }
        }
    }

    #[test]
    fn standings_match_a_plain_round_robin(case in cases(40), count in 1..=3_usize) {
        let field = case.field();
        let values = |goal, entries: &[Vec<u64>]| -> Vec<Halves> {
            let others = |entry: usize| entries[..entry].iter().chain(&entries[entry + 1..]);
            (0..entries.len()).map(|entry| case.value(goal, &entries[entry], others(entry))).collect()
        };
        let rank = |values: &[Halves], entry: usize| {
            1 + values.iter().filter(|&&other| other > values[entry]).count()
        };
        let newcomer = field.solve_within(Goal::Margin, &threads(1)).allocation().to_vec();
        let joined = [vec![newcomer.clone()], case.entries.clone()].concat();
        for goal in [Goal::Wins, Goal::Margin] {
            let (alone, joined) = (values(goal, &case.entries), values(goal, &joined));
            let mut ranking: Vec<_> = (0..alone.len()).map(|entry| (rank(&alone, entry), entry)).collect();
            ranking.sort_unstable();
            for engine in engines(&field) {
                let standings = Standings::play(&field, &threads(count), engine).unwrap();
                for (record, &value) in standings.records().iter().zip(&alone) {
                    prop_assert_eq!(record.value(goal), value);
                    prop_assert_eq!(record.won() + record.drawn() + record.lost(), alone.len() - 1);
                }
                prop_assert_eq!(&standings.ranking(goal), &ranking);
                prop_assert_eq!(standings.rank(&newcomer, goal), Ok(rank(&joined, 0)));
            }
        }
    }
}

/// A field with few repeats, whose counts are below `end`.
fn scattered(points: Vec<u64>, arrows: u64, entries: u64, end: u64) -> Case {
    let mut state = 1_u64;
    let mut count = |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % end
    };
    let entries = (0..entries).map(|_| points.iter().map(&mut count).collect()).collect();
    Case { points, ties: Ties::Split, arrows, entries }
}

#[test]
fn fields_of_several_tiles_and_of_heavy_lanes_match_enumeration() {
    for case in [scattered(vec![2, 3, 4, 6], 14, 2500, 9), scattered(vec![2, 3, 4], 2, 40_000, 2)] {
        let (field, (allocation, _)) = (case.field(), case.best(Goal::Wins));
        for tuning in tunings(&field) {
            assert_eq!(wins::solve(&field, &threads(2), tuning).allocation(), allocation);
        }
    }
}

#[test]
fn the_largest_narrow_and_the_smallest_wide_points_are_exact() {
    for (last, wide) in [(10_923, false), (10_924, true)] {
        let case = scattered(vec![10_921, 10_922, last], 12, 50, 9);
        assert_eq!(Tuning::of(&case.field()).engine.wide, wide);
        let found = case.field().solve_within(Goal::Wins, &threads(1));
        assert_eq!(found.allocation(), case.best(Goal::Wins).0);
    }
}

#[test]
fn a_hopeless_search_stops_and_reports_its_progress() {
    let field = scattered((1..=64).collect(), 10_000, 500, 313).field();
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&reports);
    let limits = threads(2)
        .with_time(Duration::from_millis(250))
        .on_progress(move |progress| heard.lock().unwrap().push(*progress));
    let found = field.solve_within(Goal::Wins, &limits);
    assert_eq!(found.stopped_by(), Some(Limit::Time));
    let reports = reports.lock().unwrap();
    assert!(!reports.is_empty());
    for report in reports.iter() {
        assert!(report.best() <= found.record().value(Goal::Wins));
        assert!(report.bound() >= found.bound());
    }
}

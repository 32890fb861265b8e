//! Every rule, engine and shortcut, forced onto fields small enough to enumerate.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestCaseResult;

use super::lanes::{Engine, LANES};
use super::measure::Measure;
use super::search::{self, Tuning};
use super::{Field, FieldReply, Goal, Standings, additive};
use crate::archery::Rules;
use crate::archery::tie_break::Wanted;
use crate::oracle::field::{Case, UNIT, cases, plain_cases, scored_cases};
use crate::oracle::seeded;
use crate::{Error, Limit, Limits, Value};

pub(super) fn field(case: &Case) -> Field {
    let build = || -> Result<Field, Error> {
        let mut rules = Rules::new(&case.points, case.ties.parse()?)?
            .with_draw_value(case.draw as f64 / 1e3)?
            .with_neighbour_bonus(case.bonus)?;
        rules = case.caps.iter().try_fold(rules, Rules::with_caps)?;
        rules = case.leads.iter().try_fold(rules, Rules::with_leads)?;
        rules = case.streak.into_iter().try_fold(rules, Rules::with_streak)?;
        rules = if case.at_most { rules.with_at_most() } else { rules };
        let most = case.entries.iter().flatten().copied().fold(case.arrows, u64::max);
        rules = match &case.scoring {
            Some(it) if it.is_by_zone => rules
                .with_zone_scoring(most, |points, mine, theirs| {
                    it.zone(points, mine, theirs) as f64 / 2.0
                })?,
            Some(it) => {
                rules.with_war_scoring(|points, results| it.war(points, results) as f64 / 2.0)?
            }
            None => rules,
        };
        let field = Field::new(rules, case.arrows, &case.entries)?;
        let Some(weights) = &case.weights else { return Ok(field) };
        field.with_weights(weights.iter().map(|&weight| weight as f64 / 1e6))
    };
    build().unwrap()
}

/// One of the oracle's values.
pub(super) fn exactly(value: i128) -> Value {
    Value::new(value, -(UNIT.ilog10() as i16))
}

pub(super) fn is_the_answer(
    found: &FieldReply,
    (allocation, value): &(Vec<u64>, i128),
) -> TestCaseResult {
    prop_assert_eq!((found.allocation(), found.stopped_by()), (&allocation[..], None));
    prop_assert_eq!((found.value(), found.bound()), (exactly(*value), exactly(*value)));
    Ok(())
}

pub(super) fn goals() -> impl Strategy<Value = Goal> {
    select(vec![Goal::Wins, Goal::Wins, Goal::Margin, Goal::Score])
}

/// Each engine that can hold the tallies.
fn engines(measure: Measure) -> Vec<Engine> {
    let needs_wide = Tuning::of(measure).engine.wide;
    let widths = if needs_wide { vec![true] } else { vec![false, true] };
    let engines =
        |wide| Engine::REGISTERS.iter().map(move |&bits| Engine { most_register_bits: bits, wide });
    widths.into_iter().flat_map(engines).collect()
}

/// Tunings under which a small field has merged pieces, rounded costs, many turns, relaxed wars and
/// aspiration searches that run out of time, and in which annealing cannot hide a faulty proof. A
/// goal that needs no search has none.
fn tunings(measure: Measure) -> impl Iterator<Item = Tuning> {
    let engines = if additive::applies(measure) { Vec::new() } else { engines(measure) };
    let eager =
        Tuning { moves: 0, relax_threshold: 0, turns_per_aspiration: 1, ..Tuning::of(measure) };
    engines.into_iter().flat_map(move |engine| {
        [
            (LANES, 128, 1 << 20, u64::from(u32::MAX), 1e9),
            (LANES, 128, 1, 1, 2e3),
            (3, 3, 100, 2, 2e4),
            (2, 1, 1000, 5, f64::INFINITY),
        ]
        .map(|(pieces, cells, turn, relaxed_visits, budget)| Tuning {
            budget: Some(budget),
            engine,
            pieces,
            cells,
            turn,
            relaxed_visits,
            ..eager
        })
    })
}

pub(super) fn threads(count: usize) -> Limits {
    Limits::default().with_threads(NonZeroUsize::new(count).unwrap()).with_time(Duration::MAX)
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn fields_of_several_tiles_match_enumeration(case in cases(700)) {
        let (field, best) = (field(&case), case.best("wins"));
        let measure = field.measure(Goal::Wins);
        for tuning in tunings(measure).step_by(2) {
            is_the_answer(&search::solve(measure, Wanted::TieBroken, &threads(1), tuning), &best)?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn plain_fields_are_exact(case in plain_cases(30), goal in goals(), count in 1..=4_usize) {
        let (allocation, value) = case.best(goal.name());
        let (found, value) = (field(&case).solve_within(goal, &threads(count)), exactly(value));
        prop_assert_eq!((found.allocation(), found.stopped_by()), (&allocation[..], None));
        prop_assert_eq!((found.record().value(goal), found.bound()), (value.clone(), value));
    }

    #[test]
    fn every_mix_of_rules_matches_enumeration(case in cases(20), count in 1..=4_usize) {
        for &goal in Goal::ALL {
            is_the_answer(&field(&case).solve_within(goal, &threads(count)), &case.best(goal.name()))?;
        }
    }

    #[test]
    fn every_tuning_matches_enumeration(case in cases(40), goal in goals(), count in 1..=4_usize) {
        let field = field(&case);
        let goal = if additive::applies(field.measure(goal)) { Goal::Wins } else { goal };
        let (measure, best) = (field.measure(goal), case.best(goal.name()));
        for tuning in tunings(measure) {
            is_the_answer(&search::solve(measure, Wanted::TieBroken, &threads(count), tuning), &best)?;
        }
    }

    #[test]
    fn any_best_is_legal_and_has_the_highest_value(case in cases(30), goal in goals(), count in 1..=3_usize) {
        let (field, limits, (_, value)) = (field(&case), threads(count), case.best(goal.name()));
        let measure = field.measure(goal);
        let tuned = tunings(measure).take(4).map(|tuning| search::solve(measure, Wanted::AnyBest, &limits, tuning));
        for found in tuned.chain([field.any_best_within(goal, &limits)]) {
            prop_assert!(case.allocations().contains(&found.allocation().to_vec()));
            prop_assert_eq!(case.value(goal.name(), found.allocation(), None), value);
            prop_assert!(found.is_proved() && found.bound() == exactly(value));
        }
    }

    #[test]
    fn a_limit_never_puts_the_bound_below_the_optimum(
        case in cases(40),
        goal in goals(),
        count in 1..=3_usize,
        memory in select(vec![0, 40_000, 80_000, 160_000, 1 << 30]),
        time in select(vec![Duration::ZERO, Duration::MAX]),
    ) {
        let (field, limits) = (field(&case), threads(count).with_memory(memory).with_time(time));
        let (measure, (allocation, value)) = (field.measure(goal), case.best(goal.name()));
        let tuned = tunings(measure).take(4).map(|tuning| search::solve(measure, Wanted::TieBroken, &limits, tuning));
        for found in tuned.chain([field.solve_within(goal, &limits)]) {
            prop_assert_eq!(found.value(), exactly(case.value(goal.name(), found.allocation(), None)));
            prop_assert!(found.bound() >= exactly(value));
            prop_assert!(case.allocations().contains(&found.allocation().to_vec()));
            prop_assert!(!found.is_proved() || found.allocation() == allocation);
            prop_assert!(memory > 0 || found.stopped_by() == Some(Limit::Memory));
        }
    }

    #[test]
    fn a_war_is_scored_as_the_oracle_does(case in cases(10)) {
        let field = field(&case);
        for (mine, theirs) in case.entries.iter().zip(case.entries.iter().rev()) {
            let score = field.rules().score(mine, theirs).unwrap();
            let found = (score.halves()[0] as i64, score.halves()[1] as i64);
            prop_assert_eq!(found, case.war(mine, theirs));
        }
    }

    #[test]
    fn standings_match_a_plain_round_robin(case in prop_oneof![2 => cases(30), 1 => scored_cases(30)], goal in goals(), count in 1..=3_usize) {
        let (field, name, entries) = (field(&case), goal.name(), case.entries.len());
        let values = |case: &Case| -> Vec<i128> {
            let left_out = |entry| case.weights.is_none().then_some(entry);
            (0..entries).map(|entry| case.value(name, &case.entries[entry], left_out(entry))).collect()
        };
        let (unweighted, values) = (values(&Case { weights: None, draw: 500, ..case.clone() }), values(&case));
        let rank = |entry: usize| 1 + values.iter().filter(|&&other| other > values[entry]).count();
        let mut ranking: Vec<_> = (0..entries).map(|entry| (rank(entry), entry)).collect();
        ranking.sort_unstable();

        // The newcomer has the mean weight. Times the number of entries, that is a whole number.
        let newcomer = field.solve_within(Goal::Margin, &threads(1)).allocation().to_vec();
        let total: i128 = (0..entries).map(|entry| case.weight(entry)).sum();
        let own_war = case.weights.as_ref().map_or(0, |_| case.war_value(name, &newcomer, &newcomer));
        let reached = entries as i128 * case.value(name, &newcomer, None) + total * own_war;
        let is_ahead = |&(entry, value): &(&Vec<u64>, &i128)| {
            entries as i128 * value + total * case.war_value(name, entry, &newcomer) > reached
        };
        let place = 1 + case.entries.iter().zip(&values).filter(is_ahead).count();

        for engine in engines(field.measure(Goal::Wins)) {
            let standings = Standings::play(&field, &threads(count), engine).unwrap();
            for (entry, record) in standings.records().iter().enumerate() {
                prop_assert_eq!(record.value(goal), exactly(values[entry]));
                let counted = match goal {
                    Goal::Wins => Value::from_halves((2 * record.won() + record.drawn()) as i128),
                    Goal::Margin => record.total_margin(),
                    Goal::Score => record.total_score(),
                };
                prop_assert_eq!(counted, exactly(unweighted[entry]));
                prop_assert_eq!(record.won() + record.drawn() + record.lost(), entries - 1);
            }
            prop_assert_eq!(&standings.ranking(goal), &ranking);
            prop_assert_eq!(standings.rank(&newcomer, goal), Ok(place));
        }
    }

    #[test]
    fn alternatives_are_legal_far_apart_and_in_order(case in cases(10), goal in goals()) {
        let (field, legal, (best, _)) = (field(&case), case.allocations(), case.best(goal.name()));
        let others = field.alternatives(goal, &best, 3, &threads(1)).unwrap();
        let is_far = |one: &Vec<u64>, other: &Vec<u64>| {
            let moved: u64 = one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).sum();
            moved > 0 && 5 * moved >= case.arrows
        };
        let all = [vec![best], others].concat();
        for (place, one) in all.iter().enumerate() {
            prop_assert!(legal.contains(one) && all[..place].iter().all(|other| is_far(one, other)));
        }
        prop_assert!(all.is_sorted_by_key(|it| -case.value(goal.name(), it, None)));
        prop_assert!(all.len() > 1 || !legal.iter().any(|other| is_far(other, &all[0])));
    }

    #[test]
    fn rounded_weights_keep_a_true_bound(case in cases(10), goal in goals()) {
        // A weight far too small to be written with the rest.
        let weights = (0..case.entries.len()).map(|entry| case.weight(entry) as f64 / 1e6);
        let entries = [&case.entries[..], &case.entries[..1]].concat();
        let field = Field::new(field(&case).rules, case.arrows, entries).unwrap();
        let field = field.with_weights(weights.chain([1e-40])).unwrap();
        let found = field.solve_within(goal, &threads(1));
        let value = exactly(case.best(goal.name()).1);
        let error = field.total_weight() * Value::new((1 + field.rules.most_points()).into(), -12);
        prop_assert!(field.is_rounded() && found.is_proved());
        let near = value.clone() - error.clone()..=value.clone() + error;
        prop_assert!(found.bound() >= value && found.bound() >= found.value());
        prop_assert!(near.contains(&found.bound()) && near.contains(&found.value()));
    }

    #[test]
    fn weights_far_apart_keep_their_values_and_ranks(
        case in cases(12),
        goal in goals(),
        digits in prop::collection::vec((1..10_i128.pow(15), any::<bool>()), 12),
        gap in 36..280_i16,
    ) {
        // The heavy entries decide, and the light ones break their ties.
        let count = case.entries.len().min(digits.len());
        let case = Case { entries: case.entries[..count].into(), weights: None, ..case };
        let weight = |&(digits, is_light): &(i128, bool)| {
            format!("{digits}e-{}", if is_light { gap } else { 0 }).parse::<f64>().unwrap()
        };
        let field = field(&case).with_weights(digits[..count].iter().map(weight)).unwrap();
        let weigh = |war: &dyn Fn(&[u64]) -> i128| [false, true].map(|light| {
            let wars = case.entries.iter().zip(&digits).filter(|(_, it)| it.1 == light);
            wars.map(|(theirs, it)| it.0 * war(theirs)).sum::<i128>()
        });
        let value = |mine: &[u64]| weigh(&|theirs| case.war_value(goal.name(), mine, theirs));
        let sum = |[heavy, light]: [i128; 2]| Value::new(heavy, -3) + Value::new(light, -3 - gap);

        let values: Vec<_> = case.entries.iter().map(|entry| value(entry)).collect();
        let standings = field.standings_within(&threads(1)).unwrap();
        for (rank, entry) in standings.ranking(goal) {
            prop_assert_eq!(rank, 1 + values.iter().filter(|&&other| other > values[entry]).count());
            prop_assert_eq!(standings.records()[entry].value(goal), sum(values[entry]));
        }
        let best = field.solve_within(goal, &threads(1));
        prop_assert_eq!(best.value(), sum(value(best.allocation())));
        let highest = sum(case.allocations().iter().map(|it| value(it)).max().unwrap());
        prop_assert!(best.bound() >= highest);

        let with_newcomer = |mine: &[u64]| {
            let (value, war) = (value(mine), weigh(&|_| case.war_value(goal.name(), mine, best.allocation())));
            [0, 1].map(|it| count as i128 * value[it] + war[it])
        };
        let ahead = case.entries.iter().filter(|it| with_newcomer(it) > with_newcomer(best.allocation()));
        prop_assert_eq!(standings.rank(best.allocation(), goal), Ok(1 + ahead.count()));
    }
}

#[test]
fn any_best_is_proved_at_a_limit_once_its_value_meets_the_bound() {
    let starved = threads(1).with_memory(0);
    let field = |entry: [u64; 2]| field(&Case::plain(vec![1, 1], "split", 4, vec![entry.into()]));
    for &goal in Goal::ALL {
        // The first guess, of two arrows in each zone, takes both from this entry,
        let found = field([1, 1]).any_best_within(goal, &starved);
        assert_eq!((found.stopped_by(), found.value()), (None, found.bound()));
        assert_eq!(field([1, 1]).solve_within(goal, &starved).stopped_by(), Some(Limit::Memory));
        // and only draws with this one.
        assert_eq!(field([3, 1]).any_best_within(goal, &starved).stopped_by(), Some(Limit::Memory));
    }
}

#[test]
fn a_heavy_entry_ranks_as_its_copies_would() {
    let entries = vec![vec![1, 2, 3], vec![0, 0, 6], vec![3, 3, 0], vec![2, 2, 2]];
    let field = field(&Case::plain(vec![1, 2, 3], "split", 6, entries));
    let field = field.with_weights([10.0, 1.0, 1.0, 1.0]).unwrap();
    assert_eq!(field.standings_within(&threads(1)).unwrap().ranking(Goal::Wins)[0], (1, 0));
}

#[test]
fn decimal_weights_tie_exactly() {
    // One arrow beats either the first two entries or the third, and the tie-break must decide.
    for (entries, best) in [([[0, 9], [0, 9], [9, 0]], [0, 1]), ([[9, 0], [9, 0], [0, 9]], [0, 1])]
    {
        let field = field(&Case::plain(vec![1, 1], "none", 1, entries.map(Vec::from).into()));
        let field = field.with_weights([0.1, 0.2, 0.3]).unwrap();
        let found = field.solve(Goal::Score);
        assert_eq!(
            (found.allocation(), found.value(), field.is_rounded()),
            (&best[..], Value::new(3, -1), false)
        );
    }
}

#[test]
fn a_rounded_draw_value_and_the_least_weights_count_as_given() {
    let field = field(&Case::plain(vec![1, 1], "split", 2, vec![vec![1, 1]; 300]));
    let rules = field.rules.clone().with_draw_value(1e-30).unwrap();
    let tiny_draws = Field::new(rules, 2, [[1, 1]; 3]).unwrap();
    let tiny_weights = field.with_weights([5e-324; 300]).unwrap();
    for (field, value) in [(tiny_draws, Value::new(3, -30)), (tiny_weights, Value::new(75, -323))] {
        let best = field.solve(Goal::Wins);
        assert!(best.value() == value && best.bound() >= value, "{best:?}");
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
    Case::plain(points, "split", arrows, entries)
}

#[test]
fn fields_of_several_tiles_and_of_heavy_lanes_match_enumeration() {
    for case in [scattered(vec![2, 3, 4, 6], 14, 2500, 9), scattered(vec![2, 3, 4], 2, 40_000, 2)] {
        let (field, (allocation, _)) = (field(&case), case.best("wins"));
        let measure = field.measure(Goal::Wins);
        for tuning in tunings(measure) {
            assert_eq!(
                search::solve(measure, Wanted::TieBroken, &threads(2), tuning).allocation(),
                allocation
            );
        }
    }
}

#[test]
fn the_largest_narrow_and_the_smallest_wide_points_are_exact() {
    for (last, wide) in [(10_923, false), (10_924, true)] {
        let case = scattered(vec![10_921, 10_922, last], 12, 50, 9);
        assert_eq!(Tuning::of(field(&case).measure(Goal::Wins)).engine.wide, wide);
        let found = field(&case).solve_within(Goal::Wins, &threads(1));
        assert_eq!(found.allocation(), case.best("wins").0);
    }
}

#[test]
fn a_hopeless_search_stops_and_reports_its_progress() {
    let field = field(&scattered((1..=64).collect(), 10_000, 500, 313));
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

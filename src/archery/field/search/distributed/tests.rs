//! Simulated searches whose workers join late, report in any order, meet limits and die.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Assignment, Coordinator, RemoteWorker, SearchSpec, WorkReport};
use crate::archery::field::search::Tuning;
use crate::archery::field::tests::field;
use crate::archery::field::{FieldReply, Goal};
use crate::archery::random::Random;
use crate::oracle::field::{Case, UNIT, cases};
use crate::oracle::seeded;
use crate::{Limit, Limits};

/// A message that is on its way.
enum Message {
    Assignment(Assignment),
    WorkReport(WorkReport),
}

struct Simulation<'a> {
    spec: SearchSpec<'a>,
    coordinator: Coordinator<'a>,
    workers: Vec<RemoteWorker<'a>>,
    in_flight: Vec<(usize, Message)>,
    random: Random,
    /// For each worker, the slices that it has worked.
    slices: Vec<usize>,
}

impl<'a> Simulation<'a> {
    fn new(spec: SearchSpec<'a>, seed: u64) -> Self {
        let (coordinator, random) = (Coordinator::new(spec), Random::new(seed));
        Self {
            spec,
            coordinator,
            workers: Vec::new(),
            in_flight: Vec::new(),
            random,
            slices: Vec::new(),
        }
    }

    /// Its slices are single visits, and no annealing can hide a node that was dropped.
    fn add_worker(&mut self) {
        let usual = Tuning::of(self.spec.measure);
        let tuning = Tuning {
            turn: 1,
            moves: 0,
            pieces: 3,
            turns_per_aspiration: 2,
            budget: Some(f64::INFINITY),
            ..usual
        };
        self.join(
            RemoteWorker::tuned(self.spec, self.workers.len(), Limits::default(), tuning).unwrap(),
        );
    }

    fn join(&mut self, worker: RemoteWorker<'a>) {
        self.coordinator.add_worker(self.workers.len());
        self.workers.push(worker);
        self.slices.push(0);
    }

    /// Its last report may still arrive.
    fn replace_one(&mut self) {
        let worker = self.random.below(self.workers.len());
        self.coordinator.remove_worker(worker);
        self.add_worker();
    }

    /// Delivers any one message.
    fn step(&mut self) {
        let assignments = self.coordinator.assign().into_iter();
        self.in_flight.extend(
            assignments.map(|(worker, assignment)| (worker, Message::Assignment(assignment))),
        );
        assert!(!self.in_flight.is_empty(), "everyone waits, and the search is not over");
        match self.in_flight.swap_remove(self.random.below(self.in_flight.len())) {
            (worker, Message::Assignment(assignment)) => {
                let report = self.workers[worker].work(assignment, Duration::ZERO);
                self.slices[worker] += 1;
                self.in_flight.push((worker, Message::WorkReport(report)));
            }
            (worker, Message::WorkReport(report)) => self.coordinator.receive(worker, report),
        }
    }

    fn reply(&self) -> FieldReply {
        self.spec.reply(self.coordinator.outcome())
    }
}

fn goals() -> impl Strategy<Value = Goal> {
    select(vec![Goal::Wins, Goal::Wins, Goal::Wins, Goal::Margin, Goal::Score])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_bound_holds_and_the_proof_is_right_whatever_the_workers_do(
        (case, goal, any_best) in (cases(30), goals(), any::<bool>()),
        (size, deaths, seed) in (1..=5_usize, 0..=3_usize, any::<u64>()),
    ) {
        let field = field(&case);
        let goal = if SearchSpec::new(&field, goal, any_best).is_some() { goal } else { Goal::Wins };
        let (allocation, value) = case.best(goal.name());
        let (mut sim, mut deaths) = (Simulation::new(SearchSpec::new(&field, goal, any_best).unwrap(), seed), deaths);
        sim.add_worker();
        while !sim.coordinator.is_over() {
            let bound = sim.coordinator.best_and_bound()[1];
            prop_assert!(bound + 1e-12 * bound.abs() >= value as f64 / UNIT as f64);
            let reply = sim.reply();
            if any_best && reply.is_proved() {
                prop_assert_eq!(case.value(goal.name(), reply.allocation(), None), value);
            } else {
                prop_assert_eq!(reply.stopped_by(), Some(Limit::Cancelled));
            }
            match sim.random.below(12) {
                0..=3 if sim.workers.len() < size => sim.add_worker(),
                4 if deaths > 0 => {
                    deaths -= 1;
                    sim.replace_one();
                }
                _ => sim.step(),
            }
        }
        let reply = sim.reply();
        prop_assert!(reply.is_proved());
        prop_assert_eq!(case.value(goal.name(), reply.allocation(), None), value);
        prop_assert!(any_best || reply.allocation() == allocation);
    }
}

/// A field that takes hundreds of visits.
fn hard_field() -> Case {
    let mut random = Random::new(1);
    let entry = |_| {
        let mut entry = vec![0; 5];
        (0..20).for_each(|_| entry[random.below(5)] += 1);
        entry
    };
    Case::plain(vec![1, 2, 3, 4, 5], "split", 20, (0..80).map(entry).collect())
}

#[test]
fn every_worker_gets_a_share_of_the_work() {
    let (case, size) = (hard_field(), 3);
    let field = field(&case);
    let mut sim = Simulation::new(SearchSpec::new(&field, Goal::Wins, false).unwrap(), 0);
    (0..size).for_each(|_| sim.add_worker());
    while !sim.coordinator.is_over() {
        sim.step();
    }
    assert_eq!(sim.reply().allocation(), case.best("wins").0);
    let fair = sim.slices.iter().sum::<usize>() / size;
    assert!(sim.slices.iter().all(|&slices| 2 * slices > fair), "{:?}", sim.slices);
}

#[test]
fn a_search_that_loses_its_only_worker_proves_nothing() {
    let field = field(&hard_field());
    let mut sim = Simulation::new(SearchSpec::new(&field, Goal::Wins, false).unwrap(), 0);
    sim.add_worker();
    sim.step();
    sim.coordinator.remove_worker(0);
    sim.step();
    assert!(!sim.coordinator.is_over() && sim.coordinator.assign().is_empty());
    assert_eq!((sim.reply().is_proved(), sim.reply().bound().to_f64()), (false, 80.0));
}

#[test]
fn one_worker_at_its_limit_ends_the_search_unproved() {
    let case = hard_field();
    let field = field(&case);
    let mut sim = Simulation::new(SearchSpec::new(&field, Goal::Wins, false).unwrap(), 0);
    sim.join(RemoteWorker::new(sim.spec, 0, Limits::default().with_time(Duration::ZERO)).unwrap());
    while !sim.coordinator.is_over() {
        sim.step();
    }
    assert_eq!(sim.reply().stopped_by(), Some(Limit::Time));
    assert!(sim.reply().bound().to_f64() >= (case.best("wins").1 / UNIT) as f64);
}

//! The questions that a tournament answers, and their results.

use super::course::Course;
use super::replay::Replay;
use super::rules::{Player, Tournament};
use super::search::{Tuning, find_plan};
use crate::limits::Meter;
use crate::{Limit, Limits};

/// Whether Jiwoo can take a [`Tournament`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict(Result<Option<Replay>, Limit>);

impl Verdict {
    /// Whether Jiwoo can take the tournament, or `None` if a limit left that open.
    pub fn wins(&self) -> Option<bool> {
        self.0.as_ref().ok().map(Option::is_some)
    }

    /// A run in which Jiwoo takes the tournament, if one was found.
    pub fn plan(&self) -> Option<&Replay> {
        self.0.as_ref().ok()?.as_ref()
    }

    /// The limit that came before the proof, if one did.
    pub fn stopped_by(&self) -> Option<Limit> {
        self.0.as_ref().err().copied()
    }
}

/// The run with the most wins for Jiwoo that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    replay: Replay,
    stopped_by: Option<Limit>,
}

impl Attempt {
    /// The run, played on until someone takes the tournament or Jiwoo has no gesture left.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The limit that came before the proof that no run gives Jiwoo more wins, if one did.
    pub fn stopped_by(&self) -> Option<Limit> {
        self.stopped_by
    }
}

impl Tournament {
    /// [`solve_within`](Self::solve_within) the default [`Limits`].
    pub fn solve(&self) -> Verdict {
        self.solve_within(&Limits::default())
    }

    /// Finds a plan with which Jiwoo takes the tournament, or proves that there is none.
    ///
    /// The search is over Jiwoo's wins and losses, not over orders of gestures. It takes
    /// microseconds at the judge's size, and exponential time at worst.
    pub fn solve_within(&self, limits: &Limits) -> Verdict {
        Verdict(self.reach(self.wins_needed(), 0, Tuning::DEFAULT, &mut Meter::start(limits)))
    }

    /// Finds the run in which Jiwoo wins the most matches. It shows how close a lost tournament is.
    pub fn closest_run(&self, limits: &Limits) -> Attempt {
        let meter = &mut Meter::start(limits);
        let mut replay = self.played_out(Vec::new());
        loop {
            let reached = replay.wins(Player::Jiwoo);
            if reached == self.wins_needed() {
                return Attempt { replay, stopped_by: None };
            }
            match self.reach(reached + 1, reached, Tuning::DEFAULT, meter) {
                Ok(Some(better)) => replay = better,
                outcome => return Attempt { replay, stopped_by: outcome.err() },
            }
        }
    }

    /// A run in which Jiwoo gets `goal` wins. Progress reports give `reached` as the best so far.
    pub(super) fn reach(
        &self,
        goal: usize,
        reached: usize,
        tuning: Tuning,
        meter: &mut Meter,
    ) -> Result<Option<Replay>, Limit> {
        meter.note(reached as i64, self.wins_needed() as i64);
        let plan = match self.gestures() {
            gestures if gestures < goal => None,
            ..=64 => find_plan(&Course::<1>::new(self, goal), tuning, meter)?,
            65..=128 => find_plan(&Course::<2>::new(self, goal), tuning, meter)?,
            _ => find_plan(&Course::<16>::new(self, goal), tuning, meter)?,
        };
        let replay = plan.map(|plan| self.played_out(plan));
        debug_assert!(replay.as_ref().is_none_or(|replay| replay.wins(Player::Jiwoo) >= goal));
        Ok(replay)
    }

    /// Replays `plan`, followed by the unused gestures.
    fn played_out(&self, mut plan: Vec<usize>) -> Replay {
        let unused: Vec<usize> = (1..=self.gestures()).filter(|one| !plan.contains(one)).collect();
        plan.extend(unused);
        self.play(&plan)
    }
}

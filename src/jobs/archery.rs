//! Answering a contest, and what explaining the answer needs.

use super::answer::Solvable;
use crate::archery::{Contest, Reply, Taker};
use crate::options::list;
use crate::{Limit, Limits, judge};

/// Each zone costs the runner-up a search.
pub const RUNNER_UP_ZONES: usize = 200;

/// A reply, with what its proof is about.
#[derive(Clone)]
pub struct Solution {
    pub reply: Reply,
    /// Whether the tie-break was skipped.
    pub any_best: bool,
}

impl Solution {
    /// Whether a limit came after the margin was proved, and before the tie-break was.
    pub fn lacks_only_tie_break(&self) -> bool {
        let Self { reply, any_best } = self;
        !any_best && !reply.is_proved() && reply.bound() == reply.score().margin()
    }
}

impl Solvable for Contest {
    type Solution = Solution;
    type Study<'a> = Study<'a>;

    fn is_quick(&self) -> bool {
        self.opponent().len() <= 16
    }

    fn working_bytes(&self) -> usize {
        // The zone as an item, as an open item and as a bundle, its pick, and two counts.
        self.opponent().len() * 136
    }

    #[inline]
    fn solution(&self, any_best: bool, limits: &Limits) -> Solution {
        let reply = if any_best { self.any_best_within(limits) } else { self.solve_within(limits) };
        Solution { reply, any_best }
    }

    fn study<'a>(&'a self, solution: &'a Solution, limits: &Limits) -> Study<'a> {
        let is_sought = solution.reply.is_proved()
            && !solution.any_best
            && self.opponent().len() <= RUNNER_UP_ZONES;
        let runner_up = match is_sought.then(|| self.runner_up(limits)) {
            Some(Ok(plan)) => plan.map_or(RunnerUp::None, RunnerUp::Found),
            Some(Err(limit)) => RunnerUp::Stopped(limit),
            None => RunnerUp::NotSought,
        };
        Study { contest: self, solution, runner_up }
    }

    #[inline]
    fn write_answer(solution: &Solution, out: &mut Vec<u8>) {
        judge::write_archery_answer(out, &solution.reply);
    }

    fn is_as_good(&self, answer: &str, Solution { reply, any_best }: &Solution) -> bool {
        let has_best_margin = |counts: Vec<u64>| {
            let score = self.rules().score(&counts, self.opponent());
            counts.into_iter().fold(0, u64::saturating_add) == self.arrows()
                && score.is_ok_and(|score| score.margin() == reply.score().margin())
        };
        *any_best && reply.wins() == Some(true) && list::parse(answer).is_ok_and(has_best_margin)
    }
}

/// A solved contest, with the plan that comes second.
pub struct Study<'a> {
    pub contest: &'a Contest,
    pub solution: &'a Solution,
    pub runner_up: RunnerUp,
}

/// The plan with the best margin that comes second in the tie-break.
pub enum RunnerUp {
    Found(Vec<u64>),
    /// The best plan stands alone.
    None,
    Stopped(Limit),
    /// The reply is unproved, the tie-break was skipped, or there are more than [`RUNNER_UP_ZONES`].
    NotSought,
}

impl Study<'_> {
    pub fn takers(&self) -> impl Iterator<Item = Taker> {
        let counts = self.solution.reply.allocation().iter().zip(self.contest.opponent());
        counts.map(|(&mine, &theirs)| self.contest.rules().ties().taker(mine, theirs))
    }

    /// The zone that holds arrows which change nothing, and their number.
    pub fn spare_arrows(&self) -> Option<(usize, u64)> {
        let rules = self.contest.rules();
        let zone = *rules.tie_break_order().first()?;
        let (mine, theirs) =
            (self.solution.reply.allocation()[zone], self.contest.opponent()[zone]);
        let same_outcome = |&fewer: &u64| {
            rules.points()[zone] == 0
                || rules.ties().taker(fewer, theirs) == rules.ties().taker(mine, theirs)
        };
        let needed = [0, theirs, theirs + 1].into_iter().find(same_outcome)?;
        (mine > needed).then_some((zone, mine - needed))
    }
}

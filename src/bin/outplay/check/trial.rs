//! The course of a check once the solution is built: search, name, shrink, explain.

use std::time::{Duration, Instant};

use super::compile::Built;
use super::examiner::{Examiner, Failed, is_memory_error};
use super::game::{Case, Plan, interleave};
use super::outcome::{BuildFault, Conclusion, Coverage, Fault, Finding, Flaw, Share};
use super::program::{Form, Isolation, Reply};
use super::progress::Progress;
use super::shrink::shrink;
use super::sweep::Until;
use super::{Settings, Stop, naming};

/// The sanitizer may start cases for this part of the budget.
const SANITIZER_SHARE: u32 = 6;
const SANITIZED_OF_EACH_SIZE: usize = 24;
/// A named mistake has been tried on the smallest cases that expose it, so little is left to gain.
const SHRINK_TIME_IF_NAMED: Duration = Duration::from_millis(500);
const SHRINK_TIME: Duration = Duration::from_secs(5);

pub struct Trial<'a, C> {
    settings: &'a Settings,
    plan: &'a Plan<C>,
    own: &'a [C],
    progress: &'a Progress,
    plain: Examiner<'a, C>,
    sanitized: Option<Examiner<'a, C>>,
}

impl<'a, C: Case> Trial<'a, C> {
    pub fn new(
        built: &'a Built,
        plan: &'a Plan<C>,
        own: &'a [C],
        settings: &'a Settings,
        progress: &'a Progress,
    ) -> Self {
        let examiner = |program| Examiner::new(program, settings.time_limit, settings.threads);
        let (plain, sanitized) = (examiner(&built.plain), built.sanitized.as_ref().map(examiner));
        Self { settings, plan, own, progress, plain, sanitized }
    }

    pub fn run(mut self) -> Result<(Coverage, Conclusion), Stop> {
        let failed = self.search()?;
        let coverage = self.coverage(failed.is_some());
        let conclusion = match failed {
            None => Conclusion::Passed,
            Some(Failed { reply: Reply::NoFunction, .. }) => {
                return Err(Stop::Unbuildable(BuildFault::NoFunction));
            }
            Some(failed) => Conclusion::Failed(Box::new(self.investigate(failed)?)),
        };
        Ok((coverage, conclusion))
    }

    fn search(&mut self) -> Result<Option<Failed<C>>, Stop> {
        let Self { settings, plan, own, progress, .. } = *self;
        let start = Instant::now();
        let budget =
            Until { last_start: (!settings.all).then(|| start + settings.budget), cutoff: None };
        progress.searching(settings, plan.opening.len() + plan.rest.len());
        let tick = &|| progress.case_passed();

        // Alone, so that a program which always runs away takes its memory once, not once a core.
        let first = own.iter().chain(&plan.opening).take(1);
        if let Some(failed) =
            self.plain.first_failure(first, Isolation::Fresh, Until::default(), tick)?
        {
            return Ok(Some(failed));
        }
        if let Some(sanitized) = &mut self.sanitized {
            let last_start = Instant::now() + settings.budget / SANITIZER_SHARE;
            let until =
                Until { last_start: Some(last_start), cutoff: Some(last_start + SHRINK_TIME) };
            let of_size = |size| {
                let cases = own.iter().chain(&plan.opening).filter(|case| case.size() == size);
                (1, cases.take(SANITIZED_OF_EACH_SIZE).collect())
            };
            let cases = interleave((1..=C::LARGEST_SIZE).map(of_size));
            if let Some(failed) = sanitized.first_failure(cases, Isolation::Reset, until, &|| ())? {
                return Ok(Some(failed));
            }
        }
        // Leftover state can hide a fault as well as fake one, so these cases never meet any.
        let opening = own.iter().chain(&plan.opening);
        match self.plain.first_failure(opening, Isolation::Reset, budget, tick)? {
            None => self.plain.first_failure(&plan.rest, Isolation::Shared, budget, tick),
            failed => Ok(failed),
        }
    }

    fn coverage(&self, failed: bool) -> Coverage {
        let passed = &self.plain.passed;
        let sizes = shares(&self.plain);
        let own_passed = self.own.iter().filter(|case| passed.contains(case)).count();
        Coverage {
            cases_run: passed.len() + usize::from(failed),
            exhaustive: !failed && sizes.iter().all(|share| share.is_whole()),
            sizes,
            own: (!self.own.is_empty())
                .then_some(Share { passed: own_passed, of: Some(self.own.len()) }),
            sanitized: self.sanitized.as_ref().map(|examiner| examiner.passed.len()),
            kept_apart: self.plain.program.form == Form::Function
                && self.plain.isolation > Isolation::Shared,
        }
    }

    fn investigate(&mut self, mut failed: Failed<C>) -> Result<Finding, Stop> {
        self.progress.shrinking();
        let examiner = match &mut self.sanitized {
            Some(sanitized) if is_memory_error(&failed.reply) => sanitized,
            _ => &mut self.plain,
        };
        let (mut suspects, others) = naming::identify(examiner, &self.plan.telling, &failed)?;
        let smaller = others.iter().filter(|case| case.size() < failed.case.size());
        let smaller =
            examiner.first_failure(smaller, Isolation::Fresh, Until::default(), &|| ())?;
        failed = smaller.filter(|smaller| smaller.repeats).unwrap_or(failed);
        let until = match failed.reply {
            // Each step would take two whole time limits.
            Reply::Slow if 2 * self.settings.time_limit > SHRINK_TIME => {
                Until::cutoff_after(Duration::ZERO)
            }
            _ if self.settings.all => Until::default(),
            _ if suspects.mistake().is_some() => Until::cutoff_after(SHRINK_TIME_IF_NAMED),
            _ => Until::cutoff_after(SHRINK_TIME),
        };
        let Failed { case, mut reply, repeats } = shrink(examiner, self.plan, failed, until)?;
        let smallest = shares(examiner)[..case.size() - 1].iter().all(|share| share.is_whole());

        // A memory error explains a wrong answer or a bare signal, and has a line number.
        if let Some(sanitized) = &self.sanitized
            && reply != Reply::Slow
            && !is_memory_error(&reply)
        {
            reply = Some(sanitized.run_alone(&case)?).filter(is_memory_error).unwrap_or(reply);
        }
        let answer = self.plain.answer(&reply);
        suspects.keep_agreeing(&case, answer.as_deref());
        let is_memory_error = self.sanitized.is_some() && is_memory_error(&reply);
        let (got, fault) = match reply {
            Reply::Crash(_, report) if is_memory_error => (None, Fault::MemoryError(report)),
            Reply::Crash(ending, message) => (None, Fault::Crash(ending, message)),
            Reply::Slow => (None, Fault::Slow(self.settings.time_limit)),
            Reply::Flood(start) => (Some(start), Fault::Wrong(Flaw::Flood)),
            Reply::Output(_) | Reply::NoFunction => {
                let answer = answer.unwrap_or_default();
                let flaw = if answer.is_empty() { Flaw::NoOutput } else { case.flaw(&answer) };
                (Some(answer), Fault::Wrong(flaw))
            }
        };
        let (puzzle, input, expected) = (case.puzzle(), case.text(), case.expected());
        Ok(Finding {
            puzzle,
            input,
            expected,
            got,
            fault,
            mistake: suspects.mistake(),
            smallest,
            repeats,
        })
    }
}

/// How many cases of each size have passed.
fn shares<C: Case>(examiner: &Examiner<C>) -> Vec<Share> {
    let untried = |size| Share { passed: 0, of: C::count_of_size(size) };
    let mut shares: Vec<_> = (1..=C::LARGEST_SIZE).map(untried).collect();
    for case in &examiner.passed {
        shares[case.size() - 1].passed += 1;
    }
    shares
}

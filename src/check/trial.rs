//! The course of a check once the solution is built: search, measure, and investigate a failure.

use std::time::Duration;

use super::batch::Until;
use super::case::TestCase;
use super::examiner::{Examiner, Failed};
use super::investigation::Investigation;
use super::measure::{Measurement, Remeasure, measure};
use super::observer::{Observer, Step};
use super::outcome::{
    BuildFault, Conclusion, Cost, Coverage, Defect, MemoryChecks, Outcome, Share,
};
use super::plan::Plan;
use super::run::{Isolation, Response, Variant};
use super::runner::{Runner, Sanitizer, Stop};

/// How long a search goes on, unless the essential cases take longer.
const USUAL_TIME: Duration = Duration::from_secs(10);
/// The sanitizer may start cases larger than the small ones for a sixth of that time.
const SANITIZER_SHARE: u32 = 6;
/// It is given the essential ones, and so many more.
const SANITIZED_FURTHER_CASES: usize = 120;
/// How long a sanitized case may then run on. Its speed is not the solution's fault.
const SANITIZER_GRACE: Duration = Duration::from_secs(3);
/// So many further cases are kept from leftover state, for at most a quarter of the time.
const RESET_CASES: usize = 500;
const RESET_SHARE: u32 = 4;

pub struct Settings {
    pub extent: Extent,
    /// For one case.
    pub time_limit: Duration,
    /// Whether going over the judge's allowance is a failure.
    pub judge_limits: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { extent: Extent::Usual, time_limit: Duration::from_secs(10), judge_limits: false }
    }
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The essential cases however long they take, and no others.
    Essential,
    /// The essential cases however long they take, and others until ten seconds have passed.
    Usual,
    /// No case but the first starts after this, essential or not.
    Budget(Duration),
    /// The whole plan.
    All,
}

pub struct Trial<'a, C, R> {
    runner: &'a R,
    settings: &'a Settings,
    plan: &'a Plan<C>,
    own: &'a [C],
    observer: &'a dyn Observer,
    plain: Examiner<'a, C, R>,
    sanitized: Option<Examiner<'a, C, R>>,
}

impl<'a, C: TestCase, R: Runner> Trial<'a, C, R> {
    pub fn new(
        runner: &'a R,
        plan: &'a Plan<C>,
        own: &'a [C],
        settings: &'a Settings,
        observer: &'a dyn Observer,
    ) -> Self {
        let examiner = |variant| Examiner::new(runner, variant, settings.time_limit, observer);
        let sanitizes = runner.profile().sanitizer == Sanitizer::Ready;
        let (plain, sanitized) =
            (examiner(Variant::Plain), sanitizes.then(|| examiner(Variant::Sanitized)));
        Self { runner, settings, plan, own, observer, plain, sanitized }
    }

    pub async fn run(mut self) -> Result<Outcome, Stop> {
        let (language, allowance) =
            (self.runner.profile().language, self.runner.profile().allowance);
        let failed = self.search().await?;
        if failed.as_ref().is_some_and(|failed| failed.run.response == Response::NoFunction) {
            return Ok(Outcome::unbuildable(C::GAME, language, BuildFault::NoFunction));
        }
        let which =
            if failed.is_some() { Remeasure::OnlyExcesses } else { Remeasure::TheCostliest };
        let Measurement { mut usage, excess, failed: failed_alone } =
            measure(&self.plain, allowance, which).await?;
        let failed = failed.or(failed_alone);
        let excess = excess.filter(|_| self.settings.judge_limits && failed.is_none());
        let culprit = failed.as_ref().or(excess.as_ref().map(|(_, failed)| failed));
        let coverage = self.coverage(culprit.map(|failed| &failed.case));

        let finding = match (failed, excess) {
            (Some(failed), _) => {
                if !failed.run.response.is_memory_error() && failed.repeats {
                    usage = usage.most(failed.run.usage);
                }
                self.observer.notify(Step::Shrinking);
                let Self { runner, settings, plan, plain, sanitized, .. } = self;
                let (time_limit, is_exhaustive) =
                    (settings.time_limit, settings.extent == Extent::All);
                let investigation =
                    Investigation { runner, plan, time_limit, is_exhaustive, plain, sanitized };
                Some(investigation.explain(failed).await?)
            }
            (None, Some((resource, Failed { case, run, .. }))) => {
                let got = C::answer_in(&run, self.plain.form());
                Some(case.finding(got, Defect::OverAllowance(resource)))
            }
            (None, None) => None,
        };
        let conclusion = finding.map_or(Conclusion::Passed, |it| Conclusion::Failed(Box::new(it)));
        let cost = Some(Cost { usage, allowance });
        Ok(Outcome { game: C::GAME, language, coverage, cost, conclusion })
    }

    async fn search(&mut self) -> Result<Option<Failed<C>>, Stop> {
        use Isolation::{Fresh, Reset, Shared};
        let Self { settings, plan, own, observer, runner, .. } = *self;
        let (start, never) = (runner.now(), Until::default());
        let (time, firm_end, end) = match settings.extent {
            Extent::Essential => (Duration::ZERO, never, Until::last_start(start)),
            Extent::Usual => (USUAL_TIME, never, Until::last_start(start + USUAL_TIME)),
            Extent::Budget(time) => {
                let end = Until::last_start(start.saturating_add(time));
                (time, end, end)
            }
            Extent::All => (USUAL_TIME, never, never),
        };
        let share = |part: u32| Until::last_start(runner.now().saturating_add(time / part));
        let essential = plan.essential.in_running_order();
        let budget = (settings.extent != Extent::All).then_some(time);
        observer.notify(Step::Searching { cases: essential.len() + plan.rest.len(), budget });

        // Alone, so that a program which always runs away takes its memory once, not once a core.
        let first = own.first().or(essential.first().copied());
        let mut failed = self.plain.first_failure(first, Fresh, never).await?;
        // Leftover state can hide a fault as well as fake one, so the first cases never meet any.
        if failed.is_none() {
            failed = self.plain.first_failure(own, Reset, end).await?;
        }
        if failed.is_none() {
            failed = self.plain.first_failure(essential.clone(), Reset, firm_end).await?;
        }
        if let (None, Some(sanitized)) = (&failed, &mut self.sanitized) {
            let until = match settings.extent {
                Extent::Essential | Extent::Usual => share(1),
                Extent::Budget(_) => share(2).or_sooner(end),
                Extent::All => never,
            };
            let until = until.with_grace(SANITIZER_GRACE);
            failed = sanitized.first_failure(&plan.small, Reset, until).await?;
            if failed.is_none() {
                let until = share(SANITIZER_SHARE).or_sooner(firm_end).with_grace(SANITIZER_GRACE);
                let larger = own
                    .iter()
                    .chain(essential)
                    .chain(plan.rest.iter().take(SANITIZED_FURTHER_CASES));
                failed = sanitized.first_failure(larger, Reset, until).await?;
            }
        }
        // Resetting can be dear, so it has only a share of the time unless it proves needed.
        if failed.is_none() {
            let until = share(RESET_SHARE).or_sooner(end);
            failed =
                self.plain.first_failure(plan.rest.iter().take(RESET_CASES), Reset, until).await?;
        }
        if failed.is_none() {
            failed = self.plain.first_failure(&plan.rest, Shared, end).await?;
        }
        Ok(failed)
    }

    fn coverage(&mut self, failed: Option<&C>) -> Coverage {
        // A case may have passed before the sanitizer or a measurement saw its fault.
        if let Some(case) = failed {
            self.plain.passed.remove(case);
        }
        let (passed, profile) = (&self.plain.passed, self.runner.profile());
        let share = |cases: &[C]| Share {
            passed: cases.iter().filter(|case| passed.contains(case)).count(),
            of: Some(cases.len()),
        };
        let sizes = self.plain.shares();
        let sanitized = self.sanitized.as_ref().map(Examiner::shares).unwrap_or_default();
        Coverage {
            cases_run: passed.len() + usize::from(failed.is_some()),
            exhaustive: sizes.iter().all(|share| share.is_whole()),
            sizes,
            essential: share(&self.plan.essential.cases),
            own: (!self.own.is_empty()).then(|| share(self.own)),
            memory: (profile.sanitizer != Sanitizer::NotNeeded).then(|| MemoryChecks {
                sanitized: sanitized.iter().map(|share| share.passed).sum(),
                whole_sizes: Share::whole_sizes(&sanitized),
                bounds_elsewhere: profile.checks_bounds,
            }),
            kept_apart: self.plain.keeps_state(),
        }
    }
}

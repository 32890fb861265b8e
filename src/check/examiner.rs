//! Looking for a failure that is the solution's fault, and not that of an earlier case.

use std::collections::HashSet;
use std::time::Duration;

use super::batch::{Batch, Input, Results, Terms, Until};
use super::case::TestCase;
use super::observer::{Observer, Step};
use super::outcome::Share;
use super::run::{Isolation, Response, Run, Variant};
use super::runner::{Form, Runner, Stop};
use super::usage::Costliest;

/// A case, and its run in a fresh process.
pub struct Failed<C> {
    pub case: C,
    pub run: Run,
    pub repeats: bool,
}

pub struct Examiner<'a, C, R> {
    runner: &'a R,
    observer: &'a dyn Observer,
    form: Form,
    /// Its isolation is the least under which no case has been seen to depend on earlier ones.
    terms: Terms,
    pub passed: HashSet<C>,
    pub costliest: Costliest<C>,
}

impl<'a, C: TestCase, R: Runner> Examiner<'a, C, R> {
    pub fn new(
        runner: &'a R,
        variant: Variant,
        time_limit: Duration,
        observer: &'a dyn Observer,
    ) -> Self {
        let profile = runner.profile();
        let terms = Terms { variant, isolation: profile.least_isolation, time_limit };
        Self {
            runner,
            observer,
            form: profile.form,
            terms,
            passed: HashSet::new(),
            costliest: Costliest::default(),
        }
    }

    pub fn now(&self) -> Duration {
        self.runner.now()
    }

    pub fn form(&self) -> Form {
        self.form
    }

    pub fn is_right(&self, case: &C, run: &Run) -> bool {
        case.is_answered_by(run, self.form)
    }

    /// How many cases of each size have passed.
    pub fn shares(&self) -> Vec<Share> {
        let untried = |size| Share { passed: 0, of: C::count_of_size(size) };
        let mut shares: Vec<_> = (1..=C::LARGEST_SIZE).map(untried).collect();
        for case in &self.passed {
            shares[case.size() - 1].passed += 1;
        }
        shares
    }

    /// Whether a function was seen to keep state between calls.
    pub fn keeps_state(&self) -> bool {
        self.form == Form::Function && self.terms.isolation > self.runner.profile().least_isolation
    }

    /// Runs the cases that have not passed yet, and returns the first to fail.
    pub async fn first_failure<'c>(
        &mut self,
        cases: impl IntoIterator<Item = &'c C>,
        least: Isolation,
        until: Until,
    ) -> Result<Option<Failed<C>>, Stop>
    where
        C: 'c,
    {
        if until.is_over(self.now()) {
            return Ok(None);
        }
        let mut cases: Vec<&C> = cases.into_iter().collect();
        let (form, variant, observer) = (self.form, self.terms.variant, self.observer);
        // A sanitized build is judged only on its use of memory, not on its answers.
        let accepts = |case: &C, run: &Run| match variant {
            Variant::Plain => case.is_answered_by(run, form),
            Variant::Sanitized => !run.response.is_memory_error(),
        };
        let accept = |case: &C, run: &Run| {
            let accepted = accepts(case, run);
            if accepted && variant == Variant::Plain {
                observer.notify(Step::CasePassed);
            }
            accepted
        };
        loop {
            cases.retain(|case| !self.passed.contains(case));
            let isolation = self.terms.isolation.max(least);
            let Results { accepted, rejected } = self.ask(&cases, least, until, &accept).await?;
            for &(position, usage) in &accepted {
                self.costliest.note(cases[position], usage);
            }
            let accepted = accepted.iter().map(|&(position, _)| cases[position].clone());
            let failed = match rejected.map(|(position, run)| (cases[position].clone(), run)) {
                None => None,
                // A sanitizer needs more time and stack than the judge's build. That is no fault.
                Some((case, run)) if accepts(&case, &run) => None,
                // Nothing else was running, and waiting again would only double the wait.
                Some((case, run))
                    if run.response == Response::TimedOut
                        && (cases.len(), isolation) == (1, Isolation::Fresh) =>
                {
                    Some(Failed { case, run, repeats: true })
                }
                Some((case, first)) => match self.run_alone(&case).await? {
                    run if !accepts(&case, &run) => Some(Failed { case, run, repeats: true }),
                    run if isolation < Isolation::Fresh => {
                        self.costliest.note(&case, run.usage);
                        // State may have made wrong answers right too, so they are run again.
                        let shared = isolation == Isolation::Shared;
                        self.terms.isolation =
                            if shared { Isolation::Reset } else { Isolation::Fresh };
                        self.passed.insert(case);
                        continue;
                    }
                    // It was only short of a core.
                    run if first.response == Response::TimedOut => {
                        self.costliest.note(&case, run.usage);
                        self.passed.extend(accepted.chain([case]));
                        continue;
                    }
                    _ => Some(Failed { case, run: first, repeats: false }),
                },
            };
            self.passed.extend(accepted);
            return Ok(failed);
        }
    }

    /// Runs one case in a fresh process, with the machine to itself.
    pub async fn run_alone(&self, case: &C) -> Result<Run, Stop> {
        let results = self.ask(&[case], Isolation::Fresh, Until::default(), &|_, _| false).await?;
        results.rejected.map(|(_, run)| run).ok_or(Stop::Cancelled)
    }

    /// Runs `cases` up to the first that `accept` refuses.
    pub async fn ask(
        &self,
        cases: &[&C],
        least: Isolation,
        until: Until,
        accept: &(dyn Fn(&C, &Run) -> bool + Sync),
    ) -> Result<Results, Stop> {
        let terms = Terms { isolation: self.terms.isolation.max(least), ..self.terms };
        let inputs = cases.iter().map(|&case| case as &dyn Input).collect();
        let accept = |position: usize, run: &Run| accept(cases[position], run);
        let batch = Batch::new(inputs, terms, until, &accept, self.observer);
        if batch.may_start(0, self.now()) {
            self.runner.run(&batch).await?;
        }
        if self.observer.is_cancelled() { Err(Stop::Cancelled) } else { Ok(batch.into_results()) }
    }
}

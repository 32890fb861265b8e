//! A solution that is a closure, with a clock that only its runs advance.

use std::cell::Cell;
use std::sync::LazyLock;
use std::time::Duration;

use outplay::archery::{Contest, Rules};
use outplay::check::archery::ArcheryCase;
use outplay::check::batch::{Batch, Input, Terms};
use outplay::check::case::TestCase;
use outplay::check::observer::Observer;
use outplay::check::outcome::{Finding, Outcome};
use outplay::check::plan::Plan;
use outplay::check::run::{Isolation, Response, Run, Usage};
use outplay::check::runner::{Allowance, Clue, Form, Profile, Runner, Sanitizer, Stop};
use outplay::check::tournament::TournamentCase;
use outplay::check::trial::{Settings, Trial};
use outplay::report::words::Lang;
use outplay::tournament::Tournament;

pub const QUICK: Duration = Duration::from_millis(2);

pub trait Faked: TestCase + 'static {
    const FORM: Form;

    fn planned() -> &'static Plan<Self>;

    fn parse(text: &str) -> Self;
}

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

impl Faked for ArcheryCase {
    const FORM: Form = Form::Function;

    fn planned() -> &'static Plan<Self> {
        static PLAN: LazyLock<Plan<ArcheryCase>> = LazyLock::new(|| ArcheryCase::plan(0));
        &PLAN
    }

    fn parse(text: &str) -> Self {
        let numbers: Vec<_> = numbers(text).into_iter().map(|number| number as u64).collect();
        Self::new(&Contest::new(Rules::judge(), numbers[0], &numbers[1..]).unwrap()).unwrap()
    }
}

impl Faked for TournamentCase {
    const FORM: Form = Form::Program;

    fn planned() -> &'static Plan<Self> {
        static PLAN: LazyLock<Plan<TournamentCase>> = LazyLock::new(|| TournamentCase::plan(0));
        &PLAN
    }

    fn parse(text: &str) -> Self {
        let mut rows: Vec<_> = text.lines().map(numbers).collect();
        let scripts = rows.split_off(rows.len() - 2).try_into().unwrap();
        let table = rows[1..].iter().map(|row| row.iter().map(|&it| it as u8).collect()).collect();
        Self::new(&Tournament::new(rows[0][1], table, scripts).unwrap()).unwrap()
    }
}

/// What the solution is asked, and in which circumstances.
pub struct Call<C> {
    pub case: C,
    pub terms: Terms,
    pub is_alone: bool,
    /// How many cases have run before it in its batch.
    pub position: usize,
}

type Behaviour<'a, C> = dyn Fn(&Call<C>) -> Run + 'a;

pub struct Fake<'a, C> {
    pub profile: Profile,
    pub clues: Vec<Clue>,
    solution: Box<Behaviour<'a, C>>,
    clock: Cell<Duration>,
}

pub fn run_of(response: Response, time: Duration) -> Run {
    Run { response, usage: Usage { time, peak_bytes: None } }
}

pub fn right(case: &impl TestCase, time: Duration) -> Run {
    run_of(Response::Output(case.expected()), time)
}

impl<'a, C: Faked> Fake<'a, C> {
    pub fn new(solution: impl Fn(&Call<C>) -> Run + 'a) -> Self {
        let profile = Profile {
            language: None,
            form: C::FORM,
            least_isolation: if C::FORM == Form::Function {
                Isolation::Shared
            } else {
                Isolation::Fresh
            },
            sanitizer: Sanitizer::NotNeeded,
            checks_bounds: false,
            allowance: Allowance::default(),
        };
        Self { profile, clues: Vec::new(), solution: Box::new(solution), clock: Cell::default() }
    }

    /// One that takes the same `time` for every case.
    pub fn answering(time: Duration, answer: impl Fn(&C) -> String + 'a) -> Self {
        Self::new(move |call| run_of(Response::Output(answer(&call.case)), time))
    }

    pub fn observed(&self, settings: &Settings, observer: &dyn Observer) -> Result<Outcome, Stop> {
        pollster::block_on(Trial::new(self, C::planned(), &[], settings, observer).run())
    }

    pub fn check_with(&self, settings: &Settings) -> Outcome {
        self.observed(settings, &()).unwrap()
    }

    pub fn check(&self) -> Outcome {
        self.check_with(&Settings::default())
    }
}

impl<C: Faked> Runner for Fake<'_, C> {
    fn profile(&self) -> Profile {
        self.profile
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    async fn run(&self, batch: &Batch<'_>) -> Result<(), Stop> {
        let (terms, is_alone) = (batch.terms, batch.is_alone());
        for position in (0..).take_while(|&position| batch.may_start(position, self.now())) {
            let case = C::parse(&batch.inputs[position].text());
            let mut run = (self.solution)(&Call { case, terms, is_alone, position });
            if run.usage.time > terms.time_limit {
                run = run_of(Response::TimedOut, terms.time_limit);
            }
            self.clock.set(self.now() + run.usage.time);
            batch.report(position, run);
        }
        Ok(())
    }

    async fn clues(&self, _: &dyn Input, _: &Response, _: Duration) -> Result<Vec<Clue>, Stop> {
        Ok(self.clues.clone())
    }
}

#[track_caller]
pub fn finding(outcome: &Outcome) -> &Finding {
    outcome.conclusion.finding().expect("it should not pass")
}

pub fn mistake(outcome: &Outcome) -> Option<&'static str> {
    finding(outcome).diagnosis.map(|diagnosis| diagnosis.mistake.name())
}

pub fn size(outcome: &Outcome) -> usize {
    numbers(&finding(outcome).input)[0]
}

/// The English report, without its styles.
pub fn text(outcome: &Outcome) -> String {
    let styled = outplay::report::check::text(outcome, "fake", Lang::EN);
    anstream::adapter::strip_str(&styled).to_string()
}

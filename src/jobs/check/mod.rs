//! Checking a solution.

mod options;

use std::sync::OnceLock;
use std::time::Duration;

pub use self::options::CheckOptions;
use crate::check::archery::ArcheryCase;
use crate::check::case::TestCase;
use crate::check::examiner::Examiner;
use crate::check::observer::Observer;
use crate::check::outcome::{Outcome, Solved};
use crate::check::plan::Plan;
use crate::check::run::Variant;
use crate::check::runner::{Runner, Stop};
use crate::check::tournament::TournamentCase;
use crate::check::trial::{Settings, Trial};
use crate::judge::Game;

/// The game to check, with the user's own cases of it. They run first.
#[derive(Clone)]
pub enum OwnCases {
    Archery(Vec<ArcheryCase>),
    Tournament(Vec<TournamentCase>),
}

impl OwnCases {
    pub fn none(game: Game) -> Self {
        match game {
            Game::Archery => Self::Archery(Vec::new()),
            Game::Tournament => Self::Tournament(Vec::new()),
        }
    }

    /// Puts a case that has failed before ahead of the others, if it is of this game.
    pub fn lead_with(&mut self, failed: &Solved) {
        fn lead<C: PartialEq>(cases: &mut Vec<C>, first: Option<C>) {
            cases.retain(|case| Some(case) != first.as_ref());
            cases.splice(..0, first);
        }
        match (self, failed) {
            (Self::Archery(cases), Solved::Archery { contest, .. }) => {
                lead(cases, ArcheryCase::new(contest))
            }
            (Self::Tournament(cases), Solved::Tournament { game, .. }) => {
                lead(cases, TournamentCase::new(game))
            }
            _ => {}
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Archery(_) => Game::Archery,
            Self::Tournament(_) => Game::Tournament,
        }
    }
}

/// The plans of both games, each made when it is first needed. They serve any number of checks.
pub struct Plans {
    seed: u64,
    archery: OnceLock<Plan<ArcheryCase>>,
    tournament: OnceLock<Plan<TournamentCase>>,
}

impl Plans {
    pub fn new(seed: u64) -> Self {
        Self { seed, archery: OnceLock::new(), tournament: OnceLock::new() }
    }

    /// Plans ahead of a check, as while a compiler is at work.
    pub fn prepare(&self, game: Game) {
        match game {
            Game::Archery => _ = self.archery(),
            Game::Tournament => _ = self.tournament(),
        }
    }

    /// The judge's text of every planned case, the essential ones first and the best of them first.
    /// `with_answers`, each is followed by its answer as the readers take a pasted one.
    pub fn revealing(
        &self,
        game: Game,
        with_answers: bool,
    ) -> Box<dyn Iterator<Item = String> + '_> {
        fn spell(case: &impl TestCase, before_answer: Option<&str>) -> String {
            case.text()
                + &before_answer.map_or(String::new(), |it| it.to_owned() + &case.expected())
        }
        match game {
            Game::Archery => Box::new(
                self.archery().cases().map(move |case| spell(case, with_answers.then_some(" -> "))),
            ),
            Game::Tournament => Box::new(
                self.tournament()
                    .cases()
                    .map(move |case| spell(case, with_answers.then_some("\n"))),
            ),
        }
    }

    fn archery(&self) -> &Plan<ArcheryCase> {
        self.archery.get_or_init(|| ArcheryCase::plan(self.seed))
    }

    fn tournament(&self) -> &Plan<TournamentCase> {
        self.tournament.get_or_init(|| TournamentCase::plan(self.seed))
    }
}

pub async fn check(
    runner: &impl Runner,
    plans: &Plans,
    own: &OwnCases,
    settings: &Settings,
    observer: &dyn Observer,
) -> Result<Outcome, Stop> {
    match own {
        OwnCases::Archery(own) => {
            Trial::new(runner, plans.archery(), own, settings, observer).run().await
        }
        OwnCases::Tournament(own) => {
            Trial::new(runner, plans.tournament(), own, settings, observer).run().await
        }
    }
}

/// The game whose case a program answers, for one whose source cannot tell.
pub async fn game_answered(
    runner: &impl Runner,
    time_limit: Duration,
    observer: &dyn Observer,
) -> Result<Option<Game>, Stop> {
    async fn answers<C: TestCase>(examiner: Examiner<'_, C, impl Runner>) -> Result<bool, Stop> {
        let run = examiner.run_alone(&C::sample()).await?;
        Ok(C::answer_in(&run, examiner.form()).is_some_and(|answer| C::is_answer(&answer)))
    }
    let plain = Variant::Plain;
    if answers::<TournamentCase>(Examiner::new(runner, plain, time_limit, observer)).await? {
        return Ok(Some(Game::Tournament));
    }
    let archery = answers::<ArcheryCase>(Examiner::new(runner, plain, time_limit, observer));
    Ok(archery.await?.then_some(Game::Archery))
}

//! The app's Solve screen. Each view is JSON, as `outplay::report::app` describes it.

use outplay::Limits;
use outplay::archery::Contest;
use outplay::jobs::answer::{Event, Request};
use outplay::jobs::app::pasted::Pasted;
use outplay::jobs::app::play::Playthrough;
use outplay::jobs::app::settings::FormValues;
use outplay::jobs::app::shots::Shots;
use outplay::jobs::archery::Solution;
use outplay::judge::generate::Random;
use outplay::read::TournamentFormat;
use outplay::report::app::practice::{PlayView, ShotsView};
use outplay::report::app::solve::{Showable, SolveView};
use outplay::report::app::to_json;
use outplay::report::words::Lang;
use outplay::tournament::{Tournament, Verdict};
use wasm_bindgen::prelude::*;

use crate::language;
use crate::watcher::{Watcher, watched_by};

/// Answers cases, and keeps the last of each game so that plans can be tried on it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Solver {
    archery: Option<(Contest, Solution)>,
    tournament: Option<(Tournament, Verdict)>,
}

#[wasm_bindgen]
impl Solver {
    /// One that has answered nothing.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers the archery case at `index` in `bytes`.
    pub fn archery(
        &mut self,
        bytes: &[u8],
        index: usize,
        settings: &str,
        lang: &str,
        watcher: Watcher,
    ) -> Result<String, JsError> {
        let (lang, limits) = (language(lang), watched_by(watcher));
        self.archery = None;
        let settings = FormValues::from_json(settings)?;
        Ok(to_json(&match settings.archery_format() {
            Ok(format) => {
                let pasted = Pasted::read(format, bytes, lang.decoding(None), index);
                answer(&pasted, settings.any_best(), &limits, lang, &mut self.archery)
            }
            Err(fault) => SolveView::refusing(&fault, lang),
        }))
    }

    /// Answers the tournament at `index` in `bytes`.
    pub fn tournament(
        &mut self,
        bytes: &[u8],
        index: usize,
        lang: &str,
        watcher: Watcher,
    ) -> String {
        let limits = watched_by(watcher);
        let pasted =
            Pasted::read(TournamentFormat::default(), bytes, language(lang).decoding(None), index);
        to_json(&answer(&pasted, false, &limits, language(lang), &mut self.tournament))
    }

    /// The plainest text of the last archery case.
    #[wasm_bindgen(js_name = archeryText)]
    pub fn archery_text(&self, settings: &str) -> Result<Option<String>, JsError> {
        let settings = FormValues::from_json(settings)?;
        Ok(self.archery.as_ref().map(|(contest, _)| contest.text(&settings)))
    }

    /// The plainest text of the last tournament.
    #[wasm_bindgen(js_name = tournamentText)]
    pub fn tournament_text(&self) -> Option<String> {
        self.tournament.as_ref().map(|(game, _)| game.text(&FormValues::default()))
    }

    /// Compares an allocation with the best, if that is proved and they have the same zones.
    pub fn shoot(&self, allocation: &[u64], lang: &str) -> Option<String> {
        let (contest, best) = self.archery.as_ref().filter(|(_, best)| best.reply.is_proved())?;
        let shots = Shots::new(contest, best, allocation).ok()?;
        Some(to_json(&ShotsView::new(&shots, language(lang))))
    }

    /// Plays the last tournament as far as `plan` goes, if the plan is legal.
    pub fn play(&self, plan: &[usize], lang: &str) -> Option<String> {
        let (game, best) = self.tournament.as_ref()?;
        Some(to_json(&PlayView::new(&Playthrough::new(game, best, plan).ok()?, language(lang))))
    }
}

/// The text of a case that the judge could give.
#[wasm_bindgen(js_name = randomCase)]
pub fn random_case(game: &str, seed: u32) -> String {
    let (mut random, settings) = (Random::new(seed.into()), FormValues::default());
    match game {
        "archery" => random.archery().text(&settings),
        _ => random.tournament().text(&settings),
    }
}

fn answer<G: Showable<Solution: Clone>>(
    pasted: &Pasted<G>,
    any_best: bool,
    limits: &Limits,
    lang: Lang,
    kept: &mut Option<(G, G::Solution)>,
) -> SolveView {
    let mut view = SolveView::new(pasted, lang);
    *kept = None;
    pasted.batch.answer(Request { strict: false, any_best, studies: 1 }, limits, |event| {
        if let Event::Answer { solution, .. } = event {
            *kept = pasted.game().map(|game| (game.clone(), solution.clone()));
        }
        view.add(event, pasted.game(), lang);
    });
    view
}

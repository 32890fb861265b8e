//! The app's Solve screen.

mod answer;
mod pasted;
mod play;
mod practice;
mod shots;
mod words;

use outplay::archery::Contest;
use outplay::jobs::ArcheryOptions;
use outplay::jobs::answer::{AnswerMode, Event};
use outplay::jobs::archery::Solution;
use outplay::judge::generate::Random;
use outplay::read::TournamentFormat;
use outplay::report::words::Lang;
use outplay::tournament::{Tournament, Verdict};
use outplay::{Limits, judge};
use wasm_bindgen::prelude::*;

use self::answer::{Showable, SolveView, archery_text};
use self::pasted::Pasted;
use self::play::Playthrough;
use self::practice::{PlayView, ShotsView};
use self::shots::Shots;
use crate::forms::Forms;
use crate::language;
use crate::message::to_json;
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
        forms: &str,
        lang: &str,
        watcher: Watcher,
    ) -> Result<String, JsError> {
        let (lang, limits) = (language(lang), watched_by(watcher));
        self.archery = None;
        let options =
            Forms::from_json(forms)?.read::<ArcheryOptions>().map_err(|it| it.words(lang));
        let view = options.and_then(|options| {
            let format = options.format().map_err(|fault| lang.case_fault(&fault))?;
            let pasted = Pasted::read(format, bytes, lang.hinted(options.cases.encoding), index);
            Ok(answer(&pasted, options.any_best, &limits, lang, &mut self.archery))
        });
        Ok(to_json(&view.unwrap_or_else(|refusal| SolveView::refusing(&refusal))))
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
        let pasted = Pasted::read(
            TournamentFormat::default(),
            bytes,
            language(lang).hinted(Default::default()),
            index,
        );
        to_json(&answer(&pasted, false, &limits, language(lang), &mut self.tournament))
    }

    /// The plainest text of the last archery case.
    #[wasm_bindgen(js_name = archeryText)]
    pub fn archery_text(&self, forms: &str) -> Result<Option<String>, JsError> {
        let options = Forms::from_json(forms)?.read().unwrap_or_default();
        Ok(self.archery.as_ref().map(|(contest, _)| archery_text(contest, &options)))
    }

    /// The plainest text of the last tournament.
    #[wasm_bindgen(js_name = tournamentText)]
    pub fn tournament_text(&self) -> Option<String> {
        self.tournament.as_ref().map(|(game, _)| judge::tournament_case(game))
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
    let mut random = Random::new(seed.into());
    match game {
        "archery" => judge::archery_case(&random.archery()),
        _ => judge::tournament_case(&random.tournament()),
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
    pasted.batch.answer(AnswerMode { strict: false, any_best, studies: 1 }, limits, |event| {
        if let Event::Answer { solution, .. } = event {
            *kept = pasted.game().map(|game| (game.clone(), solution.clone()));
        }
        view.add(event, pasted.game(), lang);
    });
    view
}

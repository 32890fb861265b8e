//! A pasted case, answered.

use serde::Serialize;

use super::{Message, to_json};
use crate::archery::{Contest, Ties};
use crate::jobs::answer::{Event, Remark, Severity, Solvable};
use crate::jobs::app::pasted::Pasted;
use crate::jobs::app::settings::{BadSetting, FormValues};
use crate::judge;
use crate::read::{Fault, Located};
use crate::report::html::{self, Block, markup};
use crate::report::transcript::Reportable;
use crate::report::words::Lang;
use crate::tournament::Tournament;

/// The zones that are worth a control each.
const MOST_ZONES: usize = 24;

#[derive(Serialize)]
pub struct SolveView {
    messages: Vec<Message>,
    index: usize,
    cases: usize,
    answer: Option<AnswerView>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct AnswerView {
    /// As the judge wants it.
    output: String,
    is_proved: bool,
    headline: String,
    blocks: String,
    controls: Option<Controls>,
}

/// A case that is small enough to set with controls, as the JSON that the readers take.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Controls {
    Archery { arrows: u64, opponent: Vec<u64>, points: Vec<u64>, ties: &'static str },
    Tournament { wins_needed: usize, table: Vec<Vec<u8>>, scripts: [Vec<usize>; 2] },
}

/// A game that the app can show.
pub trait Showable: Reportable {
    fn blocks(study: &Self::Study<'_>, lang: Lang) -> Vec<Block>;
    fn controls(&self) -> Option<Controls>;
    /// The plainest text that is read as this case under `settings`.
    fn text(&self, settings: &FormValues) -> String;
}

impl SolveView {
    /// It has yet to hear the events of the batch.
    pub fn new<G>(pasted: &Pasted<G>, lang: Lang) -> Self {
        let Pasted { index, cases, remarks_left_out, .. } = *pasted;
        let text = match remarks_left_out {
            0 => pasted.batch.items.is_empty().then(|| lang.no_case_pasted()),
            more => Some(lang.remarks_left_out(more)),
        };
        let messages = text.iter().map(|text| Message::new(Severity::Warning, text, lang));
        Self { messages: messages.collect(), index, cases, answer: None }
    }

    pub fn refusing(fault: &BadSetting, lang: Lang) -> Self {
        let messages = vec![Message::new(Severity::Error, &lang.bad_setting(fault), lang)];
        Self { messages, index: 0, cases: 0, answer: None }
    }

    pub fn add<G: Showable>(&mut self, event: Event<G>, game: Option<&G>, lang: Lang) {
        let (severity, Located { at, what }) = match event {
            Event::Refusal(Located { at, what: Remark::Fault(Fault::Question(question)) }) => {
                return self.messages.push(Message::asking(
                    question,
                    &lang.at_line(at.line, ""),
                    lang,
                ));
            }
            Event::Refusal(remark) => (Severity::Error, remark),
            Event::Aside(severity, remark) => (severity, remark),
            Event::Answer { solution, study, .. } => {
                let output = judge::written(|out| G::write_answer(solution, out));
                self.answer = study.map(|study| AnswerView {
                    is_proved: output != judge::UNKNOWN,
                    output,
                    headline: G::explain(&study, lang).headline,
                    blocks: markup(&G::blocks(&study, lang)),
                    controls: game.and_then(G::controls),
                });
                let advice = G::advice(solution, lang);
                self.messages.extend(advice.map(|text| Message::new(Severity::Note, &text, lang)));
                return;
            }
        };
        let text = lang.at_line(at.line, &lang.remark(what));
        self.messages.push(Message::new(severity, &text, lang));
    }
}

impl Showable for Contest {
    fn blocks(study: &<Self as Solvable>::Study<'_>, lang: Lang) -> Vec<Block> {
        html::archery::explained(study, lang)
    }

    fn controls(&self) -> Option<Controls> {
        (self.opponent().len() <= MOST_ZONES).then(|| whole(self))
    }

    fn text(&self, settings: &FormValues) -> String {
        let (zones, ties) = (self.opponent().len(), settings.ties_or(Ties::Opponent));
        let implied = settings.points().ok().and_then(|points| points.rules(zones, ties).ok());
        match implied.as_ref() == Some(self.rules()) {
            true => judge::archery_case(self),
            false => to_json(&whole(self)),
        }
    }
}

fn whole(contest: &Contest) -> Controls {
    Controls::Archery {
        arrows: contest.arrows(),
        opponent: contest.opponent().into(),
        points: contest.rules().points().into(),
        ties: contest.rules().ties().name(),
    }
}

impl Showable for Tournament {
    fn blocks(study: &<Self as Solvable>::Study<'_>, lang: Lang) -> Vec<Block> {
        html::tournament::explained(study, lang)
    }

    fn controls(&self) -> Option<Controls> {
        let fits = judge::GESTURES.contains(&self.gestures())
            && judge::WINS_NEEDED.contains(&self.wins_needed());
        let start = |script: &[usize]| script.iter().copied().take(judge::SCRIPT_LENGTH).collect();
        fits.then(|| Controls::Tournament {
            wins_needed: self.wins_needed(),
            table: self.table().into(),
            scripts: self.scripts().map(start),
        })
    }

    fn text(&self, _: &FormValues) -> String {
        judge::tournament_case(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::archery::Rules;

    #[test]
    fn the_text_of_a_case_is_read_back_as_that_case_under_any_settings() {
        let other =
            FormValues { points: "3..1".into(), ties: "me".into(), ..FormValues::default() };
        let equal = FormValues { points: "equal".into(), ..FormValues::default() };
        let rules = [
            Rules::judge(),
            Rules::judge().with_ties(Ties::Split),
            Rules::new([3, 2, 1], Ties::Me).unwrap(),
            Rules::new([1, 1], Ties::Opponent).unwrap(),
        ];
        for settings in [FormValues::default(), other, equal] {
            for rules in &rules {
                let contest =
                    Contest::new(rules.clone(), 4, &vec![2; rules.points().len()]).unwrap();
                let text = contest.text(&settings);
                let pasted = Pasted::read(
                    settings.archery_format().unwrap(),
                    text.as_bytes(),
                    Default::default(),
                    0,
                );
                assert_eq!(pasted.game(), Some(&contest), "{text}");
            }
        }
    }
}

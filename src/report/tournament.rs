//! A tournament answer as JSON, and explained.

use serde::Serialize;

use super::Explanation;
use super::table::{Align, Table};
use crate::jobs::tournament::{Run, Study};
use crate::report::words::Lang;
use crate::tournament::{Match, Player, Replay, Verdict};

/// A longer table keeps only its two ends.
const TABLE_MATCHES: usize = 40;

#[derive(Serialize)]
pub struct VerdictJson<'a> {
    wins: Option<bool>,
    gestures: &'a [usize],
    matches: Vec<MatchJson>,
}

#[derive(Serialize)]
struct MatchJson {
    players: [&'static str; 2],
    gestures: [usize; 2],
    winner: &'static str,
}

impl<'a> VerdictJson<'a> {
    pub fn new(verdict: &'a Verdict) -> Self {
        let key = |player: Player| ["jiwoo", "kyunghee", "minho"][player as usize];
        let json = |played: &Match| MatchJson {
            players: played.players().map(key),
            gestures: played.gestures(),
            winner: key(played.winner()),
        };
        Self {
            wins: verdict.wins(),
            gestures: verdict.plan().map_or(&[], Replay::gestures),
            matches: verdict.plan().into_iter().flat_map(Replay::matches).map(json).collect(),
        }
    }
}

pub fn explain(study: &Study, lang: Lang) -> Explanation {
    let (game, replay) = (study.game, study.replay());
    let (wins, wins_needed) = (replay.wins(Player::Jiwoo), game.wins_needed());
    let mut notes = Vec::new();
    let headline = match &study.run {
        Run::Winning(_) => {
            let is_loss = |played: &Match| {
                played.players()[0] == Player::Jiwoo && played.winner() != Player::Jiwoo
            };
            let losses: Vec<usize> = (1..)
                .zip(replay.matches())
                .filter(|(_, played)| is_loss(played))
                .map(|(number, _)| number)
                .collect();
            notes.extend((!losses.is_empty()).then(|| lang.plan_loses(&listed(&losses))));
            lang.jiwoo_wins(&listed(replay.gestures()))
        }
        Run::Closest(attempt) => {
            notes.push(match attempt.stopped_by() {
                None => lang.closest_run(wins, wins_needed),
                Some(_) => lang.closest_run_found(wins, wins_needed),
            });
            notes.push(ending(replay, lang));
            unproved(study.verdict, lang).unwrap_or_else(|| match wins_needed > game.gestures() {
                true => lang.too_few_gestures(wins_needed, game.gestures()),
                false => lang.jiwoo_cannot_win(),
            })
        }
    };
    notes.extend(replay.matches().iter().any(Match::is_draw).then(|| lang.draws_go_later()));
    Explanation { headline, table: match_table(replay, lang), notes }
}

/// [`explain`], with the middle of a long table left out.
pub fn explain_briefly(study: &Study, lang: Lang) -> Explanation {
    let mut explanation = explain(study, lang);
    let rows = &mut explanation.table.rows;
    if rows.len() > TABLE_MATCHES {
        let middle = TABLE_MATCHES / 4..rows.len() - TABLE_MATCHES / 4;
        explanation.notes.push(lang.matches_left_out(middle.len()));
        rows.splice(middle, [vec!["...".into()]]);
    }
    explanation
}

/// What is known about a tournament that a limit left open.
pub fn unproved(verdict: &Verdict, lang: Lang) -> Option<String> {
    Some(lang.verdict_unproved(&lang.stopped_by(verdict.stopped_by()?)))
}

/// How a run ends, as a sentence.
pub fn ending(replay: &Replay, lang: Lang) -> String {
    replay
        .champion()
        .map_or_else(|| lang.out_of_gestures(), |player| lang.champion(&lang.player(player)))
}

/// Each match with its gestures, its winner and the running wins.
pub fn match_table(replay: &Replay, lang: Lang) -> Table {
    let fixed = [
        (lang.match_number(), Align::Right),
        (lang.pairing(), Align::Left),
        (lang.winner(), Align::Left),
    ];
    let mut table = Table::new(
        fixed.into_iter().chain(Player::ALL.map(|player| (lang.player(player), Align::Right))),
    );
    for (number, played) in (1_usize..).zip(replay.matches()) {
        let ([earlier, later], shown) =
            (played.players().map(|player| lang.player(player)), played.gestures());
        let winner = lang.player(played.winner());
        let winner = if played.is_draw() { lang.by_draw(&winner) } else { winner };
        let fixed = [number.to_string(), lang.versus(&earlier, shown[0], &later, shown[1]), winner];
        table.push(
            fixed.into_iter().chain(Player::ALL.map(|player| played.wins(player).to_string())),
        );
    }
    table
}

pub fn listed(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

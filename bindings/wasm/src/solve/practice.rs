//! A learner's own play beside the best.

use serde::Serialize;
use tsify::Tsify;

use super::play::{Playthrough, Prospect};
use super::shots::{Comparison, Shots};
use super::words::SolveWords;
use outplay::report::archery::{zone_name, zone_table};
use outplay::report::html::archery::{picture, players, signed};
use outplay::report::html::{Block, Ink, Tile, Tone, markup, tournament};
use outplay::report::tournament::{listed, match_table};
use outplay::report::words::Lang;
use outplay::tournament::Player;

#[derive(Serialize, Tsify)]
pub struct ShotsView {
    headline: String,
    blocks: String,
}

impl ShotsView {
    pub fn new(shots: &Shots, lang: Lang) -> Self {
        let (_, headline) = shots_verdict(shots, lang);
        Self { headline, blocks: markup(&shots_blocks(shots, lang)) }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PlayView {
    prompt: String,
    headline: String,
    /// The gestures that were played.
    plan: Vec<usize>,
    /// For each gesture, how it would fare in the next match. `None` if it cannot be shown.
    choices: Vec<Option<String>>,
    blocks: String,
}

impl PlayView {
    pub fn new(play: &Playthrough, lang: Lang) -> Self {
        let plan = play.replay.gestures();
        let choice = |(gesture, row): (usize, &Vec<u8>)| {
            let (_, against) = play.due.filter(|_| !plan.contains(&gesture))?;
            Some(match row[against - 1] {
                0 => lang.gesture_loses(),
                1 => lang.gesture_draws(),
                _ => lang.gesture_wins(),
            })
        };
        Self {
            prompt: play_prompt(play, lang),
            headline: play_verdict(play, lang).map(|(_, text)| text).unwrap_or_default(),
            plan: plan.into(),
            choices: (1..).zip(play.game.table()).map(choice).collect(),
            blocks: markup(&play_blocks(play, lang)),
        }
    }
}

/// How the arrows compare with the best.
fn shots_verdict(shots: &Shots, lang: Lang) -> (Tone, String) {
    let (margin, best) = (shots.score.margin(), shots.best);
    match shots.comparison {
        Comparison::ArrowsLeft(arrows) => (Tone::Doubtful, lang.arrows_left(arrows)),
        Comparison::ArrowsOver(arrows) => (Tone::Bad, lang.arrows_over(arrows)),
        Comparison::Behind(gap) if margin > 0 => (Tone::Doubtful, lang.wins_by_less(margin, gap)),
        Comparison::Behind(gap) => (Tone::Bad, lang.does_not_win(gap)),
        Comparison::LosesTieBreak(zone) => {
            let name = zone_name(shots.contest, zone, lang);
            let (theirs, own) = (best.allocation()[zone], shots.allocation[zone]);
            (Tone::Doubtful, lang.best_but_not_preferred(&name, theirs, own))
        }
        Comparison::ClosestLoss => (Tone::Good, lang.closest_loss()),
        Comparison::Best => (Tone::Good, lang.best_shots(margin)),
    }
}

/// The target comes first, so that it stays under the pointer as the words change.
fn shots_blocks(shots: &Shots, lang: Lang) -> Vec<Block> {
    let Shots { contest, best, allocation, score, comparison } = *shots;
    let mut plans = vec![(lang.your_plan(), allocation)];
    if matches!(comparison, Comparison::Behind(_) | Comparison::LosesTieBreak(_)) {
        plans.push((lang.best_plan(), best.allocation()));
    }
    let zones: Vec<_> = (0..allocation.len()).collect();
    let (tone, verdict) = shots_verdict(shots, lang);
    let details = vec![
        Block::Headline(tone, verdict),
        Block::Tiles(vec![
            Tile::new(Ink::Theirs, lang.apeach(), score.theirs()),
            Tile::new(Ink::Mine, lang.ryan(), score.mine()),
            Tile::new(None, lang.margin_label(), signed(score.margin())),
            Tile::new(None, lang.best_plan(), signed(best.score().margin())),
        ]),
        Block::Table(zone_table(contest, &plans, &zones, lang), players(lang)),
    ];
    vec![Block::Columns(vec![picture(contest, allocation, lang), details])]
}

/// Who is to play, or how it has ended.
fn play_prompt(play: &Playthrough, lang: Lang) -> String {
    match (play.due, play.replay.champion()) {
        (Some((opponent, gesture)), _) => {
            lang.match_due(play.replay.matches().len() + 1, &lang.player(opponent), gesture)
        }
        (None, Some(champion)) => lang.took_tournament(&lang.player(champion)),
        (None, None) => lang.no_gesture_left(),
    }
}

/// How the play compares with the best.
fn play_verdict(play: &Playthrough, lang: Lang) -> Option<(Tone, String)> {
    Some(match play.prospect {
        _ if play.replay.champion() == Some(Player::Jiwoo) => {
            (Tone::Good, lang.jiwoo_wins(&listed(play.replay.gestures())))
        }
        Prospect::Open => (Tone::Good, lang.win_is_open()),
        Prospect::LostAt(turn) => {
            (Tone::Bad, lang.chance_lost(turn + 1, play.replay.gestures()[turn]))
        }
        Prospect::Hopeless => (Tone::Bad, lang.jiwoo_cannot_win()),
        Prospect::Unknown => return None,
    })
}

fn play_blocks(play: &Playthrough, lang: Lang) -> Vec<Block> {
    let Playthrough { game, best, replay, due, .. } = play;
    let verdict = play_verdict(play, lang);
    let mut blocks = Vec::from_iter(verdict.map(|(tone, text)| Block::Headline(tone, text)));
    if due.is_none() && replay.champion() != Some(Player::Jiwoo) {
        let winning = best.plan().map(|plan| lang.winning_order(&listed(plan.gestures())));
        blocks.extend(winning.map(Block::Text));
    }
    blocks.push(tournament::scoreboard(replay, lang));
    if !replay.matches().is_empty() {
        blocks.extend([
            tournament::pictures(game, replay, lang),
            tournament::every_match(match_table(replay, lang), lang),
        ]);
    }
    blocks
}

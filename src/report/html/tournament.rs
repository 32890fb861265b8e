//! A tournament answer on a page.

use super::drawing::Ink;
use super::{Block, Tile, Tone, matrix, timeline};
use crate::jobs::tournament::Study;
use crate::judge;
use crate::report::Explanation;
use crate::report::table::Table;
use crate::report::tournament::explain;
use crate::report::words::Lang;
use crate::tournament::{Player, Replay, Tournament};

/// Scripts may run on far past what is played.
const LONGEST_SCRIPT: usize = 200;

pub fn blocks(study: &Study, lang: Lang) -> Vec<Block> {
    let (game, mut blocks) = (study.game, explained(study, lang));
    if game.gestures() <= matrix::MOST_GESTURES
        && game.scripts().iter().all(|script| script.len() <= LONGEST_SCRIPT)
    {
        let input = Block::Code(String::new(), judge::tournament_case(game));
        blocks.push(Block::Folded(lang.input_label(), Box::new(input)));
    }
    blocks
}

/// [`blocks`], without the case as text.
pub fn explained(study: &Study, lang: Lang) -> Vec<Block> {
    let (game, replay) = (study.game, study.replay());
    let Explanation { headline, table, notes } = explain(study, lang);
    vec![
        Block::Headline(Tone::of(study.verdict.wins()), headline),
        Block::Text(lang.tournament_setting(game.gestures(), game.wins_needed())),
        scoreboard(replay, lang),
        pictures(game, replay, lang),
        Block::Notes(notes),
        every_match(table, lang),
    ]
}

pub fn scoreboard(replay: &Replay, lang: Lang) -> Block {
    let wins = |player| Tile::new(Ink::from(player), lang.player(player), replay.wins(player));
    Block::Tiles(Player::ALL.map(wins).into())
}

pub fn every_match(table: Table, lang: Lang) -> Block {
    let names = Player::ALL.map(|player| (Ink::from(player), lang.player(player)));
    Block::Folded(lang.every_match(), Box::new(Block::Table(table, names.into())))
}

/// The timeline beside the table of gestures.
pub fn pictures(game: &Tournament, replay: &Replay, lang: Lang) -> Block {
    let mut beside = vec![matrix::figure(game, replay, lang)];
    if replay.matches().len() > timeline::MOST_MATCHES {
        let race = timeline::race(replay, game.wins_needed(), lang);
        beside.insert(0, Block::Figure(race, lang.race_caption()));
    }
    let timeline = Block::Figure(timeline::draw(replay, lang), lang.timeline_caption());
    Block::Columns(vec![vec![timeline], beside])
}

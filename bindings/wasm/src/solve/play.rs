//! A tournament that a learner plays, one gesture at a time.

use std::collections::HashSet;

use outplay::tournament::{Match, Player, Replay, Tournament, Verdict};
use outplay::{Error, judge};

pub struct Playthrough<'a> {
    pub game: &'a Tournament,
    pub best: &'a Verdict,
    pub replay: Replay,
    /// Whom Jiwoo meets next, and what they will show. `None` when the play is over.
    pub due: Option<(Player, usize)>,
    pub prospect: Prospect,
}

/// Whether Jiwoo can still take the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Open,
    /// The gesture at this place in the plan, from 0, gave the last chance away.
    LostAt(usize),
    /// There never was a chance.
    Hopeless,
    /// The game is too large to tell at every turn.
    Unknown,
}

impl<'a> Playthrough<'a> {
    pub fn new(game: &'a Tournament, best: &'a Verdict, plan: &[usize]) -> Result<Self, Error> {
        let replay = game.replay(plan)?;
        let shown = replay.gestures();
        let next = |gesture| {
            let longer = game.replay(&[shown, &[gesture]].concat()).ok()?;
            let played = longer.matches().get(replay.matches().len())?;
            Some((played.players()[1], played.gestures()[1]))
        };
        let due = (1..=game.gestures()).find(|gesture| !shown.contains(gesture)).and_then(next);
        let prospect = match best.wins() {
            Some(false) => Prospect::Hopeless,
            _ if !judge::GESTURES.contains(&game.gestures()) => Prospect::Unknown,
            _ => (0..shown.len())
                .find(|&last| !can_win(game, &shown[..=last], &mut HashSet::new()))
                .map_or(Prospect::Open, Prospect::LostAt),
        };
        Ok(Self { game, best, replay, due, prospect })
    }
}

/// Whether some plan that starts with `plan` wins.
///
/// What follows a plan depends only on which gestures it used and which matches they won. For the
/// judge's nine gestures that makes at most 3⁹ positions, and `seen` holds those already tried.
fn can_win(game: &Tournament, plan: &[usize], seen: &mut HashSet<(u32, u32)>) -> bool {
    let Ok(replay) = game.replay(plan) else { return false };
    if let Some(champion) = replay.champion() {
        return champion == Player::Jiwoo;
    }
    let own = replay.matches().iter().filter(|played| played.players()[0] == Player::Jiwoo);
    let add_result = |bits, played: &Match| bits << 1 | u32::from(played.winner() == Player::Jiwoo);
    let used = plan.iter().map(|gesture| 1 << gesture).sum();
    seen.insert((used, own.fold(0, add_result)))
        && (1..=game.gestures())
            .filter(|gesture| !plan.contains(gesture))
            .any(|gesture| can_win(game, &[plan, &[gesture]].concat(), seen))
}

#[cfg(test)]
mod tests {
    use super::*;
    use outplay::judge::generate::Random;

    #[test]
    fn a_win_is_open_at_the_start_exactly_when_the_solver_finds_one() {
        let mut random = Random::new(11);
        for game in (0..200).map(|_| random.tournament()) {
            assert_eq!(Some(can_win(&game, &[], &mut HashSet::new())), game.solve().wins());
        }
    }

    #[test]
    fn the_gesture_that_gave_the_tournament_away_is_named() {
        // Each gesture beats those above it. Minho's 2 falls only to 1, so 1 must wait for him.
        let table = vec![vec![1, 2, 2], vec![0, 1, 2], vec![0, 0, 1]];
        let game = Tournament::new(2, table, [vec![3, 1, 1], vec![2, 1, 1]]).unwrap();
        let best = game.solve();
        let play = |plan: &[usize]| {
            let play = Playthrough::new(&game, &best, plan).unwrap();
            (play.due, play.prospect)
        };
        assert_eq!(play(&[]), (Some((Player::Kyunghee, 3)), Prospect::Open));
        assert_eq!(play(&[2]), (Some((Player::Minho, 2)), Prospect::Open));
        assert_eq!(play(&[2, 1]), (None, Prospect::Open));
        assert_eq!(play(&[2, 3]), (None, Prospect::LostAt(1)));
        assert_eq!(play(&[1]), (Some((Player::Minho, 2)), Prospect::LostAt(0)));
    }
}

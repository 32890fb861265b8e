//! The tournament as Jiwoo sees it: a series of matches, each to win or to lose.

use super::rules::{BEATS, Player, Standing, Tournament};
use super::set::Set;

/// What one match asks of Jiwoo's gesture: to beat a given gesture, or not to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Demand(u16);

impl Demand {
    #[inline]
    fn new(against: usize, to_win: bool) -> Self {
        Self(2 * against as u16 + u16::from(to_win))
    }

    /// Its place in [`Course::choices`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Where a match leads.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Goal,
    /// Jiwoo's next match, which may follow one between the opponents.
    Due(Standing),
    /// An opponent has taken the tournament, or too few gestures are left.
    Hopeless,
}

/// A tournament in which Jiwoo aims for `goal` wins before an opponent takes it.
pub(super) struct Course<'a, const WORDS: usize> {
    pub game: &'a Tournament,
    pub goal: usize,
    /// The gestures that meet each demand.
    pub choices: Vec<Set<WORDS>>,
}

impl<'a, const WORDS: usize> Course<'a, WORDS> {
    pub fn new(game: &'a Tournament, goal: usize) -> Self {
        let all = Set::first(game.gestures());
        let mut choices = Vec::with_capacity(2 * game.gestures());
        for row in game.table() {
            let mut winners = Set::EMPTY;
            let beaten_by = row.iter().enumerate().filter(|&(_, entry)| entry + BEATS == 2);
            beaten_by.for_each(|(gesture, _)| winners.toggle(gesture));
            choices.extend([all.without(winners), winners]);
        }
        Self { game, goal, choices }
    }

    /// Winning the match that is due, and losing it.
    #[inline]
    pub fn moves(&self, standing: Standing) -> [(Demand, Next); 2] {
        let shown = self.game.scripted(standing.pair()[1], standing) - 1;
        [true, false].map(|to_win| {
            let demand = Demand::new(shown, to_win);
            let is_possible = self.choices[demand.index()] != Set::EMPTY;
            (demand, if is_possible { self.after(standing, to_win) } else { Next::Hopeless })
        })
    }

    #[inline]
    fn after(&self, standing: Standing, jiwoo_wins: bool) -> Next {
        let (mut standing, winner) = standing.after(jiwoo_wins);
        let missing = self.goal - standing.wins(Player::Jiwoo);
        if missing == 0 {
            return Next::Goal;
        }
        if standing.played(Player::Jiwoo) + missing > self.game.gestures() {
            return Next::Hopeless;
        }
        if !jiwoo_wins {
            let takes_it =
                |standing: Standing, player| standing.wins(player) == self.game.wins_needed();
            if takes_it(standing, winner) {
                return Next::Hopeless;
            }
            let [earlier, later] =
                standing.pair().map(|player| self.game.scripted(player, standing));
            let (after, winner) = standing.after(self.game.entry(earlier, later) == BEATS);
            if takes_it(after, winner) {
                return Next::Hopeless;
            }
            standing = after;
        }
        Next::Due(standing)
    }
}

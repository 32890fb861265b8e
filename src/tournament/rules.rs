//! The validated game, and how one match leads to the next.

use std::fmt;

use crate::{Error, Quantity};

/// A player. The order is the one that settles draws: the later player takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// 지우, whose gestures are chosen.
    Jiwoo,
    /// 경희, who follows the first script.
    Kyunghee,
    /// 민호, who follows the second script.
    Minho,
}

impl Player {
    /// All three, in order.
    pub const ALL: [Self; 3] = [Self::Jiwoo, Self::Kyunghee, Self::Minho];
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["Jiwoo", "Kyunghee", "Minho"][*self as usize])
    }
}

pub(super) const DRAWS: u8 = 1;
pub(super) const BEATS: u8 = 2;

/// A table of gestures, the wins that take the tournament, and both opponents' scripts.
///
/// Gestures are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tournament {
    wins_needed: usize,
    table: Vec<Vec<u8>>,
    scripts: [Vec<usize>; 2],
}

impl Tournament {
    /// Validates a game, within the limits [`Quantity::Gestures`] and [`Quantity::WinsNeeded`].
    ///
    /// `table[i][j]` is 2 if gesture `i + 1` beats gesture `j + 1`, 1 if they draw and 0 if it
    /// loses. `scripts` are Kyunghee's and Minho's. Each needs `2 * wins_needed - 1` gestures, the
    /// most that one player can be asked for; any more are kept, but neither checked nor played.
    pub fn new(
        wins_needed: usize,
        table: Vec<Vec<u8>>,
        scripts: [Vec<usize>; 2],
    ) -> Result<Self, Error> {
        Quantity::Gestures.check(table.len() as u64)?;
        Quantity::WinsNeeded.check(wins_needed as u64)?;
        check_table(&table)?;
        for (player, script) in [Player::Kyunghee, Player::Minho].into_iter().zip(&scripts) {
            let (needed, found) = (2 * wins_needed - 1, script.len());
            let played =
                script.get(..needed).ok_or(Error::ShortScript { player, needed, found })?;
            check_gestures(player, played, table.len())?;
        }
        Ok(Self { wins_needed, table, scripts })
    }

    /// The number of gestures, N.
    pub fn gestures(&self) -> usize {
        self.table.len()
    }

    /// The wins that take the tournament, K.
    pub fn wins_needed(&self) -> usize {
        self.wins_needed
    }

    /// The table, as it was given.
    pub fn table(&self) -> &[Vec<u8>] {
        &self.table
    }

    /// Kyunghee's and Minho's scripts, as they were given.
    pub fn scripts(&self) -> [&[usize]; 2] {
        [&self.scripts[0], &self.scripts[1]]
    }

    /// The table's entry for `gesture` against `other`.
    #[inline]
    pub(super) fn entry(&self, gesture: usize, other: usize) -> u8 {
        self.table[gesture - 1][other - 1]
    }

    /// The gesture that a scripted player shows next.
    #[inline]
    pub(super) fn scripted(&self, player: Player, standing: Standing) -> usize {
        self.scripts[player as usize - 1][standing.played(player)]
    }
}

fn check_table(table: &[Vec<u8>]) -> Result<(), Error> {
    let gestures = table.len();
    for (row, entries) in (1..).zip(table) {
        if entries.len() != gestures {
            return Err(Error::WrongRowLength { row, gestures, found: entries.len() });
        }
        for (column, &found) in (1..).zip(entries) {
            if found > BEATS {
                return Err(Error::BadTableEntry { row, column, found });
            } else if column == row && found != DRAWS {
                return Err(Error::BadDiagonal { gesture: row });
            } else if column < row && found + table[column - 1][row - 1] != 2 {
                return Err(Error::InconsistentTable { row, column });
            }
        }
    }
    Ok(())
}

pub(super) fn check_gestures(
    player: Player,
    shown: &[usize],
    gestures: usize,
) -> Result<(), Error> {
    match shown.iter().position(|gesture| !(1..=gestures).contains(gesture)) {
        Some(position) => {
            Err(Error::UnknownGesture { player, position, found: shown[position], gestures })
        }
        None => Ok(()),
    }
}

/// All that the past tells about the future, apart from which gestures Jiwoo has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Standing {
    /// A byte each: three win counts, three match counts, and who sits out.
    packed: u64,
}

impl Standing {
    pub(super) const START: Self = Self { packed: (Player::Minho as u64) << 48 };

    #[inline]
    pub(super) fn wins(self, player: Player) -> usize {
        usize::from((self.packed >> (8 * player as u32)) as u8)
    }

    #[inline]
    pub(super) fn played(self, player: Player) -> usize {
        usize::from((self.packed >> (24 + 8 * player as u32)) as u8)
    }

    /// Who plays next, the earlier player first.
    #[inline]
    pub(super) fn pair(self) -> [Player; 2] {
        use Player::{Jiwoo, Kyunghee, Minho};
        [[Kyunghee, Minho], [Jiwoo, Minho], [Jiwoo, Kyunghee]][(self.packed >> 48) as usize]
    }

    /// The standing after the next match, and its winner. The loser sits out.
    #[inline]
    pub(super) fn after(self, earlier_wins: bool) -> (Self, Player) {
        let [earlier, later] = self.pair();
        let (winner, loser) = if earlier_wins { (earlier, later) } else { (later, earlier) };
        let one_for = |player: Player| 1 << (8 * player as u32);
        let counts = (self.packed & ((1 << 48) - 1))
            + one_for(winner)
            + ((one_for(winner) + one_for(loser)) << 24);
        (Self { packed: counts | (loser as u64) << 48 }, winner)
    }
}

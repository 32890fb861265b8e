//! The tournament from its rules alone, in plain numbers. It shares nothing with the solver.

#![allow(dead_code, reason = "each test uses its own part")]

use proptest::prelude::*;

#[derive(Clone, Debug)]
pub struct Case {
    pub wins_needed: usize,
    pub table: Vec<Vec<u8>>,
    pub scripts: [Vec<usize>; 2],
}

impl Case {
    /// The winner of each match, as 0 for Jiwoo, 1 for Kyunghee and 2 for Minho.
    pub fn winners(&self, plan: &[usize]) -> Vec<usize> {
        let mut hands = [plan.iter(), self.scripts[0].iter(), self.scripts[1].iter()];
        let (mut stays, mut comes, mut waits) = (0, 1, 2);
        let mut winners = Vec::new();
        loop {
            let (earlier, later) = (stays.min(comes), stays.max(comes));
            let (Some(first), Some(second)) = (hands[earlier].next(), hands[later].next()) else {
                return winners;
            };
            let (winner, loser) = if self.table[first - 1][second - 1] == 2 {
                (earlier, later)
            } else {
                (later, earlier)
            };
            winners.push(winner);
            if winners.iter().filter(|&&other| other == winner).count() == self.wins_needed {
                return winners;
            }
            (stays, comes, waits) = (winner, waits, loser);
        }
    }

    pub fn wins(&self, plan: &[usize]) -> usize {
        self.winners(plan).iter().filter(|&&winner| winner == 0).count()
    }

    /// Jiwoo's most wins over every order of gestures.
    pub fn most_wins(&self) -> usize {
        self.most_wins_after(&mut Vec::new())
    }

    fn most_wins_after(&self, plan: &mut Vec<usize>) -> usize {
        let unused: Vec<usize> = (1..=self.table.len()).filter(|one| !plan.contains(one)).collect();
        let longer = unused.into_iter().map(|gesture| {
            plan.push(gesture);
            let most = self.most_wins_after(plan);
            plan.pop();
            most
        });
        longer.max().unwrap_or_else(|| self.wins(plan))
    }
}

/// Tables from a strict order to pure chance, with draws, and scripts that may favour the strong.
pub fn cases() -> impl Strategy<Value = Case> {
    (1..=6_usize, 1..=5_usize, 0..=10_u8).prop_flat_map(|(gestures, wins_needed, chance)| {
        let entries = prop::collection::vec((0..10_u8, 0..3_u8), gestures * gestures);
        let scripts = (1..=gestures).prop_flat_map(move |top| {
            [(); 2].map(|()| prop::collection::vec(1..=top, 2 * wins_needed - 1))
        });
        (entries, scripts).prop_map(move |(entries, scripts)| {
            let above = |row: usize, column: usize| match entries[row * gestures + column] {
                (roll, entry) if roll < chance => entry,
                _ => 2,
            };
            let entry = |row: usize, column: usize| match row.cmp(&column) {
                std::cmp::Ordering::Less => above(row, column),
                std::cmp::Ordering::Equal => 1,
                std::cmp::Ordering::Greater => 2 - above(column, row),
            };
            let row = |row| (0..gestures).map(|column| entry(row, column)).collect();
            Case { wins_needed, table: (0..gestures).map(row).collect(), scripts }
        })
    })
}

//! Many allocations at once, against the entries of a field.
//!
//! These search for nothing, so no limit applies but cancellation, which cuts the list short.

use crate::archery::{Field, Goal, Record};
use crate::{Error, Limits};

/// The most cells of a payoff matrix.
pub const MOST_PAYOFFS: usize = 25_000_000;

/// An allocation's place from 0, and why it cannot be played.
pub type Refused = (usize, Error);

/// The record of each allocation, whatever its total.
pub fn records(
    field: &Field,
    allocations: &[Vec<u64>],
    limits: &Limits,
) -> Result<Vec<Record>, Refused> {
    each(allocations, limits, |allocation| field.record(allocation))
}

/// A row for each allocation, with what its war against each entry is worth by `goal`.
pub fn matrix(
    field: &Field,
    allocations: &[Vec<u64>],
    goal: Goal,
    limits: &Limits,
) -> Result<Vec<Vec<f64>>, Refused> {
    let (rules, entries) = (field.rules(), entries(field));
    let payoff = |mine: &[u64], theirs: &[u64]| {
        let score = rules.score(mine, theirs)?;
        Ok(match (goal, score.margin()) {
            (Goal::Wins, 0) => rules.draw_value(),
            (Goal::Wins, margin) => f64::from(margin > 0),
            (Goal::Margin, margin) => margin as f64,
            (Goal::Score, _) => score.mine().to_f64(),
        })
    };
    each(allocations, limits, |mine| match rules.zone_over_cap(mine).zip(rules.caps()) {
        Some((zone, caps)) => Err(Error::OverCap { zone, cap: caps[zone], found: mine[zone] }),
        None => entries.iter().map(|theirs| payoff(mine, theirs)).collect(),
    })
}

pub fn entries(field: &Field) -> Vec<Vec<u64>> {
    (0..).map_while(|entry| field.entry(entry)).collect()
}

fn each<T>(
    allocations: &[Vec<u64>],
    limits: &Limits,
    play: impl Fn(&[u64]) -> Result<T, Error>,
) -> Result<Vec<T>, Refused> {
    let wanted = allocations.iter().take_while(|_| !limits.is_cancelled()).enumerate();
    wanted.map(|(place, allocation)| play(allocation).map_err(|error| (place, error))).collect()
}

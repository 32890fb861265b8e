//! The largest total margin: each zone adds its own share, so a table over the budget finds it.

use super::{Field, FieldReply};
use crate::limits::Meter;
use crate::{Halves, Limit, Limits};

/// What each zone adds to the total margin with 0, 1, … `most` arrows in it.
pub(super) fn payoffs(field: &Field, most: u16) -> Vec<Vec<i64>> {
    let beyond = usize::from(most) + 1;
    let mut spreads = vec![vec![0; beyond + 1]; field.zones()];
    for row in field.rows() {
        for (spread, &count) in spreads.iter_mut().zip(row) {
            spread[beyond.min(count.into())] += 1;
        }
    }
    let zone_payoffs = |(spread, &points): (&Vec<i64>, &u64)| {
        let (mut below, mut above) = (0, field.entry_count() as i64);
        let payoff = |(count, &level)| {
            above -= level;
            let net = below - above + level * field.rules.ties().taker(count, count).sign();
            below += level;
            net * points as i64
        };
        (0..).zip(&spread[..beyond]).map(payoff).collect()
    };
    spreads.iter().zip(field.rules.points()).map(zone_payoffs).collect()
}

pub(super) fn solve(field: &Field, limits: &Limits) -> FieldReply {
    let mut meter = Meter::start(limits);
    let payoffs = payoffs(field, field.arrows);
    let fallback = field.proportional();
    let reached = payoffs.iter().zip(&fallback).map(|(zone, &count)| zone[usize::from(count)]);
    let ceiling = payoffs.iter().map(|zone| zone[usize::from(field.arrows)]);
    let ceiling = Halves::from_whole(ceiling.sum());
    meter.note(Halves::from_whole(reached.sum()), ceiling);
    match optimise(field, &payoffs, &mut meter) {
        Ok((allocation, margin)) => field.reply(&allocation, Halves::from_whole(margin), None),
        Err(limit) => field.reply(&fallback, ceiling, Some(limit)),
    }
}

fn optimise(
    field: &Field,
    payoffs: &[Vec<i64>],
    meter: &mut Meter,
) -> Result<(Vec<u16>, i64), Limit> {
    let arrows = usize::from(field.arrows);
    meter.hold(2 * (field.zones() + 1) * (arrows + 1) * size_of::<i64>())?;
    let order = field.rules.tie_break_order();

    // best[k][left]: the most that the zones from place k of the order make of `left` arrows.
    let mut best = vec![vec![0; arrows + 1]; order.len() + 1];
    for (place, &zone) in order.iter().enumerate().rev() {
        let payoff = &payoffs[zone];
        let mut row = vec![i64::MIN; arrows + 1];
        // A count that gains nothing over one fewer cannot raise a maximum.
        for count in (0..=arrows).filter(|&count| count == 0 || payoff[count] > payoff[count - 1]) {
            meter.spend((arrows - count) / 4)?;
            for (cell, rest) in row[count..].iter_mut().zip(&best[place + 1]) {
                *cell = (rest + payoff[count]).max(*cell);
            }
        }
        best[place] = row;
    }

    // More arrows never hurt, so the first zone takes every spare one and none is left over.
    let mut allocation = vec![0; order.len()];
    let mut left = arrows;
    for (&zone, rows) in order.iter().zip(best.windows(2)) {
        let is_best =
            |&count: &usize| payoffs[zone][count] + rows[1][left - count] == rows[0][left];
        let count = (0..=left).rfind(is_best).expect("some count gave the maximum");
        allocation[zone] = count as u16;
        left -= count;
    }
    Ok((allocation, best[0][arrows]))
}

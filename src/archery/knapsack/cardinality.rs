//! A bound from the number of items that a packing can hold.
//!
//! When gain is close to weight plus a constant, the relaxation earns a share of that constant from
//! the item that it cuts, and no whole packing can match it. Charging a toll for every item, and
//! refunding it for as many as a packing can have, takes that share away.

use std::cmp::Reverse;

use super::item::{Item, Load};
use super::relaxation::Knapsack;
use crate::Limit;
use crate::limits::Meter;

/// Whether counting items shows that no packing meets `target`.
pub fn rules_out(items: &[Item], target: Load, meter: &mut Meter) -> Result<bool, Limit> {
    let tolled = |toll: i64| {
        let charged = items
            .iter()
            .filter(|item| item.load.gain > toll)
            .map(|item| Item { load: Load { gain: item.load.gain - toll, ..item.load }, ..*item });
        Knapsack::new(charged.collect(), target.weight)
    };
    let (whole, cuts_one) = tolled(0).count();
    // No larger toll than keeps the sums of gains within 64 bits.
    let highest = items.iter().map(|item| item.load.gain).max().unwrap_or(0);
    let highest = highest.min((1 << 61) / (items.len() as i64 + 1));
    let (count, mut tolls) = if cuts_one && whole == most_items(items, target.weight) {
        (whole, 1..=highest)
    } else if let Some(fewest) = fewest_items(items, target.gain).filter(|&fewest| whole < fewest) {
        (fewest, -highest..=-1)
    } else {
        return Ok(false);
    };
    // The bound is convex in the toll, and least where the relaxation holds `count` items.
    while !tolls.is_empty() {
        meter.spend(4 * items.len())?;
        let toll = tolls.start().midpoint(*tolls.end());
        let relaxed = tolled(toll);
        if relaxed.bound_at(target.weight) + toll * (count as i64) < target.gain {
            return Ok(true);
        }
        let (whole, cuts_one) = relaxed.count();
        let too_many = whole + usize::from(cuts_one) > count;
        tolls = if too_many { toll + 1..=*tolls.end() } else { *tolls.start()..=toll - 1 };
    }
    Ok(false)
}

/// The most items, whole or halved, that fit in `capacity`.
fn most_items(items: &[Item], capacity: i64) -> usize {
    let mut weights: Vec<i64> =
        items.iter().map(|item| item.half().unwrap_or(item.load).weight).collect();
    weights.sort_unstable();
    count_within(weights, capacity)
}

/// The fewest items that make up `gain`. `None` if there are halves, since a negative toll can give
/// a half a better rate than its whole.
fn fewest_items(items: &[Item], gain: i64) -> Option<usize> {
    if gain <= 0 || items.iter().any(|item| item.halves) {
        return None;
    }
    let mut gains: Vec<i64> = items.iter().map(|item| item.load.gain).collect();
    gains.sort_unstable_by_key(|&gain| Reverse(gain));
    Some(count_within(gains, gain - 1) + 1)
}

/// The length of the longest prefix of `amounts` that sums to at most `left`.
fn count_within(amounts: Vec<i64>, mut left: i64) -> usize {
    let fits = |amount: &i64| {
        left -= amount;
        left >= 0
    };
    amounts.into_iter().take_while(fits).count()
}

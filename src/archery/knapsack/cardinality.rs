//! A bound from the number of items that a packing can hold.
//!
//! When gain is close to weight plus a constant, the relaxation earns a share of that constant from
//! the item that it cuts, and no whole packing can match it. Charging a toll for every item, and
//! refunding it for as many as a packing can have, takes that share away.

use std::cmp::{Ordering, Reverse};

use super::item::{Item, Load};
use super::relaxation::Knapsack;
use crate::Limit;
use crate::limits::Meter;

/// Whether counting copies shows that no packing meets `target`.
pub fn rules_out(items: &[Item], target: Load, meter: &mut Meter) -> Result<bool, Limit> {
    let tolled = |toll: i64| {
        let charged = items.iter().map(|item| Item {
            load: Load { gain: item.load.gain - toll * i64::from(item.copies), ..item.load },
            ..*item
        });
        Knapsack::new(charged.filter(|item| item.load.gain > 0).collect(), target.weight)
    };
    let (free, most) = (tolled(0), most_copies(items, target.weight));
    let highest =
        items.iter().map(|item| item.load.gain / i64::from(item.copies)).max().unwrap_or(0);
    let (count, mut tolls) = match fewest_copies(items, target.gain) {
        _ if free.compare_copies(most).is_gt() => (most, 1..=highest),
        Some(fewest) if free.compare_copies(fewest).is_lt() => (fewest, -highest..=-1),
        _ => return Ok(false),
    };
    // The bound is convex in the toll, and least where the relaxation holds `count` copies.
    while !tolls.is_empty() {
        meter.spend(4 * items.len())?;
        let toll = tolls.start().midpoint(*tolls.end());
        let relaxed = tolled(toll);
        if relaxed.bound_at(target.weight) + toll * count < target.gain {
            return Ok(true);
        }
        tolls = match relaxed.compare_copies(count) {
            Ordering::Greater => toll + 1..=*tolls.end(),
            _ => *tolls.start()..=toll - 1,
        };
    }
    Ok(false)
}

/// The most copies, whole or halved, that fit in `capacity`.
fn most_copies(items: &[Item], capacity: i64) -> i64 {
    let each = |item: &Item| (item.least().weight / i64::from(item.copies), item.copies);
    let mut weights: Vec<_> = items.iter().map(each).collect();
    weights.sort_unstable();
    copies_within(&weights, capacity)
}

/// The fewest copies that make up `gain`. `None` if there are halves, since a negative toll can
/// give a half a better rate than its whole.
fn fewest_copies(items: &[Item], gain: i64) -> Option<i64> {
    if gain <= 0 || items.iter().any(|item| item.halves) {
        return None;
    }
    let each = |item: &Item| (item.load.gain / i64::from(item.copies), item.copies);
    let mut gains: Vec<_> = items.iter().map(each).collect();
    gains.sort_unstable_by_key(|&gain| Reverse(gain));
    Some(copies_within(&gains, gain - 1) + 1)
}

/// The most copies, each an amount with its number, that can be taken in order without passing `left`.
fn copies_within(amounts: &[(i64, u32)], mut left: i64) -> i64 {
    let mut count = 0;
    for &(amount, copies) in amounts {
        let taken = (left / amount).min(copies.into());
        (count, left) = (count + taken, left - taken * amount);
        if taken < copies.into() {
            break;
        }
    }
    count
}

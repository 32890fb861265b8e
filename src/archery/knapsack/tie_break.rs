//! Choosing among the packings that have the best gain and weight.

use super::Tuning;
use super::curve::Curve;
use super::frontier::{Frontier, sort_by_rate};
use super::item::{Item, Load, Packing};
use super::relaxation::{Knapsack, Reduced};
use crate::Limit;
use crate::limits::Meter;

/// The packing that the tie-break prefers among those that fill `knapsack` and gain `gain`, given
/// that none is richer or lighter. `None` if there is no such packing.
///
/// Where very many packings tie, the first items can usually all have their way. So this guesses a
/// greedy prefix and searches only the rest, and takes back more of the guess each time that fails.
pub fn preferred(
    knapsack: &Knapsack,
    gain: i64,
    tuning: Tuning,
    meter: &mut Meter,
) -> Result<Option<Packing>, Limit> {
    let Some(Reduced { packed, mut open }) = knapsack.reduce(gain) else { return Ok(None) };
    let best = Load { weight: knapsack.capacity(), gain } - packed.load;
    if open.len() >= tuning.guess_from_items {
        let guess = greedy(&mut open, best, meter)?;
        let taken: Vec<usize> = (0..guess.len()).filter(|&at| guess[at].1 != Load::NONE).collect();
        let mut taken_back = 1;
        while 2 * taken_back <= taken.len() {
            let (kept, rest) = guess.split_at(taken[taken.len() - taken_back]);
            let mut prefix = Packing::default();
            kept.iter().for_each(|(item, portion)| prefix.pack(item, *portion));
            let rest = rest.iter().map(|&(item, _)| item).collect();
            if let Some(packing) = search(rest, best - prefix.load, tuning, meter)? {
                return Ok(Some(packed.joined(&prefix).joined(&packing)));
            }
            taken_back *= 2;
        }
    }
    Ok(search(open, best, tuning, meter)?.map(|packing| packed.joined(&packing)))
}

/// In rank order, the most of each item that the relaxation does not rule out. No packing of `best`
/// is preferred to any prefix of this.
fn greedy(items: &mut [Item], best: Load, meter: &mut Meter) -> Result<Vec<(Item, Load)>, Limit> {
    sort_by_rate(items);
    let mut curve = Curve::new(items);
    let mut wanted = best;
    let mut guess = Vec::with_capacity(items.len());
    for index in by_rank(items) {
        meter.spend(16)?;
        curve.remove(index);
        let portion = items[index].portions().find(|&portion| curve.reaches(wanted - portion));
        wanted = wanted - portion.unwrap_or_default();
        guess.push((items[index], portion.unwrap_or_default()));
    }
    Ok(guess)
}

/// Decides the items from the last rank to the first, so that each tie between two states goes to
/// the one with more of the item that matters more.
fn search(
    mut items: Vec<Item>,
    best: Load,
    tuning: Tuning,
    meter: &mut Meter,
) -> Result<Option<Packing>, Limit> {
    items.retain(|item| item.half().unwrap_or(item.load).weight <= best.weight);
    let Some(mut reduced) = Knapsack::new(items, best.weight).reduce(best.gain) else {
        return Ok(None);
    };
    let target = best - reduced.packed.load;
    sort_by_rate(&mut reduced.open);
    let mut frontier = Frontier::new(&reduced.open, target.weight, tuning);
    for index in by_rank(&reduced.open).into_iter().rev() {
        frontier.decide(index, target, meter)?;
    }
    let state = frontier.states().iter().find(|state| state.load.meets(target));
    Ok(state.map(|&state| reduced.packed.joined(&frontier.packing(&frontier.departures(state)))))
}

fn by_rank(items: &[Item]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..items.len()).collect();
    indices.sort_unstable_by_key(|&index| items[index].rank);
    indices
}

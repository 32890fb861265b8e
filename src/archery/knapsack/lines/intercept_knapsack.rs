//! The auxiliary knapsack whose gains are the items' intercepts on [`ParallelLines`].
//!
//! Fractions of items reach any total, but whole ones may not: if the intercepts are 2 and 3, an
//! odd total needs a 3, however heavy. So it is solved exactly. That is quick, since the DP has at
//! most one state for each total.

use std::ops::{ControlFlow, Range};

use super::{InterceptCut, ParallelLines};
use crate::Limit;
use crate::archery::knapsack::Tuning;
use crate::archery::knapsack::dp::{CoreDp, Objective};
use crate::archery::knapsack::item::{Item, Load};
use crate::archery::knapsack::presolve::{Presolved, Subproblem};
use crate::archery::knapsack::relaxation::Knapsack;
use crate::limits::Meter;

pub struct InterceptKnapsack<'a, 'b> {
    pub lines: ParallelLines,
    pub tuning: Tuning,
    pub meter: &'a mut Meter<'b>,
}

impl InterceptKnapsack<'_, '_> {
    /// The cut from the highest total intercept that can meet `target`, or any target that is
    /// harder.
    pub fn cut(&mut self, knapsack: &Knapsack, target: Load) -> Result<InterceptCut, Limit> {
        let cut = self.lines.cut(self.highest(knapsack, target)?);
        // A packing with a half is no better than the whole with one more unit of room, less the
        // half's gain. One half is all that the best packing has.
        let halves = knapsack.items().iter().filter_map(Item::half);
        let Some(gain) = halves.map(|half| half.gain).min() else { return Ok(cut) };
        let extra = Load { weight: 1, gain };
        Ok(cut.weaker(self.lines.cut(self.highest(knapsack, target + extra)?).minus(extra)))
    }

    /// Probing: fixes the items without which, or with which, no packing has the total intercept
    /// that `target` needs.
    pub fn fix(&mut self, items: &[Item], target: Load) -> Result<Subproblem, Limit> {
        let lines = self.lines;
        let room = target.weight + i64::from(items.iter().any(|item| item.has_half));
        let needed = lines.least_intercept(Load { weight: room, ..target });
        let mut items = items.to_vec();
        items.sort_by_cached_key(|item| (lines.intercept(item.load), item.load.weight));
        let loads: Vec<Load> = items.iter().map(|item| lines.with_intercept(item.load)).collect();
        // Whether the intercept can be had with just this portion of one item.
        let mut allows = |index: usize, portion: Load| {
            let others = loads[..index].iter().chain(&loads[index + 1..]).copied();
            Ok(portion.weight <= room
                && self.most_gain(others, room - portion.weight)? + portion.gain >= needed)
        };
        let (mut subproblem, mut start) = (Subproblem::default(), 0);
        // On one line, a lighter item is needed more and is easier to fit.
        for line in loads.chunk_by(|one, next| one.gain == next.gain) {
            let end = start + line.len();
            let spared = first_where(start..end, |index| allows(index, Load::NONE))?;
            let unfit = first_where(spared..end, |index| Ok(!allows(index, loads[index])?))?;
            for item in &items[start..spared] {
                if item.has_half {
                    subproblem.free.push(*item)
                } else {
                    subproblem.packed.pack(item, item.load)
                }
            }
            subproblem.free.extend(&items[spared..unfit]);
            start = end;
        }
        Ok(subproblem)
    }

    /// The highest total intercept. Where the break item's is positive, the capacity limits it.
    /// Otherwise the limit is how many negative ones can be left out without losing too much gain.
    fn highest(&mut self, knapsack: &Knapsack, target: Load) -> Result<i64, Limit> {
        let (lines, loads) = (self.lines, || knapsack.items().iter().map(|item| item.load));
        if lines.intercept(knapsack.break_item()) >= 0 {
            return self.most_gain(loads().map(|load| lines.with_intercept(load)), target.weight);
        }
        let spare_gain = loads().map(|load| load.gain).sum::<i64>() - target.gain;
        let left_out = loads().map(|load| Load { weight: load.gain, gain: -lines.intercept(load) });
        let total: i64 = loads().map(|load| lines.intercept(load)).sum();
        Ok(total + self.most_gain(left_out, spare_gain)?)
    }

    fn most_gain(&mut self, loads: impl Iterator<Item = Load>, room: i64) -> Result<i64, Limit> {
        let item = |(rank, load)| Item { load, rank, has_half: false, copies: 1 };
        let items: Vec<Item> = (0..).zip(loads.filter(|load| load.gain > 0)).map(item).collect();
        self.meter.spend(8 * items.len())?;
        let knapsack = Knapsack::new(items, room.max(0));
        let greedy = knapsack.before_break().iter().map(|item| item.load.gain).sum();
        let target = Load { weight: knapsack.capacity(), gain: greedy + 1 };
        let Some(Presolved { subproblem, .. }) =
            Presolved::new(&knapsack, target, &[], self.tuning)
        else {
            return Ok(greedy);
        };
        let wanted = target - subproblem.packed.load;
        let mut dp = CoreDp::new(&subproblem.free, Objective::MoreGain, wanted, &[], self.tuning);
        dp.run(usize::MAX, self.meter, |_, _, _| ControlFlow::Continue(()))?;
        Ok(dp.into_best().map_or(greedy, |best| (subproblem.packed.load + best.load).gain))
    }
}

/// Whether [`InterceptKnapsack::fix`] is worth its many searches, where reduced costs have left
/// `free`.
///
/// On one line it fixes no more than they do. Equal items are searched in bundles, which is quicker
/// than to probe them.
pub fn is_worth_fixing(lines: ParallelLines, free: &[Item], tuning: Tuning) -> bool {
    let singles =
        || free.iter().filter(|item| item.copies == 1).map(|item| lines.intercept(item.load));
    let copies: usize = free.iter().map(|item| item.copies as usize).sum();
    free.len() > tuning.many_items
        && 8 * singles().count() >= 7 * copies
        && singles().min() != singles().max()
}

/// The first index that passes `test`, as all later ones then do, or else the end.
fn first_where(
    mut indices: Range<usize>,
    mut test: impl FnMut(usize) -> Result<bool, Limit>,
) -> Result<usize, Limit> {
    while !indices.is_empty() {
        let middle = indices.start.midpoint(indices.end);
        indices = if test(middle)? { indices.start..middle } else { middle + 1..indices.end };
    }
    Ok(indices.start)
}

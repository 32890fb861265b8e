//! The worked examples of the modules' comments and of the manual, with their very numbers.

use super::bounds::{CardinalityBranch, LagrangianBound};
use super::lines::{InterceptKnapsack, ParallelLines};
use super::{Item, Knapsack, KnapsackSearch, Load, Tuning};
use crate::Limits;
use crate::archery::tie_break::Wanted;
use crate::limits::Meter;

/// From pairs of a weight and a gain, ranked in that order.
fn items(loads: &[(i64, i64)]) -> Vec<Item> {
    let item = |(rank, &(weight, gain))| Item {
        load: Load { weight, gain },
        rank,
        has_half: false,
        copies: 1,
    };
    (0..).zip(loads).map(item).collect()
}

fn optimum(knapsack: &Knapsack) -> i64 {
    let limits = Limits::default();
    let meter = &mut Meter::start(&limits);
    let mut search = KnapsackSearch::new(Wanted::TieBroken, Tuning::DEFAULT, meter, 0);
    search.run(knapsack, 0, 0).packing.load.gain
}

fn lagrangian_value(bound: LagrangianBound, capacity: i64) -> i128 {
    bound.in_gain(bound.gap(Load { weight: capacity, gain: 0 }))
}

#[test]
fn the_lp_bound_and_its_reduced_costs() {
    let items = items(&[(2, 10), (3, 12), (5, 15), (4, 8), (3, 3)]);
    let knapsack = Knapsack::new(items.clone(), 9);
    assert_eq!(knapsack.break_item(), Load { weight: 5, gain: 15 });
    assert_eq!((knapsack.lp_bound(9), optimum(&knapsack)), (34, 30));

    let bound = LagrangianBound::of_lp(&items, knapsack.break_item());
    let cost = |item| bound.in_gain(bound.relaxed_choice(item).reduced_cost);
    assert_eq!(lagrangian_value(bound, 9), 34);
    assert_eq!(items.iter().map(cost).collect::<Vec<_>>(), [4, 3, 0, 4, 6]);

    let reduced = knapsack.reduce(Load { weight: 9, gain: 31 }).unwrap();
    let free: Vec<u64> = reduced.free.items().iter().map(|item| item.rank).collect();
    assert_eq!((reduced.packed, free), (items[0].load, vec![1, 2]));
    assert_eq!(reduced.packed.gain + optimum(&reduced.free), 25);
}

#[test]
fn the_lagrangian_bounds_of_the_cardinality_branches() {
    let items = items(&[(4, 14), (5, 15), (6, 16)]);
    let knapsack = Knapsack::new(items.clone(), 12);
    assert_eq!((knapsack.lp_bound(12), optimum(&knapsack)), (37, 31));

    let bound = |count, lambda, mu| {
        let lambda = Load { weight: 1, gain: lambda };
        let branch = CardinalityBranch { least_weight: 0, count, mu, lambda };
        lagrangian_value(LagrangianBound::of_branch(&items, branch), 12)
    };
    assert_eq!((bound(2, 1, 10), bound(3, 5, -14)), (32, 30));
}

#[test]
fn the_cut_on_parallel_lines() {
    let items = items(&[(10, 30), (12, 32), (25, 55)]);
    let (lines, knapsack) =
        (ParallelLines::find(&items).unwrap(), Knapsack::new(items.clone(), 40));
    assert_eq!(items.iter().map(|it| lines.intercept(it.load)).collect::<Vec<_>>(), [2, 2, 3]);
    assert_eq!((knapsack.lp_bound(40), optimum(&knapsack)), (101, 87));

    let (limits, target) = (Limits::default(), |gain| Load { weight: 40, gain });
    let meter = &mut Meter::start(&limits);
    let mut intercepts = InterceptKnapsack { lines, tuning: Tuning::DEFAULT, meter };
    let cut = intercepts.cut(&knapsack, target(0)).unwrap();
    assert!(!cut.rules_out(target(90)) && cut.rules_out(target(91)));
}

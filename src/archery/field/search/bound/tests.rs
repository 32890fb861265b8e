//! Whatever the chances, no allocation in a region is worth more than its separable bound, or
//! than an average of that with the bounds of the regions around it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::BoundBuilder;
use crate::Limits;
use crate::archery::field::lanes::{Kernel, LANES, Lanes, Margins, fraction};
use crate::archery::field::search::bound::separable::SeparableBound;
use crate::archery::field::search::region::Region;
use crate::archery::field::search::{Instance, Tuning};
use crate::archery::field::tests::field;
use crate::archery::field::{Goal, additive};
use crate::archery::tie_break::Wanted;
use crate::limits::Meter;
use crate::oracle::field::{UNIT, cases, plain_cases};
use crate::oracle::seeded;

/// Restricts a bound to a region, sets its chances, and averages it with new inequalities.
struct BuildBound<'a>(&'a Instance<'a>, &'a Region, &'a [f32], &'a mut SeparableBound);

impl Kernel for BuildBound<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) {
        let (Self(instance, region, guesses, separable), limits) = (self, Limits::default());
        separable.restrict::<L>(instance, region);
        let chances = separable.zones.iter_mut().flat_map(|it| &mut it.chances.0[1..it.pieces]);
        chances.zip(guesses.iter().cycle()).for_each(|(chance, &guess)| *chance = fraction(guess));
        let (mut builder, mut meter) = (BoundBuilder::default(), Meter::start(&limits));
        let wars = (&instance.entries, 0);
        builder.build::<L, M>(instance, wars, region, separable, &mut meter).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// With so few entries, the slack in one war's inequality cannot hide a fault in another's.
    #[test]
    fn the_bound_holds_for_every_allocation_in_its_region(
        case in prop_oneof![plain_cases(1), cases(1)],
        goal in select(vec![Goal::Wins, Goal::Wins, Goal::Wins, Goal::Margin, Goal::Score]),
        corners in vec(any::<prop::sample::Index>(), 2..6),
        guesses in vec(vec(select(vec![0.0, 0.05, 0.1, 0.3, 0.6, 0.9, 0.95, 1.0_f32]), 23), 6),
        pieces in select(vec![LANES, LANES, 3]),
        weights in vec(select(vec![0.0, 0.27, 0.5, 1.0_f32]), 6),
    ) {
        let (field, all) = (field(&case), case.allocations());
        let goal = if additive::applies(field.measure(goal)) { Goal::Wins } else { goal };
        let measure = field.measure(goal);
        let instance = Instance::new(measure, Wanted::AnyBest, Tuning { pieces, ..Tuning::of(measure) }, 0);

        let counts = |zone: usize| corners.iter().map(|it| it.get(&all)[zone] as u16).collect::<Vec<_>>();
        let mut region = Region {
            low: (0..field.zones()).filter_map(|zone| counts(zone).into_iter().min()).collect(),
            high: (0..field.zones()).filter_map(|zone| counts(zone).into_iter().max()).collect(),
        };
        if !region.tighten(&instance.domains) {
            return Ok(());
        }
        let (mut separable, unit) = (SeparableBound::guess(&instance, &region), measure.figure(1).value().to_f64());
        for (round, (guesses, weight)) in guesses.into_iter().zip(weights).enumerate() {
            instance.tuning.engine.run(BuildBound(&instance, &region, &guesses, &mut separable));
            let is_inside = |mine: &&Vec<u64>| {
                mine.iter().enumerate().all(|(zone, &it)| (region.low[zone]..=region.high[zone]).contains(&(it as u16)))
            };
            for mine in all.iter().filter(is_inside) {
                let gains = separable.zones.iter().zip(mine).map(|(it, &count)| it.gains[it.piece_at(count as u16)]);
                let gains = gains.map(f64::from).sum::<f64>() * instance.gain_unit * unit;
                let base = measure.figure(separable.base).value().to_f64() + separable.offset * instance.gain_unit * unit;
                let value = case.value(goal.name(), mine, None) as f64 / UNIT as f64;
                let rounding = 1e-6 * gains + 1e-12 * base.abs();
                prop_assert!(base + gains + rounding >= value, "{mine:?} is worth {value}");
            }
            separable.weight = weight;
            if let Some((zone, count)) = region.middle().filter(|_| round >= 2) {
                let mut half = region.clone().split(zone, count)[round % 2].clone();
                if half.tighten(&instance.domains) {
                    region = half;
                }
            }
        }
    }
}

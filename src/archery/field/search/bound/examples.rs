//! The worked examples of the modules' comments and of the manual, with their very numbers.

use super::BoundBuilder;
use super::knapsack::MultipleChoiceKnapsack;
use super::separable::SeparableBound;
use crate::Limits;
use crate::archery::field::Goal;
use crate::archery::field::lanes::{Kernel, Lanes, Margins, fraction};
use crate::archery::field::measure::Units;
use crate::archery::field::search::region::Region;
use crate::archery::field::search::{Instance, Tuning};
use crate::archery::field::tests::field;
use crate::archery::tie_break::Wanted;
use crate::limits::Meter;
use crate::oracle::field::{Case, UNIT};

const ARROWS: u16 = 6;

/// A draw counts 0, so a value is a number of wars.
fn case(entries: &[[u64; 3]]) -> Case {
    let entries = entries.iter().map(|entry| entry.to_vec()).collect();
    Case { draw: 0, ..Case::plain(vec![2, 3, 4], "opponent", ARROWS.into(), entries) }
}

struct Bounded {
    corner_value: Units,
    /// The constant of the inequalities, in hundredths of a war.
    base: i64,
    /// What each count adds in each zone, in hundredths of a war.
    gains: [Vec<i64>; 3],
    bound: Units,
    /// What is left of the region if the bound is to be reached.
    reduced: Region,
}

/// Bounds the region of all allocations, with one chance for all the pieces of each zone.
fn bound(case: &Case, chances: [f32; 3]) -> Bounded {
    let field = field(case);
    let measure = field.measure(Goal::Wins);
    let instance = Instance::new(measure, Wanted::AnyBest, Tuning::of(measure), 0);
    instance.tuning.engine.run(BoundRoot(&instance, chances))
}

struct BoundRoot<'a>(&'a Instance<'a>, [f32; 3]);

impl Kernel for BoundRoot<'_> {
    type Output = Bounded;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Bounded {
        let Self(instance @ Instance { domains, entries, tuning, gain_unit, .. }, chances) = self;
        let mut region = Region::whole(domains);
        let mut separable = SeparableBound::guess(instance, &region);
        for (function, chance) in separable.zones.iter_mut().zip(chances) {
            function.chances.0[1..function.pieces].fill(fraction(chance));
        }
        let limits = Limits::default();
        let meter = &mut Meter::start(&limits);
        let mut builder = BoundBuilder::default();
        let corner_value =
            builder.build::<L, M>(instance, (entries, 0), &region, &mut separable, meter).unwrap();
        let gain = |zone: usize, count| {
            let function = &separable.zones[zone];
            f64::from(function.gains[function.piece_at(count)]) * gain_unit
        };
        let gains = [0, 1, 2]
            .map(|zone| (0..=ARROWS).map(|it| (100.0 * gain(zone, it)).round() as i64).collect());

        let mut knapsack = MultipleChoiceKnapsack::new(*gain_unit, tuning.cells);
        let bound = knapsack.solve::<L>(&separable, ARROWS.into());
        knapsack.reduce_region::<L>(&separable, bound, &mut region);
        let base =
            100 * separable.base as i64 + (100.0 * separable.offset * gain_unit).round() as i64;
        Bounded { corner_value, base, gains, bound, reduced: region }
    }
}

#[test]
fn three_wars_add_up_to_a_knapsack() {
    let case = case(&[[3, 3, 3], [1, 1, 7], [5, 2, 2]]);
    let Bounded { corner_value, base, gains, bound, reduced } = bound(&case, [0.1; 3]);
    assert_eq!(gains[0], [0, 0, 40, 40, 80, 80, 120]);
    assert_eq!(gains[1], [0, 0, 60, 120, 180, 180, 180]);
    assert_eq!(gains[2], [0, 0, 0, 80, 160, 160, 160]);
    assert_eq!((corner_value, base, bound, case.best("wins").1 / UNIT), (3, 0, 2, 1));
    assert_eq!((&reduced.low[..], &reduced.high[..]), (&[0, 0, 0][..], &[3, 6, 6][..]));
}

#[test]
fn one_war_takes_the_inequality_that_the_chances_favour() {
    let inequality = |entry, chances| {
        let Bounded { base, gains, .. } = bound(&case(&[entry]), chances);
        (base, gains.map(|gains| gains[usize::from(ARROWS)]))
    };
    assert_eq!(inequality([3, 3, 3], [0.9, 0.9, 0.9]), (100, [0, 0, 0]));
    assert_eq!(inequality([3, 3, 3], [0.1, 0.1, 0.1]), (0, [40, 60, 80]));
    assert_eq!(inequality([3, 3, 3], [0.1, 0.2, 0.7]), (0, [100, 100, 0]));
    assert_eq!(inequality([1, 1, 7], [0.02, 0.2, 0.0]), (0, [100, 0, 0]));
}

#[test]
fn a_war_near_a_tie_takes_a_mix_of_two_inequalities() {
    let Bounded { base, gains, .. } = bound(&case(&[[3, 3, 3]]), [0.5, 0.5, 0.9]);
    let [a, b, c] = gains.map(|gains| gains[usize::from(ARROWS)]);
    assert!((45..=55).contains(&base), "{base}");
    assert_eq!([a, b, c], [100 - base, 100 - base, 0]);
}

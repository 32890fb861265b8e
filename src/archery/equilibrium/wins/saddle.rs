//! The equilibrium of the restricted game, by a first-order method.
//!
//! A step moves each strategy towards what pays against the other: the primal-dual hybrid gradient of
//! Chambolle and Pock. Steps are reflected and drawn back to an anchor, which moves up from time to
//! time, as in Lu and Yang's restarted Halpern iteration. It starts from the last answer, and needs
//! nothing of the matrix but products.

use super::restricted::{RestrictedGame, StrategySet};
use crate::Limit;
use crate::archery::simd::with_avx2;
use crate::limits::Meter;

/// The most allocations in a set whose products fit in 32 bits.
pub(super) const LARGEST_SET: usize = 1 << 16;

/// After so many steps, fresh replies are worth more than further ones.
const STEPS: usize = 2000;

/// Weights for one set, with the payoffs that they give to the allocations of the other.
#[derive(Clone)]
struct Mix {
    weights: Vec<f64>,
    payoffs: Vec<f64>,
}

/// Improves the sets' strategies until they are within `aim` of an equilibrium between the sets,
/// or for [`STEPS`] steps. `pace` is the length of a step, which is learnt on the way.
pub(super) fn improve(
    game: &mut RestrictedGame,
    aim: f64,
    pace: &mut f64,
    meter: &mut Meter,
) -> Result<(), Limit> {
    let mut tracked = [0, 1].map(|own| Mix::of(&game.sets[own].weights, &game.sets[1 - own]));
    let (mut anchor, mut point) = (tracked.clone(), tracked.clone());
    let (mut age, mut first_move, mut last_move) = (0, 0.0, 0.0);
    *pace = (1.25 * *pace).min(1.0);
    for step in 0..STEPS {
        let sets = &mut game.sets;
        meter.spend(sets[0].weights.len() * (16 + sets[1].weights.len() / 64))?;
        sets[0].weights = ascend(&point[0].weights, point[1].payoffs.iter().copied(), *pace);
        tracked[0].follow(&sets[0].weights, &sets[1]);
        let ahead =
            tracked[0].payoffs.iter().zip(&point[0].payoffs).map(|(new, old)| 2.0 * new - old);
        sets[1].weights = ascend(&point[1].weights, ahead, *pace);
        tracked[1].follow(&sets[1].weights, &sets[0]);
        (0..2).for_each(|own| sets[own].payoffs.clone_from(&tracked[1 - own].payoffs));
        if game.gap() <= aim {
            break;
        }

        let moves = |own: usize| differences(&tracked[own].weights, &point[own].weights);
        let square: f64 = moves(0).chain(moves(1)).map(|change| change * change).sum();
        let answers = differences(&tracked[0].payoffs, &point[0].payoffs);
        let cross =
            2.0 * *pace * moves(1).zip(answers).map(|(one, other)| one * other).sum::<f64>();
        // The method converges only while this form is positive.
        let is_too_fast = cross.abs() > square;
        let moved = (square - cross).max(0.0).sqrt();
        if age == 0 {
            first_move = moved;
        }
        let has_slowed = moved < 0.2 * first_move || moved < 0.8 * first_move && moved > last_move;
        (age, last_move) = (age + 1, moved);
        if is_too_fast || has_slowed || age > 32 + step / 2 {
            *pace *= if is_too_fast { 0.8 } else { 1.0 };
            (anchor, point, age) = (tracked.clone(), tracked.clone(), 0);
        } else {
            (0..2).for_each(|own| point[own].reflect(&tracked[own], &anchor[own], age));
        }
    }
    Ok(())
}

impl Mix {
    fn of(weights: &[f64], other: &StrategySet) -> Self {
        let mut mix =
            Self { weights: vec![0.0; weights.len()], payoffs: vec![0.0; other.results.len()] };
        // Each time gains sixteen bits.
        (0..4).for_each(|_| mix.follow(weights, other));
        mix
    }

    /// Moves to `weights`, but for one part in 2¹⁶ of the largest change, which the next move makes up.
    /// So the products are in small whole numbers, which are quick and exact.
    fn follow(&mut self, weights: &[f64], other: &StrategySet) {
        let largest = differences(weights, &self.weights).map(f64::abs).fold(0.0, f64::max);
        let unit = (largest / f64::from(i16::MAX)).max(f64::MIN_POSITIVE);
        let changes: Vec<i16> =
            differences(weights, &self.weights).map(|change| (change / unit) as i16).collect();
        for (weight, &change) in self.weights.iter_mut().zip(&changes) {
            *weight += unit * f64::from(change);
        }
        with_avx2(
            #[inline(always)]
            || {
                for (payoff, results) in self.payoffs.iter_mut().zip(&other.results) {
                    let mut sum = 0;
                    for (&result, &change) in results.iter().zip(&changes) {
                        sum = i32::wrapping_add(sum, i32::from(result) * i32::from(change));
                    }
                    *payoff += unit * f64::from(sum);
                }
            },
        );
    }

    /// Goes twice as far as `step`, and then part of the way back to an `anchor` of that `age`.
    fn reflect(&mut self, step: &Self, anchor: &Self, age: usize) {
        let pull = 1.0 / (age + 1) as f64;
        let weights = self.weights.iter_mut().zip(&step.weights).zip(&anchor.weights);
        let payoffs = self.payoffs.iter_mut().zip(&step.payoffs).zip(&anchor.payoffs);
        let reflect = |((value, step), anchor): ((&mut f64, &f64), &f64)| {
            *value = (1.0 - pull) * (2.0 * step - *value) + pull * anchor;
        };
        weights.chain(payoffs).for_each(reflect);
    }
}

/// The strategy nearest to `weights` plus `pace` times `payoffs`, by Michelot's method.
fn ascend(weights: &[f64], payoffs: impl Iterator<Item = f64>, pace: f64) -> Vec<f64> {
    let mut raised: Vec<f64> =
        weights.iter().zip(payoffs).map(|(weight, payoff)| weight + pace * payoff).collect();
    let mut cut = f64::NEG_INFINITY;
    loop {
        let (mut sum, mut count) = (0.0, 0_u32);
        for &value in &raised {
            sum += if value > cut { value } else { 0.0 };
            count += u32::from(value > cut);
        }
        let next = (sum - 1.0) / f64::from(count);
        if next > cut { cut = next } else { break }
    }
    raised.iter_mut().for_each(|value| *value = (*value - cut).max(0.0));
    raised
}

fn differences(new: &[f64], old: &[f64]) -> impl Iterator<Item = f64> {
    new.iter().zip(old).map(|(new, old)| new - old)
}

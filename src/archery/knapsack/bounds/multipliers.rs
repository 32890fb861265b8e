//! Solves the Lagrangian dual of each [`CardinalityBranch`]: the multipliers with the lowest bound.
//!
//! For a given λ the best μ is an order statistic, found by selection. What is left is a convex
//! function of λ, which Kelley's cutting-plane method minimises in a few linear passes. Any
//! multipliers of the right signs give a true bound, so this may use floats.

use super::CardinalityBranch;
use crate::Limit;
use crate::archery::knapsack::item::{Item, Load};
use crate::archery::knapsack::relaxation::Knapsack;
use crate::limits::Meter;

/// μ times the number of items stays below this, so that no sum overflows.
const MOST_PENALTY: i64 = 1 << 60;

/// λ is at most this many times the LP's.
const MOST_LAMBDA_RATIO: f64 = 1024.0;

/// The search ends when the bound could fall by only this part of what it has fallen.
const PRECISION: f64 = 1.0 / 4096.0;

/// Rounding could keep the search from getting there.
const MOST_TRIES: usize = 32;

#[derive(Clone, Copy)]
enum Direction {
    AtMost,
    AtLeast,
}

/// The branches for at most as many items as the LP packs whole, and for more. The search for each
/// stops once its bound is below `gain`. They may later be applied to any item of `unreduced`.
pub fn choose(
    knapsack: &Knapsack,
    unreduced: &Knapsack,
    gain: i64,
    meter: &mut Meter,
) -> Result<[CardinalityBranch; 2], Limit> {
    let (lp_lambda, least_weight) = (knapsack.break_item(), least_counted_weight(unreduced));
    let is_counted = |item: &&Item| item.load.weight >= least_weight;
    let whole = knapsack.before_break().iter().filter(is_counted).count();

    let mut dual = DualFunction::new(knapsack, least_weight);
    let mut branch = |direction: Direction, count: usize| {
        // The sign of μ is what makes the bound true for the branch. λ moves against it, from the LP's.
        let most = MOST_PENALTY / (unreduced.items().len() as i64 + 1);
        let (valid_mu, far) = match direction {
            Direction::AtMost => (0..=most, 0.0),
            Direction::AtLeast => (-most..=0, MOST_LAMBDA_RATIO),
        };
        let best = minimise_convex(1.0, far, gain as f64, |lambda_ratio| {
            meter.spend(knapsack.items().len())?;
            Ok(dual.tangent(count, lambda_ratio))
        })?;
        let scale = ((1 << 50) / lp_lambda.weight.max(lp_lambda.gain)).max(1);
        Ok(CardinalityBranch {
            least_weight,
            count: count as i64,
            mu: (best.mu.round() as i64).clamp(*valid_mu.start(), *valid_mu.end()),
            lambda: Load {
                weight: lp_lambda.weight * scale,
                gain: ((lp_lambda.gain * scale) as f64 * best.lambda_ratio) as i64,
            },
        })
    };
    Ok([branch(Direction::AtMost, whole)?, branch(Direction::AtLeast, whole + 1)?])
}

/// Only items at least this heavy count, and pay μ. Any threshold is valid, and this one is a heuristic.
///
/// μ stands for a constant that each item gains beyond its weight. The packed item that lies
/// furthest above the LP's line has that constant if any does. Lighter ones lie closer to the line,
/// so they may lack it, and counting them would only weaken the bound.
fn least_counted_weight(knapsack: &Knapsack) -> i64 {
    let lp_lambda = knapsack.break_item();
    let dearest =
        knapsack.before_break().iter().max_by_key(|item| item.load.reduced_gain(lp_lambda));
    dearest.map_or(0, |item| item.load.weight.min(lp_lambda.weight))
}

/// The bound as a function of λ. An item is its gain, and its weight times the LP's λ.
struct DualFunction {
    counted: Vec<(f64, f64)>,
    uncounted: Vec<(f64, f64)>,
    capacity: f64,
    scratch: Vec<i64>,
}

/// The bound where λ is `lambda_ratio` times the LP's, with a subgradient and the best μ there.
#[derive(Clone, Copy)]
struct Tangent {
    lambda_ratio: f64,
    bound: f64,
    slope: f64,
    mu: f64,
}

impl DualFunction {
    fn new(knapsack: &Knapsack, least_weight: i64) -> Self {
        let lp_lambda = knapsack.break_item().gain as f64 / knapsack.break_item().weight as f64;
        let (mut counted, mut uncounted) = (Vec::with_capacity(knapsack.items().len()), Vec::new());
        for Item { load, .. } in knapsack.items() {
            let list = if load.weight >= least_weight { &mut counted } else { &mut uncounted };
            list.push((load.gain as f64, load.weight as f64 * lp_lambda));
        }
        Self {
            counted,
            uncounted,
            capacity: knapsack.capacity() as f64 * lp_lambda,
            scratch: Vec::new(),
        }
    }

    /// The best μ for this λ is the one at which just `count` items are worth packing.
    fn tangent(&mut self, count: usize, lambda_ratio: f64) -> Tangent {
        let reduced = |&(gain, cost): &(f64, f64)| gain - lambda_ratio * cost;
        // Integers with the order of the floats select faster. This mapping is its own inverse.
        let ordered = |bits: i64| bits ^ ((bits >> 63) & i64::MAX);
        self.scratch.clear();
        self.scratch
            .extend(self.counted.iter().map(|item| ordered(reduced(item).to_bits() as i64)));
        let place = self.counted.len().saturating_sub(count.max(1));
        let mu = match self.counted.is_empty() {
            true => 0.0,
            false => f64::from_bits(ordered(*self.scratch.select_nth_unstable(place).1) as u64),
        };

        // Of the items whose reduced gain is just μ, as many are packed as make up the count.
        let (mut surplus, mut spent, mut above, mut marginal) = (0.0, 0.0, 0, 0.0);
        for item in &self.counted {
            let (excess, is_above) = (reduced(item) - mu, reduced(item) > mu);
            surplus += excess.max(0.0);
            spent += item.1 * f64::from(u8::from(is_above));
            above += usize::from(is_above);
            marginal = if excess == 0.0 { item.1 } else { marginal };
        }
        spent += marginal * (count - above) as f64;
        for item in self.uncounted.iter().filter(|item| reduced(item) > 0.0) {
            (surplus, spent) = (surplus + reduced(item), spent + item.1);
        }
        let bound = surplus + mu * count as f64 + lambda_ratio * self.capacity;
        Tangent { lambda_ratio, bound, slope: self.capacity - spent, mu }
    }
}

/// The point from `near` to `far` at which the bound is about least, or one where it is below `gain`.
///
/// The bound is convex, so it cannot go below where a falling and a rising tangent cross. That is the
/// next point to try.
fn minimise_convex(
    near: f64,
    far: f64,
    gain: f64,
    mut tangent_at: impl FnMut(f64) -> Result<Tangent, Limit>,
) -> Result<Tangent, Limit> {
    let end = tangent_at(far)?;
    if end.bound < gain - 1.0 {
        return Ok(end);
    }
    let start = tangent_at(near)?;
    let (mut low, mut high) = if near < far { (start, end) } else { (end, start) };
    let better = |low: Tangent, high: Tangent| if low.bound <= high.bound { low } else { high };
    for _ in 0..MOST_TRIES {
        let (best, width) = (better(low, high), high.lambda_ratio - low.lambda_ratio);
        let to_crossing =
            (high.slope * width - (high.bound - low.bound)) / (high.slope - low.slope);
        let left_to_gain = best.bound - low.bound - low.slope * to_crossing;
        let is_close = left_to_gain <= PRECISION * (start.bound - best.bound);
        if low.slope >= 0.0 || high.slope <= 0.0 || is_close || best.bound < gain - 1.0 {
            break;
        }
        let next = tangent_at(low.lambda_ratio + to_crossing.clamp(0.0, width))?;
        *(if next.slope < 0.0 { &mut low } else { &mut high }) = next;
    }
    Ok(better(low, high))
}

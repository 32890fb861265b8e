//! The best reply at the judge's size: a knapsack table over one packed key.
//!
//! A key holds, from the top, a plan's gain, the arrows that it leaves spare, and its bid in each
//! zone in tie-break order. Keys add up over zones, and the largest sum is the answer.

use super::contest::{Contest, Counts, Reply};

pub(super) const MAX_ZONES: usize = 12;
const MAX_ARROWS: usize = 15;

const BITS_PER_ZONE: usize = 2;
const SPLIT: u64 = 1;
const TAKE: u64 = 2;
const SPARE_SHIFT: usize = BITS_PER_ZONE * (MAX_ZONES - 1);
/// Leaves 38 bits, and twelve zones gain less than 2³⁵.
const GAIN_SHIFT: usize = SPARE_SHIFT + 4;

#[inline]
pub(super) fn fits(contest: &Contest) -> bool {
    contest.opponent().len() <= MAX_ZONES && contest.arrows() <= MAX_ARROWS as u64
}

pub(super) fn solve(contest: &Contest) -> Reply {
    let (arrows, zones) = (contest.arrows(), contest.opponent().len());
    let mut order: [usize; MAX_ZONES] = std::array::from_fn(|place| zones.wrapping_sub(place + 1));
    let order = &mut order[..zones];
    if !contest.rules().points().is_sorted_by(|earlier, later| earlier >= later) {
        order.sort_unstable_by_key(|&zone| contest.rules().tie_break_key(zone));
    }
    let (first, others) = (order[0], &order[1..]);
    let shift_of = |place: usize| SPARE_SHIFT - BITS_PER_ZONE * (place + 1);

    // best[budget] is the largest key of a plan for the zones so far that spends at most `budget`.
    let mut best = [arrows << SPARE_SHIFT; MAX_ARROWS + 1];
    let best = &mut best[..=arrows as usize];
    for (place, &zone) in others.iter().enumerate() {
        let bids = contest.bids(zone);
        let key = |gain: i64, cost: u64, code: u64| {
            let worth = (gain as u64) << GAIN_SHIFT | code << shift_of(place);
            worth.wrapping_sub(cost << SPARE_SHIFT)
        };
        let (cost, take) = (bids.take.arrows, key(bids.take.gain, bids.take.arrows, TAKE));
        let after = |best: &[u64], budget: u64, cost: u64, key: u64| {
            budget.checked_sub(cost).map_or(0, |rest| best[rest as usize].wrapping_add(key))
        };
        if let Some(bid) = bids.split() {
            let split = key(bid.gain, bid.arrows, SPLIT);
            for budget in (bid.arrows..arrows + 1).rev() {
                let bidding =
                    after(best, budget, cost, take).max(after(best, budget, bid.arrows, split));
                best[budget as usize] = best[budget as usize].max(bidding);
            }
        } else {
            for budget in (cost..arrows + 1).rev() {
                best[budget as usize] = best[budget as usize].max(after(best, budget, cost, take));
            }
        }
    }

    // The first zone gets the spare arrows, so its own bid only reserves some of them.
    let key = contest.bids(first).within(arrows).fold(0, |key, bid| {
        (best[(arrows - bid.arrows) as usize] + ((bid.gain as u64) << GAIN_SHIFT)).max(key)
    });
    let mut counts = [0; MAX_ZONES];
    counts[first] = key >> SPARE_SHIFT & MAX_ARROWS as u64;
    for (place, &zone) in others.iter().enumerate() {
        let code = key >> shift_of(place) & (SPLIT | TAKE);
        counts[zone] = u64::from(code != 0) * (contest.bids(zone).take.arrows - (code & SPLIT));
    }
    Reply::new(contest, Counts::from_buf_and_len(counts, zones), None)
}

//! The best reply at the judge's size: a knapsack whose table rows each fit a register.
//!
//! Rows are built from the tie-break's last zone to its first, and read back the other way: each
//! zone in turn gets the highest bid that the remaining zones can still complete.

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
pub(super) mod portable;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;

use std::cmp::Reverse;

use super::bids::{Bid, Bids};
use super::contest::{Contest, Counts};
use super::reply::Reply;
use super::rules::{JUDGES_POINTS, Rules, Score, Ties};

const MAX_ZONES: usize = JUDGES_POINTS.len();
const MAX_GAIN: u64 = 0x7f;
const BUDGETS: usize = 16;

/// The most gain within each budget, a byte each.
pub(super) trait Row: Copy {
    fn empty() -> Self;
    /// The row if `bid` must be made. Budgets that cannot pay for it gain nothing.
    fn after(self, bid: Bid) -> Self;
    fn max(self, other: Self) -> Self;
    fn gains(self) -> [u8; BUDGETS];
}

#[inline]
pub(super) fn fits(contest: &Contest) -> bool {
    let points = contest.rules().points();
    points.len() <= MAX_ZONES
        && contest.arrows() < BUDGETS as u64
        && 2 * points.iter().sum::<u64>() <= MAX_GAIN
}

pub(super) fn solve(contest: &Contest) -> Reply {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    return solve_with::<sse2::Vector>(contest);
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    return solve_with::<portable::Packed>(contest);
}

pub(super) fn solve_with<R: Row>(contest: &Contest) -> Reply {
    let (rules, theirs) = (contest.rules(), contest.opponent());
    if let Ok(info) = <&[u64; MAX_ZONES]>::try_from(theirs)
        && *rules == Rules::judge()
    {
        // The same steps, but with the rules known the compiler unrolls and folds most of them.
        let bids =
            std::array::from_fn(|zone| Bids::new(Ties::Opponent, JUDGES_POINTS[zone], info[zone]));
        let counts = allocate::<R>(contest.arrows(), &bids);
        let score = Score::of(&JUDGES_POINTS, Ties::Opponent, &counts, info);
        return Reply::proved(Counts::from_buf(counts), score);
    }
    // Worthless zones pad the front, where the tie-break reads last.
    let mut order: [Option<usize>; MAX_ZONES] =
        std::array::from_fn(|zone| (zone < theirs.len()).then_some(zone));
    order.sort_unstable_by_key(|zone| zone.map(|zone| Reverse(rules.tie_break_key(zone))));
    let bids =
        order.map(|zone| zone.map_or(Bids::new(Ties::Opponent, 0, 0), |zone| contest.bids(zone)));
    let mut counts = Counts::from_elem(0, theirs.len());
    for (zone, count) in order.into_iter().zip(allocate::<R>(contest.arrows(), &bids)) {
        zone.into_iter().for_each(|zone| counts[zone] = count);
    }
    Reply::new(contest, counts, None)
}

/// The arrows for each zone, given its bids. The last zone comes first in the tie-break.
#[inline(always)]
fn allocate<R: Row>(arrows: u64, bids: &[Bids; MAX_ZONES]) -> [u64; MAX_ZONES] {
    const LAST: usize = MAX_ZONES - 1;
    let mut rows = [[0; BUDGETS]; LAST];
    let mut row = R::empty();
    for zone in 0..LAST {
        let before = row;
        rows[zone] = before.gains();
        row = row.max(before.after(bids[zone].take));
        if let Some(split) = bids[zone].split() {
            row = row.max(before.after(split));
        }
    }

    // The last zone gets the spare arrows, so the others spend the least that gives their gain.
    let gains = row.gains();
    let mut best = (0, 0, 0);
    for bid in bids[LAST].within(arrows) {
        let gain = gains[(arrows - bid.arrows) as usize % BUDGETS];
        let reached = u128::from_le_bytes(gains.map(|within| u8::from(within >= gain)));
        let spare = arrows - u64::from(reached.trailing_zeros() / 8);
        best = best.max((i64::from(gain) + bid.gain, spare, i64::from(gain)));
    }
    let (_, spare, mut gain) = best;
    let mut counts = [0; MAX_ZONES];
    counts[LAST] = spare;
    let mut budget = arrows - spare;
    for zone in (0..LAST).rev() {
        let completes = |bid: Bid| {
            let rest = rows[zone][budget.wrapping_sub(bid.arrows) as usize % BUDGETS];
            (bid.arrows <= budget) & (i64::from(rest) + bid.gain == gain)
        };
        let lower = bids[zone].split().filter(|&split| completes(split)).unwrap_or(Bid::NONE);
        let bid = if completes(bids[zone].take) { bids[zone].take } else { lower };
        (counts[zone], budget, gain) = (bid.arrows, budget - bid.arrows, gain - bid.gain);
    }
    counts
}

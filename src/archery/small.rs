//! The best reply at the judge's size: a knapsack whose table rows are single integers.
//!
//! Rows are built from the tie-break's last zone to its first, and read back the other way: each
//! zone in turn gets the highest bid that the remaining zones can still complete.

use std::cmp::Reverse;

use super::bids::{Bid, Bids};
use super::contest::{Contest, Counts};
use super::reply::Reply;
use super::rules::{JUDGES_POINTS, Rules, Score, Ties};

const MAX_ZONES: usize = JUDGES_POINTS.len();

#[inline]
pub(super) fn fits(contest: &Contest) -> bool {
    let points = contest.rules().points();
    points.len() <= MAX_ZONES
        && contest.arrows() < Row::BUDGETS
        && 2 * points.iter().sum::<u64>() <= Row::MAX_GAIN
}

pub(super) fn solve(contest: &Contest) -> Reply {
    let (rules, theirs) = (contest.rules(), contest.opponent());
    if let Ok(info) = <&[u64; MAX_ZONES]>::try_from(theirs)
        && *rules == Rules::judge()
    {
        // The same steps, but with the rules known the compiler unrolls and folds most of them.
        let bids =
            std::array::from_fn(|zone| Bids::new(Ties::Opponent, JUDGES_POINTS[zone], info[zone]));
        let counts = allocate(contest.arrows(), &bids);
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
    for (zone, count) in order.into_iter().zip(allocate(contest.arrows(), &bids)) {
        zone.into_iter().for_each(|zone| counts[zone] = count);
    }
    Reply::new(contest, counts, None)
}

/// The arrows for each zone, given its bids. The last zone comes first in the tie-break.
#[inline(always)]
fn allocate(arrows: u64, bids: &[Bids; MAX_ZONES]) -> [u64; MAX_ZONES] {
    const LAST: usize = MAX_ZONES - 1;
    let mut rows = [[0; Row::BUDGETS as usize]; LAST];
    let mut row = Row(0);
    for zone in 0..LAST {
        let before = row;
        rows[zone] = before.0.to_le_bytes();
        row = row.max(before.after(bids[zone].take));
        if let Some(split) = bids[zone].split() {
            row = row.max(before.after(split));
        }
    }

    // The last zone gets the spare arrows, so the others spend the least that gives their gain.
    let (_, spare, mut gain) = bids[LAST].within(arrows).fold((0, 0, 0), |best, bid| {
        let gain = row.gain(arrows - bid.arrows);
        best.max((gain + bid.gain, arrows - row.least_budget(gain), gain))
    });
    let mut counts = [0; MAX_ZONES];
    counts[LAST] = spare;
    let mut budget = arrows - spare;
    for zone in (0..LAST).rev() {
        let completes = |bid: Bid| {
            let rest = rows[zone][(budget.wrapping_sub(bid.arrows) % Row::BUDGETS) as usize];
            (bid.arrows <= budget) & (i64::from(rest) + bid.gain == gain)
        };
        let lower = bids[zone].split().filter(|&split| completes(split)).unwrap_or(Bid::NONE);
        let bid = if completes(bids[zone].take) { bids[zone].take } else { lower };
        (counts[zone], budget, gain) = (bid.arrows, budget - bid.arrows, gain - bid.gain);
    }
    counts
}

/// The most gain within each budget, a byte each. The top bit of every byte is kept clear, so that
/// one subtraction compares all sixteen.
#[derive(Clone, Copy)]
struct Row(u128);

impl Row {
    const BUDGETS: u64 = 16;
    const MAX_GAIN: u64 = 0x7f;
    const TOP_BITS: u128 = u128::from_ne_bytes([0x80; 16]);

    #[inline]
    fn filled(gain: i64) -> u128 {
        let half = u128::from(gain as u64 * u64::from_ne_bytes([1; 8]));
        half << 64 | half
    }

    #[inline]
    fn gain(self, budget: u64) -> i64 {
        ((self.0 >> (8 * budget)) as u8).into()
    }

    #[inline]
    fn least_budget(self, gain: i64) -> u64 {
        let reached = ((self.0 | Self::TOP_BITS) - Self::filled(gain)) & Self::TOP_BITS;
        u64::from(reached.trailing_zeros() / 8)
    }

    /// The row if `bid` must be made. Budgets that cannot pay for it gain nothing.
    #[inline]
    fn after(self, bid: Bid) -> Self {
        let shift = 8 * bid.arrows.min(Self::BUDGETS) as u32;
        Self((self.0 + Self::filled(bid.gain)).unbounded_shl(shift))
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        let lead = (self.0 | Self::TOP_BITS) - other.0;
        let is_ahead = lead & Self::TOP_BITS;
        Self(other.0 + (lead & (is_ahead - (is_ahead >> 7))))
    }
}

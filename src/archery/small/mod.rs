//! The best reply at the judge's size: a knapsack whose table rows each fit a register.
//!
//! Rows are built from the tie-break's last zone to its first, and read back the other way: each
//! zone in turn gets the highest bid that the remaining zones can still complete.

mod row;

use std::cmp::Reverse;

use fearless_simd::{Level, Simd, dispatch};
use row::{BUDGETS, Row};

use super::bids::Bids;
use super::contest::{Contest, Counts};
use super::reply::Reply;
use super::rules::JUDGES_POINTS;
use super::{Rules, Score, Ties};

const MAX_ZONES: usize = JUDGES_POINTS.len();
const MAX_GAIN: u64 = 0x7f;

#[inline]
pub(super) fn fits(contest: &Contest) -> bool {
    let (rules, points) = (contest.rules(), contest.rules().points());
    let is_small = || points.len() <= MAX_ZONES && 2 * points.iter().sum::<u64>() <= MAX_GAIN;
    contest.arrows() < BUDGETS as u64 && (*rules == Rules::judge() || is_small())
}

pub(super) fn solve(contest: &Contest) -> Reply {
    solve_on(Level::new(), contest)
}

pub(super) fn solve_on(level: Level, contest: &Contest) -> Reply {
    dispatch!(level, simd => solve_with(simd, contest))
}

#[inline(always)]
fn solve_with(simd: impl Simd, contest: &Contest) -> Reply {
    let (rules, theirs) = (contest.rules(), contest.opponent());
    if let Ok(info) = <&[u64; MAX_ZONES]>::try_from(theirs)
        && *rules == Rules::judge()
    {
        // The same steps, but with the rules known the compiler unrolls and folds most of them.
        let bids = |zone: usize| Bids::new(Ties::Opponent, JUDGES_POINTS[zone], info[zone]);
        let counts = allocate(simd, contest.arrows(), bids);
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
    for (zone, count) in
        order.into_iter().zip(allocate(simd, contest.arrows(), |place| bids[place]))
    {
        zone.into_iter().for_each(|zone| counts[zone] = count);
    }
    Reply::new(contest, counts, None)
}

/// The arrows for each zone, given its bids. The last zone comes first in the tie-break.
#[inline(always)]
fn allocate(simd: impl Simd, arrows: u64, bids: impl Fn(usize) -> Bids) -> [u64; MAX_ZONES] {
    const LAST: usize = MAX_ZONES - 1;
    // For each zone, the budgets at which taking it is best, and those at which splitting it is.
    let (mut takes, mut splits) = ([0; LAST], [0; LAST]);
    let mut row = Row::filled(simd, 0);
    for zone in 0..LAST {
        let taken = row.after(bids(zone).take);
        if let Some(split) = bids(zone).split() {
            let split = row.after(split);
            row = row.max(split).max(taken);
            splits[zone] = split.matches(row);
        } else {
            row = row.max(taken);
        }
        takes[zone] = taken.matches(row);
    }

    // The last zone gets the spare arrows, so the others spend the least that gives their gain.
    let gains = row.gains();
    let mut best = (0, 0);
    for bid in bids(LAST).within(arrows) {
        let gain = gains[(arrows - bid.arrows) as usize % BUDGETS];
        let spent = Row::filled(simd, gain).matches(row).trailing_zeros();
        best = best.max((i64::from(gain) + bid.gain, arrows - u64::from(spent)));
    }
    let mut counts = [0; MAX_ZONES];
    counts[LAST] = best.1;
    let mut budget = arrows - counts[LAST];
    for zone in (0..LAST).rev() {
        // What is left is always the least that gives its gain, so only at 0 can a bid that is out
        // of reach, and gains nothing, seem to be best.
        let is_best = |budgets: u32| u64::from((budgets & !1) >> budget & 1);
        let (takes, splits) = (is_best(takes[zone]), is_best(splits[zone]));
        counts[zone] = (takes | splits) * bids(zone).take.arrows - (splits & !takes);
        budget -= counts[zone];
    }
    counts
}

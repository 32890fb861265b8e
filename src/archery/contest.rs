//! One known opponent, and the best reply to it.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::bids::Bids;
use super::knapsack::Tuning;
use super::rules::{Rules, Score};
use super::{large, small};
use crate::limits::Meter;
use crate::{Error, Limit, Limits, Quantity};

/// Arrows in each zone. Small targets stay off the heap.
pub(super) type Counts = SmallVec<[u64; small::MAX_ZONES]>;

/// The rules, the opponent's arrows in each zone, and the number of arrows to place in reply.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    rules: Rules,
    arrows: u64,
    opponent: Counts,
}

impl Contest {
    /// Validates a contest, within the limits [`Quantity::Arrows`] and [`Quantity::Count`].
    ///
    /// The two sides' budgets may differ.
    #[inline]
    pub fn new(rules: Rules, arrows: u64, opponent: &[u64]) -> Result<Self, Error> {
        rules.check_zone_count(opponent)?;
        Quantity::Arrows.check(arrows)?;
        opponent.iter().try_for_each(|&count| Quantity::Count.check(count))?;
        Ok(Self { rules, arrows, opponent: Counts::from_slice(opponent) })
    }

    /// The zones and the tie rule.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of arrows to place.
    #[inline]
    pub fn arrows(&self) -> u64 {
        self.arrows
    }

    /// The opponent's arrows in each zone.
    #[inline]
    pub fn opponent(&self) -> &[u64] {
        &self.opponent
    }

    /// [`solve_within`](Self::solve_within) the default [`Limits`].
    pub fn solve(&self) -> Reply {
        self.solve_within(&Limits::default())
    }

    /// Finds the allocation of all the arrows that has the largest margin, and among those the one
    /// that wins the [tie-break](Rules::tie_break_order).
    ///
    /// Most contests take time in proportion to their zones, whatever the budget. The problem is
    /// NP-hard, though, so the reply says whether it is [proved](Reply::is_proved).
    pub fn solve_within(&self, limits: &Limits) -> Reply {
        if small::fits(self) { small::solve(self) } else { self.reply(&mut Meter::start(limits)) }
    }

    /// The plan that has the same margin as the best reply and comes second in the tie-break, or
    /// `None` if the best reply stands alone.
    ///
    /// A plan spends the least on each zone that gives its outcome there, and leaves the rest in
    /// the tie-break's first zone. This costs up to two searches for each zone.
    pub fn runner_up(&self, limits: &Limits) -> Result<Option<Vec<u64>>, Limit> {
        let meter = &mut Meter::start(limits);
        let best = self.reply(meter).if_proved()?;
        let mut second: Option<Vec<u64>> = None;
        // Every other plan differs from the best in some zone: pin each in turn, and solve the rest.
        for zone in self.rules.tie_break_order().into_iter().skip(1) {
            let others = self.bids(zone).within(self.arrows);
            for bid in others.filter(|bid| bid.arrows != best.allocation[zone]) {
                meter.spend(self.opponent.len())?;
                let mut plan = self.without(zone, bid.arrows).reply(meter).if_proved()?.allocation;
                plan.insert(zone, bid.arrows);
                let margin = self.rules.score_checked(&plan, &self.opponent).margin();
                let leads =
                    |other: &Vec<u64>| self.rules.break_tie(&plan, other) == Ordering::Greater;
                if margin == best.score.margin() && second.as_ref().is_none_or(leads) {
                    second = Some(plan.into_vec());
                }
            }
        }
        Ok(second)
    }

    fn reply(&self, meter: &mut Meter) -> Reply {
        if small::fits(self) {
            small::solve(self)
        } else {
            large::solve(self, Tuning::DEFAULT, meter)
        }
    }

    /// What is left once `spent` arrows are in `zone`.
    fn without(&self, zone: usize, spent: u64) -> Self {
        let mut opponent = self.opponent.clone();
        opponent.remove(zone);
        Self { rules: self.rules.without(zone), arrows: self.arrows - spent, opponent }
    }

    #[inline]
    pub(super) fn bids(&self, zone: usize) -> Bids {
        Bids::new(self.rules.ties(), self.rules.points()[zone], self.opponent[zone])
    }
}

/// The best allocation that was found for a [`Contest`]. It is given even when it loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    allocation: Counts,
    score: Score,
    /// The limit that stopped the search, and the bound on the margin at that point.
    stop: Option<(Limit, i64)>,
}

impl Reply {
    #[inline]
    pub(super) fn new(contest: &Contest, allocation: Counts, stop: Option<(Limit, i64)>) -> Self {
        debug_assert_eq!(allocation.iter().sum::<u64>(), contest.arrows);
        let score = contest.rules.score_checked(&allocation, &contest.opponent);
        Self { allocation, score, stop }
    }

    #[inline]
    pub(super) fn proved(allocation: Counts, score: Score) -> Self {
        Self { allocation, score, stop: None }
    }

    /// The arrows in each zone. All of them are shot.
    #[inline]
    pub fn allocation(&self) -> &[u64] {
        &self.allocation
    }

    /// The score of the allocation.
    #[inline]
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the contest can be won, or `None` if a limit left that open.
    #[inline]
    pub fn wins(&self) -> Option<bool> {
        let wins = self.score.margin() > 0;
        (wins || self.bound() <= 0).then_some(wins)
    }

    /// A margin that no allocation exceeds. Once proved, it is this allocation's margin.
    #[inline]
    pub fn bound(&self) -> i64 {
        self.stop.map_or(self.score.margin(), |(_, bound)| bound)
    }

    /// Whether both the margin and the tie-break are proved to be the best.
    #[inline]
    pub fn is_proved(&self) -> bool {
        self.stop.is_none()
    }

    /// The limit that came before the proof, if one did.
    #[inline]
    pub fn stopped_by(&self) -> Option<Limit> {
        self.stop.map(|(limit, _)| limit)
    }

    fn if_proved(self) -> Result<Self, Limit> {
        self.stopped_by().map_or(Ok(self), Err)
    }
}

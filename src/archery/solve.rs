//! The questions that a contest answers, and the choice of engine.

use std::cmp::Ordering;

use super::contest::Contest;
use super::knapsack::Tuning;
use super::reply::Reply;
use super::{large, small};
use crate::archery::tie_break::Wanted;
use crate::limits::Meter;
use crate::{Limit, Limits};

impl Contest {
    /// [`solve_within`](Self::solve_within) the default [`Limits`].
    pub fn solve(&self) -> Reply {
        self.solve_within(&Limits::default())
    }

    /// Finds the allocation of all the arrows that has the largest margin, and among those the one
    /// that wins the [tie-break](super::Rules::tie_break_order).
    ///
    /// Most contests take time in proportion to their zones, whatever the budget. The problem is
    /// NP-hard, though, so the reply says whether it is [proved](Reply::is_proved).
    pub fn solve_within(&self, limits: &Limits) -> Reply {
        if small::fits(self) { small::solve(self) } else { self.reply(&mut Meter::start(limits)) }
    }

    /// [`solve_within`](Self::solve_within) without the tie-break: any allocation of all the arrows
    /// that has the largest margin. Where very many share that margin, this is much faster.
    pub fn any_best_within(&self, limits: &Limits) -> Reply {
        if small::fits(self) {
            small::solve(self)
        } else {
            large::solve(self, Wanted::AnyBest, Tuning::DEFAULT, &mut Meter::start(limits))
        }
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
        for zone in self.rules().tie_break_order().into_iter().skip(1) {
            let others = self.bids(zone).within(self.arrows());
            for bid in others.filter(|bid| bid.arrows != best.allocation()[zone]) {
                meter.spend(self.opponent().len())?;
                let mut plan =
                    self.without(zone, bid.arrows).reply(meter).if_proved()?.allocation().to_vec();
                plan.insert(zone, bid.arrows);
                let margin = self.score(&plan).margin();
                let leads =
                    |other: &Vec<u64>| self.rules().break_tie(&plan, other) == Ordering::Greater;
                if margin == best.score().margin() && second.as_ref().is_none_or(leads) {
                    second = Some(plan);
                }
            }
        }
        Ok(second)
    }

    fn reply(&self, meter: &mut Meter) -> Reply {
        if small::fits(self) {
            small::solve(self)
        } else {
            large::solve(self, Wanted::TieBroken, Tuning::DEFAULT, meter)
        }
    }
}

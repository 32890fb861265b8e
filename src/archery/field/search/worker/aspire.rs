//! A thread's turns at the [aspiration search](crate::archery::field::search::aspiration).

use std::mem;

use super::Worker;
use crate::Limit;
use crate::archery::field::measure::Units;
use crate::archery::field::search::Tuning;
use crate::archery::field::search::active_wars::ActiveWars;
use crate::archery::field::search::aspiration::{Outlook, Share};

impl Worker<'_> {
    /// Works on it for a turn, if one is due. Returns whether that stands for the proof's turn too.
    pub(super) fn aspire(&mut self) -> Result<bool, Limit> {
        let Tuning { turn, turns_per_aspiration: period, .. } = self.instance.tuning;
        let Outlook { spent, budget, .. } = self.outlook();
        // Nobody reads the bound of a search that ends soon, and long before its limit.
        if self.turns < period / 4 && spent * period as f64 <= budget {
            return Ok(false);
        }
        let (end, mut takes_all_turns) = (self.steps + turn, false);
        while self.steps < end && !self.queue.is_over() {
            let (outlook, mut aspiration) = (self.outlook(), self.queue.aspiration());
            let share = aspiration.plan(self.instance, self.queue, outlook);
            let is_due = match share {
                Share::None => false,
                Share::Few => self.turns.is_multiple_of(period),
                Share::Half | Share::All => true,
            };
            let Some(task) = is_due.then(|| aspiration.take()).flatten() else { break };
            drop(aspiration);

            takes_all_turns = share == Share::All;
            self.restore_relaxed();
            let own = mem::replace(&mut self.stack, vec![(task.node, ActiveWars::default())]);
            let start = self.steps;
            self.cutoff = task.cutoff;
            let outcome = self.dive(task.part.map_or(start + 1, |_| end));
            self.cutoff = Units::MIN;
            let left = mem::replace(&mut self.stack, own).into_iter().map(|(node, _)| node);
            // A limit loses the node in hand, so the search must then never count as ended.
            outcome?;
            let bound = self.queue.aspiration().give_back(
                task.part,
                left.collect(),
                (self.steps - start) as f64,
            );
            bound.inspect(|&bound| self.queue.tighten_bound(bound));
        }
        if takes_all_turns {
            self.anneal_if_due()?;
        }
        Ok(takes_all_turns)
    }

    fn outlook(&self) -> Outlook {
        let spent = self.steps as f64 * self.queue.threads() as f64;
        let [elapsed, left] =
            [self.meter.elapsed(), self.meter.time_left()].map(|it| it.as_secs_f64());
        // Until a turn is over, nothing is known of the speed.
        let by_the_clock =
            if self.steps == 0 { f64::INFINITY } else { spent * (1.0 + left / elapsed) };
        let budget = self.instance.tuning.budget.unwrap_or(by_the_clock);
        Outlook { best: self.incumbent.value, bound: self.queue.bound(), spent, budget }
    }
}

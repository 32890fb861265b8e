//! Aspiration search, which lowers the global bound of a proof that is far from done.
//!
//! A proof says little until it ends, since one open node is enough to hold its bound up. This is a
//! second branch and bound from the root, with a *cutoff* well above the incumbent, so it prunes
//! far sooner. If it finds no allocation that reaches the cutoff, the global bound is below that,
//! and the next one starts with a lower cutoff. Their work grows geometrically.
//!
//! That growth predicts the work at any cutoff. If the proof may not fit in the time limit, these
//! searches get every turn, and the last is *paced* to end at the limit. For that, what is left of
//! the proof is split into [`Parts`], whose work in one search tells how far the next has got. If it
//! is late, its cutoff rises.
//!
//! Invariant: a cutoff never falls during a search, so all that the search has pruned is below it.

mod parts;
#[cfg(test)]
mod tests;

use parts::Parts;
pub(super) use parts::Task;

use super::Instance;
use super::bound::separable::SeparableBound;
use super::node::Node;
use super::node_queue::NodeQueue;
use crate::archery::field::measure::Units;

/// How many times the work of the last search the next should take.
const GROWTH: f64 = 2.5;

/// A search is cheap if the proof seems to be so many times its work.
const CHEAP: f64 = 256.0;

/// A proof that has taken this part of the budget may not fit, whatever was predicted. The work can
/// grow far faster near the incumbent than above it.
const OVERDUE: f64 = 0.3;

/// Parts are made afresh for a search that would take this part of the budget.
const WORTH_PACING: f64 = 0.007;

/// There is one more for so many of that search's steps, but no more than this.
const STEPS_PER_PART: f64 = 1e5;
const MOST_PARTS: f64 = 1024.0;

/// After a search that took this part of what is left, the next is the last.
const LAST_BUT_ONE: f64 = 0.025;

/// What a late search aims to take of the steps that are left. The rest is for bad luck.
const PACE: f64 = 0.9;

/// The first few parts are a poor sample. When they are this share of the work, the rest may seem to
/// need twice the steps that are left.
const SAMPLING_ERROR: f64 = 0.04;

/// The share of the work that is taken to be left in the parts begun. A search that the limit cuts
/// off proves nothing, so its cutoff must go on rising after its last part has begun.
const STILL_OPEN: f64 = 0.02;
/// A cutoff rises only between turns, so that share is larger by so many of them.
const TURNS_TO_REACT: f64 = 4.0;

/// Where the whole search stands. Work is in steps of all threads.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub best: Units,
    pub bound: Units,
    pub spent: f64,
    /// What will have been spent at the time limit.
    pub budget: f64,
}

/// The turns that the search under way should get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Share {
    None,
    Few,
    Half,
    All,
}

/// What the searches are for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    /// The proof seems to fit, and they take turns with it.
    #[default]
    Sharing,
    /// It may not fit, so this search has every turn. The next is judged afresh.
    Alone,
    /// They have taken its place, with parts that are fit for pacing: many, and made since its last
    /// turn. Turns that went back to it now would be lost to a search of older parts.
    Pacing,
}

/// The aspiration searches, which the threads share.
#[derive(Default)]
pub(super) struct Aspiration {
    parts: Parts,
    phase: Phase,
    cutoff: Units,
    /// The work so far, as it would have been under the present cutoff.
    steps: f64,
    /// A guess at the fall in the cutoff that makes the work [`GROWTH`] times more.
    stride: f64,
    /// The cutoff and the work of the search before.
    last: Option<(Units, f64)>,
}

impl Aspiration {
    /// Begins a search if none is under way, and says how urgent it is.
    pub fn plan(&mut self, instance: &Instance, queue: &NodeQueue, outlook: Outlook) -> Share {
        if outlook.bound <= outlook.best
            || self.parts.are_done() && !self.begin(instance, queue, outlook)
        {
            return Share::None;
        }
        self.pace(instance.tuning.turn, outlook);
        if self.phase == Phase::Sharing && self.proof_may_not_fit(outlook) {
            self.phase = Phase::Alone;
        }
        // Searches that end at once say nothing of the growth.
        let is_guessing =
            self.last.is_none_or(|(_, steps)| 2.0 * steps < instance.tuning.turn as f64);
        if self.phase != Phase::Sharing {
            Share::All
        } else if self.cutoff <= outlook.best + 1 {
            // It would be the proof over again.
            Share::None
        } else if is_guessing || self.growth(self.cutoff - outlook.best) > CHEAP {
            Share::Half
        } else {
            Share::Few
        }
    }

    /// A node to search. What is left of it must be given back.
    pub fn take(&mut self) -> Option<Task> {
        self.parts.take(self.cutoff)
    }

    /// Takes back what `steps` of work left of a task in this `part`. Returns a global bound, if the
    /// search has ended.
    pub fn give_back(
        &mut self,
        part: Option<usize>,
        nodes: Vec<Node>,
        steps: f64,
    ) -> Option<Units> {
        self.parts.give_back(part, nodes, steps);
        self.steps += part.map_or(0.0, |_| steps);
        if !self.parts.are_done() {
            return None;
        }
        let steps = self.steps.max(1.0);
        if let Some((cutoff, before)) = self.last.replace((self.cutoff, steps)) {
            let strides = (steps / before).log(GROWTH).max(0.0);
            self.stride = ((cutoff - self.cutoff).max(1) as f64 / strides).min(2.0 * self.stride);
        }
        Some(self.cutoff - 1)
    }

    /// Returns `false` if no search that fits would lower the bound.
    fn begin(&mut self, instance: &Instance, queue: &NodeQueue, outlook: Outlook) -> bool {
        let Outlook { best, bound, spent, budget } = outlook;
        let (is_pacing, mut is_split) = (self.phase == Phase::Pacing, false);
        let mut cutoff = bound - (self.stride as Units).min((bound - best) / 2);
        match self.last {
            None => {
                // Too short a stride costs a few quick searches, and too long a one may never end.
                self.stride = ((bound - best) as f64 / 24.0).max(4.0 * instance.gain_unit);
                self.parts.restart_from(vec![instance.root()], 0);
            }
            Some((_, steps)) if budget - spent < steps => return false,
            Some((last, steps)) if is_pacing && steps > LAST_BUT_ONE * (budget - spent) => {
                // It starts a little low, since its cutoff can only rise.
                let strides = 0.3 + ((budget - spent) / steps).log(GROWTH);
                cutoff = bound.min(last - ((strides * self.stride) as Units).min(last - best));
                self.parts.restart();
            }
            Some(_) if self.work_at(cutoff) > WORTH_PACING * budget => {
                let parts = (self.work_at(cutoff) / STEPS_PER_PART).min(MOST_PARTS) as usize;
                let room =
                    instance.subset_bytes / 8 / SeparableBound::bytes(instance.scorer.zones());
                let roots = queue.open_nodes(room).unwrap_or_else(|| vec![instance.root()]);
                self.parts.restart_from(roots, parts.min(room).max(3));
                is_split = true;
            }
            Some(_) => self.parts.restart(),
        }
        (self.cutoff, self.steps) = (cutoff, 0.0);
        let takes_over = is_pacing || is_split && self.proof_may_not_fit(outlook);
        self.phase = if takes_over { Phase::Pacing } else { Phase::Sharing };
        true
    }

    /// Raises the cutoff if the rest of the search would not be done in time.
    fn pace(&mut self, turn: u64, Outlook { bound, spent, budget, .. }: Outlook) {
        let begun = self.parts.share_begun();
        if begun == 0.0 {
            return;
        }
        let still_open = STILL_OPEN + TURNS_TO_REACT * turn as f64 / budget;
        let rest_over_begun = (1.0 - begun + still_open) / begun;
        let allowed = (budget - spent).max(1.0) * (1.0 + SAMPLING_ERROR * rest_over_begun);
        let lateness = self.steps * rest_over_begun / allowed;
        if lateness > 1.0 {
            let strides = (lateness / PACE).log(GROWTH);
            let rise = ((strides * self.stride) as Units).min(bound - self.cutoff).max(0);
            self.steps /= self.growth(rise);
            self.cutoff += rise;
        }
    }

    fn proof_may_not_fit(&self, Outlook { best, spent, budget, .. }: Outlook) -> bool {
        // The further a prediction reaches, the more it may fall short.
        let doubt = self.growth(self.cutoff - best).powf(0.25);
        self.work_at(best) * doubt > budget / 2.0 || spent > OVERDUE * budget
    }

    /// The work that a search with this `cutoff` seems to need, by the last search and this one.
    fn work_at(&self, cutoff: Units) -> f64 {
        let searches = self.last.into_iter().chain([(self.cutoff, self.steps)]);
        searches.map(|(it, steps)| steps * self.growth(it - cutoff)).fold(0.0, f64::max)
    }

    /// How many times more work a search takes if its cutoff is so much lower.
    fn growth(&self, fall: Units) -> f64 {
        GROWTH.powf(fall as f64 / self.stride)
    }
}

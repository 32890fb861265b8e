//! One thread of the search: it dives into a box for a turn, and anneals between turns.

use std::rc::Rc;
use std::sync::Arc;

use super::anneal::{Anneal, Random};
use super::estimate::{Estimate, Level};
use super::knapsack::Knapsack;
use super::pool::{Best, Node, Pool};
use super::region::{Counts, Region};
use super::survey::{Surveyor, Tally};
use super::{Problem, Tuning};
use crate::archery::field::Field;
use crate::archery::field::lanes::{Block, Kernel, LANES, Lanes, Margins};
use crate::archery::field::rivals::{Rivals, doubled};
use crate::limits::Meter;
use crate::{Halves, Limit};

/// The steps of proof for each step of annealing that found nothing.
const PATIENCE: usize = 16;

/// The rivals whose wars are still open in a region, and the score in all other wars.
struct Shortlist {
    rivals: Rivals,
    settled: i32,
}

/// A node, with a shortlist for a region around it if one has been made.
type Task = (Node, Option<Rc<Shortlist>>);

pub(super) struct Worker<'a> {
    problem: &'a Problem,
    pool: &'a Pool,
    meter: Meter<'a>,
    number: usize,
    best: Best,
    stack: Vec<Task>,
    surveyor: Surveyor,
    knapsack: Knapsack,
    random: Random,
    /// The work on the proof so far, and the amount at which to anneal again.
    steps: usize,
    next_anneal: usize,
    moves: usize,
    visits: usize,
}

impl<'a> Worker<'a> {
    pub fn new(problem: &'a Problem, pool: &'a Pool, meter: &Meter<'a>, number: usize) -> Self {
        Self {
            problem,
            pool,
            meter: meter.clone(),
            number,
            best: pool.best(),
            stack: Vec::new(),
            surveyor: Surveyor::default(),
            knapsack: Knapsack::default(),
            random: Random(number as u64),
            steps: 0,
            next_anneal: 0,
            moves: problem.tuning.moves,
            visits: 0,
        }
    }

    /// The memory that a thread needs, without shortlists.
    pub fn bytes(field: &Field, tuning: Tuning) -> usize {
        let (zones, blocks) = (field.zones(), field.entry_count().div_ceil(LANES));
        let margins = 2 * blocks * LANES * if tuning.engine.wide { 8 } else { 2 };
        let depth = 2 * zones * (usize::from(field.arrows) + 2).ilog2() as usize;
        let stack = depth * zones * (tuning.levels + 1) * size_of::<Level>();
        margins + stack + Surveyor::bytes(zones, blocks) + Knapsack::bytes(zones, tuning.cells)
    }

    /// Works until the search is over, but for at most `turns`.
    pub fn work(mut self, turns: usize) -> Result<(), Limit> {
        for _ in 0..turns {
            if self.stack.is_empty() {
                let Some(node) = self.pool.take(self.number) else { break };
                self.stack.push((node, None));
            }
            self.turn().inspect_err(|_| self.pool.stop())?;
            // With the pool full, diving on keeps the memory bounded.
            if self.stack.is_empty() || self.pool.has_room() {
                self.give_back();
            }
        }
        self.give_back();
        Ok(())
    }

    fn give_back(&mut self) {
        self.pool.give_back(self.number, self.stack.drain(..).map(|(node, _)| node));
    }

    fn turn(&mut self) -> Result<(), Limit> {
        while self.steps >= self.next_anneal {
            self.anneal()?;
        }
        self.note_progress();
        self.problem.tuning.engine.run(Dive(self))
    }

    fn note_progress(&mut self) {
        self.pool.refresh(&mut self.best);
        self.meter.note(Halves::new(self.best.score.into()), Halves::new(self.pool.bound().into()));
    }

    /// Each run is longer than the last, and one that improves the score is followed at once.
    fn anneal(&mut self) -> Result<(), Limit> {
        self.note_progress();
        let (problem, moves, before) = (self.problem, self.moves, self.best.score);
        let mut found = (self.best.allocation.clone(), before);
        let (meter, random) = (&mut self.meter, &mut self.random);
        let outcome =
            problem.tuning.engine.run(Anneal { problem, meter, random, moves, best: &mut found });
        if found.1 == before {
            let steps = (moves * Anneal::steps_per_move(problem)).max(1);
            self.next_anneal = self.steps.saturating_add(steps.saturating_mul(PATIENCE));
        }
        self.moves += moves / 4;
        self.offer(found.0, found.1);
        outcome
    }

    fn offer(&mut self, mut allocation: Counts, score: i32) {
        let grid = &self.problem.grid;
        if score >= self.best.score {
            // Tidying changes no war, and only helps in the tie-break.
            grid.tidy(&mut allocation);
            if self.best.loses_to(grid, &allocation, score) {
                self.pool.offer(grid, allocation, score);
                self.pool.refresh(&mut self.best);
            }
        }
    }

    /// The least score with which an allocation in a tight region could replace the best.
    fn target(&self, region: &Region) -> i32 {
        self.best.score + i32::from(!region.can_precede(&self.problem.grid, &self.best.allocation))
    }

    fn rivals<'s>(&self, shortlist: &'s Option<Rc<Shortlist>>) -> (&'s Rivals, i32)
    where
        'a: 's,
    {
        shortlist.as_ref().map_or((&self.problem.rivals, 0), |list| (&list.rivals, list.settled))
    }

    /// Bounds a node, and stacks the parts of it that may hold a better allocation.
    #[inline(always)]
    fn visit<L: Lanes, M: Margins<L>>(&mut self, (node, shortlist): Task) -> Result<(), Limit> {
        let Node { mut region, bound, parent } = node;
        let problem @ Problem { grid, tuning, .. } = self.problem;
        self.pool.refresh(&mut self.best);
        if bound == self.best.score {
            self.drop_tie_losers(&mut region);
        }
        if !region.tighten(grid) || bound < self.target(&region) {
            return Ok(());
        }
        let (rivals, settled) = self.rivals(&shortlist);
        let mut estimate = Estimate::outline(grid, &region, tuning.levels, parent.as_deref());
        let steps = (rivals.block_count() + 1) * estimate.levels.len() / 2;
        self.steps += steps;
        self.visits += 1;

        estimate.base = settled.into();
        let meter = &mut self.meter;
        let tally = self.surveyor.survey::<L, M>(problem, rivals, &region, &mut estimate, meter)?;
        if tally.open == 0 {
            self.offer(region.complete(grid, &region.low), settled + tally.settled);
            return Ok(());
        }
        if let Some(parent) = &parent {
            estimate.blend(parent);
        }
        let highest =
            self.knapsack.solve::<L>(&estimate, region.spare(grid) as usize, tuning.cells);
        self.steps += self.knapsack.steps();
        self.meter.spend(self.knapsack.steps())?;
        let bound = bound.min(highest).min(settled + tally.ceiling);
        let target = self.target(&region);
        if bound < target {
            return Ok(());
        }

        let peak = self.knapsack.peak(&estimate);
        estimate.learn(&peak);
        if self.visits % 8 == 1 {
            let allocation = region.complete(grid, &peak);
            let mine: Vec<Block> = allocation.iter().copied().map(doubled).collect();
            let (won, drawn) = rivals.wars::<L, M>(&problem.worths, &mine);
            self.offer(allocation, settled + 2 * won + drawn);
        }
        self.knapsack.narrow::<L>(&estimate, target, &mut region);
        if region.tighten(grid) {
            let shortlist = self.shorten(rivals, settled, tally).or(shortlist);
            self.branch(region, bound, estimate, shortlist);
        }
        Ok(())
    }

    /// Where only the tie-break is left to win, its first open zone needs the best's count or more.
    fn drop_tie_losers(&self, region: &mut Region) {
        for &zone in &self.problem.grid.order {
            let count = self.best.allocation[zone];
            region.low[zone] = region.low[zone].max(count);
            if region.high[zone] != count {
                break;
            }
        }
    }

    /// A shortlist of the wars that the last survey left open, if it would repay the copying.
    fn shorten(&self, rivals: &Rivals, settled: i32, tally: Tally) -> Option<Rc<Shortlist>> {
        // Each is at most three quarters of the last, so all of a thread's are four times the first.
        let fits =
            4 * Rivals::bytes(self.problem.worths.len(), tally.open) <= self.problem.allowance;
        (fits && 4 * tally.open <= 3 * rivals.lanes()).then(|| {
            let rivals = rivals.select(&self.surveyor.open, tally.open);
            Rc::new(Shortlist { rivals, settled: settled + tally.settled })
        })
    }

    fn branch(
        &mut self,
        region: Region,
        bound: i32,
        estimate: Estimate,
        shortlist: Option<Rc<Shortlist>>,
    ) {
        let split =
            self.tie_split(&region, bound).or_else(|| estimate.best_split(&region)).or_else(|| {
                // Each zone is within one level, but a level may span several stops.
                let zone = (0..region.low.len())
                    .max_by_key(|&zone| region.high[zone] - region.low[zone])?;
                let (low, high) = (region.low[zone], region.high[zone]);
                (low < high).then(|| (zone, low.midpoint(high) + 1))
            });
        let parent = Some(Arc::new(estimate));
        let mut push = |region| {
            self.stack.push((Node { region, bound, parent: parent.clone() }, shortlist.clone()));
        };
        match split {
            Some((zone, count)) => region.split(zone, count).into_iter().for_each(push),
            None => push(region),
        }
    }

    /// Where only the tie-break is left to win, parts what wins it at the first open zone from what
    /// does not.
    fn tie_split(&self, region: &Region, bound: i32) -> Option<(usize, u16)> {
        let best = &self.best.allocation;
        let is_open =
            |&&zone: &&usize| (region.low[zone], region.high[zone]) != (best[zone], best[zone]);
        let order = (bound == self.best.score).then_some(&self.problem.grid.order)?;
        let &zone = order.iter().find(is_open)?;
        (region.low[zone]..region.high[zone])
            .contains(&best[zone])
            .then_some((zone, best[zone] + 1))
    }
}

/// A thread that panics must not leave the others waiting for its nodes.
impl Drop for Worker<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.pool.stop();
        }
    }
}

/// One turn of depth-first search.
struct Dive<'w, 'a>(&'w mut Worker<'a>);

impl Kernel for Dive<'_, '_> {
    type Output = Result<(), Limit>;

    #[inline(always)]
    fn run<L: Lanes, M: Margins<L>>(self) -> Self::Output {
        let worker = self.0;
        let end = worker.steps + worker.problem.tuning.turn;
        while worker.steps < end
            && let Some(task) = worker.stack.pop()
        {
            worker.visit::<L, M>(task)?;
        }
        Ok(())
    }
}

//! Depth-first search that turns each set of gestures that runs out into a bound.

use super::course::{Course, Demand};
use super::graph::{GOAL, Graph, HOPELESS, Node, NodeId};
use super::matching::Matching;
use super::scarcity;
use super::set::Set;
use super::shortage::Shortage;
use crate::Limit;
use crate::limits::Meter;

// Neither is fitted: on the forty tournaments of docs/methods/performance.md, halving or doubling one moves
// the steps by under 1%.

/// How many of a run's latest shortages are made scarcer before the next run.
const SHARPENED_PER_RUN: usize = 4;
/// After the first run, one step in this many tries the less promising move first.
const SWAP_ODDS: u64 = 10;

/// A plan that follows `graph` to its goal, or `None` if there is none.
///
/// A search that is stuck low in the graph learns nothing new, so it restarts with all that it has
/// learned. Each run may take longer than the last, so one of them ends.
pub(super) fn find_plan<const WORDS: usize>(
    course: &Course<WORDS>,
    graph: &Graph,
    mut steps: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Limit> {
    let mut search = Search {
        choices: &course.choices,
        graph,
        matching: Matching::new(course.game.gestures()),
        so_far: Vec::new(),
        shortages: Vec::new(),
        steps_left: 0,
        has_restarted: false,
        noise: 1,
        meter,
    };
    loop {
        let known = search.shortages.len();
        search.steps_left = steps;
        if let Some(found) = search.reaches_goal(graph.start)? {
            return Ok(found.then(|| search.matching.plan()));
        }
        search.sharpen(known)?;
        search.has_restarted = true;
        steps += steps / 10 + 1;
    }
}

struct Search<'a, 'b, const WORDS: usize> {
    choices: &'a [Set<WORDS>],
    graph: &'a Graph,
    matching: Matching<WORDS>,
    so_far: Vec<Demand>,
    shortages: Vec<Shortage<WORDS>>,
    steps_left: u64,
    has_restarted: bool,
    /// The state of a fixed pseudo-random sequence, so that the plan depends on the input alone.
    noise: u64,
    meter: &'a mut Meter<'b>,
}

impl<const WORDS: usize> Search<'_, '_, WORDS> {
    /// `None` if the run's steps are used up. The matching keeps its matches only on success.
    fn reaches_goal(&mut self, id: NodeId) -> Result<Option<bool>, Limit> {
        if id == GOAL || id == HOPELESS {
            return Ok(Some(id == GOAL));
        } else if self.steps_left == 0 {
            return Ok(None);
        }
        self.steps_left -= 1;
        self.meter.spend(4 + self.shortages.len())?;
        let known = self.shortages.len();
        for (demand, next) in self.moves(self.graph.nodes[id as usize]).into_iter().flatten() {
            // Trying the other move may have taught something about this one.
            if self.shortages[known..].iter().any(|new| new.spare(demand, next) < 0) {
                continue;
            }
            if let Err(overdrawn) = self.matching.push(self.choices[demand.index()]) {
                self.learn(overdrawn)?;
                continue;
            }
            self.so_far.push(demand);
            self.shortages.iter_mut().for_each(|shortage| shortage.enter(demand));
            let outcome = self.reaches_goal(next)?;
            if outcome == Some(true) {
                return Ok(outcome);
            }
            self.shortages.iter_mut().for_each(|shortage| shortage.leave(demand));
            self.so_far.pop();
            self.matching.pop();
            if outcome.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(false))
    }

    /// The moves that no shortage rules out, in the order to try them.
    fn moves(&mut self, Node { demands, next }: Node) -> [Option<(Demand, NodeId)>; 2] {
        let pressures = [0, 1].map(|way| self.pressure(demands[way], next[way]));
        let order =
            if (pressures[1] < pressures[0]) != self.swaps_moves() { [1, 0] } else { [0, 1] };
        order.map(|way| pressures[way].map(|_| (demands[way], next[way])))
    }

    /// How tight the shortages are after a move, or `None` if one of them rules it out. Each
    /// gesture to spare makes a shortage count half as much.
    fn pressure(&self, demand: Demand, next: NodeId) -> Option<u64> {
        self.shortages.iter().try_fold((next != HOPELESS).then_some(0)?, |total, shortage| {
            let spare = u32::try_from(shortage.spare(demand, next)).ok()?;
            Some(total + (1_u64 << 32).unbounded_shr(spare))
        })
    }

    fn swaps_moves(&mut self) -> bool {
        self.has_restarted && {
            // Knuth's linear congruential generator for MMIX.
            self.noise = (self.noise.wrapping_mul(6_364_136_223_846_793_005))
                .wrapping_add(1_442_695_040_888_963_407);
            (self.noise >> 33).is_multiple_of(SWAP_ODDS)
        }
    }

    fn learn(&mut self, set: Set<WORDS>) -> Result<(), Limit> {
        let nodes = self.graph.nodes.len();
        let each = nodes + self.choices.len() + size_of::<Shortage<WORDS>>();
        let fixed = nodes * (size_of::<Node>() + scarcity::BYTES_PER_NODE);
        self.meter.hold(fixed + each * (self.shortages.len() + 1))?;
        self.meter.spend(nodes)?;
        self.shortages.push(Shortage::new(set, self.choices, self.graph, &self.so_far));
        Ok(())
    }

    /// Learns scarcer neighbours of the latest shortages, from index `known` on.
    fn sharpen(&mut self, known: usize) -> Result<(), Limit> {
        for index in (known..self.shortages.len()).rev().take(SHARPENED_PER_RUN) {
            let set = scarcity::scarcest_near(
                self.shortages[index].set,
                self.choices,
                self.graph,
                self.meter,
            )?;
            if self.shortages.iter().all(|shortage| shortage.set != set) {
                self.learn(set)?;
            }
        }
        Ok(())
    }
}

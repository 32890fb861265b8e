//! Searching Jiwoo's wins and losses, with gestures matched to them on the way.

use super::course::{Course, Demand, Next};
use super::graph::{GOAL, Graph, HOPELESS, Node, NodeId};
use super::matching::Matching;
use super::rules::Standing;
use super::set::Set;
use super::shortage::Shortage;
use crate::Limit;
use crate::limits::Meter;

/// Enough for every case of the judge's size, and for most easy ones of any size.
pub(super) const PLAIN_STEPS: usize = 2000;

/// A plan that reaches the course's goal, or `None` if there is none.
pub(super) fn find_plan<const WORDS: usize>(
    course: &Course<WORDS>,
    mut plain_steps: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Limit> {
    let mut matching = Matching::new(course.game.gestures());
    if let Some(found) = plain(course, Standing::START, &mut matching, &mut plain_steps) {
        return Ok(found.then(|| matching.plan()));
    }
    let graph = Graph::new(course, meter)?;
    let mut search = Learning {
        course,
        graph: &graph,
        matching: Matching::new(course.game.gestures()),
        so_far: Vec::new(),
        shortages: Vec::new(),
        meter,
    };
    let found = graph.start != HOPELESS && search.reaches_goal(graph.start)?;
    Ok(found.then(|| search.matching.plan()))
}

/// Depth-first search that needs no preparation. `None` if it runs out of `steps`.
fn plain<const WORDS: usize>(
    course: &Course<WORDS>,
    standing: Standing,
    matching: &mut Matching<WORDS>,
    steps: &mut usize,
) -> Option<bool> {
    *steps = steps.checked_sub(1)?;
    for (demand, next) in course.moves(standing) {
        if matches!(next, Next::Hopeless) || matching.push(course.choices[demand.index()]).is_err()
        {
            continue;
        }
        match next {
            Next::Due(standing) if !plain(course, standing, matching, steps)? => matching.pop(),
            _ => return Some(true),
        }
    }
    Some(false)
}

/// Depth-first search that turns each set of gestures that runs out into a bound.
struct Learning<'a, 'b, const WORDS: usize> {
    course: &'a Course<'a, WORDS>,
    graph: &'a Graph,
    matching: Matching<WORDS>,
    so_far: Vec<Demand>,
    shortages: Vec<Shortage>,
    meter: &'a mut Meter<'b>,
}

impl<const WORDS: usize> Learning<'_, '_, WORDS> {
    fn reaches_goal(&mut self, id: NodeId) -> Result<bool, Limit> {
        if id == GOAL {
            return Ok(true);
        }
        self.meter.spend(4 + self.shortages.len())?;
        let Node { demands, next } = self.graph.nodes[id as usize];
        let mut moves =
            [0, 1].map(|way| (self.pressure(demands[way], next[way]), demands[way], next[way]));
        moves.sort_by_key(|&(pressure, ..)| pressure);
        let known = self.shortages.len();
        for (_, demand, next) in moves.into_iter().filter(|(pressure, ..)| pressure.is_some()) {
            // Trying the other move may have taught something about this one.
            if self.shortages[known..].iter().any(|new| new.spare(demand, next) < 0) {
                continue;
            }
            if let Err(overdrawn) = self.matching.push(self.course.choices[demand.index()]) {
                self.learn(overdrawn)?;
                continue;
            }
            self.so_far.push(demand);
            self.shortages.iter_mut().for_each(|shortage| shortage.enter(demand));
            if self.reaches_goal(next)? {
                return Ok(true);
            }
            self.shortages.iter_mut().for_each(|shortage| shortage.leave(demand));
            self.so_far.pop();
            self.matching.pop();
        }
        Ok(false)
    }

    fn learn(&mut self, overdrawn: Set<WORDS>) -> Result<(), Limit> {
        let (nodes, choices) = (self.graph.nodes.len(), &self.course.choices);
        let each = nodes + choices.len() + size_of::<Shortage>();
        self.meter.hold(nodes * size_of::<Node>() + each * (self.shortages.len() + 1))?;
        self.meter.spend(nodes)?;
        self.shortages.push(Shortage::new(overdrawn, choices, self.graph, &self.so_far));
        Ok(())
    }

    /// How tight the shortages are after a move, or `None` if one of them rules it out. Each
    /// gesture to spare makes a shortage count a quarter as much.
    fn pressure(&self, demand: Demand, next: NodeId) -> Option<u64> {
        if next == HOPELESS {
            return None;
        }
        self.shortages.iter().try_fold(0, |total, shortage| {
            let spare = u32::try_from(shortage.spare(demand, next)).ok()?;
            Some(total + (1_u64 << 40).checked_shr(2 * spare).unwrap_or(0))
        })
    }
}

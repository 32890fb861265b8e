//! Searching Jiwoo's wins and losses, with gestures matched to them on the way.
//! `docs/methods/tournament.md` explains why it is exact.

use super::course::{Course, Next};
use super::graph::Graph;
use super::learning;
use super::matching::Matching;
use super::rules::Standing;
use crate::Limit;
use crate::limits::Meter;

/// When each technique sets in. These change the speed and never the verdict, so tests turn them
/// down to bring every technique to bear on tiny cases.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The steps of plain search before the graph is built.
    pub plain_steps: usize,
    /// The steps of the learning search before its first restart.
    pub first_run_steps: u64,
}

impl Tuning {
    /// Plain search finishes every case of the judge's size, and most easy ones of any size.
    /// On the forty tournaments of docs/methods/performance.md, halving or doubling the first run moves the
    /// steps by 2% at most.
    pub const DEFAULT: Self = Self { plain_steps: 2000, first_run_steps: 1000 };
}

/// A plan that reaches the course's goal, or `None` if there is none.
pub(super) fn find_plan<const WORDS: usize>(
    course: &Course<WORDS>,
    mut tuning: Tuning,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Limit> {
    let mut matching = Matching::new(course.game.gestures());
    match plain(course, Standing::START, &mut matching, &mut tuning.plain_steps) {
        Some(found) => Ok(found.then(|| matching.plan())),
        None => {
            learning::find_plan(course, &Graph::new(course, meter)?, tuning.first_run_steps, meter)
        }
    }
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

//! Turning a set of gestures that ran out on one way into one that is scarce on every way.

use super::graph::{FIRST_NODE, GOAL, Graph};
use super::set::Set;
use crate::Limit;
use crate::limits::Meter;

/// The sets that one pass over the graph weighs, each in a byte of a vector.
const LANES: usize = 32;
type Lanes = [u8; LANES];

pub(super) const BYTES_PER_NODE: usize = size_of::<Lanes>();

/// Climbs from `set`, one demand in or out at a time, to a set that no such step makes scarcer.
pub(super) fn scarcest_near<const WORDS: usize>(
    mut set: Set<WORDS>,
    choices: &[Set<WORDS>],
    graph: &Graph,
    meter: &mut Meter,
) -> Result<Set<WORDS>, Limit> {
    let asked: Vec<Set<WORDS>> =
        graph.demands.iter().map(|demand| choices[demand.index()]).collect();
    let mut fewest = vec![[u8::MAX; LANES]; graph.nodes.len()];
    fewest[GOAL as usize] = [0; LANES];
    loop {
        let inside: Vec<Set<WORDS>> =
            asked.iter().copied().filter(|one| one.is_within(set)).collect();
        let toggled = |&one: &Set<WORDS>| match one.is_within(set) {
            true => inside
                .iter()
                .filter(|&&other| other != one)
                .fold(Set::EMPTY, |all, &other| all.or(other)),
            false => set.or(one),
        };
        let nearby: Vec<Set<WORDS>> = [set].into_iter().chain(asked.iter().map(toggled)).collect();
        let mut spares = Vec::with_capacity(nearby.len());
        for sets in nearby.chunks(LANES) {
            meter.spend(2 * graph.nodes.len())?;
            let draws = fewest_draws(sets, choices, graph, &mut fewest);
            spares.extend(
                sets.iter().zip(draws).map(|(set, draws)| set.len() as i32 - i32::from(draws)),
            );
        }
        match (0..nearby.len()).min_by_key(|&index| spares[index]) {
            Some(best @ 1..) => set = nearby[best],
            _ => return Ok(set),
        }
    }
}

/// The fewest draws on each of `sets` on any way from the start to the goal.
fn fewest_draws<const WORDS: usize>(
    sets: &[Set<WORDS>],
    choices: &[Set<WORDS>],
    graph: &Graph,
    fewest: &mut [Lanes],
) -> Lanes {
    let draws_of = |one: &Set<WORDS>| {
        std::array::from_fn(|lane| sets.get(lane).is_some_and(|&set| one.is_within(set)).into())
    };
    let draws: Vec<Lanes> = choices.iter().map(draws_of).collect();
    for (id, node) in graph.nodes.iter().enumerate().skip(FIRST_NODE) {
        let [(won, won_draws), (lost, lost_draws)] =
            [0, 1].map(|way| (fewest[node.next[way] as usize], draws[node.demands[way].index()]));
        for (lane, least) in fewest[id].iter_mut().enumerate() {
            *least = won[lane]
                .saturating_add(won_draws[lane])
                .min(lost[lane].saturating_add(lost_draws[lane]));
        }
    }
    fewest[graph.start as usize]
}

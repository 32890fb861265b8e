//! Every standing at which Jiwoo is due, as an acyclic graph.

use std::collections::HashMap;

use super::course::{Course, Demand, Next};
use super::rules::Standing;
use crate::Limit;
use crate::limits::Meter;

pub(super) type NodeId = u32;

/// The two ends. Every other node has a higher id than the nodes that it leads to.
pub(super) const GOAL: NodeId = 0;
pub(super) const HOPELESS: NodeId = 1;
pub(super) const FIRST_NODE: usize = 2;

/// Winning one match, and losing it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub demands: [Demand; 2],
    pub next: [NodeId; 2],
}

/// The standings from which the goal can be reached if gestures never run out.
pub(super) struct Graph {
    /// Indexed by id, with placeholders for the two ends.
    pub nodes: Vec<Node>,
    pub start: NodeId,
    /// Every demand that some node makes, once.
    pub demands: Vec<Demand>,
}

impl Graph {
    pub fn new<const WORDS: usize>(
        course: &Course<WORDS>,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        // A layer holds the standings after the same number of Jiwoo's matches. Until the pass
        // back, a node's successors are places in the next layer, counted after the two ends.
        let mut layers: Vec<Vec<Node>> = Vec::new();
        let mut due = vec![Standing::START];
        let mut count = 0;
        while !due.is_empty() {
            count += due.len();
            meter.hold(2 * count * size_of::<Node>())?;
            meter.spend(8 * due.len())?;
            let mut next_layer = Places::with_room(2 * due.len());
            let node = |&standing: &Standing| {
                let moves = course.moves(standing);
                let next = moves.map(|(_, next)| match next {
                    Next::Goal => GOAL,
                    Next::Hopeless => HOPELESS,
                    Next::Due(standing) => FIRST_NODE as NodeId + next_layer.place_of(standing),
                });
                Node { demands: moves.map(|(demand, _)| demand), next }
            };
            layers.push(due.iter().map(node).collect());
            due = next_layer.standings;
        }

        let mut nodes = Vec::with_capacity(FIRST_NODE + count);
        nodes.extend([layers[0][0]; FIRST_NODE]);
        let mut ids = vec![GOAL, HOPELESS];
        for layer in layers.into_iter().rev() {
            let kept =
                layer.into_iter().map(|node| match node.next.map(|place| ids[place as usize]) {
                    [HOPELESS, HOPELESS] => HOPELESS,
                    next => {
                        nodes.push(Node { next, ..node });
                        (nodes.len() - 1) as NodeId
                    }
                });
            ids = [GOAL, HOPELESS].into_iter().chain(kept).collect();
        }
        let mut is_new = vec![true; course.choices.len()];
        let demands = nodes.iter().flat_map(|node| node.demands);
        let demands =
            demands.filter(|demand| std::mem::take(&mut is_new[demand.index()])).collect();
        Ok(Self { nodes, start: ids[FIRST_NODE], demands })
    }
}

/// Numbers distinct standings as they come.
struct Places {
    standings: Vec<Standing>,
    places: HashMap<Standing, NodeId, foldhash::fast::FixedState>,
}

impl Places {
    fn with_room(room: usize) -> Self {
        let places = HashMap::with_capacity_and_hasher(room, Default::default());
        Self { standings: Vec::with_capacity(room), places }
    }

    fn place_of(&mut self, standing: Standing) -> NodeId {
        *self.places.entry(standing).or_insert_with(|| {
            self.standings.push(standing);
            (self.standings.len() - 1) as NodeId
        })
    }
}

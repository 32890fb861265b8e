//! The rules that only long searches meet. They change the bound at a limit, and never the answer.

use super::{Aspiration, Outlook, Share};
use crate::archery::field::Goal;
use crate::archery::field::search::node::Node;
use crate::archery::field::search::node_queue::NodeQueue;
use crate::archery::field::search::region::Region;
use crate::archery::field::search::{Instance, Tuning};
use crate::archery::field::tests::field;
use crate::archery::tie_break::Wanted;
use crate::oracle::field::Case;

/// Plans a search that would take a fiftieth of the budget, when the share `spent` of it is gone
/// and the proof has only `open` left. Returns the turns that it gets, and its first region.
fn plan(spent: f64, open: &Region) -> (Share, Region) {
    let field = field(&Case::plain(vec![2, 3, 4], "opponent", 6, vec![vec![2, 2, 2]]));
    let measure = field.measure(Goal::Wins);
    let instance = Instance::new(measure, Wanted::AnyBest, Tuning::of(measure), 1 << 20);
    let queue = NodeQueue::new(Node::new(open.clone(), 109), field.proportional(), 100, 1, 1 << 20);
    let mut search = Aspiration { last: Some((110, 1e10)), stride: 8.0, ..Aspiration::default() };
    let outlook = Outlook { best: 100, bound: 109, spent: spent * 1e12, budget: 1e12 };
    (search.plan(&instance, &queue, outlook), search.take().unwrap().node.region)
}

#[test]
fn searches_take_over_what_is_left_of_an_overdue_proof() {
    let open = Region { low: [1, 0, 3][..].into(), high: [3, 2, 5][..].into() };
    assert_eq!(plan(0.1, &open).0, Share::Few);
    assert_eq!(plan(0.4, &open), (Share::All, open));
}

#[test]
fn the_cutoff_rises_if_time_runs_out_in_the_last_part() {
    let mut search = Aspiration { cutoff: 100, steps: 1e6, stride: 10.0, ..Aspiration::default() };
    let region = Region { low: [0][..].into(), high: [1][..].into() };
    search.parts.restart_from(vec![Node::new(region, 200)], 0);
    let task = search.take().unwrap();
    search.parts.give_back(task.part, Vec::new(), 1.0);
    search.parts.restart();
    search.take().unwrap();

    let cutoffs = [1e5, 1e4, 1e3].map(|left| {
        search.pace(1, Outlook { best: 0, bound: 200, spent: 1e6, budget: 1e6 + left });
        search.cutoff
    });
    assert!(cutoffs[0] == 100 && cutoffs[1] > 100 && cutoffs[2] > cutoffs[1], "{cutoffs:?}");
}

//! The knapsack with a tie-break. `docs/methods/archery.md` explains why each step is exact.
//!
//! The best packing has the most gain, then the least weight, and then the most of the item that
//! ranks first, and so on down the ranks.

mod agenda;
mod cheapest;
mod copies;
mod curve;
mod departures;
mod dive;
mod frontier;
mod item;
mod leftovers;
mod lines;
mod narrowing;
mod prices;
mod proof;
mod relaxation;
mod rest;
mod scouting;
mod search;
mod sweep;
mod sweeper;
mod tallies;
mod tie_break;
mod toll;
mod toll_choice;
mod trail;
mod windows;

pub(super) use item::{Item, Load, Packing};
pub(super) use relaxation::Knapsack;
pub(super) use search::Search;

/// Which of the packings with the most gain will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The one that wins the tie-break.
    Preferred,
    Any,
}

/// When each technique sets in. These change the speed and never the answer, so tests turn them
/// down to bring every technique to bear on tiny cases.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The items around the break that are searched for a first packing.
    pub core_items: usize,
    /// That search is worth this many states, or more where it will settle more items.
    pub core_states: usize,
    /// Scouting starts when more items than this are open.
    pub many_items: usize,
    /// With fewer, it starts once a sweep has held so many states.
    pub easy_states: usize,
    /// The items from all over that scouting adds to the core.
    pub sample_items: usize,
    /// A sweep uses tolls if they halve the relaxation's gap this often.
    pub toll_halvings: u32,
    /// The states from which a sweep skips dominated items. It pairs them with every item sooner.
    pub crowded_states: usize,
    /// The steps for each item that the tie-break's dive takes before the frontier starts.
    pub dive_head_start: u64,
    /// The steps that it then takes for each hundred of the frontier's.
    pub dive_percent: u64,
    /// The bits of choices, from 2 to 32, that a state carries before they go to the trail.
    pub bits_per_path: u32,
    /// The length from which a trail is cleared of dead paths.
    pub collect_from_paths: usize,
}

impl Tuning {
    /// Chosen on the families of docs/methods/performance.md.
    pub const DEFAULT: Self = Self {
        core_items: 32,
        core_states: 1 << 10,
        many_items: 128,
        easy_states: 1 << 15,
        sample_items: 512,
        toll_halvings: 1,
        crowded_states: 128,
        dive_head_start: 64,
        dive_percent: 100,
        bits_per_path: 32,
        collect_from_paths: 1 << 16,
    };
}

//! Upper bounds beyond the LP of the whole knapsack.
//!
//! [`lagrangian`] bounds a whole problem, under the constraint of [`cardinality`] with the values
//! from [`multipliers`]. [`completion`] bounds what the undecided items can add to a partial
//! packing, by way of [`incremental_lp`] and [`complement`].

mod cardinality;
mod complement;
mod completion;
mod incremental_lp;
mod lagrangian;
pub mod multipliers;

pub use cardinality::CardinalityBranch;
pub use completion::CompletionBound;
pub use incremental_lp::{IncrementalLp, Segment};
pub use lagrangian::{LagrangianBound, RelaxedChoice};

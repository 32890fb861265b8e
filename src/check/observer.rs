//! How a front end follows a check, and ends it early.

use std::time::Duration;

/// By default it shows nothing and never cancels.
pub trait Observer: Sync {
    fn notify(&self, _step: Step) {}

    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Observer for () {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The search begins. It ends with its `cases` or about with its `budget`, whichever is sooner.
    Searching {
        cases: usize,
        budget: Option<Duration>,
    },
    CasePassed,
    /// A case has failed, and a smaller one is sought.
    Shrinking,
}

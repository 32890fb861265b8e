//! A field's search, shared among the app's workers. The page passes their messages on unread, as
//! text, so that none of their numbers is ever one of JavaScript's.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Result, from_str, to_string};

use super::desk::Desk;
use crate::Limits;
use crate::archery::distributed::{self, SearchSpec};

/// Long beside a message's delay, and short beside a user's patience.
const TIME_SLICE: Duration = Duration::from_millis(40);

/// Knows which nodes are open, and tells the workers what to do.
pub struct Coordinator<'a>(distributed::Coordinator<'a>);

/// The coordinator's answer to each event.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CoordinatorUpdate {
    /// Each with the number of its worker.
    assignments: Vec<(usize, String)>,
    best: f64,
    bound: f64,
    is_over: bool,
}

impl<'a> Coordinator<'a> {
    /// `None` if the desk's search is not one to share.
    pub fn new(desk: &Desk<'a>) -> Option<Self> {
        spec(desk).map(distributed::Coordinator::new).map(Self)
    }

    pub fn add_worker(&mut self, worker: usize) -> Result<String> {
        self.0.add_worker(worker);
        self.update()
    }

    pub fn receive(&mut self, worker: usize, report: &str) -> Result<String> {
        self.0.receive(worker, from_str(report)?);
        self.update()
    }

    pub fn remove_worker(&mut self, worker: usize) -> Result<String> {
        self.0.remove_worker(worker);
        self.update()
    }

    /// For [`conclude`].
    pub fn outcome(&self) -> Result<String> {
        to_string(&self.0.outcome())
    }

    fn update(&mut self) -> Result<String> {
        let write = |(worker, assignment)| Ok((worker, to_string(&assignment)?));
        let assignments = self.0.assign().into_iter().map(write).collect::<Result<_>>()?;
        let [best, bound] = self.0.best_and_bound();
        to_string(&CoordinatorUpdate { assignments, best, bound, is_over: self.0.is_over() })
    }
}

/// Searches the nodes that it is assigned.
pub struct RemoteWorker<'a>(distributed::RemoteWorker<'a>);

impl<'a> RemoteWorker<'a> {
    /// `None` if the desk's search is not one to share, or does not fit in the memory.
    pub fn new(desk: &Desk<'a>, number: usize, limits: Limits) -> Option<Self> {
        distributed::RemoteWorker::new(spec(desk)?, number, limits).ok().map(Self)
    }

    /// Works a time slice, and reports on it.
    pub fn work(&mut self, assignment: &str) -> Result<String> {
        to_string(&self.0.work(from_str(assignment)?, TIME_SLICE))
    }
}

/// Takes a coordinator's outcome as that of the desk's own search.
pub fn conclude(desk: &mut Desk, outcome: &str) -> Result<()> {
    if let Some(spec) = spec(desk) {
        desk.accept(spec.reply(from_str(outcome)?));
    }
    Ok(())
}

fn spec<'a>(Desk { request, findings, .. }: &Desk<'a>) -> Option<SearchSpec<'a>> {
    let is_needed = !request.robust && findings.best.as_ref().is_none_or(|best| !best.is_proved());
    SearchSpec::new(&findings.sheet.field, request.goal, request.any_best).filter(|_| is_needed)
}

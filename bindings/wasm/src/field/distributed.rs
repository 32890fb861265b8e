//! A field's search, shared among the app's workers. The page passes their messages on unread, as
//! text, so that none of their numbers is ever one of JavaScript's.

use std::time::Duration;

use serde::Serialize;
use serde_json::{from_str, to_string};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::session::Session;
use crate::watcher::{Watcher, watch};
use outplay::Limits;
use outplay::archery::distributed::{self, SearchSpec};

/// Long beside a message's delay, and short beside a user's patience.
const TIME_SLICE: Duration = Duration::from_millis(40);

/// Knows which nodes are open, and tells the workers what to do.
#[wasm_bindgen]
pub struct Coordinator(distributed::Coordinator<'static>);

/// The coordinator's answer to each event.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CoordinatorUpdate {
    /// Each with the number of its worker.
    assignments: Vec<(usize, String)>,
    best: f64,
    bound: f64,
    is_over: bool,
}

impl Coordinator {
    /// `None` if the session's search is not one to share.
    pub fn new(session: &Session<'static>) -> Option<Self> {
        spec(session).map(distributed::Coordinator::new).map(Self)
    }
}

#[wasm_bindgen]
impl Coordinator {
    /// A worker is ready.
    #[wasm_bindgen(js_name = addWorker)]
    pub fn add_worker(&mut self, worker: usize) -> Result<String, JsError> {
        self.0.add_worker(worker);
        self.update()
    }

    /// A worker has ended its time slice.
    pub fn receive(&mut self, worker: usize, report: &str) -> Result<String, JsError> {
        self.0.receive(worker, from_str(report)?);
        self.update()
    }

    /// A worker has died.
    #[wasm_bindgen(js_name = removeWorker)]
    pub fn remove_worker(&mut self, worker: usize) -> Result<String, JsError> {
        self.0.remove_worker(worker);
        self.update()
    }

    /// What is known now.
    pub fn outcome(&self) -> Result<String, JsError> {
        Ok(to_string(&self.0.outcome())?)
    }

    fn update(&mut self) -> Result<String, JsError> {
        let write = |(worker, assignment)| Ok((worker, to_string(&assignment)?));
        let assignments =
            self.0.assign().into_iter().map(write).collect::<serde_json::Result<_>>()?;
        let [best, bound] = self.0.best_and_bound();
        Ok(to_string(&CoordinatorUpdate { assignments, best, bound, is_over: self.0.is_over() })?)
    }
}

/// Searches the nodes that it is assigned.
#[wasm_bindgen]
pub struct RemoteWorker(distributed::RemoteWorker<'static>);

impl RemoteWorker {
    /// `None` if the session's search is not one to share, or does not fit in the memory.
    pub fn new(session: &Session<'static>, number: usize, limits: Limits) -> Option<Self> {
        distributed::RemoteWorker::new(spec(session)?, number, limits).ok().map(Self)
    }
}

#[wasm_bindgen]
impl RemoteWorker {
    /// Works a time slice, and reports on it.
    pub fn work(&mut self, assignment: &str, watcher: Watcher) -> Result<String, JsError> {
        watch(watcher);
        Ok(to_string(&self.0.work(from_str(assignment)?, TIME_SLICE))?)
    }
}

/// Takes a coordinator's outcome as that of the session's own search.
pub fn conclude(session: &mut Session, outcome: &str) -> Result<(), JsError> {
    if let Some(spec) = spec(session) {
        session.accept(spec.reply(from_str(outcome)?));
    }
    Ok(())
}

fn spec<'a>(Session { options, findings, .. }: &Session<'a>) -> Option<SearchSpec<'a>> {
    let is_needed = !options.robust && findings.best.as_ref().is_none_or(|best| !best.is_proved());
    SearchSpec::new(&findings.sheet.field, options.goal, options.any_best).filter(|_| is_needed)
}

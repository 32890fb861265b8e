//! A field's search, shared among workers. The messages are those of the module that this wraps.

use outplay::jobs::app::distributed;
use wasm_bindgen::prelude::*;

use crate::watcher::{Watcher, watch};

/// Knows which nodes are open. Each event is answered with the assignments that follow from it.
#[wasm_bindgen]
pub struct Coordinator(pub(crate) distributed::Coordinator<'static>);

#[wasm_bindgen]
impl Coordinator {
    /// A worker is ready.
    #[wasm_bindgen(js_name = addWorker)]
    pub fn add_worker(&mut self, worker: usize) -> Result<String, JsError> {
        Ok(self.0.add_worker(worker)?)
    }

    /// A worker has ended its time slice.
    pub fn receive(&mut self, worker: usize, report: &str) -> Result<String, JsError> {
        Ok(self.0.receive(worker, report)?)
    }

    /// A worker has died.
    #[wasm_bindgen(js_name = removeWorker)]
    pub fn remove_worker(&mut self, worker: usize) -> Result<String, JsError> {
        Ok(self.0.remove_worker(worker)?)
    }

    /// What is known now.
    pub fn outcome(&self) -> Result<String, JsError> {
        Ok(self.0.outcome()?)
    }
}

/// Searches the nodes that it is assigned.
#[wasm_bindgen]
pub struct RemoteWorker(pub(crate) distributed::RemoteWorker<'static>);

#[wasm_bindgen]
impl RemoteWorker {
    /// Works a time slice, and reports on it.
    pub fn work(&mut self, assignment: &str, watcher: Watcher) -> Result<String, JsError> {
        watch(watcher);
        Ok(self.0.work(assignment)?)
    }
}

//! The app's Field screen. Each view is JSON, as `outplay::report::app` describes it.

use outplay::jobs::app::desk::Desk;
use outplay::jobs::app::distributed;
use outplay::jobs::app::settings::{BadSetting, FormValues};
use outplay::jobs::app::standings::Query;
use outplay::jobs::field::Request;
use outplay::read::sheet::{self, File, Pool};
use outplay::report::app::comparison::{KeptView, comparison};
use outplay::report::app::field::{BestView, OwnView};
use outplay::report::app::reading::ReadingView;
use outplay::report::app::standings::StandingsView;
use outplay::report::app::to_json;
use outplay::report::{field, html};
use wasm_bindgen::prelude::*;

use crate::distributed::{Coordinator, RemoteWorker};
use crate::language;
use crate::watcher::{Watcher, limits};

/// Spreadsheets that are being read, one at a time so that only one is ever held as bytes.
#[wasm_bindgen]
pub struct FieldFiles {
    /// The default one if there is a `fault`, so that the tables can still be shown.
    request: Request,
    fault: Option<BadSetting>,
    files: Vec<File>,
}

#[wasm_bindgen]
impl FieldFiles {
    /// Each file will be read as `settings` say. `lang` hints at its encoding.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str, lang: &str) -> Result<Self, JsError> {
        let (mut request, fault) = match FormValues::from_json(settings)?.field_request() {
            Ok(request) => (request, None),
            Err(fault) => (Request::default(), Some(fault)),
        };
        request.reading.decoding = language(lang).decoding(request.reading.decoding.stated);
        Ok(Self { request, fault, files: Vec::new() })
    }

    /// Reads the next file.
    pub fn add(&mut self, name: String, bytes: &[u8]) {
        self.files.push(File { name, reading: sheet::read(bytes, &self.request.reading) });
    }

    /// Pools the files, of which there must be one.
    pub fn open(self) -> OpenField {
        let Self { request, fault, files } = self;
        let pool: &Pool = Box::leak(Box::new(Pool::new(files, &request.reading)));
        let columns = request.reading.columns.clone();
        let desk = Desk::new(pool, request).filter(|_| fault.is_none());
        OpenField { pool, columns, fault, desk }
    }
}

/// Spreadsheets that have been read. Where they gave no field, only `reading` has anything to say.
///
/// Its findings borrow the pool, which is therefore never freed: give each its own worker.
#[wasm_bindgen]
pub struct OpenField {
    pool: &'static Pool,
    columns: Option<Vec<u64>>,
    fault: Option<BadSetting>,
    desk: Option<Desk<'static>>,
}

#[wasm_bindgen]
impl OpenField {
    /// How they were read, with the start of one of them.
    pub fn reading(&self, file: Option<usize>, lang: &str) -> String {
        let (columns, fault) = (self.columns.as_deref(), self.fault.as_ref());
        to_json(&ReadingView::new(self.pool, file, columns, fault, language(lang)))
    }

    /// The coordinator of a search that several workers share, if this one can be shared.
    pub fn coordinator(&self) -> Option<Coordinator> {
        distributed::Coordinator::new(self.desk.as_ref()?).map(Coordinator)
    }

    /// A worker of such a search, if there is one to take part in. Its time runs from now.
    pub fn join(
        &self,
        worker: usize,
        is_unlimited: bool,
        watcher: Watcher,
    ) -> Option<RemoteWorker> {
        distributed::RemoteWorker::new(self.desk.as_ref()?, worker, limits(is_unlimited, watcher))
            .map(RemoteWorker)
    }

    /// Takes a coordinator's outcome, in place of a `search`.
    pub fn conclude(&mut self, outcome: &str) -> Result<(), JsError> {
        Ok(self.desk.iter_mut().try_for_each(|desk| distributed::conclude(desk, outcome))?)
    }

    /// Searches alone for the best allocation, or the robust one.
    pub fn search(&mut self, is_unlimited: bool, watcher: Watcher) {
        if let Some(desk) = &mut self.desk {
            desk.search(&limits(is_unlimited, watcher));
        }
    }

    /// Searches for other strong allocations, and for the answers from the earlier files.
    #[wasm_bindgen(js_name = followUp)]
    pub fn follow_up(&mut self, is_unlimited: bool, watcher: Watcher) {
        if let Some(desk) = &mut self.desk {
            desk.follow_up(&limits(is_unlimited, watcher));
        }
    }

    /// What the searches found.
    pub fn best(&self, lang: &str) -> Option<String> {
        Some(to_json(&BestView::new(self.desk.as_ref()?, language(lang))?))
    }

    /// Scores and ranks an allocation that is being edited.
    pub fn own(&self, allocation: &[u64], lang: &str) -> Option<String> {
        let desk = self.desk.as_ref()?;
        Some(to_json(&OwnView::new(&desk.findings, &desk.score(allocation), language(lang))))
    }

    /// Takes the user's allocations, as JSON, for `best`, `comparison` and `page` to draw. It says
    /// what became of each.
    #[wasm_bindgen(js_name = tryAll)]
    pub fn try_all(&mut self, allocations: &str, lang: &str) -> Result<String, JsError> {
        let allocations: Vec<Vec<u64>> = serde_json::from_str(allocations)?;
        let numbers = self.desk.as_mut().map(|desk| desk.try_all(&allocations));
        let view = |number| KeptView::new(number, language(lang));
        Ok(to_json(&Vec::from_iter(numbers.iter().flatten().map(view))))
    }

    /// What was found and what was tried, side by side.
    pub fn comparison(&self, edited: &[u64], lang: &str) -> Option<String> {
        Some(comparison(self.desk.as_ref()?, edited, language(lang)))
    }

    /// Plays the round robin, and says whether it reached the end.
    pub fn rank(&mut self, is_unlimited: bool, watcher: Watcher) -> bool {
        self.desk.as_mut().is_some_and(|desk| desk.rank_entries(&limits(is_unlimited, watcher)))
    }

    /// A page of the standings.
    pub fn standings(&self, query: &str, lang: &str) -> Result<Option<String>, JsError> {
        let query = Query::from_json(query)?;
        let view = |desk: &Desk| StandingsView::new(&desk.findings, &query, language(lang));
        Ok(self.desk.as_ref().and_then(view).as_ref().map(to_json))
    }

    /// All the standings, for a spreadsheet.
    pub fn csv(&self, lang: &str) -> Option<String> {
        field::csv(&self.desk.as_ref()?.findings, language(lang))
    }

    /// All that has been found, as the page that the command writes.
    pub fn page(&self, subject: Option<String>, lang: &str) -> Option<String> {
        Some(html::field::page(&self.desk.as_ref()?.findings, subject, language(lang)).to_string())
    }
}

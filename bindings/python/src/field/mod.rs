//! The entries of a field, and what is asked of them.

pub mod keywords;
mod read;
mod rows;

use std::sync::Arc;

use outplay::Limits;
use outplay::archery::Field;
use outplay::jobs::answer::Severity;
use outplay::jobs::field::{self, FieldOptions, Findings};
use outplay::jobs::payoffs::{self, MOST_PAYOFFS, Refused};
use outplay::options::Options;
use outplay::read::sheet::{Pool, Sheet, SheetOptions};
use outplay::report::field::{self as report, Extras, Reception};
use outplay::report::html;
use outplay::report::words::Lang;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Argument, Keywords};
use crate::error::{InputError, asked, refused};
use crate::report::{Answer, Report, Subject, parsed};
use crate::search::Search;

/// Tables that make a field.
#[pyclass(frozen, module = "outplay._native")]
pub struct Entries {
    pool: Arc<Pool>,
    options: FieldOptions,
    lang: Lang,
    /// What was worked out without being told.
    #[pyo3(get)]
    notes: Vec<String>,
    #[pyo3(get)]
    warnings: Vec<String>,
}

#[pymethods]
impl Entries {
    #[new]
    fn new(sources: Vec<read::Source>, keywords: Bound<PyDict>) -> PyResult<Self> {
        let keywords = Keywords::new(keywords)?;
        let (lang, row_weights) = (keywords.lang, read::row_weights(&keywords)?);
        let mut options = FieldOptions::read(|option| match row_weights {
            Some(_) if option == SheetOptions::weights => Ok(None),
            _ => keywords.given(option),
        })?;
        options.check().map_err(|conflict| refused(lang.conflict(conflict)))?;
        options.reading.encoding = lang.hinted(options.reading.encoding);
        let pool = Arc::new(read::pool(sources, &options.reading, row_weights, &keywords)?);
        let Reception { messages, refusal, question } =
            Reception::of(&pool, options.reading.strict, lang);
        let said = |wanted| -> Vec<String> {
            let messages = messages.iter().filter(|(severity, _)| *severity == wanted);
            messages.map(|(_, message)| message.clone()).collect()
        };
        if let Some(question) = question {
            return Err(asked(keywords.py, question)?);
        } else if let Some(refusal) = refusal {
            let errors = said(Severity::Error);
            let message = if errors.is_empty() { refusal } else { errors.join("\n") };
            return Err(InputError::new_err(message));
        }
        Ok(Self {
            notes: said(Severity::Note),
            warnings: said(Severity::Warning),
            pool,
            options,
            lang,
        })
    }

    /// The heading of each zone, if the tables have headings.
    #[getter]
    fn zones(&self) -> Option<Vec<String>> {
        self.sheet().headings.clone()
    }

    /// The answer, what is to be said of limits, and the standings as CSV if they are wanted.
    fn examine<'py>(
        &self,
        keywords: Bound<'py, PyDict>,
    ) -> PyResult<(Answer<'py>, Vec<String>, Option<String>)> {
        let keywords = Keywords::new(keywords)?;
        let (py, lang, search) =
            (keywords.py, self.lang, Search::new(&self.options.search, &keywords)?);
        let extras = Extras { zones: self.options.explain, standings: self.options.standings };
        let (mut json, mut csv) = (Vec::new(), None);
        let findings = search.run(py, |limits| {
            OwnedFindings::try_new(Arc::clone(&self.pool), |pool| {
                let findings = field::examine(pool, &self.options, limits);
                let mut findings = findings.map_err(|it| refused(lang.field_refusal(&it)))?;
                report::write_json(&mut json, &findings, extras, lang)?;
                if self.options.csv.is_some() && findings.play_round_robin(limits).is_ok() {
                    csv = report::csv(&findings, lang);
                }
                PyResult::Ok(findings)
            })
        })??;
        let limits_met = report::limits_met(findings.borrow_dependent(), lang);
        let report = Report::about(Examined { findings, extras, lang }, search);
        Ok(((parsed(py, &json)?, report), limits_met, csv))
    }

    /// The JSON's record of each of `allocations`.
    fn scores<'py>(&self, allocations: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, allocations) = (allocations.py(), self.allocations(allocations)?);
        let records =
            self.play(py, |field, limits| payoffs::records(field, &allocations, limits))?;
        let (findings, mut json) = (Findings::new(self.sheet(), &self.options), Vec::new());
        report::write_records(&mut json, &findings, allocations.into_iter().zip(records))?;
        parsed(py, &json)
    }

    /// Without `allocations`, those of the entries against themselves.
    fn payoffs(&self, py: Python, allocations: Option<Bound<PyAny>>) -> PyResult<Vec<Vec<f64>>> {
        let field = &self.sheet().field;
        let own = || Ok(payoffs::entries(field));
        let allocations = allocations.map_or_else(own, |given| self.allocations(given))?;
        let (rows, columns) = (allocations.len(), field.entry_count());
        if rows.saturating_mul(columns) > MOST_PAYOFFS {
            return Err(refused(self.lang.too_many_payoffs(rows, columns, MOST_PAYOFFS)));
        }
        let goal = self.options.goal;
        self.play(py, |field, limits| payoffs::matrix(field, &allocations, goal, limits))
    }
}

impl Entries {
    fn sheet(&self) -> &Sheet {
        self.pool.sheet().expect("the tables have been accepted")
    }

    fn allocations(&self, value: Bound<PyAny>) -> PyResult<Vec<Vec<u64>>> {
        Argument::new("allocations", value, self.lang).allocations()
    }

    fn play<T: Send>(
        &self,
        py: Python,
        wars: impl FnOnce(&Field, &Limits) -> Result<T, Refused> + Send,
    ) -> PyResult<T> {
        let played = Search::default().run(py, |limits| wars(&self.sheet().field, limits))?;
        played.map_err(|(place, error)| {
            refused(format!("allocations[{place}]: {}", self.lang.refusal(&error)))
        })
    }
}

self_cell::self_cell! {
    struct OwnedFindings {
        owner: Arc<Pool>,
        #[covariant]
        dependent: Findings,
    }
}

struct Examined {
    findings: OwnedFindings,
    extras: Extras,
    lang: Lang,
}

impl Subject for Examined {
    fn text(&self, _: &Limits) -> String {
        report::text(self.findings.borrow_dependent(), self.extras, self.lang)
    }

    fn page(&self, _: &Limits) -> String {
        html::field::page(self.findings.borrow_dependent(), None, self.lang).to_string()
    }
}

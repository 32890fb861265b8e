//! The user's tables, as a pool.

use outplay::Error;
use outplay::read::number::Mark;
use outplay::read::sheet::{self, File, Pool, Request, Sheet, Warning};
use outplay::report::words::Lang;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::rows;
use crate::argument::{Argument, Keywords};
use crate::error::refused;

/// `Source` in `_tables.py`.
#[derive(FromPyObject)]
pub struct Source<'py> {
    name: String,
    content: Option<PyBackedBytes>,
    rows: Bound<'py, PyAny>,
    is_file: bool,
}

pub fn pool(sources: Vec<Source>, request: &Request, keywords: &Keywords) -> PyResult<Pool> {
    let files = sources.into_iter().map(|source| source.read(request.clone(), keywords.lang));
    let mut files = files.collect::<PyResult<Vec<_>>>()?;
    if request.weights.is_none()
        && let Some(weights) = keywords.get("weights", Argument::weights)?
        && let Ok(sheets) = files.iter_mut().map(|file| file.reading.sheet.as_mut()).collect()
    {
        weigh(sheets, &weights, keywords.lang)?;
    }
    Ok(keywords.py.detach(|| Pool::new(files, request)))
}

impl Source<'_> {
    fn read(self, mut request: Request, lang: Lang) -> PyResult<File> {
        if !self.is_file {
            request.decimal = Some(Mark::Point);
        }
        let py = self.rows.py();
        let reading = match self.content {
            Some(content) => py.detach(|| sheet::read(&content, &request)),
            None => {
                let rows = Argument::new(&self.name, self.rows, lang).rows()?;
                py.detach(|| rows::read(&rows, request, lang))?
            }
        };
        Ok(File { name: self.name, reading })
    }
}

/// Gives each row its weight, in order. A row that was left out takes its own with it.
fn weigh(sheets: Vec<&mut Sheet>, weights: &[f64], lang: Lang) -> PyResult<()> {
    let row_count = |sheet: &Sheet| sheet.entrants.len() + sheet.skipped.len();
    let (entries, found) = (sheets.iter().map(|sheet| row_count(sheet)).sum(), weights.len());
    if entries != found {
        return Err(refused(lang.refusal(&Error::WrongWeightCount { entries, found })));
    }
    let mut rest = weights;
    for sheet in sheets {
        let own = rest.split_off(..row_count(sheet)).expect("the weights have been counted");
        let kept = sheet.entrants.iter().map(|entrant| own[entrant.place]);
        let weighted = sheet.field.clone().with_weights(kept);
        sheet.field = weighted.map_err(|it| refused(format!("weights: {}", lang.refusal(&it))))?;
        sheet.warnings.retain(|warning| !matches!(warning, Warning::WeightsIgnored { .. }));
    }
    Ok(())
}

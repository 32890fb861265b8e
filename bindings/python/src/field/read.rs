//! The user's tables, as a pool.

use outplay::Error;
use outplay::read::number::Mark;
use outplay::read::sheet::{self, File, Pool, Sheet, SheetOptions, Warning};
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

/// `weights`, if it is a list and names no column.
pub fn row_weights(keywords: &Keywords) -> PyResult<Option<Vec<f64>>> {
    let weights = keywords.required(SheetOptions::weights.keyword())?;
    weights.is_list().then(|| weights.weights()).transpose()
}

pub fn pool(
    sources: Vec<Source>,
    options: &SheetOptions,
    row_weights: Option<Vec<f64>>,
    keywords: &Keywords,
) -> PyResult<Pool> {
    let files = sources.into_iter().map(|source| source.read(options.clone(), keywords.lang));
    let mut files = files.collect::<PyResult<Vec<_>>>()?;
    if let Some(weights) = row_weights
        && let Ok(sheets) = files.iter_mut().map(|file| file.reading.sheet.as_mut()).collect()
    {
        weigh(sheets, &weights, keywords.lang)?;
    }
    Ok(keywords.py.detach(|| Pool::new(files, options)))
}

impl Source<'_> {
    fn read(self, mut options: SheetOptions, lang: Lang) -> PyResult<File> {
        if !self.is_file {
            options.decimal = Some(Mark::Point);
        }
        let py = self.rows.py();
        let reading = match self.content {
            Some(content) => py.detach(|| sheet::read(&content, &options)),
            None => {
                let rows = Argument::new(&self.name, self.rows, lang).rows()?;
                py.detach(|| rows::read(&rows, options, lang))?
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

//! Refusals and questions as exceptions.

use outplay::options::{Given, Setting};
use outplay::report::question::{WordedChoice, WordedQuestion};
use outplay::report::style::printable;
use pyo3::prelude::*;
use pyo3::types::PyDict;

pyo3::import_exception!(outplay._errors, InputError);
pyo3::import_exception!(outplay._errors, Question);

pub fn refused(message: impl AsRef<str>) -> PyErr {
    InputError::new_err(printable(message.as_ref()).into_owned())
}

/// The question as an exception, with the keywords that pick each reading.
pub fn asked(py: Python, WordedQuestion { question, choices }: WordedQuestion) -> PyResult<PyErr> {
    let with_keywords = |WordedChoice { reading, settings, .. }| {
        let keywords = PyDict::new(py);
        for Setting { option, value } in settings {
            match value {
                Some(Given::Switch(is_on)) => keywords.set_item(option.keyword(), is_on),
                Some(Given::Count(count)) => keywords.set_item(option.keyword(), count),
                Some(Given::Counts(counts)) => keywords.set_item(option.keyword(), counts),
                other => keywords.set_item(option.keyword(), other.map(|it| it.to_string())),
            }?;
        }
        Ok((reading, keywords.unbind()))
    };
    let choices = choices.into_iter().map(with_keywords).collect::<PyResult<Vec<_>>>()?;
    Ok(Question::new_err((question, choices)))
}

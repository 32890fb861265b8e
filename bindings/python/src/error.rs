//! Refusals as exceptions, and the command's messages in Python's terms.

use outplay::read::Choice;
use outplay::read::number::Mark;
use outplay::report::question::{WordedChoice, WordedQuestion};
use outplay::report::style::printable;
use pyo3::prelude::*;
use pyo3::types::PyDict;

pyo3::import_exception!(outplay._errors, InputError);
pyo3::import_exception!(outplay._errors, Question);

/// What messages say of flags, where more than the spelling differs in Python.
const PHRASES: &[(&str, &str)] = &[
    ("--decimal comma", "decimal='comma'"),
    ("--decimal point", "decimal='point'"),
    ("--goal wins", "goal='wins'"),
    ("--json", "`skipped`"),
    ("--keep first", "keep='first'"),
    ("--keep last", "keep='last'"),
    ("--multiline no", "multiline=False"),
    ("--multiline yes", "multiline=True"),
    ("--ties none", "ties='none'"),
    ("--ties split", "ties='split'"),
    ("--try", "try_"),
];
const SWITCHES: &str = "any-best any-total at-most force robust strict";
const FLAGS: &str = "arrows cap columns decimal draw-value encoding file-weights goal id keep lead memory-limit \
    names neighbour-bonus opponent-arrows points sample save seed sheet streak ties time-limit tolerance top \
    weights";

/// `message`, with a keyword for each flag.
pub fn with_keywords(message: &str) -> String {
    let mut text = message.to_owned();
    if text.contains("--") {
        text = PHRASES.iter().fold(text, |text, (flag, keyword)| text.replace(flag, keyword));
        for (flags, value) in [(SWITCHES, "True"), (FLAGS, "")] {
            for flag in flags.split(' ') {
                let keyword = format!("{}={value}", flag.replace('-', "_"));
                text = text.replace(&format!("--{flag}"), &keyword);
            }
        }
    }
    text
}

pub fn refused(message: impl AsRef<str>) -> PyErr {
    InputError::new_err(with_keywords(&printable(message.as_ref())))
}

/// The question as an exception, with the keywords that pick each reading.
pub fn asked(py: Python, WordedQuestion { question, choices }: WordedQuestion) -> PyResult<PyErr> {
    let with_keywords_of = |WordedChoice { reading, choice, .. }| {
        let keywords = PyDict::new(py);
        match choice {
            Choice::Table(name) => keywords.set_item("sheet", name),
            Choice::Columns { columns, .. } => keywords
                .set_item("columns", Vec::from_iter(columns.iter().map(|column| column + 1))),
            Choice::Points(points) => keywords.set_item("points", points),
            Choice::EqualPoints => keywords.set_item("points", "equal"),
            Choice::Budget(arrows) => keywords.set_item("arrows", arrows),
            Choice::AnyTotal(arrows) => {
                keywords.set_item("any_total", true).and(keywords.set_item("arrows", arrows))
            }
            Choice::Decimal(Mark::Point) => keywords.set_item("decimal", "point"),
            Choice::Decimal(Mark::Comma) => keywords.set_item("decimal", "comma"),
            Choice::Multiline(is_one_cell) => keywords.set_item("multiline", is_one_cell),
            Choice::Id(column) => keywords.set_item("id", column),
            Choice::NoId => keywords.set_item("id", "none"),
        }?;
        Ok((reading, keywords.unbind()))
    };
    let choices = choices.into_iter().map(with_keywords_of).collect::<PyResult<Vec<_>>>()?;
    Ok(Question::new_err((with_keywords(&question), choices)))
}

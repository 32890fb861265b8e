//! Refusals as exceptions, and the command's messages in Python's terms.

use outplay::report::style::printable;
use pyo3::PyErr;

pyo3::import_exception!(outplay._errors, InputError);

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
const FLAGS: &str = "arrows cap columns decimal draw-value file-weights goal keep lead memory-limit \
    neighbour-bonus opponent-arrows points sample save seed sheet streak ties time-limit tolerance top \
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

//! What the browser app shows, as JSON. A `blocks` member is markup, and all other text is plain.

pub mod comparison;
pub mod equilibrium;
pub mod field;
pub mod practice;
pub mod reading;
pub mod solve;
pub mod standings;

use std::collections::BTreeMap;

use serde::Serialize;

use super::question::{WordedChoice, WordedQuestion, options};
use super::style::printable;
use super::words::Lang;
use crate::jobs::answer::Severity;
use crate::read::Question;

/// A message about an input.
#[derive(Serialize)]
pub struct Message {
    severity: &'static str,
    text: String,
    /// Those of a question.
    choices: Vec<ChoiceView>,
}

#[derive(Serialize)]
struct ChoiceView {
    reading: String,
    /// What to put into which forms.
    settings: BTreeMap<&'static str, String>,
}

impl Message {
    fn new(severity: Severity, text: &str, lang: Lang) -> Self {
        let severity = match severity {
            Severity::Note => "note",
            Severity::Warning | Severity::Unproved => "warning",
            Severity::Error => "error",
        };
        Self {
            severity,
            text: printable(&lang.with_forms_for_flags(text)).into_owned(),
            choices: Vec::new(),
        }
    }

    fn asking(question: &Question, place: &str, lang: Lang) -> Self {
        let WordedQuestion { question, choices } = WordedQuestion::new(question, place, lang);
        let setting = |(flag, value): (&'static str, Option<String>)| match flag {
            "--sheet" => ("worksheet", value.unwrap_or_default()),
            "--any-total" => ("anyTotal", "yes".into()),
            _ => (&flag[2..], value.unwrap_or_default()),
        };
        let view = |WordedChoice { reading, choice, .. }| ChoiceView {
            reading,
            settings: options(&choice).into_iter().map(setting).collect(),
        };
        let choices = choices.into_iter().map(view).collect();
        Self { severity: "question", choices, ..Self::new(Severity::Error, &question, lang) }
    }
}

pub fn to_json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("views have string keys")
}

//! A question about an input, with each reading and the options that pick it.

use std::fmt;

use serde::Serialize;

use super::style::printable;
use super::words::Lang;
use crate::options::Setting;
use crate::options::list::range_or_list;
use crate::read::{Choice, Question};

/// It serialises as the command's JSON.
#[derive(Clone, Debug, Serialize)]
pub struct WordedQuestion {
    pub question: String,
    pub choices: Vec<WordedChoice>,
}

#[derive(Clone, Debug, Serialize)]
pub struct WordedChoice {
    pub reading: String,
    flags: Vec<String>,
    #[serde(skip)]
    pub settings: Vec<Setting>,
}

impl WordedQuestion {
    /// `place` says where the doubt is, and may be empty.
    pub fn new(question: &Question, place: &str, lang: Lang) -> Self {
        let worded = |choice: &Choice| {
            let settings = choice.settings();
            let flags = settings.iter().flat_map(Setting::arguments).collect();
            WordedChoice { reading: printable(&lang.reading(choice)).into_owned(), flags, settings }
        };
        Self {
            question: printable(&format!("{place}{}", lang.doubt(&question.doubt))).into_owned(),
            choices: question.choices.iter().map(worded).collect(),
        }
    }
}

/// Columns as a flag takes them, counted from 1.
pub(super) fn column_list(columns: &[usize]) -> String {
    range_or_list(&Vec::from_iter(columns.iter().map(|&column| column as u64 + 1)))
}

/// The question, and a line for each choice with its flags as a shell takes them.
impl fmt::Display for WordedQuestion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted =
            |word: &String| match word.chars().all(|c| c.is_alphanumeric() || "-_.,".contains(c)) {
                true => word.clone(),
                false if word.contains(['"', '$', '`', '\\', '!']) => {
                    format!("'{}'", word.replace('\'', r"'\''"))
                }
                false => format!("\"{word}\""),
            };
        let typed = |it: &WordedChoice| {
            printable(&Vec::from_iter(it.flags.iter().map(quoted)).join(" ")).into_owned()
        };
        let width =
            self.choices.iter().map(|it| typed(it).chars().count()).max().unwrap_or(0).min(30);
        formatter.write_str(&self.question)?;
        self.choices
            .iter()
            .try_for_each(|it| write!(formatter, "\n  {:width$}  {}", typed(it), it.reading))
    }
}

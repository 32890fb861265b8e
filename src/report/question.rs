//! A question about an input, with each reading and the flags that pick it.

use std::fmt;

use serde::Serialize;

use super::style::printable;
use super::words::{Lang, list};
use crate::read::number::Mark;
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
    pub choice: Choice,
}

impl WordedQuestion {
    /// `place` says where the doubt is, and may be empty.
    pub fn new(question: &Question, place: &str, lang: Lang) -> Self {
        let worded = |choice: &Choice| {
            let flags =
                options(choice).into_iter().flat_map(|(flag, value)| [Some(flag.into()), value]);
            let reading = printable(&lang.reading(choice)).into_owned();
            WordedChoice { reading, flags: flags.flatten().collect(), choice: choice.clone() }
        };
        Self {
            question: printable(&format!("{place}{}", lang.doubt(&question.doubt))).into_owned(),
            choices: question.choices.iter().map(worded).collect(),
        }
    }
}

/// Each flag that picks a reading, with its value if it takes one.
pub fn options(choice: &Choice) -> Vec<(&'static str, Option<String>)> {
    let (flag, value) = match choice {
        Choice::Table(name) => ("--sheet", name.clone()),
        Choice::Columns { columns, .. } => ("--columns", column_list(columns)),
        Choice::Points(points) => ("--points", range_or_list(points)),
        Choice::EqualPoints => ("--points", "equal".into()),
        Choice::Budget(arrows) => ("--arrows", arrows.to_string()),
        Choice::AnyTotal(arrows) => {
            return vec![("--any-total", None), ("--arrows", Some(arrows.to_string()))];
        }
        Choice::Decimal(Mark::Point) => ("--decimal", "point".into()),
        Choice::Decimal(Mark::Comma) => ("--decimal", "comma".into()),
        Choice::Multiline(is_one_cell) => {
            ("--multiline", if *is_one_cell { "yes" } else { "no" }.into())
        }
        Choice::Id(column) => ("--id", column.clone()),
        Choice::NoId => ("--id", "none".into()),
    };
    vec![(flag, Some(value))]
}

/// Columns as a flag takes them, counted from 1.
pub(super) fn column_list(columns: &[usize]) -> String {
    range_or_list(&Vec::from_iter(columns.iter().map(|&column| column as u64 + 1)))
}

pub(super) fn range_or_list(numbers: &[u64]) -> String {
    match numbers {
        [first, _, .., last]
            if numbers.windows(2).all(|it| it[0].checked_sub(1) == Some(it[1])) =>
        {
            format!("{first}..{last}")
        }
        _ => list(numbers),
    }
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

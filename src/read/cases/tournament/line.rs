//! One line of a tournament's text, judged by itself.

use crate::Quantity;
use crate::read::cases::labels::{Label, label};
use crate::read::cases::numbers::{Source, is_number};
use crate::read::text::{is_comment, offset};
use crate::read::{Fault, Located, Position};

/// The most numbers of a line that a fault can be about: a row of the table, or what can be played
/// of a script.
const PLACED_NUMBERS: usize = *Quantity::Gestures.range().end() as usize;

pub enum Line {
    /// Only marks, such as a rule.
    Decoration,
    /// `예제 입력 1`, or `output: 0` with its answer.
    Label {
        is_answer: bool,
        values: Option<Row>,
    },
    /// Words, which are a damaged row where a row is due.
    Words {
        is_comment: bool,
        row: Row,
    },
    Numbers(Row),
}

pub struct Row {
    pub values: Vec<u64>,
    columns: Vec<u64>,
    pub at: Position,
    pub fault: Option<Located<Fault>>,
}

impl Line {
    pub fn read(source: Source) -> Self {
        let text = source.text.trim_start();
        let is_comment = is_comment(text);
        let text =
            [" #", " //"].iter().fold(text, |text, sign| text.split(sign).next().unwrap_or(text));
        let all = words(text);
        let Some(&first) = all.first() else { return Self::Decoration };
        let values =
            Vec::from_iter(all.iter().copied().filter(|word| label(word) != Some(Label::Size)));
        let is_words = match label(first) {
            Some(Label::Size) if values.iter().any(|word| is_number(word)) => false,
            Some(_) => return Self::label(source, text),
            None => !is_number(first) || all.iter().filter(|word| !is_number(word)).count() > 1,
        };
        match Row::read(source, &values) {
            Some(row) if is_words => Self::Words { is_comment, row },
            Some(row) => Self::Numbers(row),
            None => Self::Decoration,
        }
    }

    /// Its values follow a sign. A number before that is a running number.
    fn label(source: Source, text: &str) -> Self {
        let (name, values) = text.split_once([':', '=', '〉', '>', '→']).unwrap_or((text, ""));
        let is_answer = words(name).iter().any(|word| label(word) == Some(Label::Answer));
        let values = Row::read(source, &words(values));
        Self::Label {
            is_answer,
            values: values.filter(|row| !is_answer || row.as_answer().is_some()),
        }
    }
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;|:=[]{}()\"'`".contains(c));
    words.filter(|word| *word == "?" || word.contains(char::is_alphanumeric)).collect()
}

impl Row {
    fn read(source: Source, words: &[&str]) -> Option<Self> {
        let at = source.position(words.first()?);
        let columns = words
            .iter()
            .take(PLACED_NUMBERS)
            .map(|word| at.column + offset(words[0], word) as u64)
            .collect();
        let mut row = Self { values: Vec::with_capacity(words.len()), columns, at, fault: None };
        for word in words {
            // Placing a fault takes time, so only the first is.
            let value = if row.fault.is_none() { source.value(word) } else { Ok(0) };
            row.values.push(value.map_err(|fault| row.fault = Some(fault)).unwrap_or(0));
        }
        Some(row)
    }

    /// Where the number at `index` stands, or the row.
    pub fn position(&self, index: Option<usize>) -> Position {
        let column = index.and_then(|index| self.columns.get(index));
        Position { column: column.copied().unwrap_or(self.at.column), ..self.at }
    }

    /// The number of gestures, if this can be a first line.
    pub fn as_sizes(&self) -> Option<usize> {
        let [gestures, _] = self.values[..] else { return None };
        (self.fault.is_none() && Quantity::Gestures.check(gestures).is_ok())
            .then_some(gestures as usize)
    }

    pub fn as_answer(&self) -> Option<u64> {
        let [answer @ (0 | 1)] = self.values[..] else { return None };
        self.fault.is_none().then_some(answer)
    }
}

/// Whether a whole case stands on this one line, as in a string in a test, or as JSON.
pub fn resembles_case(text: &str) -> bool {
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<usize>().ok());
    let numbers: Vec<usize> = numbers.take(PLACED_NUMBERS).collect();
    let begins_case = |numbers: &[usize]| {
        let &[gestures @ 1..=30, _, ref rest @ ..] = numbers else { return false };
        // Scripts of three, at least, tell a tiny case from a sentence.
        rest.len() >= gestures * gestures + 6
            && (0..gestures).all(|row| {
                (0..gestures).all(|column| {
                    rest[row * gestures + column].checked_add(rest[column * gestures + row])
                        == Some(2)
                })
            })
            && rest[gestures * gestures..][..6]
                .iter()
                .all(|gesture| (1..=gestures).contains(gesture))
    };
    text.contains("\"wins_needed\"")
        || (0..numbers.len()).any(|start| begins_case(&numbers[start..]))
}

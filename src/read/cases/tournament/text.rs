//! The tournament in the judge's text: `N K`, N rows of the table, and two scripts.

use super::build::{Part, build, outside_judge};
use super::line::{Line, Row};
use crate::read::cases::findings::{Findings, Taken};
use crate::read::cases::size::{MOST_BYTES, MOST_NUMBERS};
use crate::read::{Case, Claim, Fault, Located, Reason};
use crate::tournament::Tournament;
use crate::{Error, Quantity, judge};

type Out = Findings<Tournament>;

#[derive(Default)]
pub struct Text {
    /// The lines of the case that is being read, from `N K` on, and their size.
    rows: Vec<Row>,
    bytes: usize,
    numbers: usize,
    after: After,
    setting: Setting,
}

/// What came before the current case, which decides what a stray line is.
#[derive(Default)]
enum After {
    /// Titles are expected.
    #[default]
    Nothing,
    /// An answer may follow.
    Case,
    Answer,
    /// Stray lines are the rest of this bad case, until its scripts are over.
    Fault {
        fault: Located<Fault>,
        is_at_scripts: bool,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Setting {
    /// Only cases have come, so words among them are a fault.
    #[default]
    Bare,
    /// A label has come, so this is a page with prose between its cases.
    Page,
    /// In such prose, where a lone number is a year or a page number.
    Prose,
}

impl Text {
    pub fn line(&mut self, line: Line, bytes: usize, out: &mut Out) -> Taken {
        let expects_prose = self.rows.is_empty()
            && (matches!(self.after, After::Nothing) || self.setting != Setting::Bare);
        match line {
            Line::Decoration => Taken::Ignored(Reason::Decoration),
            Line::Label { is_answer, values } => self.label(is_answer, values, out),
            Line::Words { is_comment, .. } if is_comment || expects_prose => {
                if self.setting == Setting::Page {
                    self.setting = Setting::Prose;
                }
                Taken::Ignored(if is_comment { Reason::Remark } else { Reason::Prose })
            }
            Line::Words { row, .. } | Line::Numbers(row) => self.row(row, bytes, out),
        }
    }

    /// A label ends the case above it.
    fn label(&mut self, is_answer: bool, values: Option<Row>, out: &mut Out) -> Taken {
        self.end_case(out);
        self.setting = Setting::Page;
        if !is_answer && !matches!(self.after, After::Nothing) {
            self.after = After::Answer;
        }
        match values {
            Some(row) if is_answer => self.claim(&row, out),
            Some(row) if row.as_sizes().is_some() => {
                self.rows.push(row);
                self.after = After::Answer;
                Taken::PartOfCase
            }
            _ => Taken::Heading,
        }
    }

    fn claim(&mut self, row: &Row, out: &mut Out) -> Taken {
        if !matches!(self.after, After::Case) {
            return Taken::Ignored(Reason::SpareAnswer);
        }
        self.after = After::Answer;
        out.claim(Claim { answer: row.values[0].to_string(), at: row.at })
    }

    fn row(&mut self, row: Row, bytes: usize, out: &mut Out) -> Taken {
        if self.starts_anew(&row) {
            let sizes = self.rows.pop();
            self.end_case(out);
            self.rows.extend(sizes);
        } else if self.has_all_lines() {
            self.end_case(out);
        }
        let Some(sizes) = self.rows.first() else { return self.first_row(row, out) };
        // The next line tells whether such a pair is a bad script or begins another case.
        let is_doubtful = row.as_sizes().is_some() && !pair_can_be_script(&self.rows);
        let (at, last_line) = (sizes.at, row.at.line);
        (self.bytes, self.numbers) = (self.bytes + bytes, self.numbers + row.values.len());
        self.rows.push(row);
        if self.bytes > MOST_BYTES || self.numbers > MOST_NUMBERS {
            let fault =
                if self.bytes > MOST_BYTES { Fault::CaseTooLarge } else { Fault::TooManyNumbers };
            self.report(last_line, Err(at.has(fault)), out);
        } else if self.has_all_lines() && !is_doubtful {
            self.end_case(out);
        }
        Taken::PartOfCase
    }

    fn has_all_lines(&self) -> bool {
        self.rows.first().and_then(Row::as_sizes).is_some_and(|n| self.rows.len() == n + 3)
    }

    /// Whether the last line, which does not fit where it stands, and `row` begin another case.
    fn starts_anew(&self, row: &Row) -> bool {
        let [sizes, table @ .., last] = &self.rows[..] else { return false };
        let gestures = sizes.values[0];
        let fits = match (table.len() as u64) < gestures {
            true => gestures == 2 && last.values.get(table.len()) == Some(&1),
            false => pair_can_be_script(&self.rows[..self.rows.len() - 1]),
        };
        !fits
            && last.as_sizes() == Some(row.values.len())
            && row.values[0] == 1
            && row.values.iter().all(|&entry| entry <= 2)
    }

    /// A line of numbers where `N K` is due.
    fn first_row(&mut self, row: Row, out: &mut Out) -> Taken {
        let (line, is_script) = (row.at.line, row.values.len() + 1 >= judge::SCRIPT_LENGTH);
        let fault = match (&row.values[..], &mut self.after) {
            _ if row.as_sizes().is_some() => {
                self.rows.push(row);
                return Taken::PartOfCase;
            }
            (_, After::Case) if row.as_answer().is_some() => return self.claim(&row, out),
            (&[found, _], _) if row.fault.is_none() => row
                .at
                .has(Fault::Refused(Error::OutOfRange { quantity: Quantity::Gestures, found })),
            (values, After::Fault { fault, is_at_scripts })
                if !*is_at_scripts || values.len() > 3 || row.as_answer().is_some() =>
            {
                *is_at_scripts |= is_script;
                return out.refuse_again(line, fault);
            }
            ([_], _) if self.setting == Setting::Prose => return Taken::Ignored(Reason::Prose),
            (values, _) => {
                row.fault.unwrap_or(row.at.has(Fault::SizesExpected { found: values.len() }))
            }
        };
        self.report(line, Err(fault), out);
        Taken::PartOfCase
    }

    /// Reports the case that is being read, whole or cut short.
    pub fn end_case(&mut self, out: &mut Out) {
        let Some(last_line) = self.rows.last().map(|row| row.at.line) else { return };
        let case = match (&self.rows[..], &self.after) {
            // A lone pair of numbers after a fault is more likely a part of that fault.
            ([_], After::Fault { fault, .. }) => {
                let _ = out.refuse_again(last_line, fault);
                return self.rows.clear();
            }
            _ if self.has_all_lines() => case(&mut self.rows),
            (rows, _) => Err(rows[0]
                .at
                .has(Fault::CaseCutShort { gestures: rows[0].values[0], found: rows.len() - 1 })),
        };
        self.report(last_line, case, out);
    }

    fn report(
        &mut self,
        last_line: u64,
        case: Result<Case<Tournament>, Located<Fault>>,
        out: &mut Out,
    ) {
        let after = match &case {
            Ok(_) => After::Case,
            Err(fault) => {
                After::Fault { fault: fault.clone(), is_at_scripts: self.has_all_lines() }
            }
        };
        let setting = if self.setting == Setting::Bare { Setting::Bare } else { Setting::Page };
        *self = Self { after, setting, ..Self::default() };
        out.conclude(last_line, case);
    }
}

/// Whether two numbers would do for the script after `rows`: one win is needed, the table is
/// square, and the other script is no longer.
fn pair_can_be_script(rows: &[Row]) -> bool {
    let gestures = rows[0].values[0] as usize;
    rows[0].values[1] == 1
        && rows[1..].iter().take(gestures).all(|row| row.values.len() == gestures)
        && rows.get(1 + gestures).is_none_or(|script| script.values.len() <= 2)
}

/// The case of `rows`, which are as many as it needs.
fn case(rows: &mut [Row]) -> Result<Case<Tournament>, Located<Fault>> {
    if let Some(fault) = rows.iter_mut().find_map(|row| row.fault.take()) {
        return Err(fault);
    }
    let (sizes, gestures) = (&rows[0], rows.len() - 3);
    let table: Vec<&[u64]> = rows[1..=gestures].iter().map(|row| &row.values[..]).collect();
    let scripts = [1, 2].map(|script| &rows[gestures + script].values[..]);
    let game = build(sizes.values[1], &table, scripts).map_err(|(part, fault)| {
        let at = match part {
            Part::WinsNeeded => sizes.position(Some(1)),
            Part::Table => sizes.at,
            Part::Row(row, column) => rows[1 + row].position(column),
            Part::Script(script, place) => rows[1 + gestures + script].position(place),
        };
        at.has(fault)
    })?;
    Ok(Case { warning: outside_judge(&game).map(Box::new), game, at: sizes.at })
}

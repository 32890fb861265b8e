//! Cases in the rows of a table, whose header or `--columns` says which column is what.

use super::header::{Columns, Layout};
use super::line::{self, Line};
use super::target::{Target, claim, contest, tie_rule};
use crate::archery::{Contest, Rules};
use crate::read::cases::findings::{Findings, Taken};
use crate::read::cases::numbers::{Source, items};
use crate::read::table::{Row, Separator, Splitter};
use crate::read::{Case, Claim, Fault, Note, Position, Warning};

/// What a line is to a table.
pub enum TableLine {
    Header,
    Case { case: Case<Contest>, answer: Option<Claim>, has_blanks: bool },
    Bad(Fault),
}

/// The tables of an input. Each header begins another.
pub struct Tables {
    splitters: [Splitter; 5],
    row: Row,
    /// With the place of the header's splitter, if there is a header.
    current: Option<(Columns, Option<usize>)>,
    /// The columns that the user has named: perhaps that of n, and the zones.
    given: Option<(Option<usize>, Vec<usize>)>,
    has_noted_blanks: bool,
}

impl Default for Tables {
    fn default() -> Self {
        let (row, current, given, has_noted_blanks) = Default::default();
        Self { splitters: Separator::ALL.map(Splitter::new), row, current, given, has_noted_blanks }
    }
}

impl Tables {
    pub fn with_columns(columns: &[u64], target: &Target) -> Result<Self, Fault> {
        let zones = target.zones().unwrap_or(columns.len());
        let mut sorted = columns.to_vec();
        sorted.sort_unstable();
        let fits =
            sorted.is_sorted_by(|a, b| a < b) && (zones.max(1)..=zones + 1).contains(&sorted.len());
        let index = |&column: &u64| Some(u32::try_from(column).ok()?.checked_sub(1)? as usize);
        let columns: Option<Vec<usize>> = columns.iter().map(index).collect();
        let columns = columns.filter(|_| fits).ok_or(Fault::BadColumns { zones })?;
        let (arrows, zones) = columns.split_at(columns.len() - zones);
        let (first, last) = (zones.iter().min(), zones.iter().max());
        let beside = first.and_then(|first| first.checked_sub(1)).or(last.map(|last| last + 1));
        let current =
            Some((Columns::headless(arrows.first().copied().or(beside), zones.into()), None));
        Ok(Self {
            current,
            given: Some((arrows.first().copied(), zones.into())),
            ..Self::default()
        })
    }

    /// `None` if the line is no part of a table.
    pub fn line(&mut self, source: Source, target: &mut Target) -> Option<TableLine> {
        let Some((columns, splitter)) = &self.current else { return self.header(source, target) };
        let own = || Separator::ALL.iter().position(|it| source.text.trim().contains(it.sign()));
        self.splitters[splitter.or_else(own).unwrap_or(0)].line(
            source.line,
            source.text,
            &mut self.row,
        );
        let fault = match case(&self.row, columns, target) {
            Ok(case) => return Some(case),
            Err(fault) => fault,
        };
        let has_arrows = columns.arrows.is_some_and(|column| self.row.cell(column).is_number());
        let has_number = self.row.filled().any(|(_, cell)| cell.is_number());
        let is_full = self.row.width >= Some(columns.needed.max(2)) && !self.row.is_decoration();
        let fault = match line::read(source, target.zones(), false) {
            Line::Case { .. } if columns.agree_with_line(source.text) => return None,
            Line::Case { .. } if !has_arrows && !is_full => Some(Fault::RowUnlikeHeader),
            _ => (has_arrows || (is_full || has_number) && !source.text.starts_with('#'))
                .then_some(fault),
        };
        self.header(source, target).or(fault.map(TableLine::Bad))
    }

    fn header(&mut self, Source { line, text }: Source, target: &Target) -> Option<TableLine> {
        // Most lines are plainly no header, and this is quicker than splitting them.
        let is_list =
            |rest: &str| rest.split(']').next().is_some_and(|inside| inside.contains(','));
        if text.split('[').skip(1).any(is_list) || !text.contains(char::is_alphabetic) {
            return None;
        }
        // A sentence may mention n, so only numbered headings are believed between spaces.
        let has_digits = text.contains(|c: char| c.is_ascii_digit());
        let mut splitters = self.splitters.iter_mut().enumerate().filter(|(_, it)| {
            text.contains(it.separator.sign()) && (it.separator != Separator::Spaces || has_digits)
        });
        let (mut columns, splitter) = splitters.find_map(|(place, splitter)| {
            splitter.line(line, text, &mut self.row);
            Some((Columns::of_header(&self.row, target.points())?, place))
        })?;
        if let Some((arrows, zones)) = &self.given {
            let beside = self.current.as_ref().and_then(|(columns, _)| columns.arrows);
            columns.arrows = arrows.or(columns.arrows).or(beside);
            columns.counts = Ok(Layout::Zones(zones.clone()));
        }
        self.current = Some((columns, Some(splitter)));
        Some(TableLine::Header)
    }

    pub fn report(&mut self, number: u64, line: TableLine, out: &mut Findings<Contest>) -> Taken {
        let at = Position::start_of(number);
        match (line, self.current.as_ref().map(|(columns, _)| &columns.counts)) {
            (TableLine::Header, Some(Err(question @ Fault::Question(_)))) => {
                out.has_stopped = true;
                out.refuse(number, at.has(question.clone()))
            }
            (TableLine::Header, Some(Ok(Layout::Zones(zones))))
                if !zones.is_sorted() && self.given.is_none() =>
            {
                out.note(at, Note::ReorderedZones);
                Taken::Heading
            }
            (TableLine::Header, _) => Taken::Heading,
            (TableLine::Case { case, answer, has_blanks }, _) => {
                if has_blanks && !std::mem::replace(&mut self.has_noted_blanks, true) {
                    out.note(at, Note::BlanksAsZeros);
                }
                out.conclude(number, Ok(case));
                answer.map_or(Taken::PartOfCase, |claim| out.claim(claim))
            }
            (TableLine::Bad(fault), _) => out.refuse(number, at.has(fault)),
        }
    }
}

fn case(row: &Row, columns: &Columns, target: &mut Target) -> Result<TableLine, Fault> {
    let (at, width) = (Position::start_of(row.line), row.width.unwrap_or(0));
    let arrows = columns.arrows.ok_or(Fault::NoArrowsColumn)?;
    let count = |column: usize| {
        let text = row.cell(column).text;
        Source { line: row.line, text }.value(text).map_err(|fault| fault.what)
    };
    let list = |column: usize| {
        let text = row.cell(column).text.trim_matches(['[', ']', '{', '}']);
        Source { line: row.line, text }
            .counts(text, &items(text))
            .map(|it| it.what)
            .map_err(|it| it.what)
    };
    let is_blank = |column: usize| row.cell(column).text.is_empty();
    let layout = columns.counts.as_ref().map_err(Fault::clone)?;
    let needed = layout.columns().iter().fold(arrows, |last, &column| last.max(column)) + 1;
    let is_shifted = || (needed..row.end()).any(|column| row.cell(column).is_number());
    if width < needed {
        return Err(Fault::ShortRow { found: width, needed });
    } else if columns.width > 0 && row.end() > columns.width && is_shifted() {
        return Err(Fault::LongRow { width: columns.width });
    }
    let arrows = count(arrows)?;
    let blanks = layout.columns().iter().filter(|&&column| is_blank(column)).count();
    let counts = match layout {
        _ if blanks == layout.columns().len() => return Err(Fault::EmptyCount),
        Layout::List(column) => list(*column)?,
        Layout::Zones(zones) => {
            let count = |&column: &usize| if is_blank(column) { Ok(0) } else { count(column) };
            zones.iter().map(count).collect::<Result<_, _>>()?
        }
    };
    // Both sides having the same number of arrows confirms that the blanks are 0.
    let is_balanced = counts.iter().try_fold(arrows, |left, &it| left.checked_sub(it)) == Some(0);
    let warning = (blanks > 0 && !is_balanced).then_some(Warning::BlankAsZero);
    let is_long = (1..width).contains(&columns.width) && (blanks > 0 || is_shifted());
    let warning = warning.or((is_long || width < columns.needed).then_some(Warning::UnevenRow));

    let (arrows, counts) = (at.has(arrows), at.has(counts));
    let [points, ties] = [columns.points, columns.ties].map(|it| it.filter(|&it| !is_blank(it)));
    let case = if points.or(ties).is_some() {
        let ties = ties.map_or(Ok(target.ties()), |column| tie_rule(row.cell(column).text))?;
        let rules = match points {
            Some(column) => Rules::new(list(column)?, ties).map_err(Fault::Refused)?,
            None => target.rules(counts.what.len())?.with_ties(ties),
        };
        contest(rules, &arrows, &counts).map(|game| Case { game, at, warning: None })
    } else {
        target.case(&arrows, &counts)
    };
    let mut case = case.map_err(|fault| fault.what)?;
    case.warning = warning.map(Box::new).or(case.warning);
    let answer = columns.answer.and_then(|column| match row.cell(column).text {
        "-1" | "[-1]" => Some(claim(None, at)),
        _ => list(column).ok().map(|list| claim(Some(&list), at)),
    });
    Ok(TableLine::Case { case, answer, has_blanks: blanks > 0 && is_balanced })
}

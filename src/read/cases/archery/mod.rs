//! Archery cases, in text and in JSON.
//!
//! A line of text goes to the first of these that will have it: the judge's own form, a list that
//! an earlier line left open, a [`table`] whose [`header`] says which column is what, and [`lines`],
//! which joins what each [`line`] holds into cases.

mod header;
mod line;
mod lines;
mod table;
mod target;

use self::lines::Lines;
use self::table::Tables;
pub use self::target::case_rules;
use self::target::{Target, is_about_arrows, tie_rule};
use super::findings::{Findings, Taken};
use super::json::Object;
use super::numbers::Source;
use super::{Fault, Format, Located, Position};
use crate::archery::{Contest, Rules, Ties};
use crate::judge;
use crate::options::Points;
use crate::read::text::as_seen;

pub struct ArcheryFormat {
    target: Target,
    tables: Tables,
    lines: Lines,
}

impl ArcheryFormat {
    /// Cases under the judge's rules, unless they give their own.
    pub fn judge() -> Self {
        Self { target: Target::judge(), tables: Tables::default(), lines: Lines::default() }
    }

    pub fn new(points: Option<Points>, ties: Ties) -> Result<Self, Fault> {
        Ok(Self { target: Target::new(points, ties)?, ..Self::judge() })
    }

    /// Says which columns of a table, counted from 1, hold the zones in the order of their points.
    /// The column of the number of arrows may come before them.
    pub fn with_columns(self, columns: &[u64]) -> Result<Self, Fault> {
        Ok(Self { tables: Tables::with_columns(columns, &self.target)?, ..self })
    }

    #[inline(never)]
    fn any_line(&mut self, number: u64, text: &str, out: &mut Findings<Contest>) -> Taken {
        let (Self { target, tables, lines }, text) = (self, as_seen(text));
        let source = Source { line: number, text: &line::with_brackets(&text) };
        if lines.continue_list(source, target, out) {
            Taken::PartOfCase
        } else if !lines.is_in_prints(number)
            && let Some(row) = tables.line(source, target)
        {
            lines.finish(target, out);
            tables.report(number, row, out)
        } else {
            lines.line(source, target, out)
        }
    }
}

impl Format for ArcheryFormat {
    type Game = Contest;

    #[inline]
    fn line(&mut self, number: u64, text: &str, out: &mut Findings<Contest>) -> Taken {
        let mut counts = [0; judge::ZONES];
        if self.lines.is_idle()
            && let Some(arrows) = judges_line(text.as_bytes(), &mut counts)
            && let Some(case) = self.target.plain_case(arrows, &counts, Position::start_of(number))
        {
            out.conclude(number, Ok(case));
            self.lines.follow_case();
            return Taken::PartOfCase;
        }
        self.any_line(number, text, out)
    }

    fn finish(&mut self, out: &mut Findings<Contest>) {
        self.lines.finish(&mut self.target, out);
    }

    fn resembles_case(&self, text: &str) -> bool {
        line::resembles_case(&as_seen(text), self.target.zones())
    }

    fn object(&self, object: &Object) -> Result<Contest, Located<Fault>> {
        let [arrows, opponent, points, ties] =
            object.values([&["arrows", "n"], &["opponent", "info"], &["points"], &["ties"]])?;
        let (arrows, opponent) =
            (object.require(arrows, "arrows")?, object.require(opponent, "opponent")?);
        let counts = opponent.numbers()?;
        let ties = ties.map_or(Ok(self.target.ties()), |value| {
            tie_rule(&value.string()?).map_err(|fault| value.fault(fault))
        })?;
        let rules = match points {
            Some(points) => Rules::new(points.numbers()?, ties)
                .map_err(|error| points.fault(Fault::Refused(error)))?,
            None => self
                .target
                .rules(counts.len())
                .map_err(|fault| opponent.fault(fault))?
                .with_ties(ties),
        };
        Contest::new(rules, arrows.number()?, &counts).map_err(|error| {
            if is_about_arrows(&error) { arrows } else { opponent }.fault(Fault::Refused(error))
        })
    }
}

/// Reads exactly the judge's text with one-digit counts, which is nearly every line of a long file,
/// many times faster than the general way. Returns the number of arrows.
#[inline]
fn judges_line(line: &[u8], counts: &mut [u64; judge::ZONES]) -> Option<u64> {
    let (head, list) = line.split_last_chunk::<{ 2 * judge::ZONES }>()?;
    let mut is_exact = true;
    for (zone, (count, cell)) in counts.iter_mut().zip(list.chunks_exact(2)).enumerate() {
        *count = cell[0].wrapping_sub(b'0').into();
        is_exact &= (*count < 10) & (cell[1] == if zone + 1 < judge::ZONES { b',' } else { b']' });
    }
    match head.strip_suffix(b", [").filter(|_| is_exact)? {
        b"10" => Some(10),
        &[digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
        _ => None,
    }
}

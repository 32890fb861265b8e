//! Tournament cases, in text and in JSON.

pub mod build;
mod line;
mod text;

use self::build::{Part, build};
use self::line::Line;
use super::findings::{Findings, Taken};
use super::json::{Object, Value};
use super::numbers::Source;
use super::{Fault, Format, Located, Reason};
use crate::read::text::as_seen;
use crate::tournament::Tournament;

#[derive(Default)]
pub struct TournamentFormat(text::Text);

impl Format for TournamentFormat {
    type Game = Tournament;

    fn line(&mut self, number: u64, text: &str, out: &mut Findings<Tournament>) -> Taken {
        let taken =
            self.0.line(Line::read(Source { line: number, text: &as_seen(text) }), text.len(), out);
        // A label with a whole case behind it is more than a heading.
        if taken == Taken::Heading && line::resembles_case(text) {
            Taken::Ignored(Reason::Prose)
        } else {
            taken
        }
    }

    fn finish(&mut self, out: &mut Findings<Tournament>) {
        self.0.end_case(out);
    }

    fn resembles_case(&self, text: &str) -> bool {
        line::resembles_case(text)
    }

    fn object(&self, object: &Object) -> Result<Tournament, Located<Fault>> {
        let [wins_needed, table, scripts] =
            object.values([&["wins_needed"], &["table"], &["scripts"]])?;
        let wins_needed = object.require(wins_needed, "wins_needed")?;
        let (table, scripts) =
            (object.require(table, "table")?, object.require(scripts, "scripts")?);
        let lists = |value: Value| value.list()?.into_iter().map(Value::numbers).collect();
        let (rows, shown): (Result<Vec<Vec<_>>, _>, Result<Vec<_>, _>) =
            (lists(table), lists(scripts));
        let (rows, shown) = (rows?, shown?);
        let [kyunghee, minho] = &shown[..] else {
            return Err(scripts.fault(Fault::WrongScriptCount(shown.len())));
        };
        build(
            wins_needed.number()?,
            &rows.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            [kyunghee, minho],
        )
        .map_err(|(part, fault)| {
            let (list, item) = match part {
                Part::WinsNeeded => (wins_needed, None),
                Part::Table => (table, None),
                Part::Row(row, column) => (table.item(row), column),
                Part::Script(script, place) => (scripts.item(script), place),
            };
            item.map_or(list, |index| list.item(index)).fault(fault)
        })
    }
}

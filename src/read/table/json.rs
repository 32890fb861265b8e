//! The tables of a JSON document, or of JSON Lines.

use std::borrow::Cow;
use std::collections::HashMap;

use foldhash::fast::FixedState;
use serde_json::value::RawValue;

use super::record::{Members, Record, cause, cells, is_nested, items, string};
use super::{FileFault, Row, RowKind, SizeLimit, Tables};
use crate::read::text::{is_comment, offset};

/// The keys of this many records make the headings.
const SAMPLE_RECORDS: usize = 1000;
/// The two ways to read an object of lists or of objects.
const BY_ROWS: &str = "rows";
const BY_COLUMNS: &str = "columns";

/// Every `&str` here is a part of `text`, which tells its line.
pub struct Json<'a> {
    text: &'a str,
    shape: Shape<'a>,
    /// Those of the outermost object.
    members: Members<'a>,
}

enum Shape<'a> {
    Records(Vec<&'a str>),
    Lines,
    /// Lists of records, each under a key.
    Keyed(Vec<(Cow<'a, str>, &'a str)>),
    /// Each member is an entry, or each is a column.
    Grid,
}

impl<'a> Json<'a> {
    /// `None` if `text` is not meant as JSON.
    pub fn open(text: &'a str) -> Result<Option<Self>, FileFault> {
        let mut content = lines(text);
        let (Some(first), second) = (content.next(), content.next()) else { return Ok(None) };
        if !first.starts_with(['[', '{']) {
            return Ok(None);
        }
        let last = lines(text).next_back().unwrap_or(first);
        let whole = &text[offset(text, first)..offset(text, last) + last.len()];
        if whole.starts_with('[') && !is_nested(whole[1..].trim_start()) {
            SizeLimit::Line.check(first.len() as u64)?;
        }
        let is_value = |line: &str| serde_json::from_str::<&RawValue>(line).is_ok();
        let is_object = |line: &str| line.starts_with('{') && is_value(line);
        let parsed = match whole.starts_with('[') {
            true => items(whole).map(|items| (Self::of_items(whole, items), Members::default())),
            false => serde_json::from_str(whole).map(|it| (Self::of_members(whole, &it), it)),
        };
        let (shape, members) = match parsed {
            Ok(parsed) => parsed,
            Err(_) if second.is_some() && (is_object(first) || is_object(last) && first != "[") => {
                (Shape::Lines, Members::default())
            }
            Err(_) if lines(text).all(is_value) => (Shape::Lines, Members::default()),
            Err(error)
                if whole.starts_with('{') || whole[1..].trim_start().starts_with(['[', '{']) =>
            {
                let line = line_of(text, whole) + error.line().saturating_sub(1) as u64;
                return Err(FileFault::BadJson { line, cause: cause(&error) });
            }
            Err(_) => return Ok(None),
        };
        Ok(Some(Self { text, shape, members }))
    }

    fn of_items(whole: &'a str, items: Vec<&'a str>) -> Shape<'a> {
        Shape::Records(if items.iter().any(|item| is_nested(item)) { items } else { vec![whole] })
    }

    fn of_members(whole: &'a str, Members(members): &Members<'a>) -> Shape<'a> {
        let values = || members.iter().map(|(key, value)| (string(key.get()), value.get()));
        let is_table =
            |value: &str| value.strip_prefix('[').is_some_and(|it| is_nested(it.trim_start()));
        let tables: Vec<_> = values().filter(|(_, value)| is_table(value)).collect();
        if !tables.is_empty() {
            Shape::Keyed(tables)
        } else if values().all(|(_, value)| is_nested(value)) {
            Shape::Grid
        } else {
            Shape::Records(vec![whole])
        }
    }

    fn member(&self, name: &str) -> Option<&'a str> {
        let member = self.members.0.iter().find(|(key, _)| string(key.get()) == name);
        member.map(|(_, value)| value.get())
    }

    /// A record for each member, or for each place in the members.
    fn grid(&self, by_rows: bool) -> Vec<Record<'a>> {
        let (mut records, mut index_of_rows, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        for (key, value) in self.members.0.iter().filter(|it| string(it.0.get()) != "points") {
            let cells = cells(value.get()).unwrap_or_default();
            if by_rows {
                let name =
                    (cells.iter().any(|it| it.0.is_some()).then_some("name".into()), key.get());
                records.push(Record { at: key.get(), cells: Some([vec![name], cells].concat()) });
                continue;
            }
            let Members(labels) = serde_json::from_str(value.get()).unwrap_or_default();
            for (index, (label, cell)) in cells.into_iter().enumerate() {
                let place = *places.entry(label.ok_or(index)).or_insert(records.len());
                if place == records.len() {
                    records.push(Record { at: cell, cells: Some(Vec::new()) });
                    index_of_rows.push(labels.get(index).map_or("null", |it| it.0.get()));
                }
                records[place].cells.get_or_insert_default().push((Some(string(key.get())), cell));
            }
        }
        let mut labels = index_of_rows.into_iter();
        records.into_iter().map(|record| record.named(labels.next())).collect()
    }

    fn emit(
        &self,
        records: impl Iterator<Item = Record<'a>>,
        take: &mut dyn FnMut(&mut Row) -> bool,
    ) -> Result<(), FileFault> {
        let mut records = records.map(|record| {
            SizeLimit::Line.check(record.at.len() as u64)?;
            SizeLimit::Columns.check(record.cells.as_ref().map_or(0, Vec::len) as u64)?;
            Ok(record)
        });
        let sample = records.by_ref().take(SAMPLE_RECORDS).collect::<Result<Vec<_>, _>>()?;
        let (mut row, mut columns) = (Row::default(), HashMap::with_hasher(FixedState::default()));
        row.begin(sample.first().map_or(1, |record| line_of(self.text, record.at)));
        // pandas can put the headings beside the rows.
        let listed = self.member("columns").and_then(|it| items(it).ok()).unwrap_or_default();
        let keys =
            sample.iter().flat_map(|it| it.cells.iter().flatten()).flat_map(|it| it.0.clone());
        for key in listed.into_iter().map(string).chain(keys) {
            if !columns.contains_key(&key) {
                row.push(columns.len(), &key);
                columns.insert(key, columns.len());
            }
        }
        SizeLimit::Columns.check(columns.len() as u64)?;
        row.kind = RowKind::Headings;
        let mut wants_more = columns.is_empty() || take(&mut row);

        let (mut line, mut counted, is_lines) = (1, 0, matches!(self.shape, Shape::Lines));
        for (number, record) in (1..).zip(sample.into_iter().map(Ok).chain(records)) {
            let (true, Record { at, cells }) = (wants_more, record?) else { break };
            let start = offset(self.text, at).max(counted);
            line += newlines(&self.text[std::mem::replace(&mut counted, start)..start]);
            row.begin(line);
            row.record = Some(number).filter(|&it| !is_lines && u64::from(it) != line);
            for (index, (key, value)) in cells.iter().flatten().enumerate() {
                match (key.as_ref().map_or(Some(&index), |key| columns.get(key)), *value) {
                    (None, _) | (_, "null") => {}
                    (Some(&column), _)
                        if value.starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
                    {
                        row.push_number(column, value);
                    }
                    (Some(&column), _) => row.push(column, &string(value)),
                }
            }
            if cells.is_none() || !row.sort() {
                row.kind = RowKind::NotJson;
            }
            wants_more = take(&mut row);
        }
        Ok(())
    }
}

impl Tables for Json<'_> {
    fn names(&self) -> Vec<String> {
        match &self.shape {
            Shape::Keyed(tables) => tables.iter().map(|(name, _)| name.to_string()).collect(),
            Shape::Grid => vec![BY_ROWS.into(), BY_COLUMNS.into()],
            _ => vec![String::new()],
        }
    }

    fn read(
        &mut self,
        name: &str,
        take: &mut dyn FnMut(&mut Row) -> bool,
    ) -> Result<(), FileFault> {
        match &self.shape {
            Shape::Records(records) => self.emit(records.iter().copied().map(Record::new), take),
            Shape::Lines => self.emit(lines(self.text).map(Record::new), take),
            Shape::Keyed(tables) => {
                let table = tables.iter().find(|table| table.0 == name);
                let records = table.and_then(|table| items(table.1).ok()).unwrap_or_default();
                let index = self.member("index").and_then(|it| items(it).ok()).unwrap_or_default();
                let mut labels = index.into_iter();
                self.emit(records.into_iter().map(|it| Record::new(it).named(labels.next())), take)
            }
            Shape::Grid => self.emit(self.grid(name == BY_ROWS).into_iter(), take),
        }
    }

    fn are_alternatives(&self) -> bool {
        matches!(self.shape, Shape::Grid)
    }

    fn points(&self) -> Option<Vec<u64>> {
        serde_json::from_str(self.member("points")?).ok()
    }
}

/// Without the blank ones, comments and code fences.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line))
}

fn line_of(text: &str, part: &str) -> u64 {
    1 + newlines(&text[..offset(text, part)])
}

fn newlines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

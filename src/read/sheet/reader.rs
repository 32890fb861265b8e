//! From the bytes of a file to the table that holds the field, and on to the field.

use encoding_rs::UTF_8;

use super::entries::Entries;
use super::layout::Layout;
use super::sample::Sample;
use super::zones::{self, Likeness};
use super::{
    FileFault, Note, Reading, Sheet, SheetError, SheetOptions, SizeLimit, Warning, settle,
};
use crate::options::Points;
use crate::read::number::Mark;
use crate::read::question::MOST_CHOICES;
use crate::read::table::{Json, Separator, Tables, Text, Workbook};
use crate::read::{Choice, Doubt, Question};

pub fn read(bytes: &[u8], options: &SheetOptions) -> Reading {
    let mut reading = Reading::from(Err(SheetError::NoRows));
    reading.sheet = file(bytes, options, &mut reading);
    reading
}

fn file(bytes: &[u8], options: &SheetOptions, reading: &mut Reading) -> Result<Sheet, SheetError> {
    SizeLimit::File.check(bytes.len() as u64)?;
    if Workbook::recognises(bytes) {
        let mut workbook = Workbook::open(bytes)?;
        let is_named = options.worksheet.as_ref().is_some_and(|name| workbook.has(name));
        return tables(&mut workbook, is_named, None, options, reading);
    }
    let (text, encoding, is_garbled) = options.encoding.decode(bytes);
    if options.show_reading {
        reading.note_lines(&text);
    }
    let sheet = if let Some(mut json) = Json::open(&text)? {
        tables(&mut json, false, None, options, reading)
    } else {
        let mut table = Text::open(&text, options.multiline)?;
        let usual_mark = match table.separator() {
            Some(Separator::Comma) => Some(Mark::Point),
            Some(Separator::Semicolon) => Some(Mark::Comma),
            _ => None,
        };
        tables(&mut table, false, usual_mark, options, reading)
    };
    let mut sheet = sheet.map_err(|problem| match problem {
        _ if text.bytes().take(1000).filter(|&it| it == 0).count() > 3 => FileFault::NotText.into(),
        _ if text.trim_start().starts_with('<') => FileFault::Markup.into(),
        _ => problem,
    })?;
    if encoding != UTF_8 && options.encoding.stated != Some(encoding) {
        sheet.notes.insert(0, Note::Encoding(encoding.name()));
    }
    sheet.warnings.extend(is_garbled.then_some(Warning::Garbled(encoding.name())));
    Ok(sheet)
}

/// `is_named` says that the requested table exists, though it may be hidden.
fn tables(
    tables: &mut dyn Tables,
    is_named: bool,
    usual_mark: Option<Mark>,
    options: &SheetOptions,
    reading: &mut Reading,
) -> Result<Sheet, SheetError> {
    let stated = SheetOptions { points: tables.points().map(Points::Listed), ..options.clone() };
    let options = if options.points.is_some() { options } else { &stated };
    let mut names = tables.names();
    reading.preview.worksheets = if names.len() > 1 { names.clone() } else { Vec::new() };
    let name = match &options.worksheet {
        Some(name) if is_named || names.contains(name) => name.clone(),
        Some(name) => {
            names.retain(|name| !name.is_empty());
            return Err(SheetError::NoSuchTable { name: name.clone(), known: names });
        }
        None => choose(tables, &names, options)?,
    };
    reading.preview.worksheet = (names.len() > 1).then(|| name.clone());

    let sample = Sample::read(tables, &name, options)?;
    reading.preview.show(&sample.rows);
    let layout = Layout::new(&sample, usual_mark, options, &mut reading.preview)?;
    let entries = Entries::read(tables, &name, &layout, options)?;
    let mut sheet = settle::field(entries, &layout, options, &mut reading.others)?;
    if names.len() > 1 && options.worksheet.is_none() {
        sheet.notes.insert(0, Note::Table(name));
    }
    Ok(sheet)
}

/// The only table that is like a field.
fn choose(
    tables: &mut dyn Tables,
    names: &[String],
    options: &SheetOptions,
) -> Result<String, SheetError> {
    if let [only] = names {
        return Ok(only.clone());
    }
    // A grid has numbered headings whichever way it is read, if its entrants are numbered.
    let enough = if tables.are_alternatives() { Likeness::Agreeing } else { Likeness::Headed };
    let (mut best, mut chosen) = (Likeness::Unlike, Vec::new());
    for name in names {
        let likeness = zones::likeness(&Sample::read(tables, name, options)?, options);
        let likeness = if likeness >= enough { enough } else { likeness.min(Likeness::Numbers) };
        if likeness > best {
            (best, chosen) = (likeness, Vec::new());
        }
        chosen.extend((likeness == best).then_some(name));
        if best == enough && chosen.len() == MOST_CHOICES {
            break;
        }
    }
    match chosen[..] {
        [] => Err(SheetError::NoRows),
        [first, ..] if chosen.len() == 1 || best == Likeness::Unlike => Ok(first.clone()),
        _ => {
            Err(Question::new(Doubt::Table, chosen.into_iter().cloned().map(Choice::Table)).into())
        }
    }
}

//! The worksheets of an xlsx, xlsb, xls or ods workbook.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Sheets, Xlsx, XlsxError};

use super::{FileFault, Row, SizeLimit, Tables};

/// Many cells can share one long text, so each copy of it is cut to this many characters.
const CELL_CHARACTERS: usize = 300;

pub struct Workbook<'a>(Sheets<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    /// Whether `bytes` are a zip file or an OLE compound file.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
    }

    pub fn open(bytes: &'a [u8]) -> Result<Self, FileFault> {
        if let Ok(mut zip) = zip::ZipArchive::new(Cursor::new(bytes)) {
            let sizes = (0..zip.len()).map(|part| zip.by_index_raw(part).map_or(0, |it| it.size()));
            SizeLimit::Unpacked.check(sizes.fold(0, u64::saturating_add))?;
        }
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map(Self).map_err(|_| {
            match Xlsx::new(Cursor::new(bytes)) {
                Err(XlsxError::Password) => FileFault::Encrypted,
                _ => FileFault::NotAWorkbook,
            }
        })
    }

    /// Hidden ones too.
    pub fn has(&self, name: &str) -> bool {
        self.0.sheets_metadata().iter().any(|sheet| sheet.name == name)
    }
}

impl Tables for Workbook<'_> {
    fn names(&self) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter();
        let shown = sheets
            .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
        shown.map(|sheet| sheet.name.clone()).collect()
    }

    fn read(
        &mut self,
        name: &str,
        take: &mut dyn FnMut(&mut Row) -> bool,
    ) -> Result<(), FileFault> {
        let mut rows = Rows { row: Row::default(), take, wants_more: true };
        // A grid is as large as the furthest stray cell makes it, so cells are streamed if they can be.
        match &mut self.0 {
            Sheets::Xlsx(xlsx) => {
                let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
                while rows.wants_more
                    && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)?
                {
                    rows.add(cell.pos, cell.value, cell.formula.is_some())?;
                }
            }
            Sheets::Xlsb(xlsb) => {
                let mut cells = xlsb.worksheet_cells_reader(name).map_err(damaged)?;
                while rows.wants_more
                    && let Some(cell) = cells.next_cell().map_err(damaged)?
                {
                    rows.add(cell.get_position(), cell.get_value().clone(), false)?;
                }
            }
            sheets => {
                let values = sheets.worksheet_range(name).map_err(damaged)?;
                let formulas = sheets.worksheet_formula(name).map_err(damaged)?;
                let mut places: Vec<_> = used(&values).chain(used(&formulas)).collect();
                places.sort_unstable();
                places.dedup();
                for place in places {
                    let is_formula = formulas.get_value(place).is_some_and(|it| !it.is_empty());
                    rows.add(
                        place,
                        values.get_value(place).map_or(DataRef::Empty, by_ref),
                        is_formula,
                    )?;
                }
            }
        }
        rows.end_row();
        Ok(())
    }
}

fn damaged(cause: impl Display) -> FileFault {
    FileFault::BadWorkbook(cause.to_string())
}

fn used<T: calamine::CellType>(grid: &calamine::Range<T>) -> impl Iterator<Item = (u32, u32)> {
    let (top, left) = grid.start().unwrap_or_default();
    grid.used_cells().map(move |(row, column, _)| (top + row as u32, left + column as u32))
}

fn by_ref(value: &Data) -> DataRef<'_> {
    match value {
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::DateTime(moment) => DataRef::DateTime(*moment),
        Data::String(text) => DataRef::SharedString(text),
        other => DataRef::String(other.to_string()),
    }
}

/// Gathers cells, which come in reading order, into rows.
struct Rows<'a> {
    row: Row,
    take: &'a mut dyn FnMut(&mut Row) -> bool,
    wants_more: bool,
}

impl Rows<'_> {
    fn add(
        &mut self,
        place: (u32, u32),
        value: DataRef,
        is_formula: bool,
    ) -> Result<(), FileFault> {
        let (line, column) = (u64::from(place.0) + 1, place.1 as usize);
        SizeLimit::Columns.check(u64::from(place.1) + 1)?;
        if line != self.row.line {
            self.end_row();
            self.row.begin(line);
        }
        let row = &mut self.row;
        row.formulas.extend(is_formula.then_some(column));
        let cut =
            |text: &str| text.char_indices().nth(CELL_CHARACTERS).map_or(text.len(), |it| it.0);
        match value {
            DataRef::Empty => {}
            DataRef::Int(number) => row.push_number(column, number),
            // Whole numbers are much quicker to write.
            DataRef::Float(number) if number as i64 as f64 == number => {
                row.push_number(column, number as i64);
            }
            DataRef::Float(number) => row.push_number(column, number),
            DataRef::SharedString(text) => row.push(column, &text[..cut(text)]),
            DataRef::String(text) => row.push(column, &text[..cut(&text)]),
            DataRef::DateTime(moment) => {
                let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
                let date = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
                row.push(column, &date);
            }
            other => row.push(column, &Data::from(other).to_string()),
        }
        Ok(())
    }

    fn end_row(&mut self) {
        if self.wants_more && (self.row.end() > 0 || !self.row.formulas.is_empty()) {
            self.row.sort();
            self.wants_more = (self.take)(&mut self.row);
        }
    }
}

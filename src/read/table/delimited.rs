//! From delimited text to the cells of a row.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    Spaces,
}

impl Separator {
    /// Those that are less likely to stand inside a cell come first.
    pub const ALL: [Self; 5] = [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma, Self::Spaces];

    pub fn sign(self) -> char {
        match self {
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Bar => '|',
            Self::Comma => ',',
            Self::Spaces => ' ',
        }
    }
}

pub struct Splitter {
    pub separator: Separator,
    csv: Reader,
    cells: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(separator: Separator) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator.sign() as u8).build();
        Self { separator, csv, cells: vec![0; 256], ends: vec![0; 64] }
    }

    /// Reads the record that `text` begins with, and gives its length in bytes. `None` if a
    /// quotation mark is still open at the end of `text`. The first line is not blank.
    pub fn record(&mut self, line: u64, text: &str, row: &mut Row) -> Option<usize> {
        let (mut rest, mut written, mut ended) = (text.as_bytes(), 0, 0);
        // The last line may lack its end.
        let mut line_end = Some(&b"\n"[..]);
        let length = loop {
            let (outcome, read, wrote, ends) =
                self.csv.read_record(rest, &mut self.cells[written..], &mut self.ends[ended..]);
            (rest, written, ended) = (&rest[read..], written + wrote, ended + ends);
            match outcome {
                ReadRecordResult::OutputFull => self.cells.resize(2 * self.cells.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::InputEmpty => {}
                _ => break Some(text.len() - if line_end.is_some() { rest.len() } else { 0 }),
            }
            if rest.is_empty() {
                let Some(next) = line_end.take() else { break None };
                rest = next;
            }
        };
        if length.is_none() {
            self.csv.reset();
        }
        let cells = str::from_utf8(&self.cells[..written]).expect("only ASCII was taken out");
        let mut start = 0;
        let cells =
            self.ends[..ended].iter().map(|&end| &cells[std::mem::replace(&mut start, end)..end]);
        fill(row, line, self.separator, text, cells);
        length
    }

    /// Reads one line by itself. If a quotation mark stays open, all of them are taken as they
    /// stand, and the result is false.
    pub fn line(&mut self, line: u64, text: &str, row: &mut Row) -> bool {
        let is_closed = self.record(line, text, row).is_some();
        if !is_closed {
            fill(row, line, self.separator, text, text.split(self.separator.sign()));
        }
        is_closed
    }
}

#[inline]
fn fill<'a>(
    row: &mut Row,
    line: u64,
    separator: Separator,
    text: &str,
    cells: impl Iterator<Item = &'a str>,
) {
    row.begin(line);
    let has_border = separator == Separator::Bar && text.trim_start().starts_with('|');
    let cells = cells.filter(|cell| separator != Separator::Spaces || !cell.is_empty());
    let mut width = 0;
    for cell in cells.skip(has_border.into()) {
        row.push(width, cell);
        width += 1;
    }
    row.width = Some(width - usize::from(has_border && row.end() < width));
}

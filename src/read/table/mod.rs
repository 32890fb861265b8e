//! Rows of cells out of delimited text, JSON and workbooks, and what their headings say.

mod delimited;
mod dialect;
mod heading;
mod json;
mod record;
mod row;
mod workbook;

pub use delimited::{Separator, Splitter};
pub use dialect::Text;
pub use heading::{Heading, families, is_consecutive, series};
pub use json::Json;
pub use record::{Members, cause as json_cause};
pub use row::{Cell, Row, RowKind};
pub use workbook::Workbook;

/// A file that holds one table or more.
pub trait Tables {
    /// The name of each table that a user would see. A lone table of text has the empty name.
    fn names(&self) -> Vec<String>;

    /// Hands `take` the rows of a table for as long as it returns true. It may swap a row for
    /// another, whose memory is then used again. Unless the table exists, there are no rows.
    fn read(&mut self, name: &str, take: &mut dyn FnMut(&mut Row) -> bool)
    -> Result<(), FileFault>;

    /// Whether the tables are ways to read the same cells, of which at most one is meant.
    fn are_alternatives(&self) -> bool {
        false
    }

    /// The points, if the file states them beside its tables.
    fn points(&self) -> Option<Vec<u64>> {
        None
    }
}

/// Why a file gives no rows, or no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// It has NUL bytes, as a picture has, or UTF-16 without a byte-order mark.
    NotText,
    /// HTML or XML, which some sites send under the name of a workbook.
    Markup,
    NotAWorkbook,
    Encrypted,
    /// The cause is the library's own message.
    BadWorkbook(String),
    UnclosedQuote {
        line: u64,
    },
    BadJson {
        line: u64,
        cause: String,
    },
    TooLarge(SizeLimit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeLimit {
    /// Room for the largest field, with names and comments.
    File,
    /// A line of text, or an entry of JSON.
    Line,
    Unpacked,
    Columns,
}

impl SizeLimit {
    /// In bytes, or for [`Self::Columns`] in columns.
    pub const fn most(self) -> u64 {
        match self {
            Self::File => 768 << 20,
            Self::Line => 16 << 20,
            Self::Unpacked => 1024 << 20,
            Self::Columns => 1 << 14,
        }
    }

    pub fn check(self, size: u64) -> Result<(), FileFault> {
        if size > self.most() { Err(FileFault::TooLarge(self)) } else { Ok(()) }
    }
}

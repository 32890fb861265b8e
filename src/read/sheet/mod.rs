//! A field of entries, read from a table.
//!
//! The first rows settle the `layout`: the `sample` shows the headings, and from them and the
//! totals come the `zones` and the other `columns`. Then `entries` takes every row, and `settle`
//! finds the `budget` and the `points`, and leaves out the rows that do not fit. `pool` makes one
//! field of several files, and tells entrants apart by their `identity`.

mod address;
mod budget;
mod columns;
mod edges;
mod entries;
mod identity;
mod layout;
mod options;
mod outcome;
mod points;
mod pool;
mod reader;
mod reading;
mod sample;
mod settle;
mod tally;
mod time;
mod weights;
mod zones;

pub use super::table::{FileFault, SizeLimit};
pub use options::{Keep, SheetOptions};
pub use outcome::{Entrant, Fault, Note, Sheet, SheetError, Skipped, Warning};
pub use points::ask_for_points;
pub use pool::{File, Pool, PoolError};
pub use reader::read;
pub use reading::{Preview, PreviewRow, Reading, Reason};
pub use weights::without_noise;

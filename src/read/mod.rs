//! From bytes to validated games.
//!
//! Whatever changes a figure comes from a format's specification, from a statement such as a flag
//! or a heading in [`vocabulary`], or from arithmetic that leaves one reading. Anything else is a
//! [`Question`].
//!
//! `table` turns text and workbooks into rows. `sheet` makes a field of them, and `cases` the cases
//! of either game.

mod cases;
pub mod number;
mod position;
mod question;
mod role;
pub mod sheet;
mod table;
pub mod text;
pub mod vocabulary;

pub use cases::*;
pub use position::{Located, Position};
pub use question::{Choice, Doubt, Question};
pub use role::Role;

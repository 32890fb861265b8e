//! Cases in JSON: one object, an array of them, or JSON Lines.

mod object;
mod objects;

pub use object::{Object, Value};
pub use objects::Objects;

use crate::read::text::{is_blank, is_comment};

/// Whether an input that begins with `text` is JSON, or `None` if it is too early to say.
pub fn starts(text: &str) -> Option<bool> {
    let lines = text.lines().map(|line| line.trim_start_matches(is_blank));
    // A commented line with a list on it is a pasted case, not a remark about JSON.
    let content =
        lines.skip_while(|line| line.is_empty() || (is_comment(line) && !line.contains('[')));
    let mut marks = content.flat_map(str::chars).filter(|&c| !is_blank(c));
    let mut first = marks.next()?;
    if first == '[' {
        first = marks.next()?;
    }
    Some(first == '{' && matches!(marks.next()?, '"' | '}'))
}

//! Places in the input.

/// Lines and characters count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

/// A fault or a warning, and the place that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<T> {
    pub at: Position,
    pub what: T,
}

impl Position {
    pub const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub fn has<T>(self, what: T) -> Located<T> {
        Located { at: self, what }
    }

    /// The position that follows `text`, if `text` starts here.
    #[inline]
    pub(super) fn after(self, text: &str) -> Self {
        text.chars().fold(self, |at, character| match character {
            '\n' => Self::start_of(at.line + 1),
            _ => Self { column: at.column + 1, ..at },
        })
    }
}

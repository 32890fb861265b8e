//! How a command ends.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use crate::report::words::Lang;

/// The outcome of a run. Where several apply, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered,
    NotPassed,
    Unproved,
    BadInput,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::NotPassed => 1,
            Self::BadInput => 2,
            Self::Unproved => 3,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.code().into()
    }
}

/// What ends a command early.
#[derive(Debug)]
pub enum CommandError {
    /// Bad input or usage, worded for the user.
    Refused(String),
    /// Standard output could not be written. `?` makes this of any I/O error, so errors about
    /// files go through [`CommandError::reading`], or are worded where they arise.
    Output(io::Error),
}

impl CommandError {
    pub fn reading(lang: Lang, path: &Path, error: &io::Error) -> Self {
        Self::Refused(lang.cannot_read(path.display(), &lang.io_error(error)))
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

//! `outplay tournament`

use std::path::PathBuf;

use clap::Args;

use super::answer::{AnswerFlags, Answering};
use crate::cli::flags::Flags;
use crate::cli::status::{CommandError, Status};
use crate::jobs::CaseOptions;
use crate::read::TournamentFormat;
use crate::report::words::Lang;

/// Find whether Jiwoo can take the tournament (Baekjoon 16986, 인싸들의 가위바위보)
#[derive(Args, Debug)]
#[command(before_help = "\
Examples:
  outplay tournament input.txt --explain
  outplay cases tournament --random 5 | outplay tournament")]
pub struct Tournament {
    /// Cases as the judge's text or JSON [default: standard input]
    file: Option<PathBuf>,

    #[command(flatten)]
    flags: Flags<CaseOptions>,

    #[command(flatten)]
    output: AnswerFlags,
}

impl Tournament {
    pub fn run(self, lang: Lang) -> Result<Status, CommandError> {
        let answering =
            Answering { flags: &self.output, cases: &self.flags, any_best: false, lang };
        answering.all(self.file.as_deref(), TournamentFormat::default())
    }
}

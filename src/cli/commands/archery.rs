//! `outplay archery`

use std::path::PathBuf;

use clap::Args;

use super::answer::{AnswerFlags, Answering};
use crate::archery::Contest;
use crate::cli::flags::{Flags, List};
use crate::cli::status::{CommandError, Status};
use crate::jobs::ArcheryOptions;
use crate::read::case_rules;
use crate::report::words::Lang;

/// Find the allocation of arrows with the largest margin (Programmers 92342, 양궁대회)
#[derive(Args, Debug)]
#[command(before_help = "\
Examples:
  outplay archery --arrows 5 --opponent 2,1,1,1,0,0,0,0,0,0,0 --explain
  outplay archery cases.txt --html cases.html")]
pub struct Archery {
    /// Cases as text, spreadsheet rows or JSON [default: standard input]
    #[arg(conflicts_with = "opponent")]
    file: Option<PathBuf>,

    /// The arrows to place, for one case on the command line
    #[arg(long, value_name = "N", requires = "opponent")]
    arrows: Option<u64>,

    /// The opponent's arrows in each zone, such as 2,1,1
    #[arg(long, value_name = "LIST", requires = "arrows", conflicts_with_all = ["columns", "show_reading"])]
    opponent: Option<List>,

    #[command(flatten)]
    flags: Flags<ArcheryOptions>,

    #[command(flatten)]
    output: AnswerFlags,
}

impl Archery {
    pub fn run(self, lang: Lang) -> Result<Status, CommandError> {
        let ArcheryOptions { points, ties, any_best, cases, .. } = &*self.flags;
        let answering = Answering { flags: &self.output, cases, any_best: *any_best, lang };
        let refused = |fault| CommandError::Refused(lang.case_fault(&fault));
        let (Some(arrows), Some(List(opponent))) = (self.arrows, &self.opponent) else {
            return answering.all(self.file.as_deref(), self.flags.format().map_err(refused)?);
        };
        let rules = case_rules(points.as_ref(), opponent.len(), *ties).map_err(refused)?;
        let contest = Contest::new(rules, arrows, opponent);
        answering.one(contest.map_err(|error| CommandError::Refused(lang.refusal(&error)))?)
    }
}

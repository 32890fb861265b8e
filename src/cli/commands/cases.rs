//! `outplay cases`

use std::io::{self, BufWriter, Write};

use clap::{ArgGroup, Args};

use crate::cli::status::{CommandError, Status};
use crate::cli::terminal;
use crate::jobs::check::Plans;
use crate::judge;
use crate::judge::Game;
use crate::judge::generate::{self, Random};
use crate::report::check::grouped;
use crate::report::words::Lang;

/// Print inputs that are legal for the judge
#[derive(Args, Debug)]
#[command(group = ArgGroup::new("which").required(true), before_help = "\
Examples:
  outplay cases archery --all | outplay archery
  outplay cases tournament --random 100 --seed 7
  outplay cases archery --revealing 20 --answers")]
pub struct Cases {
    game: Game,

    /// Every archery input, by n and then by info
    #[arg(long, group = "which")]
    all: bool,

    /// This many random inputs
    #[arg(long, value_name = "COUNT", group = "which")]
    random: Option<u64>,

    /// This many of the inputs that expose the most mistakes, best first
    #[arg(long, value_name = "COUNT", group = "which")]
    revealing: Option<usize>,

    /// Follow each input of --revealing with its right answer
    #[arg(long, conflicts_with_all = ["all", "random"])]
    answers: bool,

    /// The same seed always gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "all")]
    seed: u64,
}

impl Cases {
    pub fn run(self, lang: Lang) -> Result<Status, CommandError> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if let Some(count) = self.revealing {
            return self.print_revealing(count, out, lang);
        }
        let mut random = Random::new(self.seed);
        match (self.game, self.random) {
            (Game::Archery, None) => generate::all_archery()
                .try_for_each(|contest| writeln!(out, "{}", judge::archery_case(&contest)))?,
            (Game::Archery, Some(count)) => (0..count)
                .try_for_each(|_| writeln!(out, "{}", judge::archery_case(&random.archery())))?,
            (Game::Tournament, Some(count)) => (0..count).try_for_each(|_| {
                write!(out, "{}", judge::tournament_case(&random.tournament()))
            })?,
            (Game::Tournament, None) => {
                return Err(CommandError::Refused(lang.too_many_tournaments()));
            }
        }
        out.flush()?;
        Ok(Status::Answered)
    }

    fn print_revealing(
        &self,
        count: usize,
        mut out: impl Write,
        lang: Lang,
    ) -> Result<Status, CommandError> {
        let mut printed = 0;
        for case in Plans::new(self.seed).revealing(self.game, self.answers).take(count) {
            writeln!(out, "{case}")?;
            printed += 1;
        }
        out.flush()?;
        if printed < count {
            terminal::note(lang, &lang.no_more_cases(&grouped(printed)));
        }
        Ok(Status::Answered)
    }
}

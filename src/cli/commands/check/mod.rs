//! `outplay check`

mod checker;
mod gather;
mod round;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use self::checker::Checker;
use self::gather::{Gathered, Places};
use self::round::{Outputs, Rounds};
use crate::check::trial::{Extent, Settings};
use crate::cli::options::{Threads, seconds};
use crate::cli::output::OutputOptions;
use crate::cli::runner::split_command;
use crate::cli::status::{Failure, Status};
use crate::cli::terminal;
use crate::jobs::check::Plans;
use crate::judge::Game;
use crate::report::output_kind::OutputKind;
use crate::report::words::Lang;

/// Find the smallest input on which your solution is wrong, and why
///
/// This runs the solution with your own rights. It is no sandbox.
#[derive(Args, Debug)]
#[command(before_help = "\
Examples:
  outplay check solution.py
  outplay check Main.java --budget 30 --save input.txt
  outplay check study/ --html study.html
  outplay check main.rb --run 'ruby {}'")]
pub struct Check {
    /// Source code as you would submit it, Markdown posts, notebooks, or folders of them
    #[arg(value_name = "PATH", required_unless_present = "run")]
    paths: Vec<PathBuf>,

    /// Check again on every save, the last failing input first
    #[arg(long, requires = "paths")]
    watch: bool,

    /// The problem that it solves [default: recognised; in a folder, what a path or signature states]
    #[arg(long)]
    game: Option<Game>,

    /// Run all 352,715 archery inputs, however long it takes
    #[arg(long)]
    all: bool,

    /// Start no new case after this long, even an essential one [default: the essential cases, and more for up to 10 s]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,

    /// Call the solution slow if one case takes longer
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    time_limit: Duration,

    /// Fail a solution that goes over the judge's time or memory for its language
    #[arg(long)]
    judge_limits: bool,

    /// Chooses the random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Run the cases in this file first
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,

    /// Refuse a case of --cases that is outside the judge's limits, rather than leave it out
    #[arg(long)]
    strict: bool,

    /// Run this for each case, with the judge's text on standard input; {} stands for PATH
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,

    #[command(flatten)]
    threads: Threads,

    /// Write the failing input to this file
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save: Option<PathBuf>,

    /// Also draw the result on a self-contained web page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,

    #[command(flatten)]
    output: OutputOptions,

    /// Print one line of JSON for each solution
    #[arg(long, help_heading = "Output")]
    json: bool,
}

impl Check {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        let places = Places { paths: &self.paths, command: self.run.as_deref(), game: self.game };
        let look = || watch::snapshot(&places, lang);
        let mut seen = self.watch.then(look);
        let gathered = places.gather(lang);
        let outputs = self.outputs(&places, gathered.as_ref().ok(), lang)?;
        let mut rounds = Rounds::new(self.checker(lang), outputs);
        let mut result = rounds.run(&gathered?);
        while let Some(before) = &mut seen {
            match result {
                Err(Failure::Refused(why)) => terminal::error(lang, &why),
                other => _ = other?,
            }
            terminal::note(lang, &lang.watching());
            // Saving the page or the failing input into the folder is no change to any solution.
            let gathered = loop {
                *before = watch::next_change(before, look);
                match places.gather(lang) {
                    Ok(gathered) if rounds.has_checked(&gathered) => {}
                    gathered => break gathered,
                }
            };
            result = gathered.and_then(|gathered| rounds.run(&gathered));
        }
        result
    }

    fn checker(&self, lang: Lang) -> Checker<'_> {
        let Self { all, budget, time_limit, judge_limits, game, strict, .. } = *self;
        let extent = if all { Extent::All } else { budget.map_or(Extent::Usual, Extent::Budget) };
        Checker {
            settings: Settings { extent, time_limit, judge_limits },
            plans: Plans::new(self.seed),
            game,
            cases: self.cases.as_deref(),
            strict,
            threads: self.threads.count(),
            lang,
        }
    }

    fn outputs(
        &self,
        places: &Places,
        gathered: Option<&Gathered>,
        lang: Lang,
    ) -> Result<Outputs, Failure> {
        // Any word of the command may name the solution.
        let words = self.run.as_deref().and_then(split_command);
        let mut taken: Vec<&Path> = words.iter().flatten().map(Path::new).collect();
        taken.extend(self.paths.iter().chain(&self.cases).map(PathBuf::as_path));
        taken.extend(gathered.into_iter().flat_map(Gathered::inputs));
        let case =
            gathered.map_or(OutputKind::Case(Game::ALL.into()), |it| it.case_kind(self.game));
        let save = self.output.claim("--save", self.save.as_deref(), case, &taken, lang)?;
        taken.extend(self.save.as_deref());
        let page =
            self.output.claim("--html", self.html.as_deref(), OutputKind::Page, &taken, lang)?;
        Ok(Outputs { json: self.json, is_group: places.is_group(), save, page })
    }
}

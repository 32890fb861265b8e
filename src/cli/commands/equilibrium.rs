//! `outplay equilibrium`: the play that cannot be exploited.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::archery::Goal;
use crate::cli::options::{List, Points, SearchOptions, TieRule, decimal};
use crate::cli::output::{self, IgnoreClosedPipe, OutputOptions};
use crate::cli::status::{Failure, Status};
use crate::cli::{interrupt, terminal};
use crate::jobs::equilibrium::{self, Findings, Request};
use crate::read::ZonePoints;
use crate::report::output_kind::OutputKind;
use crate::report::words::Lang;
use crate::report::{equilibrium as report, html};

const EXAMPLES: &str = "\
Examples:
  outplay equilibrium --arrows 10
  outplay equilibrium --points 1..10 --arrows 100 --save riddler.csv
  outplay equilibrium --points 1,1,1 --arrows 10 --opponent-arrows 8 --goal wins --sample 3";

/// Find the random strategy that no opponent can exploit, when both sides choose at once
#[derive(Args, Debug)]
#[command(before_help = EXAMPLES)]
pub struct Equilibrium {
    /// Your budget, all of which is spent
    #[arg(long, value_name = "N")]
    arrows: u64,

    /// The opponent's budget [default: the same as yours]
    #[arg(long, value_name = "M")]
    opponent_arrows: Option<u64>,

    /// The points of each zone, such as 3,2,1 or 1..10 [default: 10..0]
    #[arg(long, value_name = "LIST")]
    points: Option<Points>,

    /// What you want more of, and the opponent less
    #[arg(long, default_value = "margin")]
    goal: Payoff,

    /// Who takes a zone with equal counts [default: split with --points, and otherwise opponent]
    #[arg(long, value_name = "RULE", help_heading = "Contest rules")]
    ties: Option<TieRule>,

    /// The most that anyone may put in each zone; one number stands for all
    #[arg(long, value_name = "LIST", help_heading = "Contest rules")]
    cap: Option<List>,

    /// How many more it takes to win each zone; one number stands for all
    #[arg(long, value_name = "LIST", help_heading = "Contest rules")]
    lead: Option<List>,

    /// Print this many allocations drawn from your strategy, in place of the report
    #[arg(long, value_name = "COUNT", help_heading = "Output")]
    sample: Option<usize>,

    /// The random seed of --sample [default: a new one each time]
    #[arg(long, value_name = "N", help_heading = "Output")]
    seed: Option<u64>,

    /// Also write your strategy as CSV, for `field --weights probability`
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save: Option<PathBuf>,

    /// Also draw both strategies on a self-contained web page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,

    #[command(flatten)]
    output: OutputOptions,

    /// Print one line of JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// How far apart proved bounds may be [default: a millionth of all the points, or of a win]
    #[arg(long, value_name = "X", value_parser = decimal, allow_negative_numbers = true, help_heading = "Search")]
    tolerance: Option<f64>,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Payoff {
    /// Your points less the opponent's, on average
    Margin,
    /// The chance of winning the war, with a draw counting half
    Wins,
}

impl Equilibrium {
    pub fn run(&self, lang: Lang) -> Result<Status, Failure> {
        let (save, html) = (self.save.as_deref(), self.html.as_deref());
        let table = self.output.claim("--save", save, OutputKind::Strategy, &[], lang)?;
        let page = self.output.claim("--html", html, OutputKind::Page, save.as_slice(), lang)?;
        let search =
            || equilibrium::examine(&self.request(), &terminal::watch(self.search.limits(), lang));
        let findings = interrupt::cancelling(search)
            .map_err(|refusal| Failure::Refused(lang.equilibrium_refusal(&refusal)))?;

        let out = anstream::stdout().lock();
        if table.is_none() && page.is_none() {
            self.print(&findings, out, lang)?;
        } else {
            self.print(&findings, IgnoreClosedPipe(out), lang)?;
        }
        let limit = findings.equilibrium.stopped_by();
        if let Some(limit) = limit {
            terminal::warning(lang, &lang.stopped_by(limit));
        }
        // Ctrl-C may mean "not that", even where the proof came before the search noticed it.
        let is_cut_short = limit.is_some() || interrupt::has_come();
        if let Some(mut table) = table {
            let flags = report::field_flags(&findings);
            let done = lang.strategy_written(table.path().display(), &flags);
            output::save(&mut table, &report::csv(&findings), is_cut_short, &done, lang)?;
        }
        if let Some(mut page) = page {
            output::save_page(&mut page, &html::equilibrium::page(&findings, lang), is_cut_short)?;
        }
        Ok(if is_cut_short { Status::Unproved } else { Status::Answered })
    }

    fn request(&self) -> Request {
        Request {
            points: self.points.clone().map_or(ZonePoints::Judge, Into::into),
            arrows: self.arrows,
            opponent_arrows: self.opponent_arrows,
            goal: match self.goal {
                Payoff::Margin => Goal::Margin,
                Payoff::Wins => Goal::Wins,
            },
            ties: self.ties.map(Into::into),
            caps: self.cap.clone().map(|List(caps)| caps),
            leads: self.lead.clone().map(|List(leads)| leads),
            tolerance: self.tolerance,
            sample: self.sample,
            seed: self.seed,
        }
    }

    fn print(&self, findings: &Findings, out: impl Write, lang: Lang) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        if self.json {
            report::write_json(&mut out, findings)?;
        } else if findings.sample.is_some() {
            report::notes_on_draws(findings, lang).iter().for_each(|it| terminal::note(lang, it));
            report::write_draws(&mut out, findings)?;
        } else {
            out.write_all(report::text(findings, lang).as_bytes())?;
        }
        out.flush()
    }
}

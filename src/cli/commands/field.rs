//! `outplay field`: the best allocation against a spreadsheet of opponents.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;

use crate::Limits;
use crate::cli::options::{GoalName, List, SearchOptions};
use crate::cli::output::{self, IgnoreClosedPipe, OutputFile, OutputOptions};
use crate::cli::sheet::{SheetOptions, show_reading};
use crate::cli::status::{Failure, Status};
use crate::cli::{interrupt, terminal};
use crate::jobs::field::{self, Findings, Request};
use crate::report::field::{self as report, Extras};
use crate::report::html;
use crate::report::output_kind::OutputKind;
use crate::report::words::Lang;

const EXAMPLES: &str = "\
Examples:
  outplay field examples/castles.csv --explain
  outplay field examples/castles.csv --try 2,4,6,8,10,14,16,20,10,10
  outplay field examples/castles.csv --standings --csv standings.csv";

/// Find the best allocation against a whole field of opponents
#[derive(Args, Debug)]
#[command(before_help = EXAMPLES)]
pub struct Field {
    #[command(flatten)]
    sheet: SheetOptions,

    /// What to maximise, and to rank by
    #[arg(long, default_value = "wins")]
    goal: GoalName,

    /// Score and rank this allocation instead of searching; repeat it to compare several
    #[arg(long = "try", value_name = "LIST")]
    tried: Vec<List>,

    /// Rank the entries in a round robin instead of searching
    #[arg(long)]
    standings: bool,

    /// Find the best and other strong allocations, N in all, each unlike the rest
    #[arg(long, value_name = "N", help_heading = "Next time")]
    top: Option<usize>,

    /// Aim at new entries from the same crowd, not at these; nothing is proved
    #[arg(long, help_heading = "Next time")]
    robust: bool,

    /// The random seed of --robust [default: 0]
    #[arg(long, value_name = "N", help_heading = "Next time")]
    seed: Option<u64>,

    /// Show, zone by zone, how much of the field the allocation beats
    #[arg(long, help_heading = "Output")]
    explain: bool,

    /// Also draw the best allocation and the standings on a self-contained web page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,

    /// Also write the standings to a file for a spreadsheet
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    csv: Option<PathBuf>,

    #[command(flatten)]
    output: OutputOptions,

    /// Print one line of JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    search: SearchOptions,

    /// Skip the tie-break: stop once the best value is proved, with any allocation that reaches it
    #[arg(long, help_heading = "Search")]
    any_best: bool,
}

impl Field {
    pub fn run(&self, lang: Lang) -> Result<Status, Failure> {
        let request = self.request(lang);
        request.check().map_err(|conflict| Failure::Refused(lang.conflict(conflict)))?;
        let mut paths = self.sheet.paths();
        let page =
            self.output.claim("--html", self.html.as_deref(), OutputKind::Page, &paths, lang)?;
        paths.extend(self.html.as_deref());
        let table =
            self.output.claim("--csv", self.csv.as_deref(), OutputKind::Standings, &paths, lang)?;

        let pool = self.sheet.read(lang)?;
        if self.sheet.shows_reading() {
            show_reading(&pool, self.json, lang)?;
            return self.sheet.accept(&pool, self.json, lang).map(|()| Status::Answered);
        }
        self.sheet.accept(&pool, self.json, lang)?;
        let mut findings = self
            .search(lang, |limits| field::examine(&pool, &request, limits))
            .map_err(|refusal| Failure::Refused(lang.field_refusal(&refusal)))?;
        let out = anstream::stdout().lock();
        if page.is_none() && table.is_none() {
            self.print(&findings, out, lang)?;
            return Ok(warn_of_limits(&findings, lang));
        }
        // What the files need may take long, so what was asked for is printed first.
        self.print(&findings, IgnoreClosedPipe(out), lang)?;
        self.write_files(&mut findings, page, table, lang)
    }

    fn request(&self, lang: Lang) -> Request {
        Request {
            reading: self.sheet.request(lang),
            goal: self.goal.into(),
            tried: self.tried.iter().map(|List(allocation)| allocation.clone()).collect(),
            top: self.top,
            any_best: self.any_best,
            robust: self.robust,
            seed: self.seed,
            standings: self.standings,
        }
    }

    /// Runs `search` within the flags' limits, with its progress shown.
    fn search<T>(&self, lang: Lang, search: impl FnOnce(&Limits) -> T) -> T {
        interrupt::cancelling(|| search(&terminal::watch(self.search.limits(), lang)))
    }

    fn print(&self, findings: &Findings, out: impl Write, lang: Lang) -> io::Result<()> {
        let (mut out, extras) =
            (BufWriter::new(out), Extras { zones: self.explain, standings: self.standings });
        if self.json {
            report::write_json(&mut out, findings, extras, lang)?;
        } else {
            out.write_all(report::text(findings, extras, lang).as_bytes())?;
        }
        out.flush()
    }

    fn write_files(
        &self,
        findings: &mut Findings,
        page: Option<OutputFile>,
        table: Option<OutputFile>,
        lang: Lang,
    ) -> Result<Status, Failure> {
        if !interrupt::has_come() {
            self.search(lang, |limits| match page {
                Some(_) => findings.complete(limits),
                None => _ = findings.play_round_robin(limits),
            });
        }
        let status = warn_of_limits(findings, lang);
        if interrupt::has_come() {
            for file in page.iter().chain(&table) {
                terminal::note(lang, &lang.page_interrupted(file.path().display()));
            }
            return Ok(Status::Unproved);
        }
        // A robust search owes no proof, but a limit cuts it short all the same.
        let is_cut_short = !report::limits_met(findings, lang).is_empty();
        if let Some(mut page) = page {
            let names: Vec<_> = self.sheet.paths().into_iter().map(html::file_name).collect();
            let subject = (!names.is_empty()).then(|| names.join(", "));
            output::save_page(
                &mut page,
                &html::field::page(findings, subject, lang),
                is_cut_short,
            )?;
        }
        if let Some(mut table) = table {
            let done = lang.standings_written(table.path().display());
            match report::csv(findings, lang) {
                Some(text) => output::save(&mut table, &text, is_cut_short, &done, lang)?,
                None => terminal::note(lang, &lang.standings_not_written(table.path().display())),
            }
        }
        Ok(status)
    }
}

fn warn_of_limits(findings: &Findings, lang: Lang) -> Status {
    report::limits_met(findings, lang).iter().for_each(|warning| terminal::warning(lang, warning));
    if findings.is_cut_short() { Status::Unproved } else { Status::Answered }
}

//! `outplay field`: the best allocation against a spreadsheet of opponents.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::Limits;
use crate::cli::flags::{self, Flags};
use crate::cli::output::{self, IgnoreClosedPipe, OutputFile};
use crate::cli::status::{CommandError, Status};
use crate::cli::{interrupt, sheet, terminal};
use crate::jobs::field::{self, FieldOptions, Findings};
use crate::options::ContestRules;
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
#[command(before_help = EXAMPLES, mut_arg("csv", |csv| csv.conflicts_with("show_reading")))]
pub struct Field {
    /// The entries, one a row, as CSV, JSON or a workbook. Several files are pooled [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    flags: Flags<FieldOptions>,

    /// Also draw the best allocation and the standings on a self-contained web page
    #[arg(long, value_name = "FILE", conflicts_with = "show_reading", help_heading = "Output")]
    html: Option<PathBuf>,

    /// Print one line of JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
}

impl Field {
    pub fn run(mut self, lang: Lang) -> Result<Status, CommandError> {
        self.flags.options.reading.encoding = lang.hinted(self.flags.reading.encoding);
        let options @ FieldOptions { reading, output, csv, .. } = &*self.flags;
        options.check().map_err(|conflict| CommandError::Refused(lang.conflict(conflict)))?;
        let mut paths = self.paths();
        let page = output.claim("--html", self.html.as_deref(), OutputKind::Page, &paths, lang)?;
        paths.extend(self.html.as_deref());
        let table = output.claim("--csv", csv.as_deref(), OutputKind::Standings, &paths, lang)?;

        let pool = sheet::read(&self.files, reading, lang)?;
        if reading.show_reading {
            sheet::show_reading(&pool, self.json, lang)?;
        }
        sheet::accept(&pool, reading.strict, self.json, lang)?;
        if !self.flags.is_given(ContestRules::ties) {
            terminal::note(lang, &lang.ties_are_split());
        }
        if reading.show_reading {
            return Ok(Status::Answered);
        }
        let mut findings = self
            .search(lang, |limits| field::examine(&pool, options, limits))
            .map_err(|refusal| CommandError::Refused(lang.field_refusal(&refusal)))?;
        let out = anstream::stdout().lock();
        if page.is_none() && table.is_none() {
            self.print(&findings, out, lang)?;
            return Ok(warn_of_limits(&findings, lang));
        }
        // What the files need may take long, so what was asked for is printed first.
        self.print(&findings, IgnoreClosedPipe(out), lang)?;
        self.write_files(&mut findings, page, table, lang)
    }

    /// Those that are not standard input.
    fn paths(&self) -> Vec<&Path> {
        self.files.iter().map(PathBuf::as_path).filter(|&path| path != Path::new("-")).collect()
    }

    /// Runs `search` within the flags' limits, with its progress shown.
    fn search<T>(&self, lang: Lang, search: impl FnOnce(&Limits) -> T) -> T {
        interrupt::cancelling(|| search(&terminal::watch(flags::limits(&self.flags.search), lang)))
    }

    fn print(&self, findings: &Findings, out: impl Write, lang: Lang) -> io::Result<()> {
        let (mut out, extras) = (
            BufWriter::new(out),
            Extras { zones: self.flags.explain, standings: self.flags.standings },
        );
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
    ) -> Result<Status, CommandError> {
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
            let names: Vec<_> = self.paths().into_iter().map(html::file_name).collect();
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

//! `outplay field`: the best allocation against a spreadsheet of opponents.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use outplay::Limits;
use outplay::archery::{self, Goal, Record, Ties};

use crate::input::sheet::{self, Request, Sheet};
use crate::options::{List, SearchOptions, TieRule};
use crate::output::{OutputFile, Unheeded};
use crate::report::field::{Findings, Play};
use crate::report::html;
use crate::status::{Failure, Status};
use crate::terminal::{self, printable};
use crate::words::Lang;

/// Room for the largest field, with names and comments.
const LARGEST_FILE_MIB: u64 = 768;

/// The invalid rows that get a message each.
const MOST_WARNINGS: usize = 100;

const EXAMPLE: &str = "\
Example:
  outplay field examples/castles.csv --explain
  outplay field examples/castles.csv --try 2,4,6,8,10,14,16,20,10,10";

/// Find the best allocation against a whole field of opponents
#[derive(Args, Debug)]
#[command(before_help = EXAMPLE)]
pub struct Field {
    /// The entries, one a row, as CSV or xlsx [default: standard input]
    file: Option<PathBuf>,

    /// What to maximise, and to rank by
    #[arg(long, default_value = "wins")]
    goal: Aim,

    /// Your own budget [default: the most common total of a row]
    #[arg(long, value_name = "N")]
    arrows: Option<u64>,

    /// The points of each zone, such as 1..10 [default: from the headings]
    #[arg(long, value_name = "LIST")]
    points: Option<List>,

    /// Who takes a zone with equal counts [default: split]
    #[arg(long)]
    ties: Option<TieRule>,

    /// Score and rank this allocation instead of searching
    #[arg(long = "try", value_name = "LIST")]
    tried: Option<List>,

    /// Rank the entries in a round robin instead of searching
    #[arg(long)]
    standings: bool,

    /// The columns that hold the zones, counted from 1, such as 3..12 [default: inferred]
    #[arg(long, value_name = "LIST", help_heading = "Input")]
    columns: Option<List>,

    /// The worksheet of an xlsx file [default: the first that holds entries]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    sheet: Option<String>,

    /// Keep rows whose only fault is their total
    #[arg(long, help_heading = "Input")]
    any_total: bool,

    /// Refuse a file that would get a warning
    #[arg(long, help_heading = "Input")]
    strict: bool,

    /// Show, zone by zone, how much of the field the allocation beats
    #[arg(long, help_heading = "Output")]
    explain: bool,

    /// Also draw the best allocation and the standings on a self-contained web page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,

    /// Print one line of JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Aim {
    /// Wars won, with a drawn war counting half
    Wins,
    /// The sum of the margins of all wars
    Margin,
}

impl Field {
    pub fn run(&self, lang: Lang) -> Result<Status, Failure> {
        let page = OutputFile::claim("--html", self.html.as_deref(), self.path().as_slice(), lang)?;
        let sheet = read_sheet(self, lang)?;
        let (mut findings, status) = examine(&sheet, self, lang)?;
        let unasked = findings.standings.take_if(|_| !self.standings);
        let Some(page) = page else {
            self.print(&findings, anstream::stdout().lock(), lang)?;
            return Ok(status);
        };
        self.print(&findings, Unheeded(anstream::stdout().lock()), lang)?;
        findings.standings = findings.standings.or(unasked);
        Ok(status.max(self.draw(findings, &page, lang)?))
    }

    /// `None` for standard input.
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    fn print(&self, findings: &Findings, out: impl Write, lang: Lang) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        if self.json {
            findings.write_json(&mut out, lang, self.explain)?;
        } else {
            findings.write_text(&mut out, lang, self.explain)?;
        }
        out.flush()
    }

    /// A page has both the search and the standings, so this runs whichever is still missing.
    fn draw(
        &self,
        mut findings: Findings,
        page: &OutputFile,
        lang: Lang,
    ) -> Result<Status, Failure> {
        let (field, limits) = (&findings.sheet.field, self.search.limits());
        let (best, unfinished) =
            match findings.play.take_if(|play| matches!(play, Play::Searched(_))) {
                Some(best) => {
                    findings.standings = field.standings_within(&limits).ok();
                    (best, findings.standings.is_none().then(|| lang.standings_unfinished()))
                }
                None => search(field, findings.goal, limits, lang),
            };
        let status = warn_of(unfinished, lang);
        let subject = self.path().map(html::file_name);
        page.write_page(&html::field::page(&findings, &best, subject, lang))?;
        Ok(status)
    }
}

fn examine<'a>(
    sheet: &'a Sheet,
    options: &Field,
    lang: Lang,
) -> Result<(Findings<'a>, Status), Failure> {
    let goal = match options.goal {
        Aim::Wins => Goal::Wins,
        Aim::Margin => Goal::Margin,
    };
    let (field, limits) = (&sheet.field, options.search.limits());
    let (play, standings, unfinished) = if options.standings || options.tried.is_some() {
        let tried = options.tried.as_ref().map(|List(allocation)| allocation);
        let record = tried.map(|allocation| score(field, allocation, lang)).transpose()?;
        let standings = field.standings_within(&limits).ok();
        let play = tried.zip(record).map(|(allocation, record)| {
            let rank =
                standings.as_ref().and_then(|standings| standings.rank(allocation, goal).ok());
            Play::Tried { allocation: allocation.clone(), record, rank }
        });
        let unfinished = standings.is_none().then(|| lang.standings_unfinished());
        (play, standings, unfinished)
    } else {
        let (best, unfinished) = search(field, goal, limits, lang);
        (Some(best), None, unfinished)
    };
    Ok((Findings { sheet, goal, play, standings }, warn_of(unfinished, lang)))
}

/// The best allocation, and what to say if a limit came before the proof.
fn search(
    field: &archery::Field,
    goal: Goal,
    limits: Limits,
    lang: Lang,
) -> (Play, Option<String>) {
    let reply = field.solve_within(goal, &terminal::watch(limits, lang));
    let unfinished = reply.stopped_by().map(|limit| lang.stopped_by(limit));
    (Play::Searched(reply), unfinished)
}

fn warn_of(unfinished: Option<String>, lang: Lang) -> Status {
    unfinished.map_or(Status::Answered, |message| {
        terminal::warning(lang, &message);
        Status::Unproved
    })
}

fn score(field: &archery::Field, allocation: &[u64], lang: Lang) -> Result<Record, Failure> {
    let refuse = |error| Failure::Refused(format!("--try: {}", lang.refusal(&error)));
    let record = field.record(allocation).map_err(refuse)?;
    match allocation.iter().sum() {
        total if total == field.arrows() => Ok(record),
        total => Err(Failure::Refused(lang.try_has_wrong_total(total, field.arrows()))),
    }
}

fn read_sheet(options: &Field, lang: Lang) -> Result<Sheet, Failure> {
    let file = options.path();
    let path = file.unwrap_or(Path::new("<stdin>"));
    let about_file =
        |message: String| printable(&format!("{}: {message}", path.display())).into_owned();
    let bytes = read_bytes(file, lang).map_err(|error| Failure::reading(lang, path, &error))?;
    if bytes.len() as u64 > LARGEST_FILE_MIB << 20 {
        return Err(Failure::Refused(about_file(lang.sheet_too_large(LARGEST_FILE_MIB))));
    }
    let request = Request {
        points: options.points.as_ref().map(|list| &list.0[..]),
        columns: options.columns.as_ref().map(|list| &list.0[..]),
        worksheet: options.sheet.as_deref(),
        arrows: options.arrows,
        ties: options.ties.map_or(Ties::Split, Ties::from),
        any_total: options.any_total,
    };
    let refuse = |problem| Failure::Refused(about_file(lang.sheet_problem(&problem)));
    let sheet = sheet::read(bytes, &request).map_err(refuse)?;

    for inference in &sheet.inferences {
        terminal::note(lang, &printable(&lang.sheet_inference(inference)));
    }
    if options.ties.is_none() {
        terminal::note(lang, &lang.ties_are_split());
    }
    let faults = faults(&sheet, options.strict, lang);
    let complain = if options.strict { terminal::error } else { terminal::warning };
    for fault in &faults {
        complain(lang, &about_file(fault.clone()));
    }
    if options.strict && !faults.is_empty() {
        return Err(Failure::Refused(lang.strict_refuses_sheet()));
    }
    Ok(sheet)
}

/// Reads at most one byte more than the largest file.
fn read_bytes(file: Option<&Path>, lang: Lang) -> io::Result<Vec<u8>> {
    if file.is_none() && io::stdin().is_terminal() {
        terminal::note(lang, &lang.waiting_for_sheet(terminal::END_OF_INPUT));
    }
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take((LARGEST_FILE_MIB << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn faults(sheet: &Sheet, strict: bool, lang: Lang) -> Vec<String> {
    let wording = if strict { Lang::row_invalid } else { Lang::row_left_out };
    let shown = sheet.skipped.iter().take(MOST_WARNINGS);
    let mut faults: Vec<_> =
        shown.map(|row| wording(lang, row.line, &lang.row_fault(&row.fault))).collect();
    if sheet.skipped.len() > MOST_WARNINGS {
        faults.push(lang.more_invalid_rows(sheet.skipped.len() - MOST_WARNINGS));
    }
    faults.extend(sheet.garbled.first().map(|&line| lang.garbled_text(sheet.garbled.len(), line)));
    faults
}

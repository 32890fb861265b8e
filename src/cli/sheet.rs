//! The flags that say how to read spreadsheets and under which rules, and reading them from files.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::options::{EncodingOption, List, Points, TieRule, decimal};
use super::status::Failure;
use super::terminal;
use crate::archery::Ties;
use crate::jobs::answer::Severity;
use crate::read::number::Mark;
use crate::read::sheet::{self, Keep, Pool, Reading, Request, SizeLimit};
use crate::report::field::Reception;
use crate::report::style::printable;
use crate::report::words::Lang;
use crate::report::{json, reading};

#[derive(Args, Debug)]
pub struct SheetOptions {
    /// The entries, one a row, as CSV, JSON or a workbook. Several files are pooled [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Your own budget, and with --at-most everyone's [default: the most common total of a row]
    #[arg(long, value_name = "N")]
    arrows: Option<u64>,

    /// The points of each zone, such as 1..10, or `equal` [default: from the headings]
    #[arg(long, value_name = "LIST")]
    points: Option<Points>,

    /// Who takes a zone with equal counts [default: split]
    #[arg(long, value_name = "RULE", help_heading = "Contest rules")]
    ties: Option<TieRule>,

    /// What a drawn war counts, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "X", value_parser = decimal, allow_negative_numbers = true, help_heading = "Contest rules")]
    draw_value: Option<f64>,

    /// The most that anyone may put in each zone; one number stands for all
    #[arg(long, value_name = "LIST", help_heading = "Contest rules")]
    cap: Option<List>,

    /// How many more it takes to win each zone; one number stands for all
    #[arg(long, value_name = "LIST", help_heading = "Contest rules")]
    lead: Option<List>,

    /// The first side to take N zones in a row also takes every later one
    #[arg(long, value_name = "N", help_heading = "Contest rules")]
    streak: Option<u64>,

    /// Points for each pair of adjacent zones that a side takes
    #[arg(long, value_name = "B", alias = "neighbor-bonus", help_heading = "Contest rules")]
    neighbour_bonus: Option<u64>,

    /// Entries may spend less than the budget, but not more
    #[arg(long, help_heading = "Contest rules")]
    at_most: bool,

    /// The heading or number of a column that says how many times each entry counts
    #[arg(long, value_name = "COLUMN", help_heading = "Entries")]
    weights: Option<String>,

    /// How many times each file's entries count, such as 1,0.5
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = decimal, action = clap::ArgAction::Set, allow_hyphen_values = true, help_heading = "Entries")]
    file_weights: Option<Vec<f64>>,

    /// The heading or number of the column of names, or `none` [default: as headed, but never email addresses]
    #[arg(long, value_name = "COLUMN", help_heading = "Entries")]
    names: Option<String>,

    /// The column that tells --keep who an entrant is, or `none` [default: the names]
    #[arg(long, value_name = "COLUMN", help_heading = "Entries")]
    id: Option<String>,

    /// Of one entrant's entries, keep only this one [default: all count]
    #[arg(long, value_name = "WHICH", help_heading = "Entries")]
    keep: Option<FirstOrLast>,

    /// Keep rows whose only fault is their total
    #[arg(long, help_heading = "Entries")]
    any_total: bool,

    /// The columns that hold the zones, counted from 1, such as 3..12 [default: inferred]
    #[arg(long, value_name = "LIST", help_heading = "Input")]
    columns: Option<List>,

    /// The worksheet of a workbook [default: the only one that holds entries]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    sheet: Option<String>,

    #[command(flatten)]
    encoding: EncodingOption,

    /// The mark before decimals, which settles whether 1.000 is one or a thousand [default: inferred]
    #[arg(long, value_name = "MARK", help_heading = "Input")]
    decimal: Option<DecimalMark>,

    /// Whether a quoted cell may run over several lines [default: yes, but asked if it hides an entry]
    #[arg(long, value_name = "CHOICE", help_heading = "Input")]
    multiline: Option<YesOrNo>,

    /// Refuse a file that would get a warning
    #[arg(long, help_heading = "Input")]
    strict: bool,

    /// Say what each line was taken for, and solve nothing
    #[arg(long, help_heading = "Input", conflicts_with_all = ["html", "csv"])]
    show_reading: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DecimalMark {
    Point,
    Comma,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FirstOrLast {
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum YesOrNo {
    Yes,
    No,
}

impl SheetOptions {
    /// Those that are not standard input.
    pub fn paths(&self) -> Vec<&Path> {
        self.files.iter().map(PathBuf::as_path).filter(|&path| path != Path::new("-")).collect()
    }

    pub fn shows_reading(&self) -> bool {
        self.show_reading
    }

    pub fn request(&self, lang: Lang) -> Request {
        Request {
            points: self.points.clone().map(|points| match points {
                Points::Equal => sheet::Points::Equal,
                Points::Listed(points) => sheet::Points::Listed(points),
            }),
            columns: self.columns.clone().map(|List(columns)| columns),
            worksheet: self.sheet.clone(),
            arrows: self.arrows,
            ties: self.ties.map_or(Ties::Split, Ties::from),
            caps: self.cap.clone().map(|List(caps)| caps),
            leads: self.lead.clone().map(|List(leads)| leads),
            streak: self.streak,
            neighbour_bonus: self.neighbour_bonus,
            draw_value: self.draw_value,
            any_total: self.any_total,
            at_most: self.at_most,
            weights: self.weights.clone(),
            names: self.names.clone(),
            id: self.id.clone(),
            decoding: self.encoding.decoding(lang),
            file_weights: self.file_weights.clone(),
            keep: self.keep.map(|which| match which {
                FirstOrLast::First => Keep::First,
                FirstOrLast::Last => Keep::Last,
            }),
            decimal: self.decimal.map(|mark| match mark {
                DecimalMark::Point => Mark::Point,
                DecimalMark::Comma => Mark::Comma,
            }),
            multiline: self.multiline.map(|choice| choice == YesOrNo::Yes),
            every_line: self.show_reading,
        }
    }

    pub fn read(&self, lang: Lang) -> Result<Pool, Failure> {
        let (request, dash) = (self.request(lang), [PathBuf::from("-")]);
        let paths = if self.files.is_empty() { &dash[..] } else { &self.files };
        let files =
            paths.iter().map(|path| read_file((*path != dash[0]).then_some(path), &request, lang));
        Ok(Pool::new(files.collect::<Result<_, _>>()?, &request))
    }

    /// Gives the notes and the warnings, or the refusal. With `json`, a question is printed as JSON too.
    pub fn accept(&self, pool: &Pool, json: bool, lang: Lang) -> Result<(), Failure> {
        let Reception { messages, refusal, question } = Reception::of(pool, self.strict, lang);
        for (severity, message) in messages {
            match severity {
                Severity::Note => terminal::note(lang, &message),
                Severity::Error => terminal::error(lang, &message),
                _ => terminal::warning(lang, &message),
            }
        }
        if let Some(question) = question {
            if json {
                json::stream_line(io::stdout(), &question)?;
            }
            return Err(Failure::Refused(question.to_string()));
        } else if refusal.is_none() && self.ties.is_none() {
            terminal::note(lang, &lang.ties_are_split());
        }
        refusal.map_or(Ok(()), |refusal| Err(Failure::Refused(refusal)))
    }
}

/// Prints the role of each line.
pub fn show_reading(pool: &Pool, json: bool, lang: Lang) -> io::Result<()> {
    let (mut out, mut text) = (anstream::stdout().lock(), Vec::new());
    for (place, file) in pool.files().iter().enumerate() {
        let name = (pool.files().len() > 1).then_some(&file.name[..]);
        if let Some(name) = name.filter(|_| !json) {
            writeln!(out, "{}", printable(name))?;
        }
        for lines in pool.lines(place).chunks(1000) {
            for (line, role) in lines {
                let role = role.map(|reason| lang.sheet_reason(reason));
                if json {
                    reading::write_json(&mut text, name, *line, &role);
                } else {
                    reading::write_text(&mut text, *line, &role, lang);
                }
            }
            out.write_all(&text)?;
            text.clear();
        }
    }
    out.flush()
}

/// `path` is `None` for standard input.
fn read_file(path: Option<&Path>, request: &Request, lang: Lang) -> Result<sheet::File, Failure> {
    let name = path.unwrap_or(Path::new("<stdin>"));
    let failure = |error| Failure::reading(lang, name, &error);
    if path.is_none() && io::stdin().is_terminal() {
        terminal::note(lang, &lang.waiting_for_sheet(terminal::END_OF_INPUT));
    }
    let (source, size): (Box<dyn Read>, _) =
        match path.map(File::open).transpose().map_err(failure)? {
            Some(file) => {
                let size = file.metadata().map_or(0, |it| it.len());
                (Box::new(file), size)
            }
            None => (Box::new(io::stdin()), 0),
        };
    let reading = match SizeLimit::File.check(size) {
        Ok(()) => {
            let mut bytes = Vec::with_capacity(size as usize);
            source.take(SizeLimit::File.most() + 1).read_to_end(&mut bytes).map_err(failure)?;
            sheet::read(&bytes, request)
        }
        Err(fault) => Reading::from(Err(fault.into())),
    };
    Ok(sheet::File { name: name.display().to_string(), reading })
}

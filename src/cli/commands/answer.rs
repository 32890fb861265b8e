//! What `archery` and `tournament` share: answering every case of an input, in order.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::Args;

use crate::Limits;
use crate::cli::flags::{Flags, limits, thread_count};
use crate::cli::input::{Input, show_reading};
use crate::cli::output::{self, IgnoreClosedPipe, OutputFile};
use crate::cli::status::{CommandError, Status};
use crate::cli::{in_order, interrupt, terminal};
use crate::jobs::CaseOptions;
use crate::jobs::answer::{AnswerMode, Batch, Severity, Solvable};
use crate::jobs::batches::Batches;
use crate::jobs::memory::SharedMemory;
use crate::options::OutputOptions;
use crate::read::{Format, Reader};
use crate::report::html::{self, cases::DrawnCases};
use crate::report::output_kind::OutputKind;
use crate::report::transcript::{Form, Reportable, Transcriber, Transcript};
use crate::report::words::Lang;

#[derive(Args, Debug)]
pub struct AnswerFlags {
    /// Show how the answer comes about
    #[arg(long, help_heading = "Output")]
    explain: bool,

    /// Print one line of JSON for each case
    #[arg(long, conflicts_with = "explain", help_heading = "Output")]
    json: bool,

    /// Also draw the answers on a self-contained web page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,

    #[command(flatten)]
    output: Flags<OutputOptions>,

    /// Solve nothing, and say what each line of the input was taken for
    #[arg(long, conflicts_with_all = ["explain", "html"], help_heading = "Output")]
    show_reading: bool,

    /// Treat warnings as errors
    #[arg(long, help_heading = "Output")]
    strict: bool,
}

impl AnswerFlags {
    fn form(&self) -> Form {
        match self {
            Self { json: true, .. } => Form::Json,
            Self { explain: true, .. } => Form::Explained,
            _ => Form::Plain,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Answering<'a> {
    pub flags: &'a AnswerFlags,
    pub cases: &'a CaseOptions,
    pub any_best: bool,
    pub lang: Lang,
}

impl Answering<'_> {
    /// Answers the cases of `file`, or of standard input, as they arrive.
    pub fn all<F: Format<Game: Reportable> + Send + 'static>(
        self,
        file: Option<&Path>,
        format: F,
    ) -> Result<Status, CommandError> {
        let Self { flags, cases, lang, .. } = self;
        let reader = Reader::new(format, lang.hinted(cases.encoding));
        if flags.show_reading {
            return show_reading(file, reader, flags.json, flags.strict, lang);
        }
        let printer = Printer::new(flags, file, lang)?;
        let input = Input::open(file, reader, lang)?;
        let answerer = Answerer::new(self, Some(input.name().into()), &printer);
        let answer =
            move |batch: Result<_, CommandError>| batch.map(|batch| answerer.answer(&batch));
        let threads = thread_count(cases.search.threads);
        let printer = in_order::map(threads, batches(input), answer, printer)?;
        if interrupt::has_come() {
            terminal::warning(lang, &lang.later_cases_unanswered());
        }
        printer.finish::<F::Game>(file.filter(|&file| file != Path::new("-")))
    }

    /// Answers a case that came from the command line.
    pub fn one<G: Reportable>(self, game: G) -> Result<Status, CommandError> {
        let mut printer = Printer::new(self.flags, None, self.lang)?;
        printer.print(Answerer::new(self, None, &printer).answer(&Batch::of(game)))?;
        printer.finish::<G>(None)
    }
}

/// It never waits for more input while there is a case to answer, and ends at Ctrl-C.
fn batches<F: Format<Game: Solvable>>(
    mut input: Input<F>,
) -> impl Iterator<Item = Result<Batch<F::Game>, CommandError>> {
    let (mut ready, mut has_more, mut last_size) = (Batches::default(), true, 0);
    std::iter::from_fn(move || {
        while !interrupt::has_come() {
            let batch = ready.pop();
            if batch.is_some() || !std::mem::take(&mut has_more) {
                return batch.map(Ok);
            }
            let mut items = Vec::with_capacity(last_size + last_size / 8);
            match input.read(&mut items) {
                Ok(more) => (has_more, last_size) = (more, items.len()),
                Err(failure) => return Some(Err(failure)),
            }
            ready.push(items);
        }
        None
    })
}

/// What the threads share.
struct Answerer {
    form: Form,
    strict: bool,
    any_best: bool,
    input_name: Option<String>,
    limits: Limits,
    memory: SharedMemory,
    room_on_page: Arc<AtomicUsize>,
    lang: Lang,
}

impl Answerer {
    fn new(answering: Answering, input_name: Option<String>, printer: &Printer) -> Self {
        Self {
            form: answering.flags.form(),
            strict: answering.flags.strict,
            any_best: answering.any_best,
            input_name,
            limits: limits(&answering.cases.search),
            memory: SharedMemory::default(),
            room_on_page: Arc::clone(&printer.room_on_page),
            lang: printer.lang,
        }
    }

    fn answer<G: Reportable>(&self, batch: &Batch<G>) -> Transcript {
        let limits = terminal::watch(self.limits.clone(), self.lang);
        let run = |bytes| self.memory.run(&limits, bytes, |limits| self.transcribe(batch, limits));
        match batch.slow_game() {
            Some(game) => interrupt::cancelling(|| run(game.working_bytes())),
            None => run(0),
        }
    }

    fn transcribe<G: Reportable>(&self, batch: &Batch<G>, limits: &Limits) -> Transcript {
        let room = self.room_on_page.load(Relaxed);
        let studies = if self.form == Form::Explained { usize::MAX } else { room };
        let (name, drawn) = (self.input_name.as_deref(), DrawnCases::with_room(room));
        let mut transcriber = Transcriber::new(self.form, name, drawn, self.lang);
        transcriber.reserve(batch.items.len());
        let mode = AnswerMode { strict: self.strict, any_best: self.any_best, studies };
        batch.answer(mode, limits, |it| transcriber.add(it));
        transcriber.finish()
    }
}

/// Takes the transcripts in their order.
struct Printer {
    out: Box<dyn Write + Send>,
    page: Option<OutputFile>,
    drawn: DrawnCases,
    /// Tells the threads when to stop drawing.
    room_on_page: Arc<AtomicUsize>,
    status: Status,
    lang: Lang,
}

impl in_order::Sink for Printer {
    type Item = Result<Transcript, CommandError>;
    type Error = CommandError;

    fn accept(&mut self, transcript: Self::Item) -> Result<(), CommandError> {
        Ok(self.print(transcript?)?)
    }

    fn has_had_enough(&self) -> bool {
        interrupt::has_come()
    }
}

impl Printer {
    fn new(flags: &AnswerFlags, input: Option<&Path>, lang: Lang) -> Result<Self, CommandError> {
        let (path, inputs) = (flags.html.as_deref(), input.as_slice());
        let page = flags.output.claim("--html", path, OutputKind::Page, inputs, lang)?;
        // Only explanations are styled, and stripping styles from a long output takes time.
        let mut out: Box<dyn Write + Send> =
            if flags.explain { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let mut drawn = DrawnCases::default();
        if page.is_some() {
            (out, drawn) = (Box::new(IgnoreClosedPipe(out)), DrawnCases::for_page());
        }
        let room_on_page = Arc::new(drawn.room().into());
        Ok(Self { out, page, drawn, room_on_page, status: Status::Answered, lang })
    }

    fn print(&mut self, Transcript { text, messages, drawn }: Transcript) -> io::Result<()> {
        let mut written = 0;
        for (end, severity, message) in messages {
            self.write(&text[std::mem::replace(&mut written, end)..end])?;
            let (say, status): (fn(Lang, &str), _) = match severity {
                Severity::Note => (terminal::note, Status::Answered),
                Severity::Warning => (terminal::warning, Status::Answered),
                Severity::Unproved => (terminal::warning, Status::Unproved),
                Severity::Error => (terminal::error, Status::BadInput),
            };
            say(self.lang, &message);
            self.status = self.status.max(status);
        }
        self.drawn.append(drawn);
        self.room_on_page.store(self.drawn.room(), Relaxed);
        self.write(&text[written..])
    }

    fn write(&mut self, text: &[u8]) -> io::Result<()> {
        terminal::between_progress(|| self.out.write_all(text).and_then(|()| self.out.flush()))
    }

    /// Writes the page, unless the run met bad input or was interrupted.
    fn finish<G: Reportable>(self, input: Option<&Path>) -> Result<Status, CommandError> {
        let Self { page, drawn, status, lang, .. } = self;
        if let Some(mut page) = page {
            if status == Status::BadInput {
                terminal::note(lang, &lang.page_not_written(page.path().display()));
            } else if interrupt::has_come() {
                terminal::note(lang, &lang.page_interrupted(page.path().display()));
            } else {
                let drawn = drawn.page(G::page_title(lang), input.map(html::file_name), lang);
                output::save_page(&mut page, &drawn, status == Status::Unproved)?;
            }
        }
        Ok(if interrupt::has_come() { status.max(Status::Unproved) } else { status })
    }
}

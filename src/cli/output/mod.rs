//! What the commands that write files share.

mod file;

use std::io::{self, ErrorKind, Write};
use std::path::Path;

pub use self::file::OutputFile;
use crate::cli::status::CommandError;
use crate::cli::{interrupt, terminal};
use crate::options::OutputOptions;
use crate::report::html::Page;
use crate::report::output_kind::OutputKind;
use crate::report::words::Lang;

impl OutputOptions {
    /// [`OutputFile::claim`], if `flag` was given.
    pub fn claim(
        &self,
        flag: &str,
        path: Option<&Path>,
        kind: OutputKind,
        others: &[&Path],
        lang: Lang,
    ) -> Result<Option<OutputFile>, CommandError> {
        let Some(path) = path else { return Ok(None) };
        if path == Path::new("-") {
            return Err(CommandError::Refused(lang.needs_file_name(flag)));
        }
        interrupt::listen();
        let file = OutputFile::claim(flag, path, kind, others, self.force, lang);
        file.map(Some).map_err(CommandError::Refused)
    }
}

/// Writes `text` and says `done`, or says that the file was left alone.
pub fn save(
    file: &mut OutputFile,
    text: &str,
    is_cut_short: bool,
    done: &str,
    lang: Lang,
) -> Result<(), CommandError> {
    let left_alone = file.write(text, is_cut_short).map_err(CommandError::Refused)?;
    terminal::note(lang, left_alone.as_deref().unwrap_or(done));
    Ok(())
}

pub fn save_page(
    file: &mut OutputFile,
    page: &Page,
    is_cut_short: bool,
) -> Result<(), CommandError> {
    let done = page.lang.page_written(file.path().display());
    save(file, &format!("{page}\n"), is_cut_short, &done, page.lang)
}

/// Standard output for a run that has a file to finish even if the reader of its answers leaves.
pub struct IgnoreClosedPipe<W>(pub W);

impl<W: Write> Write for IgnoreClosedPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| unless_closed(error, bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(|error| unless_closed(error, ()))
    }
}

fn unless_closed<T>(error: io::Error, done: T) -> io::Result<T> {
    if error.kind() == ErrorKind::BrokenPipe { Ok(done) } else { Err(error) }
}

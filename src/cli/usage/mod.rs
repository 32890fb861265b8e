//! `--help` and usage errors in the user's language. clap speaks English; the Korean is made here.

mod errors;
mod help;
mod korean;

use std::ffi::OsString;
use std::io::Write;

use clap::builder::Styles;
use clap::{Command, Error, Parser, ValueEnum};

#[cfg(test)]
pub use self::help::compare_with_korean;
use super::terminal;
use crate::report::style::{is_unsafe, printable_lines};
use crate::report::words::Lang;

/// Parses the command line, or says why not and exits.
pub fn parse<P: Parser>(words: &[OsString]) -> P {
    P::try_parse_from(words).unwrap_or_else(|english| {
        if asked_lang(words).unwrap_or_else(terminal::locale_lang) == Lang::EN {
            exit_in_english(english, P::command(), words);
        }
        let error = help::in_korean(P::command()).try_get_matches_from(words).err();
        let error = error.unwrap_or(english);
        let Some(message) = errors::in_korean(&error) else { error.exit() };
        terminal::error(Lang::KO, &message);
        let _ = writeln!(anstream::stderr(), "\n{}", errors::advice(&error));
        std::process::exit(error.exit_code())
    })
}

/// clap quotes arguments as they are. Where one could drive the terminal, the error is made again
/// without colour, so that every escape in it is the user's and can be replaced.
fn exit_in_english(error: Error, command: Command, words: &[OsString]) -> ! {
    if !error.use_stderr() || !words.iter().any(|word| word.to_string_lossy().contains(is_unsafe)) {
        error.exit();
    }
    let error = command.styles(Styles::plain()).try_get_matches_from(words).err().unwrap_or(error);
    let _ = writeln!(anstream::stderr(), "{}", printable_lines(&error.render().ansi().to_string()));
    std::process::exit(error.exit_code())
}

/// The value of `--lang` on a command line that does not parse.
fn asked_lang(words: &[OsString]) -> Option<Lang> {
    let mut words = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let flag = words.find(|&word| word == "--lang" || word.starts_with("--lang="))?;
    Lang::from_str(flag.strip_prefix("--lang=").or_else(|| words.next())?, false).ok()
}

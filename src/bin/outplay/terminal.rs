//! Messages, colour and progress on standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use outplay::Limits;

use crate::words::Lang;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();

/// The keys that end standard input on a terminal.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };

/// Every progress line. It draws only on a terminal.
static PROGRESS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub fn error(lang: Lang, message: &str) {
    say(BAD, &lang.error(), message);
}

pub fn warning(lang: Lang, message: &str) {
    say(DOUBTFUL, &lang.warning(), message);
}

pub fn note(lang: Lang, message: &str) {
    say(STRONG, &lang.note(), message);
}

fn say(style: Style, label: &str, message: &str) {
    let line = format!("{}: {}\n", paint(style, label), printable_lines(message));
    // With standard error closed there is nowhere left to complain.
    let _ = between_progress(|| anstream::stderr().write_all(line.as_bytes()));
}

/// Styles `text`. The `anstream` writers drop the style where colour is not wanted.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Makes one line of a user's text safe to print: it can neither drive the terminal nor reorder
/// what stands around it.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let tame = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unsafe(c) { tame(c) } else { c }).collect()
}

/// [`printable`], keeping the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Runs `print` with the progress lines out of its way.
pub fn between_progress<T>(print: impl FnOnce() -> T) -> T {
    PROGRESS.suspend(print)
}

/// Shows `bar` among the progress lines until it is dropped.
pub fn show_progress(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("templates are fixed and valid");
    let style = style.tick_chars(r"|/-\ ").progress_chars("=> ");
    PROGRESS.add(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

/// Makes a long search show its best value and bound, until the returned limits are dropped.
pub fn watch(limits: Limits, lang: Lang) -> Limits {
    let line = LazyLock::new(|| show_progress(ProgressBar::no_length(), "{spinner} {wide_msg}"));
    limits.on_progress(move |progress| {
        let seconds = progress.elapsed().as_secs_f64();
        line.set_message(lang.searching(seconds, progress.best(), progress.bound()));
        line.tick();
    })
}

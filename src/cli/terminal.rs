//! Messages, colour and progress on standard error.

use std::io::Write;
use std::sync::LazyLock;

use anstyle::Style;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::Limits;
use crate::report::style::{BAD, DOUBTFUL, STRONG, paint, printable_lines};
use crate::report::words::Lang;

/// The keys that end standard input on a terminal.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };

/// Every progress line. It draws only on a terminal.
static PROGRESS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// The language of the user's locale.
pub fn locale_lang() -> Lang {
    // POSIX gives these variables precedence in this order, on every system that sets them.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    if locale.split(['_', '-', '.']).next() == Some("ko") { Lang::KO } else { Lang::EN }
}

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
        line.set_message(lang.searching(progress));
        line.tick();
    })
}

//! The progress line of a check.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use crate::check::observer::{Observer, Step};
use crate::cli::terminal;
use crate::report::words::Lang;

pub struct ProgressLine {
    lang: Lang,
    bar: ProgressBar,
}

impl ProgressLine {
    pub fn building(lang: Lang) -> Self {
        let bar = terminal::show_progress(ProgressBar::no_length(), "{spinner} {wide_msg}");
        bar.set_message(lang.building());
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { lang, bar }
    }

    /// The bar fills as the budget or the cases run out, whichever is sooner.
    fn searching(&self, cases: usize, budget: Option<Duration>) {
        const WIDTH: usize = 30;
        let (lang, start) = (self.lang, Instant::now());
        let budget = budget.unwrap_or(Duration::MAX);
        let draw = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let done = state.fraction().max(start.elapsed().div_duration_f32(budget)).min(1.0);
            let filled = "=".repeat((done * WIDTH as f32) as usize);
            let _ = write!(out, "[{filled:WIDTH$}] {}", lang.cases_so_far(state.pos()));
        };
        self.bar.set_length(cases as u64);
        self.restyle(|style| style.with_key("search", draw), "{spinner} {search}");
    }

    fn shrinking(&self) {
        self.bar.set_message(self.lang.shrinking());
        self.restyle(|style| style, "{spinner} {wide_msg}");
    }

    fn restyle(&self, change: impl FnOnce(ProgressStyle) -> ProgressStyle, template: &str) {
        let style = self.bar.style().template(template).expect("templates are fixed and valid");
        self.bar.set_style(change(style));
    }
}

impl Observer for ProgressLine {
    fn notify(&self, step: Step) {
        match step {
            Step::Searching { cases, budget } => self.searching(cases, budget),
            Step::CasePassed => self.bar.inc(1),
            Step::Shrinking => self.shrinking(),
        }
    }
}

//! The outcome of a check, as JSON and as text.

mod coverage;
pub mod group;
mod json;

pub use self::coverage::{cost, covered, cut_short};
pub use self::json::OutcomeJson;
use unicode_width::UnicodeWidthStr;

use super::archery::zone_table;
use super::table::Table;
use super::tournament::match_table;
use crate::check::crash::Crash;
use crate::check::outcome::{
    BuildFault, CheckVerdict, Conclusion, Defect, Finding, Outcome, Shortfall, Solved, WrongAnswer,
};
use crate::check::runner::Clue;
use crate::check::usage::Resource;
use crate::judge;
use crate::judge::Game;
use crate::read::text::ellipsized;
use crate::report::style::{BAD, DOUBTFUL, GOOD, STRONG, paint, printable, printable_lines};
use crate::report::words::Lang;

/// The lines kept from the start and from the end of a long message or output.
const MESSAGE_LINES: (usize, usize) = (24, 8);
const OUTPUT_LINES: (usize, usize) = (3, 3);
const LONGEST_LINE: usize = 240;

/// The whole report on the solution called `name`, with styles for `anstream`.
pub fn text(outcome: &Outcome, name: &str, lang: Lang) -> String {
    let Outcome { game, conclusion, .. } = outcome;
    let style = match conclusion.verdict() {
        CheckVerdict::Passed if outcome.is_inconclusive() => DOUBTFUL,
        CheckVerdict::Passed => GOOD,
        CheckVerdict::Slow => DOUBTFUL,
        _ => BAD,
    };
    let verdict = paint(style, lang.check_verdict(conclusion.verdict()));
    let doubt = |why| format!("{}: {why}", paint(DOUBTFUL, lang.inconclusive()));
    let mut paragraphs = Vec::from_iter(cut_short(outcome, lang).map(doubt));
    paragraphs.push(format!("{verdict}: {} ({})", printable(name), kind(outcome, lang)));

    let (letter, finding) = (size_letter(*game), conclusion.finding());
    if let Some(finding) = finding {
        let title = input_title(finding, letter, lang);
        // Not indented, so that it can be pasted as it is.
        paragraphs.push(format!("{}\n{}", paint(STRONG, title), finding.input));
        paragraphs.push(answers(finding, lang));
    }
    paragraphs.extend(reason(conclusion, lang));
    paragraphs.extend(message(conclusion, lang));
    if let Some(finding) = finding {
        if let Some((title, table)) = illustration(finding, lang) {
            paragraphs.push(format!("{}\n{}", paint(STRONG, title), table.to_string().trim_end()));
        }
        paragraphs.extend((!finding.repeats).then(|| lang.does_not_repeat()));
        paragraphs.extend(
            advice(finding, lang).map(|(title, hint)| format!("{}\n{hint}", paint(STRONG, title))),
        );
    } else if conclusion.verdict() == CheckVerdict::Passed {
        paragraphs.push(covered(outcome, lang).join("\n"));
    }
    paragraphs.extend(Some(cost(outcome, lang).join("\n")).filter(|lines| !lines.is_empty()));
    paragraphs.join("\n\n") + "\n"
}

/// `Python, archery`
pub fn kind(outcome: &Outcome, lang: Lang) -> String {
    let game = lang.game_name(outcome.game);
    outcome.language.map(|language| format!("{language}, {game}")).unwrap_or(game)
}

/// What the problem calls the size of a case.
pub fn size_letter(game: Game) -> &'static str {
    if game == Game::Archery { "n" } else { "N" }
}

pub fn input_title(finding: &Finding, letter: &str, lang: Lang) -> String {
    if finding.smallest { lang.smallest_input(letter) } else { lang.smallest_found() }
}

/// The program's answer, cut to a readable length.
pub fn answer_given(finding: &Finding, lang: Lang) -> String {
    let got = finding.got.as_deref().filter(|got| !got.is_empty());
    got.map_or_else(|| lang.no_answer(), |got| abridged(got, OUTPUT_LINES, lang))
}

/// What went wrong, in a sentence or two.
pub fn reason(conclusion: &Conclusion, lang: Lang) -> Option<String> {
    Some(match conclusion {
        Conclusion::Passed => return None,
        Conclusion::Unbuildable(BuildFault::Rejected(_)) => lang.does_not_build(),
        Conclusion::Unbuildable(BuildFault::TimedOut(time)) => lang.build_timed_out(time.as_secs()),
        Conclusion::Unbuildable(BuildFault::NoFunction) => lang.no_function(),
        Conclusion::Failed(finding) => {
            let fault = match &finding.defect {
                Defect::Wrong(wrong) => lang.wrong_answer(wrong),
                Defect::Crash(crash) => lang.crash(crash),
                Defect::TimedOut(limit) => lang.too_slow(limit.as_secs_f64()),
                Defect::OverAllowance(Resource::Time) => lang.over_judges_time(),
                Defect::OverAllowance(Resource::Memory) => lang.over_judges_memory(),
            };
            match finding.clue.as_ref().and_then(|clue| lang.clue(clue)) {
                Some(clue) => format!("{fault} {}", printable(&clue)),
                None => fault,
            }
        }
    })
}

/// What the answers show, as a title, and what to do about it.
pub fn advice(finding: &Finding, lang: Lang) -> Option<(String, String)> {
    let Some(diagnosis) = finding.diagnosis else {
        let Defect::Wrong(WrongAnswer::Allocation(_, shortfall)) = finding.defect else {
            return None;
        };
        let is_tie = matches!(shortfall, Shortfall::LosesTieBreak { .. });
        return is_tie
            .then(|| (lang.answers_show(&lang.tie_settled_wrongly()), lang.how_to_break_ties()));
    };
    let mut hint = lang.mistake_hint(diagnosis.mistake);
    hint.extend(diagnosis.certain_name().map(|name| format!("\n{}", lang.likely_mistake(name))));
    Some((lang.answers_show(&lang.mistake_seen(diagnosis.mistake)), hint))
}

/// The compiler's, runtime's or sanitizer's own words, cut to a readable length.
pub fn message(conclusion: &Conclusion, lang: Lang) -> Option<String> {
    let finding = conclusion.finding();
    let clue = match finding.and_then(|finding| finding.clue.as_ref()) {
        Some(Clue::Warnings(text) | Clue::LoadError(text)) => text,
        _ => "",
    };
    let message = match (conclusion, finding.map(|finding| &finding.defect)) {
        (Conclusion::Unbuildable(BuildFault::Rejected(message)), _)
        | (_, Some(Defect::Crash(Crash { message, .. }))) => message,
        _ => "",
    };
    let parts = [clue, message].into_iter().filter(|part| !part.is_empty());
    parts.map(|part| abridged(part, MESSAGE_LINES, lang)).reduce(|one, next| one + "\n\n" + &next)
}

/// A titled table for a wrong answer: both plans zone by zone, or the replay.
pub fn illustration(finding: &Finding, lang: Lang) -> Option<(String, Table)> {
    let Defect::Wrong(wrong) = &finding.defect else { return None };
    match (&finding.solved, wrong) {
        (
            Solved::Archery { contest, best },
            WrongAnswer::Allocation(..) | WrongAnswer::MissesWin(_),
        ) => {
            let mut plans = Vec::new();
            plans.extend(
                (best.wins() == Some(true)).then(|| (lang.expected_label(), best.allocation())),
            );
            if let WrongAnswer::Allocation(counts, _) = wrong {
                plans.push((lang.got_label(), counts));
            }
            let scores = plans.iter().filter_map(|(label, plan)| {
                let score = contest.rules().score(plan, contest.opponent()).ok()?;
                Some(lang.plan_scores(label, score.mine(), score.theirs()))
            });
            let zones: Vec<_> = (0..judge::ZONES).collect();
            Some((scores.collect::<Vec<_>>().join("; "), zone_table(contest, &plans, &zones, lang)))
        }
        (Solved::Tournament { replay, .. }, WrongAnswer::MissesPlan) => {
            Some((lang.winning_replay(), match_table(replay, lang)))
        }
        (Solved::Tournament { replay, .. }, WrongAnswer::ClaimsPlan) => {
            let title = lang.closest_replay(&super::tournament::ending(replay, lang));
            Some((title, match_table(replay, lang)))
        }
        _ => None,
    }
}

/// The expected answer above the program's, aligned.
fn answers(finding: &Finding, lang: Lang) -> String {
    let width = lang.expected_label().width().max(lang.got_label().width()) + 2;
    let row = |label: String, text: &str| {
        let text = text.replace('\n', &format!("\n{:width$}", ""));
        format!("{}{}{text}", paint(STRONG, &label), " ".repeat(width - label.width()))
    };
    let got = answer_given(finding, lang);
    [row(lang.expected_label(), &finding.expected), row(lang.got_label(), &got)].join("\n")
}

/// To one decimal.
pub fn mebibytes(bytes: u64) -> f64 {
    (bytes as f64 / f64::from(1 << 20) * 10.0).round() / 10.0
}

/// `352,715`
pub fn grouped(count: usize) -> String {
    let digits = count.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// A program's text made safe to print, with only its first and last lines if it is long.
fn abridged(text: &str, (first, last): (usize, usize), lang: Lang) -> String {
    let text = printable_lines(text);
    let mut lines: Vec<_> = text.lines().map(|line| ellipsized(line, LONGEST_LINE)).collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, [lang.lines_left_out()]);
    }
    lines.join("\n")
}

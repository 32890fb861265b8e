//! Cases that span lines: two halves, a list that runs on, an answer below, or a judge's panel.

use super::line::{self, Line};
use super::target::{Target, claim};
use crate::archery::Contest;
use crate::read::cases::findings::{Findings, Taken};
use crate::read::cases::numbers::{Count, Source};
use crate::read::cases::size::MOST_BYTES;
use crate::read::{Fault, Position, Reason, Warning};

type Out = Findings<Contest>;
/// A first line and a last.
type Span = (u64, u64);

#[derive(Default)]
pub struct Lines {
    /// Text whose last list is not closed yet.
    open: Option<(Span, String)>,
    after: After,
}

/// What the last line was, comments apart.
#[derive(Default)]
enum After {
    #[default]
    Other,
    Arrows {
        line: u64,
        arrows: Count,
        is_labelled: bool,
    },
    /// A list without its n. An n that follows may be its own, so it begins no case.
    StrayList,
    Case,
    AnswerLabel,
    Verdict,
    /// What a program printed, up to this line. A blank line ends it.
    Prints(u64),
}

impl Lines {
    /// Whether a whole case on the next line would owe nothing to those before it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_none() && !matches!(self.after, After::Arrows { .. } | After::Prints(_))
    }

    #[inline]
    pub fn follow_case(&mut self) {
        self.after = After::Case;
    }

    pub fn is_in_prints(&self, number: u64) -> bool {
        matches!(self.after, After::Prints(last) if last + 1 == number)
    }

    /// Takes a line if it goes on with an open list.
    pub fn continue_list(&mut self, source: Source, target: &mut Target, out: &mut Out) -> bool {
        let Some(((_, last), open)) = &mut self.open else { return false };
        let (inside, closed) = source.text.split_once([']', '}']).unzip();
        let follows = (closed.is_some() || open.trim_end().ends_with([',', '[', '{']))
            && !inside.unwrap_or(source.text).contains(['[', '{', '(', '=', ';'])
            && open.len() <= MOST_BYTES;
        if follows {
            let gap = source.line - std::mem::replace(last, source.line);
            open.extend(std::iter::repeat_n("\n", gap as usize).chain([source.text]));
        }
        if !follows || closed.is_some() {
            self.end_list(target, out);
        }
        follows
    }

    fn end_list(&mut self, target: &mut Target, out: &mut Out) {
        let Some(((first, last), text)) = self.open.take() else { return };
        let taken = self.take(Source { line: first, text: &text }, last, target, out);
        if matches!(taken, Taken::Ignored(_)) && line::resembles_case(&text, target.zones()) {
            out.warn(Position::start_of(first), Warning::IgnoredCase);
        }
        out.settle(first..=last, taken);
    }

    pub fn line(&mut self, source: Source, target: &mut Target, out: &mut Out) -> Taken {
        let Source { line: number, text } = source;
        let starts = |word| text.trim_start().starts_with(word);
        if matches!(self.after, After::Verdict) && starts("출력")
            || self.is_in_prints(number) && !starts("테스트") && !starts("입력값")
        {
            if let Line::Case { .. } = line::read(source, target.zones(), false) {
                out.warn(Position::start_of(number), Warning::IgnoredCase);
            }
            self.after = After::Prints(number);
            Taken::Ignored(Reason::Printed)
        } else if leaves_list_open(text) {
            self.open = Some(((number, number), text.into()));
            Taken::PartOfCase
        } else {
            self.take(source, number, target, out)
        }
    }

    fn take(&mut self, source: Source, last: u64, target: &mut Target, out: &mut Out) -> Taken {
        let expects_list = matches!(self.after, After::Arrows { .. } | After::AnswerLabel);
        let line = line::read(source, target.zones(), expects_list);
        if let Line::Other(reason @ (Reason::Remark | Reason::Decoration)) = line {
            return Taken::Ignored(reason);
        } else if !matches!(line, Line::Counts { .. }) {
            self.end_half(out);
        }
        let (after, taken) = match (line, std::mem::take(&mut self.after)) {
            (Line::Case { arrows, counts, answer }, _)
            | (Line::Counts { counts, answer }, After::Arrows { arrows, .. }) => {
                out.conclude(last, arrows.and_then(|arrows| target.case(&arrows, &counts?)));
                if let Some(claim) = answer {
                    let _ = out.claim(claim);
                }
                (After::Case, Taken::PartOfCase)
            }
            (Line::Counts { counts: Ok(counts), .. }, After::AnswerLabel) => {
                (After::Other, out.claim(claim(Some(&counts.what), counts.at)))
            }
            (Line::Counts { counts, .. }, _) => {
                let fault = counts.map_or_else(|fault| fault, |it| it.at.has(Fault::ArrowsMissing));
                let is_labelled = source.text.contains(['=', ':']);
                (if is_labelled { After::StrayList } else { After::Other }, out.refuse(last, fault))
            }
            (Line::Arrows { is_labelled: true, .. }, After::StrayList)
            | (Line::Answer(None), After::Other) => (After::Other, Taken::Ignored(Reason::Prose)),
            (Line::Arrows { arrows, is_labelled }, _) => {
                (After::Arrows { line: last, arrows, is_labelled }, Taken::PartOfCase)
            }
            (Line::Answer(None), _) => (After::AnswerLabel, Taken::Heading),
            (Line::Answer(Some(claim)), After::Case | After::AnswerLabel) => {
                (After::Other, out.claim(claim))
            }
            (Line::Answer(_), _) => (After::Other, Taken::Ignored(Reason::SpareAnswer)),
            (Line::Verdict, _) => (After::Verdict, Taken::Ignored(Reason::RunReport)),
            (Line::Bad(fault), _) => (After::Other, out.refuse(last, fault)),
            (Line::Heading, _) => (After::Other, Taken::Heading),
            (Line::Other(reason), _) => (After::Other, Taken::Ignored(reason)),
        };
        self.after = after;
        taken
    }

    /// Reports an n that no list has followed.
    fn end_half(&mut self, out: &mut Out) {
        match &self.after {
            After::Arrows { line, is_labelled: true, .. } => {
                out.settle(*line..=*line, Taken::Ignored(Reason::Prose))
            }
            After::Arrows { line, arrows, .. } => {
                let missing =
                    arrows.clone().map(|it| it.at.has(Fault::CountsMissing { arrows: it.what }));
                out.conclude(*line, Err(missing.unwrap_or_else(|fault| fault)));
            }
            _ => return,
        }
        self.after = After::Other;
    }

    pub fn finish(&mut self, target: &mut Target, out: &mut Out) {
        self.end_list(target, out);
        self.end_half(out);
    }
}

/// A brace that ends a line opens a block of code, unless a list is due there.
fn leaves_list_open(text: &str) -> bool {
    let rest = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',' || c.is_whitespace());
    let is_due = |head: &str| head.trim_end().ends_with([']', '=', ',']);
    rest.ends_with('[') || rest.strip_suffix('{').is_some_and(is_due)
}

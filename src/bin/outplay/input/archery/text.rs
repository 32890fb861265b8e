//! Archery in text: a number of arrows, then a count for each zone, then perhaps an answer.

use outplay::archery::Contest;

use super::ArcheryForms;
use super::groups::{Group, Line};
use crate::input::labels::Label;
use crate::input::tokens::{self, Kind, Token};
use crate::input::{Case, Claim, Entry, Position, Remark};
use crate::judge;

type Entries = Vec<Entry<Contest>>;

/// What earlier lines have left unfinished.
#[derive(Default)]
pub struct State {
    /// A line that ended inside a bracket.
    open_line: Option<Box<Line>>,
    arrows: Option<Arrows>,
    /// The last line was a label such as `기댓값 〉` with nothing after it.
    awaits_answer: bool,
    /// Titles and headers are expected until the first case.
    has_begun: bool,
}

#[derive(Clone, Copy)]
struct Arrows {
    count: u64,
    at: Position,
    /// A number in a comment is a number of arrows only if counts follow it.
    is_optional: bool,
}

impl ArcheryForms {
    #[inline]
    pub(super) fn read_line(&mut self, number: u64, text: &str, out: &mut Entries) {
        let State { open_line: None, arrows: None, awaits_answer: false, has_begun: true } =
            self.text
        else {
            return self.read_any_line(number, text, out);
        };
        let mut counts = [0; judge::ZONES];
        let at = Position::start_of(number);
        if let Some(arrows) = judges_line(text.as_bytes(), &mut counts)
            && let Ok(game) = Contest::new(self.rules.clone(), arrows, &counts)
        {
            out.push(Entry::Case(Case { warning: self.outside_judge(arrows, &counts), game, at }));
        } else {
            self.read_any_line(number, text, out);
        }
    }

    fn read_any_line(&mut self, number: u64, text: &str, out: &mut Entries) {
        let text = tokens::as_seen(text);
        let tokens = tokens::tokens(number, &text);
        if !self.text.open_line.as_ref().is_some_and(|line| self.continues(line, tokens.clone())) {
            self.abandon_list(out);
        }
        let mut line = self.text.open_line.take().unwrap_or_default();
        tokens.for_each(|token| line.push(token, self.lang));
        if line.open.is_some() {
            self.text.open_line = Some(line);
        } else {
            line.end_group();
            self.understand(*line, out);
        }
    }

    /// Whether `tokens` go on with the list that `line` left open.
    fn continues<'a>(&self, line: &Line, tokens: impl Iterator<Item = Token<'a>>) -> bool {
        let mut count = line.open_count();
        for token in tokens {
            match token.kind {
                Kind::Number(_) => count += 1,
                Kind::Close => return true,
                Kind::Separator | Kind::Comment => {}
                _ => return false,
            }
        }
        count <= self.zones()
    }

    /// Ends a line whose bracket will not be closed. With nothing in it, the bracket opened a block
    /// of code or a list of cases.
    pub(super) fn abandon_list(&mut self, out: &mut Entries) {
        let Some(mut line) = self.text.open_line.take() else { return };
        match line.open.filter(|_| line.open_count() > 0) {
            Some(at) => {
                self.text = State { has_begun: true, ..State::default() };
                out.push(Entry::Fault(Remark::new(at, self.lang.unclosed_list())));
            }
            None => {
                line.end_group();
                self.understand(*line, out);
            }
        }
    }

    pub(super) fn abandon_arrows(&mut self, out: &mut Entries) {
        if let Some(arrows) = self.text.arrows.take().filter(|arrows| !arrows.is_optional) {
            out.push(Entry::Fault(Remark::new(arrows.at, self.lang.counts_missing(arrows.count))));
        }
    }

    fn understand(&mut self, mut line: Line, out: &mut Entries) {
        drop_ornaments(&mut line.groups);
        let awaited = self.text.awaits_answer;
        if line.first_word.is_some() || !line.groups.is_empty() {
            // A header row ends in `result` too, but does not begin like a label.
            let is_header = matches!(line.first_word, Some((_, Some(Label::Size))));
            self.text.awaits_answer =
                line.label == Some(Label::Answer) && self.text.has_begun && !is_header;
        }
        if !self.holds_case(&line) {
            if let Some((at, None)) = line.first_word
                && self.text.has_begun
                && !line.is_comment
            {
                self.text.arrows = None;
                out.push(Entry::Fault(Remark::new(at, self.lang.not_an_archery_case())));
            }
            return;
        }
        if awaited && let [only] = &mut line.groups[..] {
            only.label = only.label.or(Some(Label::Answer));
        }
        // Lines that bring their own number of arrows do not finish an earlier one.
        let first = &line.groups[0];
        if !first.is_bracketed
            && (first.is_single() || first.values.len() == self.zones() + 1)
            && !(self.zones() == 1 && line.groups.len() == 1 && first.is_single())
        {
            self.abandon_arrows(out);
        }
        let before = out.len();
        if let Err(fault) = self.cases(line, out) {
            self.text.arrows = None;
            out.truncate(before);
            out.push(Entry::Fault(fault));
        }
        self.text.has_begun |= !out.is_empty();
    }

    /// Tells cases, even faulty ones, from titles, headers and remarks.
    fn holds_case(&self, line: &Line) -> bool {
        let is_data = |group: &Group| {
            group.is_bracketed
                || group.values.len() > self.zones().min(2)
                || (group.label == Some(Label::Size) && group.is_single())
                || group.ends_in_minus_one
        };
        match (line.first_word, &line.groups[..]) {
            (_, []) | (Some((_, Some(Label::Verdict))), _) => false,
            (None, _) => true,
            (Some((_, label)), [only])
                if only.values == self.rules.points() && !only.is_bracketed =>
            {
                label == Some(Label::Opponent)
            }
            (Some(_), groups) => groups.iter().any(is_data),
        }
    }

    fn cases(&mut self, mut line: Line, out: &mut Entries) -> Result<(), Remark> {
        let (zones, lang) = (self.zones(), self.lang);
        if let [counts, arrows, ..] = &mut line.groups[..]
            && (counts.label, arrows.label) == (Some(Label::Opponent), Some(Label::Size))
        {
            std::mem::swap(counts, arrows);
        }
        let mut has_case = false;
        let mut groups = line.groups.into_iter().peekable();
        while let Some(mut group) = groups.next() {
            let (at, length) = (group.at, group.values.len());
            let is_between_cases = self.text.arrows.is_none();
            let leads_counts = group.is_single()
                && groups
                    .peek()
                    .is_some_and(|next| !next.is_single() && next.label != Some(Label::Answer));
            if is_between_cases && !leads_counts && (has_case || group.label == Some(Label::Answer))
            {
                let is_length = group.values == [zones as u64];
                if group.is_bracketed || group.ends_in_minus_one || (length == zones && zones > 1) {
                    out.extend(claim(
                        &group.values,
                        group.ends_in_minus_one,
                        group.fault.is_none(),
                        at,
                    ));
                } else if has_case && !group.follows_words && !is_length && group.label.is_none() {
                    return Err(Remark::new(at, lang.stray_number()));
                }
                continue;
            }
            // A spreadsheet's row has everything in one run.
            let is_row = is_between_cases && !group.is_bracketed && length > 1;
            let has_answer =
                length == 2 * zones + 1 || (length == zones + 2 && group.ends_in_minus_one);
            if let Some(fault) =
                group.fault.take().filter(|_| !(is_row && has_answer && group.ends_in_minus_one))
            {
                return Err(fault);
            }
            let (arrows, counts, start) = match self.text.arrows.take() {
                Some(arrows) => (arrows.count, &group.values[..], arrows.at),
                None if group.is_single() => {
                    let is_optional = line.is_comment && groups.peek().is_none();
                    self.text.arrows = Some(Arrows { count: group.values[0], at, is_optional });
                    continue;
                }
                None if is_row && (length == zones + 1 || has_answer) => {
                    (group.values[0], &group.values[1..=zones], at)
                }
                None if is_row && groups.peek().is_some_and(|next| next.is_bracketed) => {
                    return Err(Remark::new(at, lang.several_arrow_counts(length)));
                }
                None if is_row => {
                    return Err(Remark::new(at, lang.wrong_row_length(length, zones)));
                }
                None => return Err(Remark::new(at, lang.arrows_missing())),
            };
            let game = Contest::new(self.rules.clone(), arrows, counts).map_err(|error| {
                let needs_points = counts.len() != zones && !self.has_points;
                Remark::new(
                    at,
                    if needs_points {
                        lang.points_needed(counts.len(), zones)
                    } else {
                        lang.refusal(&error)
                    },
                )
            })?;
            out.push(Entry::Case(Case {
                game,
                at: start,
                warning: self.outside_judge(arrows, counts),
            }));
            if is_row && has_answer {
                out.extend(claim(&group.values[zones + 1..], group.ends_in_minus_one, true, at));
            }
            has_case = true;
        }
        Ok(())
    }
}

fn claim(
    values: &[u64],
    is_minus_one: bool,
    is_sound: bool,
    at: Position,
) -> Option<Entry<Contest>> {
    let answer = if is_minus_one {
        judge::CANNOT_WIN.into()
    } else {
        is_sound.then(|| judge::list(values))?
    };
    Some(Entry::Claim(Claim { answer, at }))
}

/// Drops running numbers, and the lengths in declarations such as `int info[11] = {…}`.
fn drop_ornaments(groups: &mut Vec<Group>) {
    let mut kept: Vec<Group> = Vec::with_capacity(groups.len());
    for mut group in groups.drain(..) {
        let is_ornament = |before: &mut Group| match before.values[..] {
            [length] if before.is_bracketed => {
                before.follows_words
                    && group.is_bracketed
                    && group.values.len() as u64 == length
                    && length > 1
            }
            [_] => {
                !group.is_bracketed
                    && (before.is_numbering || before.label == Some(Label::Heading))
                    && group.label != Some(Label::Opponent)
            }
            _ => false,
        };
        if let Some(ornament) = kept.pop_if(is_ornament).filter(|ornament| ornament.is_bracketed) {
            group.label = group.label.or(ornament.label);
        }
        kept.push(group);
    }
    *groups = kept;
}

/// Reads exactly the judge's text with one-digit counts, which is nearly every line of a long file,
/// many times faster than the general way. Returns the number of arrows.
#[inline]
fn judges_line(line: &[u8], counts: &mut [u64; judge::ZONES]) -> Option<u64> {
    let (head, list) = line.split_last_chunk::<{ 2 * judge::ZONES }>()?;
    let mut is_exact = true;
    for (zone, (count, cell)) in counts.iter_mut().zip(list.chunks_exact(2)).enumerate() {
        *count = cell[0].wrapping_sub(b'0').into();
        is_exact &= (*count < 10) & (cell[1] == if zone + 1 < judge::ZONES { b',' } else { b']' });
    }
    match head.strip_suffix(b", [").filter(|_| is_exact)? {
        b"10" => Some(10),
        &[digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
        _ => None,
    }
}

//! Archery in text: a number of arrows, then a count for each zone, then perhaps an answer.

use outplay::archery::Contest;

use super::groups::{Group, Line};
use super::{ArcheryForms, is_about_arrows};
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
    /// A header has put the number of arrows after the counts, so rows would be misread.
    has_arrows_last: bool,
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
        let State { open_line: None, arrows: None, awaits_answer: false, has_begun: true, .. } =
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
                (self.text.arrows, self.text.has_begun) = (None, true);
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
        let awaited = self.text.awaits_answer;
        if line.first_word.is_some() || !line.groups.is_empty() {
            // A header row ends in `result` too, but does not begin like a label.
            let is_header = matches!(line.first_word, Some((_, Some(Label::Size))));
            self.text.awaits_answer =
                line.label == Some(Label::Answer) && self.text.has_begun && !is_header;
        }
        if !self.holds_case(&line) {
            self.text.has_arrows_last |=
                !line.is_comment && line.cells_before_arrows >= self.zones().max(3);
            if let Some((at, None)) = line.first_word
                && self.text.has_begun
                && !line.is_comment
            {
                self.text.arrows = None;
                out.push(Entry::Fault(Remark::new(at, self.lang.not_an_archery_case())));
            }
            return;
        }
        if let [only] = &mut line.groups[..]
            && (awaited || (only.ends_in_minus_one && only.values.len() == 1 && only.is_bracketed))
        {
            only.label = only.label.or(Some(Label::Answer));
        }
        if self.brings_own_arrows(&line.groups) {
            self.abandon_arrows(out);
        }
        let before = out.len();
        if let Err(fault) = self.cases(line, out) {
            self.text.arrows = None;
            out.truncate(before);
            out.push(Entry::Fault(fault));
        }
        self.text.has_begun |= out.len() > before;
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

    /// Whether a line is a fresh start, rather than the counts for an earlier number of arrows.
    fn brings_own_arrows(&self, groups: &[Group]) -> bool {
        match groups {
            [only] if only.values.len() == self.zones() => false,
            [first, ..] if !first.is_bracketed => {
                first.is_single() || first.values.len() == self.zones() + 1
            }
            _ => false,
        }
    }

    fn cases(&mut self, mut line: Line, out: &mut Entries) -> Result<(), Remark> {
        if let [counts, arrows, ..] = &mut line.groups[..]
            && (counts.is_bracketed || counts.label == Some(Label::Opponent))
            && counts.label != Some(Label::Answer)
            && arrows.is_single()
            && (arrows.label == Some(Label::Size) || !arrows.follows_words)
            && self.text.arrows.is_none()
        {
            std::mem::swap(counts, arrows);
        }
        let before = out.len();
        let mut groups = line.groups.into_iter().peekable();
        while let Some(group) = groups.next() {
            let next = groups.peek().filter(|next| next.label != Some(Label::Answer));
            let leads_counts = group.is_single() && next.is_some_and(|next| !next.is_single());
            let follows_case = out.len() > before || group.label == Some(Label::Answer);
            if let Some(arrows) = self.text.arrows.take() {
                out.push(self.case(arrows.count, group.counts()?, arrows.at, group.at)?);
            } else if follows_case && !leads_counts {
                out.extend(self.after_case(&group)?);
            } else if group.is_single() {
                let is_optional = line.is_comment && groups.peek().is_none();
                self.text.arrows =
                    Some(Arrows { count: group.counts()?[0], at: group.at, is_optional });
            } else {
                self.row(&group, next.is_some_and(|next| next.is_bracketed), out)?;
            }
        }
        Ok(())
    }

    /// A whole case in one run of numbers, as a spreadsheet has it, perhaps with its answer.
    fn row(&self, group: &Group, precedes_list: bool, out: &mut Entries) -> Result<(), Remark> {
        let (zones, length, at) = (self.zones(), group.values.len(), group.at);
        let cannot_win = group.ends_in_minus_one && length == zones + 2;
        let values = if cannot_win { &group.values } else { group.counts()? };
        if group.is_bracketed {
            return Err(Remark::new(at, self.lang.arrows_missing()));
        } else if self.text.has_arrows_last {
            return Err(Remark::new(at, self.lang.arrows_column_last()));
        } else if length != zones + 1 && precedes_list {
            return Err(Remark::new(at, self.lang.several_arrow_counts(length)));
        } else if length != zones + 1 && length != 2 * zones + 1 && !cannot_win {
            return Err(Remark::new(at, self.lang.wrong_row_length(length, zones)));
        }
        let (counts, answer) = values[1..].split_at(zones);
        out.push(self.case(values[0], counts, at, at)?);
        out.extend((!answer.is_empty()).then(|| claim(answer, cannot_win, at)));
        Ok(())
    }

    /// A group after a case is its answer, the length that C passes, or a part of a remark.
    fn after_case(&self, group: &Group) -> Result<Option<Entry<Contest>>, Remark> {
        let is_list =
            group.is_bracketed || (group.values.len() == self.zones() && !group.is_single());
        if group.ends_in_minus_one || (is_list && group.fault.is_none()) {
            Ok(Some(claim(&group.values, group.ends_in_minus_one, group.at)))
        } else if group.follows_words
            || group.label.is_some()
            || group.values == [self.zones() as u64]
        {
            Ok(None)
        } else {
            Err(Remark::new(group.at, self.lang.stray_number()))
        }
    }

    fn case(
        &self,
        arrows: u64,
        counts: &[u64],
        at: Position,
        counts_at: Position,
    ) -> Result<Entry<Contest>, Remark> {
        if counts.len() != self.zones() && !self.has_points {
            return Err(Remark::new(
                counts_at,
                self.lang.points_needed(counts.len(), self.zones()),
            ));
        }
        let game = Contest::new(self.rules.clone(), arrows, counts).map_err(|error| {
            Remark::new(
                if is_about_arrows(&error) { at } else { counts_at },
                self.lang.refusal(&error),
            )
        })?;
        Ok(Entry::Case(Case { game, at, warning: self.outside_judge(arrows, counts) }))
    }
}

fn claim(counts: &[u64], cannot_win: bool, at: Position) -> Entry<Contest> {
    let answer = if cannot_win { judge::CANNOT_WIN.into() } else { judge::list(counts) };
    Entry::Claim(Claim { answer, at })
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

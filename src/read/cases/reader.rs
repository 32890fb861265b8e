//! Reading cases as their bytes arrive, as text or as JSON.

use super::findings::{Findings, LineRole, Taken};
use super::json::{self, Object, Objects};
use super::size::{self, MOST_BYTES};
use super::{Case, Fault, Format, Item, Located, NoCase, Note, Position, Reason, Warning};
use crate::read::text::{Decoder, Decoding, is_blank};

/// An input that has shown only blank lines and comments for this long is text.
const PREAMBLE_BYTES: usize = 1 << 16;

pub struct Reader<F: Format> {
    decoder: Decoder,
    format: F,
    syntax: Syntax,
    /// Whether the rest of the line is dropped, since it has been refused for its length.
    is_overlong: bool,
    /// Whether an encoding that has to be detected is yet to be reported.
    owes_encoding: bool,
    /// Text that has been decoded but not understood yet, which starts on line `line`.
    pending: String,
    line: u64,
    findings: Findings<F::Game>,
}

enum Syntax {
    /// Only blank lines and comments have come.
    Unknown,
    Text,
    Json(Objects),
}

impl<F: Format> Reader<F> {
    pub fn new(format: F, decoding: Decoding) -> Self {
        Self {
            decoder: Decoder::new(decoding),
            format,
            syntax: Syntax::Unknown,
            is_overlong: false,
            owes_encoding: decoding.stated.is_none(),
            pending: String::new(),
            line: 1,
            findings: Findings::new(false),
        }
    }

    /// Also keeps the role of each line, for [`take_roles`](Self::take_roles).
    pub fn with_roles(self) -> Self {
        Self { findings: Findings::new(true), ..self }
    }

    /// Adds the items that `bytes` complete. `last` says that no more will come.
    pub fn feed(
        &mut self,
        bytes: &[u8],
        last: bool,
        out: &mut Vec<Item<F::Game>>,
    ) -> Result<(), NoCase> {
        let text = self.decoder.feed(bytes, last);
        std::mem::swap(out, &mut self.findings.items);
        if let Some(encoding) = self.decoder.encoding()
            && std::mem::take(&mut self.owes_encoding)
            && encoding != encoding_rs::UTF_8
        {
            self.findings.note(Position::start_of(self.line), Note::Encoding(encoding.name()));
        }
        self.understand(&text, last);
        std::mem::swap(out, &mut self.findings.items);
        if last {
            self.findings.finish();
        }
        if last && !self.findings.has_cases { Err(NoCase) } else { Ok(()) }
    }

    /// The roles that have been settled since the last call, in the order of their lines.
    pub fn take_roles(&mut self) -> Vec<LineRole> {
        self.findings.take_roles()
    }

    fn understand(&mut self, text: &str, last: bool) {
        let Syntax::Unknown = self.syntax else { return self.lines(text, last) };
        self.pending += text;
        let may_wait = !last && self.pending.len() < PREAMBLE_BYTES;
        let end = if may_wait { self.pending.rfind('\n').unwrap_or(0) } else { self.pending.len() };
        self.syntax = match json::starts(&self.pending[..end]) {
            Some(true) => Syntax::Json(Objects::default()),
            None if may_wait => return,
            _ => Syntax::Text,
        };
        let text = std::mem::take(&mut self.pending);
        self.lines(&text, last);
    }

    fn lines(&mut self, text: &str, last: bool) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain(last.then_some(text.len())) {
            if self.is_overlong || self.findings.has_stopped {
                self.is_overlong = false;
            } else if self.pending.is_empty() {
                self.line(&text[start..end]);
            } else {
                let whole = std::mem::take(&mut self.pending) + &text[start..end];
                self.line(&whole);
            }
            (start, self.line) = (end + 1, self.line + 1);
        }
        if last {
            self.end_case();
            if let Syntax::Json(objects) = &mut self.syntax {
                objects.finish(&mut self.findings);
            }
        } else if !self.is_overlong && !self.findings.has_stopped {
            self.pending += &text[start..];
            if self.pending.len() > MOST_BYTES {
                (self.is_overlong, self.pending) = (true, String::new());
                self.findings.begin_line(self.line);
                self.whole_case(Err(Position::start_of(self.line).has(Fault::CaseTooLarge)));
            }
        }
    }

    /// Every line passes through here, so none can be dropped without an account.
    #[inline]
    fn line(&mut self, text: &str) {
        if !text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(is_blank) {
            return;
        }
        let (number, at) = (self.line, Position::start_of(self.line));
        self.findings.begin_line(number);
        if let Syntax::Json(objects) = &mut self.syntax {
            let taken = objects.line(number, text, &self.format, &mut self.findings);
            return self.findings.settle(number..=number, taken);
        } else if let Err(fault) = size::check(text) {
            return self.whole_case(Err(at.has(fault)));
        } else if !self.findings.has_cases && text.matches('\0').nth(3).is_some() {
            self.findings.has_stopped = true;
            return self.whole_case(Err(at.has(Fault::NotText)));
        } else if let Some(case) = self.json_case(text) {
            return self.whole_case(Ok(case));
        }
        let mut taken = self.format.line(number, text, &mut self.findings);
        let is_passed_over =
            matches!(taken, Taken::Ignored(Reason::Prose | Reason::Remark | Reason::SpareAnswer));
        if is_passed_over && self.format.resembles_case(text) {
            self.findings.warn(at, Warning::IgnoredCase);
            taken = Taken::Ignored(Reason::ResemblesCase);
        }
        self.findings.settle(number..=number, taken);
    }

    /// A sound line of JSON among text, as under a title. As text it would lose its own rules.
    #[inline]
    fn json_case(&self, text: &str) -> Option<Case<F::Game>> {
        if !text.starts_with(['{', ' ']) {
            return None;
        }
        let (object, at) = (text.trim().trim_end_matches(','), Position::start_of(self.line));
        let object = Object::first(object.starts_with("{\"").then_some(object)?, at).ok();
        let object = object.filter(|it| text.trim().trim_end_matches(',') == it.text)?;
        Some(Case { game: self.format.object(&object).ok()?, at, warning: None })
    }

    /// Reports a line that owes nothing to those before it.
    fn whole_case(&mut self, case: Result<Case<F::Game>, Located<Fault>>) {
        self.end_case();
        self.findings.conclude(self.line, case);
    }

    /// Reports a case that has been begun and not finished.
    fn end_case(&mut self) {
        match &mut self.syntax {
            Syntax::Json(objects) => objects.end_object(&mut self.findings),
            _ => self.format.finish(&mut self.findings),
        }
    }
}

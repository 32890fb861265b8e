//! The objects of a stream of JSON, line by line, so that a bad one spoils no other.

use super::Object;
use crate::read::cases::findings::{Findings, Taken};
use crate::read::cases::size::{self, MOST_BYTES};
use crate::read::text::{as_seen, is_blank};
use crate::read::{Case, Fault, Format, Located, Note, Position, Reason};

#[derive(Default)]
pub struct Objects {
    /// The object that has been begun, up to the end of `last_line`.
    open: Option<Located<String>>,
    last_line: u64,
    /// The fault of a bad object, whose further lines are dropped.
    broken: Option<Located<Fault>>,
    /// Where the array around the cases began, while it is open.
    array: Option<Position>,
}

impl Objects {
    pub fn line<F: Format>(
        &mut self,
        number: u64,
        text: &str,
        format: &F,
        out: &mut Findings<F::Game>,
    ) -> Taken {
        let spaced = (!text.is_ascii()).then(|| as_seen(text).replace(is_blank, " "));
        let text = spaced.as_deref().unwrap_or(text);
        // No case has an object inside it, so this begins another.
        if text.trim_start().starts_with('{') {
            self.end_object(out);
            self.broken = None;
        }
        let gap = (number - std::mem::replace(&mut self.last_line, number)) as usize;
        if let Some(fault) = &self.broken {
            self.array.take_if(|_| text.starts_with(']'));
            return out.refuse_again(number, fault);
        }
        let Some(Located { at, what: mut begun }) = self.open.take() else {
            return self.read(Position::start_of(number), text, format, out);
        };
        begun.extend(std::iter::repeat_n("\n", gap).chain([text]));
        if begun.len() > MOST_BYTES {
            return self.break_off(at.has(Fault::CaseTooLarge), out);
        } else if text.contains('}') {
            return self.read(at, &begun, format, out);
        }
        self.open = Some(at.has(begun));
        Taken::PartOfCase
    }

    fn read<F: Format>(
        &mut self,
        mut at: Position,
        mut rest: &str,
        format: &F,
        out: &mut Findings<F::Game>,
    ) -> Taken {
        let mut taken = Taken::Ignored(Reason::Decoration);
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            match first {
                '{' => match Object::first(rest, at) {
                    Ok(object) => {
                        let checked = size::check(object.text).map_err(|fault| at.has(fault));
                        let game = checked.and_then(|()| format.object(&object));
                        out.conclude(
                            self.last_line,
                            game.map(|game| Case { game, at, warning: None }),
                        );
                        (length, taken) = (object.text.len(), Taken::PartOfCase);
                    }
                    Err(fault) if fault.what == Fault::UnfinishedObject => {
                        self.open = Some(at.has(rest.into()));
                        return Taken::PartOfCase;
                    }
                    Err(fault) => {
                        self.array.take_if(|_| rest.trim_end().ends_with("}]"));
                        return self.break_off(fault, out);
                    }
                },
                '[' if self.array.is_none() => self.array = Some(at),
                ']' if self.array.is_some() => self.array = None,
                '#' | '/' | '`' => {
                    if format.resembles_case(rest) {
                        out.note(at, Note::CommentedCase);
                    }
                    return Taken::Ignored(Reason::Remark);
                }
                ',' | ' ' | '\t' => {}
                _ => return out.refuse(self.last_line, at.has(Fault::ExpectedObject(first))),
            }
            if length == rest.len() {
                break;
            }
            (at, rest) = (at.after(&rest[..length]), &rest[length..]);
        }
        taken
    }

    fn break_off<G>(&mut self, fault: Located<Fault>, out: &mut Findings<G>) -> Taken {
        out.refuse(self.last_line, self.broken.insert(fault).clone())
    }

    /// Reports an object that has been begun and not finished.
    pub fn end_object<G>(&mut self, out: &mut Findings<G>) {
        if let Some(Located { at, what }) = self.open.take() {
            let fault = Object::first(&what, at).err().expect("it has no end");
            let _ = self.break_off(fault, out);
        }
    }

    /// An array that is never closed has been cut short.
    pub fn finish<G>(&mut self, out: &mut Findings<G>) {
        if let Some(at) = self.array.take().filter(|_| self.broken.is_none()) {
            out.conclude(self.last_line, Err(at.has(Fault::UnclosedList)));
        }
    }
}

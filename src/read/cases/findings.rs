//! Where readers put what they find: the cases, and the role of every line.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Case, Claim, Fault, Item, Located, Note, Position, Reason, Warning};
use crate::read::Role;

/// A reader's account of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Taken {
    /// Data or an error, as [`Findings::conclude`] has decided or will.
    PartOfCase,
    Answer,
    Heading,
    Ignored(Reason),
}

/// A line that is not blank, and what it was taken for.
pub type LineRole = (u64, Role<Reason>);

pub struct Findings<G> {
    pub(super) items: Vec<Item<G>>,
    pub(super) has_cases: bool,
    /// Whether the last item is a case, which an answer could be about.
    follows_case: bool,
    /// Whether nothing more is read, as after a question.
    pub(super) has_stopped: bool,
    /// `None` unless roles were asked for.
    roles: Option<LineRoles>,
}

#[derive(Default)]
struct LineRoles {
    /// From the first line of the unfinished case, whose lines have no role yet.
    recent: VecDeque<(u64, Option<Role<Reason>>)>,
    settled: Vec<LineRole>,
}

impl<G> Findings<G> {
    pub(super) fn new(keeps_roles: bool) -> Self {
        let roles = keeps_roles.then(LineRoles::default);
        Self { items: Vec::new(), has_cases: false, follows_case: false, has_stopped: false, roles }
    }

    /// Enters a line that is not blank, before it is read.
    #[inline]
    pub(super) fn begin_line(&mut self, line: u64) {
        if let Some(roles) = &mut self.roles {
            roles.retire();
            roles.recent.push_back((line, None));
        }
    }

    /// Gives a role to those of `lines` that have none.
    #[inline]
    pub(super) fn settle(&mut self, lines: RangeInclusive<u64>, taken: Taken) {
        let Some(roles) = &mut self.roles else { return };
        let role = match taken {
            Taken::PartOfCase => return,
            Taken::Answer => Role::Data,
            Taken::Heading => Role::Heading,
            Taken::Ignored(reason) => Role::Ignored(reason),
        };
        let recent = roles.recent.iter_mut().rev().skip_while(|(line, _)| line > lines.end());
        for (_, slot) in recent.take_while(|(line, _)| line >= lines.start()) {
            slot.get_or_insert_with(|| role.clone());
        }
    }

    /// Reports a case, made of the lines up to `last_line` that have no role yet.
    #[inline(always)]
    pub(super) fn conclude(&mut self, last_line: u64, case: Result<Case<G>, Located<Fault>>) {
        if let Some(roles) = &mut self.roles {
            roles.conclude(last_line, case.as_ref().err());
        }
        (self.has_cases, self.follows_case) = (true, case.is_ok());
        self.items.push(case.into());
    }

    /// Reports a line that is a bad case.
    pub(super) fn refuse(&mut self, last_line: u64, fault: Located<Fault>) -> Taken {
        self.conclude(last_line, Err(fault));
        Taken::PartOfCase
    }

    /// Adds a line to a bad case that has been reported.
    pub(super) fn refuse_again(&mut self, line: u64, fault: &Located<Fault>) -> Taken {
        if let Some(roles) = &mut self.roles {
            roles.conclude(line, Some(fault));
        }
        Taken::PartOfCase
    }

    pub(super) fn claim(&mut self, claim: Claim) -> Taken {
        if !self.follows_case {
            return Taken::Ignored(Reason::SpareAnswer);
        }
        self.add(Item::Claim(claim));
        Taken::Answer
    }

    pub(super) fn warn(&mut self, at: Position, warning: Warning) {
        self.add(Item::Warning(at.has(warning)));
    }

    pub(super) fn note(&mut self, at: Position, note: Note) {
        self.add(Item::Note(at.has(note)));
    }

    fn add(&mut self, item: Item<G>) {
        self.follows_case = false;
        self.items.push(item);
    }

    pub(super) fn finish(&mut self) {
        if let Some(roles) = &mut self.roles {
            roles.retire();
            debug_assert!(roles.recent.is_empty(), "a line was left without a role");
        }
    }

    pub(super) fn take_roles(&mut self) -> Vec<LineRole> {
        self.roles.as_mut().map(|roles| std::mem::take(&mut roles.settled)).unwrap_or_default()
    }
}

impl LineRoles {
    fn retire(&mut self) {
        while let Some((_, Some(_))) = self.recent.front()
            && let Some((line, Some(role))) = self.recent.pop_front()
        {
            self.settled.push((line, role));
        }
    }

    fn conclude(&mut self, last_line: u64, fault: Option<&Located<Fault>>) {
        let error = |fault: &Located<Fault>| Role::Error(Reason::Fault(Arc::new(fault.clone())));
        let role = fault.map_or(Role::Data, error);
        for (line, slot) in self.recent.iter_mut().take_while(|(line, _)| *line <= last_line) {
            // A line with several cases is an error if any of them is.
            if slot.is_none() || (*line == last_line && !matches!(slot, Some(Role::Error(_)))) {
                *slot = Some(role.clone());
            }
        }
    }
}

//! Cutting the entries of an input into pieces of work.

use std::collections::VecDeque;

use super::Solvable;
use crate::input::{Case, Claim, Entry, Forms, Reader, Remark};
use crate::status::Failure;

pub enum Job<G> {
    Answer(Case<G>, Option<Box<Claim>>),
    /// A claim that arrived after its case had been answered.
    Verify(G, Claim),
    Refuse(Remark),
}

pub struct Batches<F: Forms> {
    /// `None` once the input has ended.
    reader: Option<Reader<F>>,
    entries: Vec<Entry<F::Game>>,
    ready: VecDeque<Vec<Job<F::Game>>>,
    /// The case that ended the last block, in case a claim begins the next.
    last_game: Option<F::Game>,
}

impl<F: Forms<Game: Solvable>> Batches<F> {
    pub fn new(reader: Reader<F>) -> Self {
        Self { reader: Some(reader), entries: Vec::new(), ready: VecDeque::new(), last_game: None }
    }

    /// The next batch. It never waits for more input while there is a case to answer.
    pub fn next(&mut self) -> Result<Option<Vec<Job<F::Game>>>, Failure> {
        while self.ready.is_empty()
            && let Some(mut reader) = self.reader.take()
        {
            self.reader = reader.read(&mut self.entries)?.then_some(reader);
            self.cut();
        }
        Ok(self.ready.pop_front())
    }

    /// A batch ends with its first slow case, so that slow cases run side by side.
    fn cut(&mut self) {
        let mut batch = Vec::with_capacity(self.entries.len());
        let mut is_full = false;
        for entry in self.entries.drain(..) {
            if is_full && !matches!(entry, Entry::Claim(_)) {
                self.ready.push_back(std::mem::take(&mut batch));
            }
            match entry {
                Entry::Case(case) => {
                    is_full = !case.game.is_quick();
                    batch.push(Job::Answer(case, None));
                }
                Entry::Fault(fault) => {
                    is_full = false;
                    batch.push(Job::Refuse(fault));
                }
                Entry::Claim(claim) => match batch.last_mut() {
                    Some(Job::Answer(_, slot @ None)) => *slot = Some(claim.into()),
                    Some(_) => {}
                    None => {
                        batch.extend(self.last_game.take().map(|game| Job::Verify(game, claim)))
                    }
                },
            }
        }
        if let Some(last) = batch.last() {
            self.last_game =
                if let Job::Answer(case, None) = last { Some(case.game.clone()) } else { None };
            self.ready.push_back(batch);
        }
    }
}

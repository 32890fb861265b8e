//! Distinct gestures for a stack of demands.

use super::set::Set;

/// A bipartite matching that grows and shrinks at one end.
pub(super) struct Matching<const WORDS: usize> {
    /// For each of Jiwoo's matches: the gestures that would do, and the one that it holds.
    matches: Vec<(Set<WORDS>, usize)>,
    /// The match that holds each gesture that is not free.
    holders: Vec<usize>,
    all: Set<WORDS>,
    free: Set<WORDS>,
}

impl<const WORDS: usize> Matching<WORDS> {
    pub fn new(gestures: usize) -> Self {
        let all = Set::first(gestures);
        Self {
            matches: Vec::with_capacity(gestures + 1),
            holders: vec![0; gestures],
            all,
            free: all,
        }
    }

    /// Adds a match that needs one of `choices`, moving earlier matches to other gestures if need be.
    ///
    /// If that cannot be done nothing changes, and the error is an overdrawn set: more matches can
    /// only be served from it than it has gestures (Hall's condition).
    #[inline]
    pub fn push(&mut self, choices: Set<WORDS>) -> Result<(), Set<WORDS>> {
        self.matches.push((choices, 0));
        let mut unvisited = self.all;
        if self.serve(self.matches.len() - 1, &mut unvisited) {
            return Ok(());
        }
        self.matches.pop();
        Err(self.all.without(unvisited))
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some((_, gesture)) = self.matches.pop() {
            self.free.toggle(gesture);
        }
    }

    /// The gesture of each match, numbered from 1.
    pub fn plan(&self) -> Vec<usize> {
        self.matches.iter().map(|&(_, gesture)| gesture + 1).collect()
    }

    /// Finds `place` another gesture along an augmenting path.
    fn serve(&mut self, place: usize, unvisited: &mut Set<WORDS>) -> bool {
        let choices = self.matches[place].0;
        let gesture = choices.and(self.free).lowest().inspect(|&free| self.free.toggle(free));
        let gesture = gesture.or_else(|| {
            let held = choices.and(*unvisited);
            *unvisited = unvisited.without(held);
            held.iter().find(|&gesture| self.serve(self.holders[gesture], unvisited))
        });
        if let Some(gesture) = gesture {
            (self.matches[place].1, self.holders[gesture]) = (gesture, place);
        }
        gesture.is_some()
    }
}

//! The result of solving a contest.

use super::Score;
use super::contest::{Contest, Counts};
use crate::Limit;

/// The best allocation that was found for a [`Contest`]. It is given even when it loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    allocation: Counts,
    score: Score,
    /// The limit that stopped the search, and the bound on the margin at that point.
    stop: Option<(Limit, i64)>,
}

impl Reply {
    #[inline]
    pub(super) fn new(contest: &Contest, allocation: Counts, stop: Option<(Limit, i64)>) -> Self {
        debug_assert_eq!(allocation.iter().sum::<u64>(), contest.arrows());
        let score = contest.score(&allocation);
        Self { allocation, score, stop }
    }

    #[inline]
    pub(super) fn proved(allocation: Counts, score: Score) -> Self {
        Self { allocation, score, stop: None }
    }

    /// The arrows in each zone. All of them are shot.
    #[inline]
    pub fn allocation(&self) -> &[u64] {
        &self.allocation
    }

    /// The score of the allocation.
    #[inline]
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the contest can be won, or `None` if a limit left that open.
    #[inline]
    pub fn wins(&self) -> Option<bool> {
        let wins = self.score.margin() > 0;
        (wins || self.bound() <= 0).then_some(wins)
    }

    /// A margin that no allocation exceeds. Once proved, it is this allocation's margin.
    #[inline]
    pub fn bound(&self) -> i64 {
        self.stop.map_or(self.score.margin(), |(_, bound)| bound)
    }

    /// Whether the margin is proved to be the best, and so is the tie-break if it was asked for.
    #[inline]
    pub fn is_proved(&self) -> bool {
        self.stop.is_none()
    }

    /// The limit that came before the proof, if one did.
    #[inline]
    pub fn stopped_by(&self) -> Option<Limit> {
        self.stop.map(|(limit, _)| limit)
    }

    /// Without the tie-break, a limit that came once the bound was met has cut nothing short.
    pub(super) fn for_margin_alone(self) -> Self {
        Self { stop: self.stop.filter(|&(_, bound)| bound > self.score.margin()), ..self }
    }

    pub(super) fn if_proved(self) -> Result<Self, Limit> {
        self.stopped_by().map_or(Ok(self), Err)
    }
}

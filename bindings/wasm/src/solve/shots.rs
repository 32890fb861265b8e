//! A learner's own arrows, compared with the best reply.

use std::cmp::Ordering;

use outplay::Error;
use outplay::archery::{Contest, Reply, Score};
use outplay::jobs::archery::Solution;

pub struct Shots<'a> {
    pub contest: &'a Contest,
    pub best: &'a Reply,
    pub allocation: &'a [u64],
    pub score: Score,
    pub comparison: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    ArrowsLeft(u64),
    ArrowsOver(u64),
    /// The margin is this much below the best.
    Behind(i64),
    /// The margin is the best, but the tie-break prefers the best reply at this zone.
    LosesTieBreak(usize),
    /// The margin is the best, and no win. Nothing breaks ties between such plans.
    ClosestLoss,
    Best,
}

impl<'a> Shots<'a> {
    /// The solution must be proved.
    pub fn new(
        contest: &'a Contest,
        Solution { reply: best, any_best }: &'a Solution,
        allocation: &'a [u64],
    ) -> Result<Self, Error> {
        let (rules, arrows) = (contest.rules(), contest.arrows());
        let score = rules.score(allocation, contest.opponent())?;
        let shot = allocation.iter().copied().fold(0, u64::saturating_add);
        let comparison = match (shot.cmp(&arrows), best.score().margin() - score.margin()) {
            (Ordering::Less, _) => Comparison::ArrowsLeft(arrows - shot),
            (Ordering::Greater, _) => Comparison::ArrowsOver(shot - arrows),
            (_, gap @ 1..) => Comparison::Behind(gap),
            _ if score.margin() <= 0 => Comparison::ClosestLoss,
            _ if *any_best => Comparison::Best,
            _ => (rules.deciding_zone(best.allocation(), allocation))
                .map_or(Comparison::Best, Comparison::LosesTieBreak),
        };
        Ok(Self { contest, best, allocation, score, comparison })
    }
}

#[cfg(test)]
mod tests {
    use super::Comparison::*;
    use super::*;
    use outplay::archery::{Rules, Ties};

    fn compare(points: &[u64], opponent: &[u64], allocation: &[u64]) -> Comparison {
        let rules = Rules::new(points, Ties::Opponent).unwrap();
        let contest = Contest::new(rules, opponent.iter().sum(), opponent).unwrap();
        let solution = Solution { reply: contest.solve(), any_best: false };
        Shots::new(&contest, &solution, allocation).unwrap().comparison
    }

    #[test]
    fn a_plan_is_compared_by_its_arrows_then_its_margin_then_the_tie_break() {
        // Two arrows take the zone worth 4, for 4 to 0. The other two are spare, or take the 0.
        let against = |allocation: [u64; 4]| compare(&[4, 3, 0, 0], &[1, 0, 3, 0], &allocation);
        assert_eq!(against([2, 0, 0, 0]), ArrowsLeft(2));
        assert_eq!(against([2, 1, 1, 1]), ArrowsOver(1));
        assert_eq!(against([4, 0, 0, 0]), Behind(3));
        assert_eq!(against([3, 1, 0, 0]), LosesTieBreak(3));
        assert_eq!(against([2, 1, 0, 1]), Best);
    }

    #[test]
    fn without_the_tie_break_any_plan_with_the_best_margin_is_the_best() {
        let contest =
            Contest::new(Rules::new([1, 1], Ties::Opponent).unwrap(), 3, &[0, 0]).unwrap();
        let solution = Solution { reply: contest.solve(), any_best: true };
        let compare = |plan: [u64; 2]| Shots::new(&contest, &solution, &plan).unwrap().comparison;
        assert_eq!([[1, 2], [2, 1], [3, 0]].map(compare), [Best, Best, Behind(1)]);
    }

    #[test]
    fn any_plan_that_comes_closest_is_as_good_when_none_wins() {
        assert_eq!(compare(&[5, 2, 2], &[1, 0, 0], &[0, 1, 0]), ClosestLoss);
        assert_eq!(compare(&[5, 2, 2], &[1, 0, 0], &[0, 0, 1]), ClosestLoss);
    }
}

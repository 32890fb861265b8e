//! A separable bound on one war whose zones are linked by a streak or a bonus.
//!
//! A war is a walk through an automaton whose state is the current run of zones that one side has
//! taken. Take any outcomes for the zones, the *reference*. From any zone and run, let the *value
//! to go* be what the war still tallies if it goes on as the reference does. The sum telescopes:
//!
//! ```text
//! tally = the reference's tally + Σ (the zone's points + value to go after − value to go before)
//! ```
//!
//! Each term depends on the run that reaches its zone. Its largest over the runs that can do so
//! depends on the zone alone. That bounds the tally by a sum over the zones, which is exact at the
//! reference, and wherever only one zone is undecided. Cost: a backward and a forward pass, each of
//! zones × runs.

use crate::archery::Taker;
use crate::archery::field::Goal;
use crate::archery::field::lanes::{Block, Lanes, Margins, out_of_line};
use crate::archery::field::measure::Measure;
use crate::archery::field::scorer::WarScorer;

/// [`Rules::battle`](crate::archery::Rules::battle), as a table.
pub(in super::super) struct LinkedZones {
    /// The number of different runs. The one in the middle is no run.
    runs: usize,
    /// For each zone and each run before it: the transitions for being behind, level and ahead.
    transitions: Vec<[Transition; 3]>,
    /// Below every term.
    floor: i64,
}

#[derive(Clone, Copy)]
struct Transition {
    tally: i64,
    run: usize,
}

/// How a block of wars can go in a region: for each zone -1 for behind, 0 for level or 1 for ahead.
#[derive(Default)]
pub(in super::super) struct ZoneOutcomes {
    pub worst: Vec<Block>,
    pub best: Vec<Block>,
    pub reference: Vec<Block>,
}

/// A bound on the tallies of a block of wars, and the memory to work it out in.
pub(in super::super) struct LinkedBound<M> {
    /// The bound at the worst outcomes.
    pub base: M,
    /// For each zone, what being level adds to that, and what being ahead does.
    pub gains: Vec<[M; 2]>,
    /// The value to go, for each zone and run.
    to_go: Vec<M>,
    /// For each run, where it can come before the current zone, and before the next.
    reached: [Vec<Block>; 2],
}

impl LinkedZones {
    pub fn new(Measure { field, goal }: Measure, scorer: &WarScorer) -> Self {
        let rules = &field.rules;
        let longest = rules.deciding_run().unwrap_or(1);
        let transition = |zone, run, taker| {
            let battle = rules.battle(zone, run, taker);
            let tally = match goal {
                Goal::Wins | Goal::Margin => battle.score.margin() / scorer.divisor as i64,
                Goal::Score => battle.score.halves()[0] as i64,
            };
            Transition { tally, run: (battle.run + longest) as usize }
        };
        let takers = [Taker::Opponent, rules.ties().takers().level, Taker::Me];
        let places =
            (0..field.zones()).flat_map(|zone| (-longest..=longest).map(move |run| (zone, run)));
        let transitions =
            places.map(|(zone, run)| takers.map(|taker| transition(zone, run, taker))).collect();
        Self { runs: 2 * longest as usize + 1, transitions, floor: -2 * scorer.highest }
    }

    #[inline(always)]
    pub fn empty_bound<L: Lanes, M: Margins<L>>(&self) -> LinkedBound<M> {
        let zero = M::splat(0);
        LinkedBound {
            base: zero,
            gains: vec![[zero; 2]; self.transitions.len() / self.runs],
            to_go: vec![zero; self.transitions.len() + self.runs],
            reached: [(); 2].map(|()| vec![Block::default(); self.runs]),
        }
    }

    /// Bounds the wars that go no worse and no better than `outcomes` say.
    #[inline(always)]
    pub fn bound<L: Lanes, M: Margins<L>>(
        &self,
        outcomes: &ZoneOutcomes,
        linked_bound: &mut LinkedBound<M>,
    ) {
        out_of_line!(L, {
            let LinkedBound { base, gains, to_go, reached } = linked_bound;
            let (runs, zero) = (self.runs, L::splat(0));
            for (zone, transitions) in self.transitions.chunks_exact(runs).enumerate().rev() {
                let (before, after) = to_go[zone * runs..].split_at_mut(runs);
                for (rest_of_war, transitions) in before.iter_mut().zip(transitions) {
                    *rest_of_war =
                        pick(L::load(&outcomes.reference[zone]), follow(transitions, after));
                }
            }

            *base = to_go[runs / 2];
            reached[0].fill(Block::default());
            L::splat(-1).store(&mut reached[0][runs / 2]);
            for (zone, transitions) in self.transitions.chunks_exact(runs).enumerate() {
                let (worst, best) = (L::load(&outcomes.worst[zone]), L::load(&outcomes.best[zone]));
                let can_be_level = L::splat(1).above(worst) & best.above(L::splat(-1));
                let can_be = [zero.above(worst), can_be_level, best.above(zero)];
                let (before, after) = to_go[zone * runs..].split_at(runs);
                let [now, next] = reached;
                next.fill(Block::default());
                let floor = M::splat(self.floor);
                let mut terms = [floor; 3];
                for ((transitions, rest_of_war), is_reached) in
                    transitions.iter().zip(before).zip(&*now)
                {
                    let (is_reached, totals) = (L::load(is_reached), follow(transitions, after));
                    for side in 0..3 {
                        terms[side] = terms[side]
                            .max(totals[side].minus(*rest_of_war).if_else(is_reached, floor));
                        let next = &mut next[transitions[side].run];
                        (L::load(next) | (is_reached & can_be[side])).store(next);
                    }
                }
                let least = pick(worst, terms);
                *base = base.plus(least);
                gains[zone] = [terms[1].max(least).minus(least), terms[2].max(least).minus(least)];
                reached.swap(0, 1);
            }
        })
    }
}

/// What each transition tallies, with the value to go after it.
#[inline(always)]
fn follow<L: Lanes, M: Margins<L>>(
    [behind, level, ahead]: &[Transition; 3],
    to_go: &[M],
) -> [M; 3] {
    [
        to_go[behind.run].plus(M::splat(behind.tally)),
        to_go[level.run].plus(M::splat(level.tally)),
        to_go[ahead.run].plus(M::splat(ahead.tally)),
    ]
}

#[inline(always)]
fn pick<L: Lanes, M: Margins<L>>(side: L, [behind, level, ahead]: [M; 3]) -> M {
    let zero = L::splat(0);
    ahead.if_else(side.above(zero), behind.if_else(zero.above(side), level))
}

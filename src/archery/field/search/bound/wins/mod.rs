//! The inequalities for wars won.
//!
//! A war is won when the zones' gains over the lowest corner make up its *shortfall*. That is a
//! covering knapsack constraint. The war's *stake* is what it can add to the value, and a zone's
//! *share* is the stake times its gain over the shortfall, but at most the stake.
//!
//! # One war
//!
//! Zones A, B and C are worth 2, 3 and 4, ties go to the opponent, and only wins count. An entry
//! has 3 arrows in each. The player has 6, and the region allows from 0 to 6 in every zone.
//!
//! The margin is −9 at the lowest corner and +9 at the highest, so the stake is one war and the
//! shortfall 10. Let `a`, `b` and `c` be 1 for a zone that is taken. They gain 4, 6 and 8, so the
//! war is won if `4a + 6b + 8c ≥ 10`. Each of these is then valid:
//!
//! | Inequality | `won` is at most | Because | Taken if the chances are |
//! | --- | --- | --- | --- |
//! | *Trivial* | `1` | No war counts twice. | 0.9, 0.9, 0.9 |
//! | *Proportional* | `0.4a + 0.6b + 0.8c` | A win needs shares that add up to 1. | 0.1, 0.1, 0.1 |
//! | *Cover* | `a + b` | C alone is a *losing set*, so a win needs a gain outside it. | 0.1, 0.2, 0.7 |
//!
//! A losing set is any gains that together leave the result as it is. A gain outside it that would
//! not win the war along with it has the coefficient ½, since a win takes two such gains.
//!
//! The fourth kind is an *implication*, for a step that the war cannot do without. Against the
//! entry (1, 1, 7), C is out of reach, so a win needs A, and `won ≤ a`.
//!
//! None is the tightest everywhere. Each war takes the one that is expected to be lowest at the
//! bound's maximiser, by the chances in the [`SeparableBound`]. With 0.1, 0.2 and 0.7 for A, B and
//! C, the three in the table are expected to come to 1, 0.72 and 0.3. Poor chances weaken the
//! bound, and never break it.
//!
//! A weighted average of valid inequalities is valid too. A war whose best is expected to be near 1
//! takes a *mix* of that and the trivial one, which smooths the bound as a function of the chances.
//! With 0.5, 0.5 and 0.9 the cover is expected to come to just 1, and `won ≤ ½ + ½ (a + b)`.
//!
//! A draw that is worth at most half is covered too. It is one point short of a win, so its shares
//! add up to (shortfall − 1) / shortfall of the stake, which is at least half. And no losing set
//! reaches a draw, so it takes a gain outside that set, whose coefficient is at least ½. A draw that
//! is worth more is counted as if it were a win.
//!
//! # Many wars
//!
//! A tile of wars goes through five passes. In the example, with those last chances:
//!
//! 1. [`find_stakes`](BoundBuilder::find_stakes) finds the stake, and the shortfall of 10.
//! 2. [`find_shares`](BoundBuilder::find_shares) finds the shares 0.4, 0.6 and 0.8.
//! 3. [`grow_losing_sets`](BoundBuilder::grow_losing_sets) greedily takes the likeliest gain, C.
//! 4. [`choose_inequalities`](BoundBuilder::choose_inequalities) takes the cover.
//! 5. [`add_terms`](BoundBuilder::add_terms) adds 1 to the pieces of A and B from 4 arrows up.
//!
//! Where zones are linked, their gains come from [`linked_zones`](super::linked_zones). Under a
//! streak nearly any zone might decide the war, so a losing set is checked by playing the war out.

mod draws;
mod inequality;
mod likely;
mod linked;

use draws::DrawValue;
use likely::LikelyPieces;

use super::{BoundBuilder, FreeZone, ROUND_UP, Sum, TILE, Term};
use crate::Limit;
use crate::archery::field::lanes::{Block, Lanes, Margins, out_of_line};
use crate::archery::field::packed_entries::{PackedEntries, Row};
use crate::archery::field::scorer::WarScorer;
use crate::archery::field::search::Instance;
use crate::archery::field::search::bound::separable::SeparableBound;
use crate::limits::Meter;

/// A block of wars. All but the results are in the units of the stake.
#[derive(Clone, Copy, Default)]
struct WarBlock {
    /// The result at the lowest corner.
    worst_result: Block,
    /// The result at the highest.
    best_result: Block,
    /// The weighted value that lies between them.
    stake: Block,
    /// Shares that add up to less than this leave the result as it is.
    losing_limit: Block,
    /// The most that can be added to the losing set short of the whole stake. Under a streak it is
    /// 0, so that every gain outside the set counts in full.
    slack: Block,
    /// All the shares, less the losing limit. The result cannot change if more than this is withheld.
    spare_share: Block,
    /// What the proportional inequality is expected to come to.
    expected_proportional: Block,
}

/// The sum of the zones' shares in a block of wars, if every step is taken and as it is expected.
struct Shares<L> {
    all: L,
    expected: L,
}

impl<L: Lanes> Shares<L> {
    #[inline(always)]
    fn new() -> Self {
        Self { all: L::splat(0), expected: L::splat(0) }
    }

    /// Counts a zone's shares for being level and ahead, and puts them in its term.
    #[inline(always)]
    fn add(&mut self, term: &mut Term, free: &FreeZone, bars: L, level: L, ahead: L) {
        let [level_chance, ahead_chance] = free.chances(bars);
        self.all = self.all + ahead;
        self.expected = self.expected
            + level.times_fraction(level_chance)
            + (ahead - level).times_fraction(ahead_chance);
        *term = Term {
            bars: bars.block(),
            coefficients: [level.block(), ahead.block()],
            losing_share: Block::default(),
            chances: [level_chance.block(), ahead_chance.block()],
        };
    }

    #[inline(always)]
    fn finish(self, wars: &mut WarBlock) {
        // A sum that saturates still leaves more than any one share.
        (self.all - L::load(&wars.losing_limit)).store(&mut wars.spare_share);
        self.expected.store(&mut wars.expected_proportional);
    }
}

/// The memory of a bound on wins. Results are in halves: 2 for a win.
#[derive(Default)]
pub(super) struct WinsScratch {
    likely: LikelyPieces,
    /// The current tile.
    wars: [WarBlock; TILE],
    /// For each block, the results at the highest corner.
    corner_results: Vec<Block>,
    /// For each block, the results that are the inequalities' constants.
    bases: Vec<Block>,
}

impl BoundBuilder {
    #[inline(always)]
    pub(super) fn build_for_wins<L: Lanes, M: Margins<L>>(
        &mut self,
        instance: &Instance,
        entries: &PackedEntries,
        separable: &SeparableBound,
        meter: &mut Meter,
    ) -> Result<Sum, Limit> {
        out_of_line!(L, {
            let (prizes, scorer) = (instance.measure.field.prizes, &instance.scorer);
            self.wins.likely.list::<L>(&self.zones, separable, scorer);
            self.wins.corner_results.clear();
            self.wins.bases.clear();
            let mut linked = None;
            if let Some(links) = &instance.links {
                linked = Some((links, links.empty_bound::<L, M>()));
            }
            let (draws, all_blocks) = (DrawValue::new(prizes), entries.block_count());
            let mut rough_base = 0;
            for first in (0..all_blocks).step_by(TILE) {
                let blocks = TILE.min(all_blocks - first);
                meter.spend(blocks * self.pieces * instance.cost_factor())?;
                let mut shortfalls = [M::splat(1); TILE];
                for (slot, shortfall) in shortfalls[..blocks].iter_mut().enumerate() {
                    *shortfall =
                        self.find_stakes::<L, M>(scorer, draws, entries.row(first + slot), slot);
                }
                for (slot, &shortfall) in shortfalls[..blocks].iter().enumerate() {
                    let row = entries.row(first + slot);
                    let Some((links, linked_bound)) = &mut linked else {
                        self.find_shares::<L, M>(row, slot, shortfall);
                        continue;
                    };
                    self.set_outcomes::<L>(scorer, row.bars, None);
                    links.bound::<L, M>(&self.outcomes, linked_bound);
                    if scorer.has_streak() {
                        self.grow_losing_sets_by_playing::<L, M>(scorer, draws, row, slot);
                    }
                    self.find_linked_shares::<L, M>(row, slot, linked_bound, shortfall);
                }
                if !scorer.has_streak() {
                    self.grow_losing_sets::<L>(blocks);
                }
                rough_base +=
                    self.choose_inequalities::<L>(blocks, instance.tuning.relax_threshold);
                self.add_terms::<L>(blocks);
            }
            let (won, drawn) = entries.weigh_results::<L>(&self.wins.bases);
            let base = prizes.of(won, drawn);
            let (won, drawn) = entries.weigh_results::<L>(&self.wins.corner_results);
            Ok(Sum {
                base,
                rough_base,
                unit: prizes.win as f64,
                corner_value: prizes.of(won, drawn),
            })
        })
    }

    /// Adds the stakes of a block to the tile. Returns how many points short each war is.
    #[inline(always)]
    fn find_stakes<L: Lanes, M: Margins<L>>(
        &mut self,
        scorer: &WarScorer,
        draws: DrawValue,
        row: Row,
        slot: usize,
    ) -> M {
        let (zero, one) = (L::splat(0), L::splat(1));
        let worst = scorer.tally::<L, M>(&self.lowest, row.bars);
        let best = scorer.tally::<L, M>(&self.highest, row.bars);
        let (worst_result, best_result) = (draws.result(worst), draws.result(best));
        let stake = draws.stake(L::load(row.rough_weights), worst_result, best_result);
        // The margin to reach is 1 for a win, and 0 if a draw is all there is or is worth over half.
        let aims_to_win =
            best_result.above(one) & (worst_result.equals(one) | L::splat(draws.at_most_half_mask));
        let needed_margin = M::splat(1).if_else(aims_to_win, M::splat(0));
        let shortfall = needed_margin.minus(worst).max(M::splat(1));
        let rates = L::divide(stake.floats(), shortfall.floats());
        // On the way from a loss to a win may lie a draw, one point short, which a losing set must
        // not reach.
        let passes_draw =
            aims_to_win & worst_result.equals(zero) & L::splat(-i16::from(draws.leaning == 0));
        let losing_limit = stake - ((L::scale(rates, ROUND_UP) + one) & passes_draw);

        let wars = &mut self.wins.wars[slot];
        (wars.worst_result, wars.best_result) = (worst_result.block(), best_result.block());
        (wars.stake, wars.losing_limit) = (stake.block(), losing_limit.block());
        self.wins.corner_results.push(best_result.block());
        self.undecided.push(stake.above(zero));
        shortfall
    }

    /// Finds each zone's shares in one block, where zones are not linked.
    #[inline(always)]
    fn find_shares<L: Lanes, M: Margins<L>>(&mut self, row: Row, slot: usize, shortfall: M) {
        let (wars, mut shares) = (&mut self.wins.wars[slot], Shares::new());
        let stake = L::load(&wars.stake);
        let rates = L::divide(stake.floats(), shortfall.floats());
        for (free, terms) in self.zones.iter().zip(&mut self.terms) {
            let bars = L::load(&row.bars[free.zone]);
            // From behind to level is one step, and from level to ahead another.
            let step = (L::scale(rates, free.points) + L::splat(1)).min(stake);
            let [may_get_level, may_get_ahead] = free.undecided_steps(bars);
            let level = step & may_get_level;
            let ahead = (level + (step & may_get_ahead)).min(stake);
            shares.add(&mut terms[slot], free, bars, level, ahead);
        }
        shares.finish(wars);
    }

    /// Adds each likely piece to the losing set of every war of the tile that has room for it.
    #[inline(always)]
    fn grow_losing_sets<L: Lanes>(&mut self, blocks: usize) {
        out_of_line!(L, {
            let mut rooms = [L::splat(0); TILE];
            for (room, wars) in rooms[..blocks].iter_mut().zip(&self.wins.wars) {
                *room = L::load(&wars.losing_limit);
            }
            for (place, piece) in self.wins.likely.iter() {
                let thresholds = self.zones[place].thresholds::<L>(piece);
                for (term, room) in self.terms[place][..blocks].iter_mut().zip(&mut rooms) {
                    let before = L::load(&term.losing_share);
                    let wanted = term.value_at(thresholds) - before;
                    let gain = wanted & room.above(wanted);
                    (before + gain).store(&mut term.losing_share);
                    *room = *room - gain;
                }
            }
            for (&room, wars) in rooms[..blocks].iter().zip(&mut self.wins.wars) {
                let losing_share = L::load(&wars.losing_limit) - room;
                (L::load(&wars.stake) - losing_share - L::splat(1)).store(&mut wars.slack);
            }
        })
    }
}

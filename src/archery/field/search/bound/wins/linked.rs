//! Shares and losing sets where zones are linked.

use super::Shares;
use super::draws::DrawValue;
use crate::archery::field::lanes::{Lanes, Margins, out_of_line};
use crate::archery::field::packed_entries::Row;
use crate::archery::field::scorer::WarScorer;
use crate::archery::field::search::bound::linked_zones::LinkedBound;
use crate::archery::field::search::bound::{BoundBuilder, share};

impl BoundBuilder {
    /// Under a streak, adds each likely piece to the losing set of every war of one block whose
    /// result it would not change. The set is held as the reference outcomes.
    ///
    /// A better outcome in a zone never hurts. So a war that stays within the set keeps its result,
    /// and any better result takes a step outside it: the cover holds whatever the shares are.
    #[inline(always)]
    pub(super) fn grow_losing_sets_by_playing<L: Lanes, M: Margins<L>>(
        &mut self,
        scorer: &WarScorer,
        draws: DrawValue,
        row: Row,
        slot: usize,
    ) {
        out_of_line!(L, {
            let wars = &self.wins.wars[slot];
            let (worst_result, is_undecided) =
                (L::load(&wars.worst_result), L::load(&wars.stake).above(L::splat(0)));
            let outcome = &mut self.outcomes.reference;
            for (place, piece) in self.wins.likely.iter() {
                let (zone, [level, ahead]) =
                    (self.zones[place].zone, self.zones[place].thresholds::<L>(piece));
                let (bars, before) = (L::load(&row.bars[zone]), L::load(&outcome[zone]));
                // A comparison that holds is -1.
                let after = L::splat(-1) - level.above(bars) - ahead.above(bars);
                let gains = after.above(before) & is_undecided;
                if gains.count() > 0 {
                    after.store(&mut outcome[zone]);
                    let is_harmless =
                        draws.result(scorer.tally_of_leads::<L, M>(outcome)).equals(worst_result);
                    after.if_else(gains & is_harmless, before).store(&mut outcome[zone]);
                }
            }
        })
    }

    /// The terms of one block.
    #[inline(always)]
    pub(super) fn find_linked_shares<L: Lanes, M: Margins<L>>(
        &mut self,
        row: Row,
        slot: usize,
        linked_bound: &LinkedBound<M>,
        shortfall: M,
    ) {
        out_of_line!(L, {
            let (zero, one) = (L::splat(0), L::splat(1));
            let (stake, mut shares) = (L::load(&self.wins.wars[slot].stake), Shares::new());
            for (free, terms) in self.zones.iter().zip(&mut self.terms) {
                let (zone, term) = (free.zone, &mut terms[slot]);
                let (bars, [level, ahead]) = (L::load(&row.bars[zone]), linked_bound.gains[zone]);
                let [may_get_level, may_get_ahead] = free.undecided_steps(bars);
                // A step that gains nothing alone may matter along with the losing set, so each has
                // a share of at least 1. The cover finds the steps outside the set by their shares.
                let level = share(stake, level, shortfall).min(stake).max(one) & may_get_level;
                let further =
                    (share(stake, ahead, shortfall).min(stake) - level).max(one) & may_get_ahead;
                shares.add(term, free, bars, level, level + further);
                let side = L::load(&self.outcomes.reference[zone]);
                ((level & side.above(zero - one)) + (further & side.above(zero)))
                    .store(&mut term.losing_share);
            }
            shares.finish(&mut self.wins.wars[slot]);
        })
    }
}

//! The inequalities for total margin and total score, where zones are linked.
//!
//! They are those of [`linked_zones`](super::linked_zones) as they stand. The reference is the
//! allocation that the chances favour, so that they are tight where the maximiser is expected.

use super::{BoundBuilder, Sum, TILE, share};
use crate::Limit;
use crate::archery::field::lanes::{Block, Lanes, Margins, out_of_line};
use crate::archery::field::packed_entries::PackedEntries;
use crate::archery::field::scorer::doubled;
use crate::archery::field::search::Instance;
use crate::archery::field::search::bound::separable::SeparableBound;
use crate::limits::Meter;

impl BoundBuilder {
    #[inline(always)]
    pub(super) fn build_for_totals<L: Lanes, M: Margins<L>>(
        &mut self,
        instance: &Instance,
        entries: &PackedEntries,
        separable: &SeparableBound,
        meter: &mut Meter,
    ) -> Result<Sum, Limit> {
        out_of_line!(L, {
            let Instance { scorer, links, .. } = instance;
            let links =
                links.as_ref().expect("a table finds the totals of zones that are not linked");
            let reference: Vec<Block> =
                separable.zones.iter().map(|function| doubled(function.median_count())).collect();
            // A whole weight stands for the widest swing of a war.
            let widest = (2 * scorer.highest).max(1);
            let mut linked_bound = links.empty_bound::<L, M>();
            let (mut base, mut corner_value, all_blocks) = (0, 0, entries.block_count());
            for first in (0..all_blocks).step_by(TILE) {
                let blocks = TILE.min(all_blocks - first);
                meter.spend(blocks * self.pieces * instance.cost_factor())?;
                for place in 0..blocks {
                    let row = entries.row(first + place);
                    self.set_outcomes::<L>(scorer, row.bars, Some(&reference));
                    let worst = scorer.tally_of_leads::<L, M>(&self.outcomes.worst);
                    let best = scorer.tally_of_leads::<L, M>(&self.outcomes.best);
                    let weights = L::load(row.rough_weights);
                    let is_undecided =
                        best.minus(worst).signs().above(L::splat(0)) & weights.above(L::splat(0));
                    links.bound::<L, M>(&self.outcomes, &mut linked_bound);
                    let swing = best.minus(linked_bound.base);
                    for (free, terms) in self.zones.iter().zip(&mut self.terms) {
                        let ([level, ahead], term) =
                            (linked_bound.gains[free.zone], &mut terms[place]);
                        term.bars = row.bars[free.zone];
                        let level = share(weights, level.min(swing), M::splat(widest));
                        let ahead = share(weights, ahead.min(swing), M::splat(widest));
                        term.set_coefficients(level, ahead.max(level));
                    }
                    base += entries.weigh_tallies(row, linked_bound.base);
                    corner_value += entries.weigh_tallies(row, best);
                    self.undecided.push(is_undecided);
                    self.active.push(is_undecided);
                }
                self.add_terms::<L>(blocks);
            }
            Ok(Sum { base, rough_base: 0, unit: widest as f64, corner_value })
        })
    }
}

//! Binary splitting, as for the bounded knapsack: n equal items become about log₂ n bundles, from
//! which any number of them can be made up.

use crate::archery::knapsack::item::{Item, Load, Packing};

/// Items in rank order, whose runs of equal neighbours are searched as bundles.
pub struct BinarySplit {
    items: Vec<Item>,
}

impl BinarySplit {
    pub fn new(mut items: Vec<Item>) -> Self {
        items.sort_unstable_by_key(|item| item.rank);
        Self { items }
    }

    fn runs(&self) -> impl Iterator<Item = &[Item]> {
        self.items.chunk_by(|one, next| (one.load, one.has_half) == (next.load, next.has_half))
    }

    /// Bundles that can make up any number of copies that fits in `capacity`.
    ///
    /// A run is cut into its remainder and then falling powers of two. Ranked in that order, the
    /// tie-break over bundles prefers more copies, as the one over items does.
    pub fn bundles(&self, capacity: i64) -> Vec<Item> {
        let mut bundles = Vec::new();
        for run in self.runs() {
            let Item { load, has_half, .. } = run[0];
            if run.len() == 1 {
                bundles.push(run[0]);
                continue;
            }
            // Two halves never beat one whole, so only the last copy keeps that option.
            let wholes = (run.len() as i64 - i64::from(has_half)).min(capacity / load.weight);
            let powers = (wholes + 1).ilog2();
            let remainder = wholes - ((1 << powers) - 1);
            let sizes = [remainder].into_iter().chain((0..powers).rev().map(|power| 1 << power));
            bundles.extend(sizes.filter(|&size| size > 0).zip(run).map(|(size, member)| Item {
                load: Load { weight: load.weight * size, gain: load.gain * size },
                rank: member.rank,
                has_half: false,
                copies: size as u32,
            }));
            bundles.extend(run.last().filter(|_| has_half));
        }
        bundles
    }

    /// Hands what `bundled` takes from each run to the run's first items.
    pub fn unbundle(&self, mut bundled: Packing) -> Packing {
        bundled.picks.sort_unstable_by_key(|pick| pick.rank);
        let mut picks = bundled.picks.iter().peekable();
        let mut packing = Packing::default();
        for run in self.runs() {
            let mut gain = 0;
            while let Some(pick) = picks.next_if(|pick| pick.rank <= run[run.len() - 1].rank) {
                gain += pick.load.gain;
            }
            for item in run {
                let portion =
                    item.portions().find(|portion| portion.gain <= gain).unwrap_or_default();
                packing.pack(item, portion);
                gain -= portion.gain;
            }
        }
        packing
    }
}

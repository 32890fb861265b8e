//! The stages of the search: a first packing, the most gain, the least weight, the tie-break.

use super::copies::Copies;
use super::item::{Item, Load, Packing};
use super::relaxation::{Knapsack, Reduced};
use super::sweep::{Aim, Sweep};
use super::{Tuning, tie_break};
use crate::limits::Meter;
use crate::{Halves, Limit};

/// A first packing is not worth more states than this.
const CORE_STATES: usize = 256;

/// What a search knows when it ends.
pub struct Found {
    pub packing: Packing,
    /// No packing gains more, unless it also falls short of the floor.
    pub bound: i64,
    pub stopped_by: Option<Limit>,
}

/// Searches knapsacks under one meter, and reports their gains to it as margins.
pub struct Search<'a, 'b> {
    tuning: Tuning,
    meter: &'a mut Meter<'b>,
    /// The margin before any of the items now being searched is packed.
    base_margin: i64,
    best_margin: i64,
    margin_bound: i64,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(tuning: Tuning, meter: &'a mut Meter<'b>, margin_bound: i64) -> Self {
        Self { tuning, meter, base_margin: 0, best_margin: i64::MIN, margin_bound }
    }

    /// Finds the best packing if it gains at least `floor`, and otherwise just some packing.
    pub fn run(&mut self, knapsack: &Knapsack, floor: i64, empty_margin: i64) -> Found {
        self.base_margin = empty_margin;
        let capacity = knapsack.capacity();
        let (core, mut first) = (knapsack.core(self.tuning.core_items), None);
        let anything = Load { weight: capacity, gain: 0 };
        let stopped_by = self.sweep(core, Aim::MoreGain, anything, CORE_STATES, &mut first).err();
        let packing = first.unwrap_or_default();
        let mut found = Found { packing, bound: knapsack.bound_at(capacity), stopped_by };

        if stopped_by.is_none()
            && let Some(Reduced { packed, open }) =
                knapsack.reduce(floor.max(found.packing.load.gain))
        {
            self.base_margin += packed.load.gain;
            let least = Load { weight: capacity, gain: floor } - packed.load;
            let copies = Copies::new(open);
            let mut proof = Proof { load: found.packing.load - packed.load, ..Proof::default() };
            found.stopped_by = self.prove(copies.bundles(least.weight), least, &mut proof).err();
            if proof.has_most_gain {
                found.bound = packed.load.gain + proof.load.gain;
            }
            if let Some(bundled) = proof.packing {
                found.packing = packed.joined(&copies.unbundle(bundled));
            }
        }
        found
    }

    /// Settles gain, weight and tie-break in turn, so that each has a narrower target than the last.
    fn prove(&mut self, items: Vec<Item>, least: Load, proof: &mut Proof) -> Result<(), Limit> {
        let mut knapsack = Knapsack::new(items, least.weight);
        let richer = Load { gain: least.gain.max(proof.load.gain + 1), ..least };
        self.improve(&mut knapsack, Aim::MoreGain, richer, proof)?;
        proof.has_most_gain = true;
        if proof.load.gain < least.gain {
            return Ok(());
        }
        if proof.load.weight > 0 {
            let lighter = Load { weight: proof.load.weight - 1, ..proof.load };
            self.improve(&mut knapsack, Aim::LessWeight, lighter, proof)?;
        }
        knapsack.set_capacity(proof.load.weight);
        let preferred = tie_break::preferred(&knapsack, proof.load.gain, self.tuning, self.meter)?;
        proof.packing = Some(preferred.expect("every reduction keeps the best packing"));
        Ok(())
    }

    fn improve(
        &mut self,
        knapsack: &mut Knapsack,
        aim: Aim,
        target: Load,
        proof: &mut Proof,
    ) -> Result<(), Limit> {
        knapsack.set_capacity(target.weight);
        let Some(reduced) = knapsack.reduce(target.gain) else { return Ok(()) };
        let outcome = self.sweep(reduced, aim, target, usize::MAX, &mut proof.packing);
        proof.load = proof.packing.as_ref().map_or(proof.load, |packing| packing.load);
        outcome
    }

    /// Replaces `best` with the packing that goes furthest past `target`, if any meets it.
    fn sweep(
        &mut self,
        Reduced { packed, mut open }: Reduced,
        aim: Aim,
        target: Load,
        most_states: usize,
        best: &mut Option<Packing>,
    ) -> Result<(), Limit> {
        let mut sweep = Sweep::new(&mut open, aim, target - packed.load, self.tuning);
        let outcome = sweep.run(most_states, self.meter, |meter, load| {
            self.best_margin =
                self.best_margin.max(self.base_margin + packed.load.gain + load.gain);
            meter.note(Halves::from_whole(self.best_margin), Halves::from_whole(self.margin_bound));
        });
        if let Some(packing) = sweep.best() {
            *best = Some(packed.joined(&packing));
        }
        outcome
    }
}

/// How far the search over the open items has come.
#[derive(Default)]
struct Proof {
    /// The load to beat.
    load: Load,
    /// A packing of `load`, once the first packing has been replaced.
    packing: Option<Packing>,
    has_most_gain: bool,
}

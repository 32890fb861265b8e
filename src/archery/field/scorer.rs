//! [`Rules`], for a block of wars at a time.
//!
//! An entry's count is held as a *bar*, which folds the tie rule in. The player's count is doubled,
//! and its *lead* over the bar is positive where it takes the zone, negative where it loses it and
//! 0 where the zone is equal.

use super::lanes::{Block, Engine, LANES, Lanes, Margins, Worth, out_of_line};
use super::measure::Measure;
use super::{Field, Goal};
use crate::archery::divisor::greatest_common_divisor;
use crate::archery::{Rules, Taker, Ties};

/// Works out the *tally* of a war: its margin, or for [`Goal::Score`] the player's half points.
pub(super) struct WarScorer {
    pub goal: Goal,
    /// Who wins a war depends only on the ratios of the points, so for wins they are divided by this.
    pub divisor: u64,
    /// The largest tally. None is below its negative.
    pub highest: i64,
    worths: Vec<Worth>,
    /// For each zone, how far from the bar a doubled count is still equal.
    tie_widths: Vec<i16>,
    bonus: Worth,
    /// The longest run that decides nothing.
    harmless_run: i16,
    /// Whether an equal zone gives the player half its points.
    splits_ties: bool,
    has_leads: bool,
    /// Whether the tally is the sum of one margin for each zone.
    pub is_additive: bool,
}

impl WarScorer {
    pub fn new(Measure { field, goal }: Measure) -> Self {
        let rules = &field.rules;
        let points = rules.points().iter().copied();
        let divisor = match goal {
            Goal::Wins => {
                points.clone().fold(rules.neighbour_bonus(), greatest_common_divisor).max(1)
            }
            Goal::Margin | Goal::Score => 1,
        };
        let tie_widths: Vec<i16> = (0..field.zones()).map(|zone| tie_width(rules, zone)).collect();
        Self {
            goal,
            divisor,
            highest: (rules.most_points() / divisor) as i64
                * if goal == Goal::Score { 2 } else { 1 },
            worths: points.map(|points| Worth::new(points / divisor)).collect(),
            bonus: Worth::new(rules.neighbour_bonus() / divisor),
            harmless_run: rules.deciding_run().map_or(i16::MAX, |length| length as i16 - 1),
            splits_ties: rules.ties().takers().level == Taker::Both,
            has_leads: tie_widths.iter().any(|&tie_width| tie_width > 0),
            tie_widths,
            is_additive: goal != Goal::Score && !rules.links_zones(),
        }
    }

    /// The fastest engine in which nothing overflows.
    pub fn engine(&self) -> Engine {
        // Linked zones are bounded by differences between tallies.
        let largest = if self.is_additive { self.highest } else { 2 * self.highest };
        Engine { most_register_bits: u32::MAX, wide: largest >= i16::MAX.into() }
    }

    /// Whether each zone goes by one comparison, and adds only its own points.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.is_additive && !self.has_leads
    }

    #[inline(always)]
    pub fn has_streak(&self) -> bool {
        self.harmless_run < i16::MAX
    }

    pub fn zones(&self) -> usize {
        self.worths.len()
    }

    #[inline(always)]
    pub fn worth(&self, zone: usize) -> &Worth {
        &self.worths[zone]
    }

    #[inline(always)]
    pub fn tie_width(&self, zone: usize) -> i16 {
        self.tie_widths[zone]
    }

    /// The lead of a [`doubled`] count over `bars`.
    #[inline(always)]
    pub fn lead<L: Lanes>(&self, zone: usize, mine: L, bars: L) -> L {
        let lead = mine - bars;
        if !self.has_leads {
            return lead;
        }
        let tie_width = self.tie_widths[zone];
        lead - lead.min(L::splat(tie_width)).max(L::splat(-tie_width))
    }

    /// The tallies of `mine`, from [`doubled`], against the bars of one block.
    #[inline(always)]
    pub fn tally<L: Lanes, M: Margins<L>>(&self, mine: &[Block], bars: &[Block]) -> M {
        if self.is_plain() {
            let mut tally = M::splat(0);
            for ((bars, worth), mine) in bars.iter().zip(&self.worths).zip(mine) {
                tally = tally.with_zone(worth, L::load(mine) - L::load(bars));
            }
            return tally;
        }
        out_of_line!(L, {
            let mut war = War::<L, M>::new();
            for (zone, (bars, mine)) in bars.iter().zip(mine).enumerate() {
                war = self.battle(zone, war, self.lead(zone, L::load(mine), L::load(bars)));
            }
            war.tally
        })
    }

    /// The tallies of wars with these leads in their zones.
    #[inline(always)]
    pub fn tally_of_leads<L: Lanes, M: Margins<L>>(&self, leads: &[Block]) -> M {
        out_of_line!(L, {
            let mut war = War::<L, M>::new();
            for (zone, lead) in leads.iter().enumerate() {
                war = self.battle(zone, war, L::load(lead));
            }
            war.tally
        })
    }

    /// The twin of [`Rules::battle`].
    #[inline(always)]
    fn battle<L: Lanes, M: Margins<L>>(&self, zone: usize, war: War<L, M>, lead: L) -> War<L, M> {
        let (War { tally, run }, worth) = (war, &self.worths[zone]);
        if self.is_additive {
            return War { tally: tally.with_zone(worth, lead), run };
        }
        let (zero, one) = (L::splat(0), L::splat(1));
        let is_decided = run.signed_by(run).above(L::splat(self.harmless_run));
        // Twice a run outweighs the zone's own sign.
        let side = one.signed_by(one.signed_by(lead) + ((run + run) & is_decided));
        let goes_on = run.signed_by(side).above(zero);
        let pair = side & goes_on;
        let tally = if self.goal == Goal::Score {
            let (taken, pair) = (side.max(zero), pair.max(zero));
            let shared = if self.splits_ties { side + one } else { taken };
            let tally = tally.with_zone(worth, taken).with_zone(worth, shared);
            tally.with_zone(&self.bonus, pair).with_zone(&self.bonus, pair)
        } else {
            tally.with_zone(worth, side).with_zone(&self.bonus, pair)
        };
        War { tally, run: (run & goes_on) + side }
    }
}

/// A block of wars, part of the way through.
#[derive(Clone, Copy)]
struct War<L, M> {
    tally: M,
    run: L,
}

impl<L: Lanes, M: Margins<L>> War<L, M> {
    #[inline(always)]
    fn new() -> Self {
        Self { tally: M::splat(0), run: L::splat(0) }
    }
}

pub(super) fn bar(ties: Ties, count: u16) -> i16 {
    2 * count as i16 - ties.taker(count.into(), count.into()).sign() as i16
}

pub(super) fn tie_width(rules: &Rules, zone: usize) -> i16 {
    // Any lead beyond the most arrows is as good as another.
    2 * (rules.lead(zone) - 1).min(Field::MOST_ARROWS) as i16
}

/// The player's count in a zone, ready to be compared with bars.
#[inline(always)]
pub(super) fn doubled(count: u16) -> Block {
    Block([2 * count as i16; LANES])
}

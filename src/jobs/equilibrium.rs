//! The play that cannot be exploited, and entries drawn from it.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use crate::archery::{Duel, Equilibrium, Goal, Rules, Strategy, Ties};
use crate::read::{BadRule, RuleFlags, ZonePoints};
use crate::{Error, Limits, Quantity};

/// How many allocations may be drawn at once: up to a whole field.
pub const SAMPLE_SIZES: RangeInclusive<usize> = 1..=1_000_000;

/// Whatever is `None` takes its default, or is not in force.
#[derive(Clone, Debug)]
pub struct Request {
    pub points: ZonePoints,
    pub arrows: u64,
    pub opponent_arrows: Option<u64>,
    pub goal: Goal,
    pub ties: Option<Ties>,
    /// One number stands for every zone, here and in `leads`.
    pub caps: Option<Vec<u64>>,
    pub leads: Option<Vec<u64>>,
    pub tolerance: Option<f64>,
    /// How many allocations to draw.
    pub sample: Option<usize>,
    pub seed: Option<u64>,
}

/// Why a request is refused.
#[derive(Debug)]
pub enum Refusal {
    /// `equal` gives no number of zones, and here no entry does either.
    ZonesUnknown,
    SampleSize(usize),
    SeedWithoutSample,
    BadRule(BadRule),
    BadGame(Error),
}

impl Request {
    /// The judge's game for the margin, with `arrows` on each side.
    pub fn new(arrows: u64) -> Self {
        Self {
            points: ZonePoints::Judge,
            arrows,
            opponent_arrows: None,
            goal: Goal::Margin,
            ties: None,
            caps: None,
            leads: None,
            tolerance: None,
            sample: None,
            seed: None,
        }
    }

    fn duel(&self) -> Result<Duel, Refusal> {
        let opponent_arrows = self.opponent_arrows.unwrap_or(self.arrows);
        let duel = Duel::new(self.rules()?, self.arrows, opponent_arrows, self.goal);
        let duel = duel.map_err(Refusal::BadGame)?;
        match self.tolerance {
            Some(tolerance) => duel.with_tolerance(tolerance).map_err(Refusal::BadGame),
            None => Ok(duel),
        }
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let refused = |error| Refusal::BadRule(BadRule { flag: "--points", error });
        let usual = match &self.points {
            ZonePoints::Judge => Rules::judge(),
            ZonePoints::Equal => return Err(Refusal::ZonesUnknown),
            ZonePoints::Listed(points) => {
                Quantity::DuelPoints.check_each(points).map_err(refused)?;
                Rules::new(&points[..], Ties::Split).map_err(refused)?
            }
        };
        let ties = self.ties.unwrap_or(usual.ties());
        let (caps, leads) = (self.caps.as_deref(), self.leads.as_deref());
        let flags = RuleFlags { caps, leads, ..RuleFlags::default() };
        flags.added_to(usual.with_ties(ties)).map_err(Refusal::BadRule)
    }
}

/// Which allocations are drawn from a strategy.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub count: usize,
    pub seed: u64,
}

impl Sample {
    /// Without a seed it takes a fresh one: draws that an opponent could repeat are no defence.
    pub fn new(count: usize, seed: Option<u64>) -> Result<Self, Refusal> {
        if !SAMPLE_SIZES.contains(&count) {
            return Err(Refusal::SampleSize(count));
        }
        // Small enough for any reader of JSON to keep it exact.
        let fresh = || RandomState::new().hash_one(()) >> 32;
        Ok(Self { count, seed: seed.unwrap_or_else(fresh) })
    }

    pub fn draws(self, strategy: &Strategy) -> impl Iterator<Item = &[u64]> {
        strategy.sample(self.seed).take(self.count)
    }
}

pub struct Findings {
    pub duel: Duel,
    pub equilibrium: Equilibrium,
    pub sample: Option<Sample>,
}

/// Refuses a bad request at once. A limit is no refusal: the findings then say what is known.
pub fn examine(request: &Request, limits: &Limits) -> Result<Findings, Refusal> {
    let sample = match request.sample {
        Some(count) => Some(Sample::new(count, request.seed)?),
        None if request.seed.is_some() => return Err(Refusal::SeedWithoutSample),
        None => None,
    };
    let duel = request.duel()?;
    let equilibrium = duel.solve_within(limits);
    Ok(Findings { duel, equilibrium, sample })
}

/// Whose a strategy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Opponent,
    Both,
}

impl Findings {
    /// The player's strategy, and then the opponent's if it is another.
    pub fn strategies(&self) -> Vec<(Side, &Strategy)> {
        match (self.equilibrium.strategy(), self.equilibrium.opponent_strategy()) {
            (mine, theirs) if mine == theirs => vec![(Side::Both, mine)],
            (mine, theirs) => vec![(Side::Player, mine), (Side::Opponent, theirs)],
        }
    }

    /// The allocations of the sample, if one was asked for.
    pub fn draws(&self) -> Option<impl Iterator<Item = &[u64]>> {
        Some(self.sample?.draws(self.equilibrium.strategy()))
    }
}

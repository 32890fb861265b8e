//! The rules that cases are read under, and the making of a case.

use crate::archery::{Contest, Rules, Ties};
use crate::options::Points;
use crate::read::text::excerpt;
use crate::read::{Case, Claim, Fault, Located, Position, Size, Warning};
use crate::{Error, Quantity, judge};

/// The rules for a case with `zones` counts. Without `points`, they are 10 down to 0.
pub fn case_rules(points: Option<&Points>, zones: usize, ties: Ties) -> Result<Rules, Fault> {
    match points {
        None if zones == judge::ZONES => Ok(Rules::judge().with_ties(ties)),
        None => Err(Fault::PointsNeeded { zones }),
        Some(Points::Equal) => Rules::new(vec![1; zones], ties).map_err(Fault::Refused),
        Some(Points::Listed(points)) => Rules::new(points, ties).map_err(Fault::Refused),
    }
}

pub fn tie_rule(name: &str) -> Result<Ties, Fault> {
    name.parse().map_err(|_| Fault::UnknownTieRule(excerpt(name)))
}

pub struct Target {
    points: Option<Points>,
    ties: Ties,
    /// `None` under equal points, until a case has shown how many zones there are.
    rules: Option<Rules>,
}

impl Target {
    pub fn judge() -> Self {
        Self { points: None, ties: Ties::Opponent, rules: Some(Rules::judge()) }
    }

    pub fn new(points: Option<Points>, ties: Ties) -> Result<Self, Fault> {
        let rules = (points != Some(Points::Equal))
            .then(|| case_rules(points.as_ref(), judge::ZONES, ties));
        Ok(Self { rules: rules.transpose()?, points, ties })
    }

    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// The points of each zone, unless they are equal for any number of zones.
    pub fn points(&self) -> Option<&[u64]> {
        self.rules.as_ref().filter(|_| self.points != Some(Points::Equal)).map(Rules::points)
    }

    /// The number of zones: under equal points, that of the last case.
    pub fn zones(&self) -> Option<usize> {
        self.rules.as_ref().map(|rules| rules.points().len())
    }

    /// The rules for a case with `zones` counts and no points of its own.
    #[inline]
    pub fn rules(&self, zones: usize) -> Result<Rules, Fault> {
        match &self.rules {
            Some(rules) if rules.points().len() == zones => Ok(rules.clone()),
            _ => case_rules(self.points.as_ref(), zones, self.ties),
        }
    }

    /// A case in the judge's own text, unless something is wrong with it.
    #[inline]
    pub fn plain_case(
        &self,
        arrows: u64,
        counts: &[u64; judge::ZONES],
        at: Position,
    ) -> Option<Case<Contest>> {
        let game = Contest::new(self.rules.clone()?, arrows, counts).ok()?;
        Some(Case { game, at, warning: self.outside_judge(arrows, counts) })
    }

    pub fn case(
        &mut self,
        arrows: &Located<u64>,
        counts: &Located<Vec<u64>>,
    ) -> Result<Case<Contest>, Located<Fault>> {
        let rules = self.rules(counts.what.len()).map_err(|fault| counts.at.has(fault))?;
        let game = contest(rules.clone(), arrows, counts)?;
        self.rules = Some(rules);
        Ok(Case { game, at: arrows.at, warning: self.outside_judge(arrows.what, &counts.what) })
    }

    #[inline]
    fn outside_judge(&self, arrows: u64, counts: &[u64]) -> Option<Box<Warning>> {
        let is_judges = matches!((&self.points, self.ties), (None, Ties::Opponent));
        // Eleven counts within the limits cannot overflow.
        let shot: u64 = is_judges.then(|| counts.iter().sum())?;
        if judge::ARROWS.contains(&arrows) {
            (shot != arrows).then(|| Warning::UnequalBudgets { shot, arrows }.into())
        } else {
            Some(Warning::OutsideJudge(Size::Arrows, arrows).into())
        }
    }
}

pub fn contest(
    rules: Rules,
    arrows: &Located<u64>,
    counts: &Located<Vec<u64>>,
) -> Result<Contest, Located<Fault>> {
    Contest::new(rules, arrows.what, &counts.what).map_err(|error| {
        if is_about_arrows(&error) { arrows.at } else { counts.at }.has(Fault::Refused(error))
    })
}

pub fn is_about_arrows(error: &Error) -> bool {
    matches!(error, Error::OutOfRange { quantity: Quantity::Arrows, .. })
}

/// A pasted answer: an allocation, or `None` for -1.
pub fn claim(counts: Option<&[u64]>, at: Position) -> Claim {
    Claim { answer: counts.map_or_else(|| judge::CANNOT_WIN.into(), judge::list), at }
}

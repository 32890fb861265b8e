//! The flags that add to the rules of a war.

use crate::Error;
use crate::archery::Rules;

/// A flag whose value the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRule {
    pub flag: &'static str,
    pub error: Error,
}

/// Whatever is `None` is not in force.
#[derive(Clone, Copy, Default)]
pub struct RuleFlags<'a> {
    /// One number stands for every zone, here and in `leads`.
    pub caps: Option<&'a [u64]>,
    pub leads: Option<&'a [u64]>,
    pub streak: Option<u64>,
    pub neighbour_bonus: Option<u64>,
    pub draw_value: Option<f64>,
}

impl RuleFlags<'_> {
    pub fn added_to(self, rules: Rules) -> Result<Rules, BadRule> {
        let rules = add(rules, "--cap", self.caps, Rules::with_caps)?;
        let rules = add(rules, "--lead", self.leads, Rules::with_leads)?;
        let rules = add(rules, "--streak", self.streak, Rules::with_streak)?;
        let rules =
            add(rules, "--neighbour-bonus", self.neighbour_bonus, Rules::with_neighbour_bonus)?;
        add(rules, "--draw-value", self.draw_value, Rules::with_draw_value)
    }
}

fn add<T>(
    rules: Rules,
    flag: &'static str,
    value: Option<T>,
    with: impl FnOnce(Rules, T) -> Result<Rules, Error>,
) -> Result<Rules, BadRule> {
    match value {
        Some(value) => with(rules, value).map_err(|error| BadRule { flag, error }),
        None => Ok(rules),
    }
}

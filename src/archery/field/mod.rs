//! The best allocation against a whole field of opponents.

mod additive;
mod alternatives;
mod lanes;
mod layers;
mod long_decimal;
mod measure;
mod packed_entries;
mod record;
mod reply;
mod robust;
mod scorer;
mod search;
mod standings;
#[cfg(test)]
mod tests;
mod threads;
mod weights;

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use layers::Layers;
use measure::{Measure, Prizes};
pub use record::{Goal, Record};
use record::{Sums, Wars};
pub use reply::FieldReply;
use reply::Wanted;
pub use robust::RobustReply;
#[cfg(feature = "jobs")]
pub(crate) use search::distributed;
pub use standings::Standings;
use weights::Weights;

use super::{Rules, WarRules};
use crate::{Error, Integer, Limit, Limits, Quantity};

/// The known allocations of many opponents. The player fights one war against each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    rules: WarRules,
    prizes: Prizes,
    arrows: u16,
    /// One entry after another.
    counts: Vec<u16>,
    weights: Option<Weights>,
    /// Only a rounded field needs them.
    layers: Option<Layers>,
}

impl Field {
    /// The weights that an entry may have.
    pub(crate) const WEIGHTS: RangeInclusive<f64> = 0.0..=1e15;
    const MOST_ARROWS: u64 = *Quantity::FieldArrows.range().end();

    /// A field against which the player places `arrows`. The entries may have any totals.
    ///
    /// The limits are [`Quantity::FieldZones`], [`Quantity::FieldPoints`],
    /// [`Quantity::FieldEntries`], and [`Quantity::FieldArrows`] for `arrows` and for each count.
    /// [`under`](Self::under) takes more rules and types, and says which entry it refuses.
    pub fn new(
        rules: Rules,
        arrows: u64,
        entries: impl IntoIterator<Item = impl AsRef<[u64]>>,
    ) -> Result<Self, Error> {
        Self::gather(rules.into(), arrows, entries, |field, _, entry| {
            field.narrow(entry.as_ref()).map(|counts| field.counts.extend(counts))
        })
    }

    /// A field under a contest's own rules, with the limits of [`new`](Self::new). An error in an
    /// entry is [`Error::InEntry`], and no entry may break a cap.
    ///
    /// ```
    /// use outplay::archery::{Field, Goal, Rules, WarRules};
    ///
    /// let rules = WarRules::from(Rules::from_points(1..=3, "none".parse()?)?).with_caps([4])?;
    /// let field = Field::under(rules, 6, [[2, 2, 2], [0, 2, 4]])?.with_weights([0.75, 0.25])?;
    /// let best = field.solve(Goal::Score);
    /// assert_eq!((best.allocation(), best.value()), (&[0, 3, 3][..], 4.25));
    /// # Ok::<(), outplay::Error>(())
    /// ```
    pub fn under(
        rules: impl Into<WarRules>,
        arrows: u64,
        entries: impl IntoIterator<Item = impl IntoIterator<Item = impl Integer>>,
    ) -> Result<Self, Error> {
        Self::gather(rules.into(), arrows, entries, |field, place, entry| {
            field.push(entry).map_err(|cause| cause.in_entry(place))
        })
    }

    /// Makes each entry count as many times as its weight, from 0 to 10¹⁵. With probabilities for
    /// weights, the field is a mixed strategy.
    ///
    /// A weight is taken for the shortest decimal that reads as it, so 0.1 and 0.2 together equal
    /// 0.3. Only if they need more than 18 digits together does a search
    /// [round](Self::is_rounded) them.
    pub fn with_weights(
        self,
        weights: impl IntoIterator<Item = impl Borrow<f64>>,
    ) -> Result<Self, Error> {
        let most = *Quantity::FieldEntries.range().end() as usize + 1;
        let weights: Vec<f64> = weights.into_iter().take(most).map(|it| *it.borrow()).collect();
        let (entries, found) = (self.entry_count(), weights.len());
        if found != entries {
            return Err(Error::WrongWeightCount { entries, found });
        }
        Ok(Self { weights: Some(Weights::new(weights)?), ..self }.with_layers())
    }

    /// The points and the tie rule.
    pub fn rules(&self) -> &Rules {
        self.rules.rules()
    }

    /// All the rules.
    pub fn war_rules(&self) -> &WarRules {
        &self.rules
    }

    /// The arrows that the player places.
    pub fn arrows(&self) -> u64 {
        self.arrows.into()
    }

    /// The number of entries.
    pub fn entry_count(&self) -> usize {
        self.rows().len()
    }

    /// The allocation of the entry at `index`, or `None` if there is no such entry.
    pub fn entry(&self, index: usize) -> Option<Vec<u64>> {
        self.rows().nth(index).map(widen)
    }

    /// The weight of each entry, if they were given.
    pub fn weights(&self) -> Option<&[f64]> {
        self.weights.as_ref().map(|weights| &weights.given[..])
    }

    /// The sum of the weights, which without any is the number of entries.
    pub fn total_weight(&self) -> f64 {
        if let Some(layers) = &self.layers {
            return layers.total_weight();
        }
        let parts = self.total_parts() as f64;
        self.weights.as_ref().map_or(parts, |weights| weights.of_parts(parts, 1.0))
    }

    /// Whether a search has to round the weights or the draw value, by less than 10⁻¹¹ of the
    /// total. A proof then holds for the rounded numbers. Values, ranks and the bound always hold
    /// for those given.
    pub fn is_rounded(&self) -> bool {
        self.prizes.is_rounded || self.weights.as_ref().is_some_and(|weights| weights.error > 0)
    }

    /// How many entries have 0, 1, 2, … arrows in `zone`, up to the most that any has there. It is
    /// empty if there is no such zone.
    pub fn spread(&self, zone: usize) -> Vec<usize> {
        let mut spread = Vec::new();
        for &count in self.rows().filter_map(|row| row.get(zone)) {
            spread.resize(spread.len().max(usize::from(count) + 1), 0);
            spread[usize::from(count)] += 1;
        }
        spread
    }

    /// [`solve_within`](Self::solve_within) the default [`Limits`].
    pub fn solve(&self, goal: Goal) -> FieldReply {
        self.solve_within(goal, &Limits::default())
    }

    /// How an allocation within the caps fares against every entry, whatever its total.
    pub fn record(&self, allocation: &[u64]) -> Result<Record, Error> {
        let allocation = self.narrow(allocation)?;
        Ok(self.record_of(&allocation, self.wars(&allocation)))
    }

    /// Refuses what [`record`](Self::record) refuses, and plays no war.
    #[cfg(feature = "jobs")]
    pub(crate) fn check_counts(&self, allocation: &[u64]) -> Result<(), Error> {
        self.narrow(allocation).map(drop)
    }

    /// The allocation of all the arrows that does best by `goal`, with the usual tie-break; or, if
    /// a limit comes first, the best that was found.
    ///
    /// [`Goal::Margin`] and [`Goal::Score`] take time in zones × arrows² at worst. [`Goal::Wins`] is
    /// a search, whose time grows exponentially with the zones, and so is every goal under a streak
    /// or a bonus.
    pub fn solve_within(&self, goal: Goal, limits: &Limits) -> FieldReply {
        self.best_within(goal, Wanted::TieBroken, limits)
    }

    /// Like [`solve_within`](Self::solve_within), but it stops once the value is proved, and gives
    /// any allocation that reaches it. Which one may differ from run to run, and
    /// [`is_proved`](FieldReply::is_proved) speaks of the value alone.
    pub fn any_best_within(&self, goal: Goal, limits: &Limits) -> FieldReply {
        self.best_within(goal, Wanted::AnyBest, limits)
    }

    /// Up to `count` strong allocations other than `best`, the strongest first. Each is at least a
    /// tenth of the budget, in arrows moved, from `best` and from the others.
    ///
    /// None is proved to be the strongest of its kind. There are fewer if no more are found, or if
    /// a limit comes first.
    pub fn alternatives(
        &self,
        goal: Goal,
        best: &[u64],
        count: usize,
        limits: &Limits,
    ) -> Result<Vec<Vec<u64>>, Error> {
        Ok(alternatives::find(self.measure(goal), self.narrow(best)?, count, limits))
    }

    /// The allocation that should do best against new entries from the crowd that these came from.
    /// It depends on `seed`, and not on the threads.
    pub fn robust_within(&self, goal: Goal, seed: u64, limits: &Limits) -> RobustReply {
        robust::solve(self.measure(goal), seed, limits)
    }

    /// Plays every entry against every other, which takes time in zones × entries².
    pub fn standings_within(&self, limits: &Limits) -> Result<Standings<'_>, Limit> {
        Standings::play(self, limits, scorer::WarScorer::new(self.measure(Goal::Wins)).engine())
    }

    fn best_within(&self, goal: Goal, wanted: Wanted, limits: &Limits) -> FieldReply {
        let measure = self.measure(goal);
        if additive::applies(measure) {
            additive::solve(measure, wanted, limits)
        } else {
            search::solve(measure, wanted, limits, search::Tuning::of(measure))
        }
    }

    fn gather<E>(
        rules: WarRules,
        arrows: u64,
        entries: impl IntoIterator<Item = E>,
        push: impl Fn(&mut Self, usize, E) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        Quantity::FieldZones.check(rules.points().len() as u64)?;
        Quantity::FieldPoints.check_each(rules.points())?;
        Quantity::FieldArrows.check(arrows)?;
        rules.check_room_for(arrows)?;
        let (prizes, arrows) = (Prizes::new(&rules), arrows as u16);
        let mut field =
            Self { rules, prizes, arrows, counts: Vec::new(), weights: None, layers: None };
        for (place, entry) in entries.into_iter().enumerate() {
            Quantity::FieldEntries.check(place as u64 + 1)?;
            push(&mut field, place, entry)?;
        }
        Quantity::FieldEntries.check(field.entry_count() as u64)?;
        Ok(field.with_layers())
    }

    fn with_layers(self) -> Self {
        Self { layers: Layers::of(&self), ..self }
    }

    fn push(&mut self, entry: impl IntoIterator<Item = impl Integer>) -> Result<(), Error> {
        let start = self.counts.len();
        for (zone, count) in entry.into_iter().enumerate() {
            Quantity::Zones.check(zone as u64 + 1)?;
            let count = Quantity::FieldArrows.accept(count).map_err(|cause| cause.in_zone(zone))?;
            self.rules.check_cap(zone, count)?;
            self.counts.push(count as u16);
        }
        let (zones, found) = (self.zones(), self.counts.len() - start);
        if found == zones { Ok(()) } else { Err(Error::WrongZoneCount { zones, found }) }
    }

    fn narrow(&self, allocation: &[u64]) -> Result<Vec<u16>, Error> {
        self.rules().check_zone_count(allocation)?;
        let narrow = |(zone, &count)| {
            Quantity::FieldArrows.check(count)?;
            self.rules.check_cap(zone, count).map(|()| count as u16)
        };
        allocation.iter().enumerate().map(narrow).collect()
    }

    fn measure(&self, goal: Goal) -> Measure<'_> {
        Measure { field: self, goal }
    }

    fn zones(&self) -> usize {
        self.rules.points().len()
    }

    /// The most arrows that the player can put in `zone`.
    fn cap(&self, zone: usize) -> u16 {
        self.rules.cap(zone).min(self.arrows()) as u16
    }

    fn rows(&self) -> std::slice::ChunksExact<'_, u16> {
        self.counts.chunks_exact(self.zones())
    }

    fn row(&self, entry: usize) -> &[u16] {
        &self.counts[entry * self.zones()..][..self.zones()]
    }

    /// The weight of an entry, as a whole number.
    fn parts(&self, entry: usize) -> u64 {
        self.weights.as_ref().map_or(1, |weights| weights.parts[entry])
    }

    fn total_parts(&self) -> u64 {
        self.weights.as_ref().map_or(self.entry_count() as u64, |weights| weights.total)
    }

    /// Each entry's counts and parts of weight.
    fn weighted_rows(&self) -> impl Iterator<Item = (&[u16], u64)> + Clone {
        self.rows().enumerate().map(|(entry, row)| (row, self.parts(entry)))
    }

    fn wars(&self, allocation: &[u16]) -> Wars {
        let add =
            |wars: Wars, (row, parts)| wars.with_war(self.rules.score_of(allocation, row), parts);
        self.weighted_rows().fold(Wars::default(), add)
    }

    fn record_of(&self, allocation: &[u16], wars: Wars) -> Record {
        match &self.layers {
            Some(layers) => self.record_from(wars.counted, &layers.sums(self, allocation)),
            None => self.record_from(wars.counted, &[wars.weighted]),
        }
    }

    /// `weighted` has the sums of each layer, or without layers the only ones.
    fn record_from(&self, counted: Sums, weighted: &[Sums]) -> Record {
        Record::new(counted, |goal| match &self.layers {
            Some(layers) => layers.value(goal, weighted).to_f64(),
            None => self.measure(goal).to_f64(self.measure(goal).of(weighted[0])),
        })
    }

    /// The arrows shared in proportion to the points: a start for when nothing better is known.
    fn proportional(&self) -> Vec<u16> {
        let points = self.rules.points();
        let total = points.iter().sum::<u64>().max(1);
        let share = |zone: usize| self.cap(zone).min((points[zone] * self.arrows() / total) as u16);
        let mut allocation: Vec<u16> = (0..points.len()).map(share).collect();
        let mut spare = self.arrows - allocation.iter().sum::<u16>();
        for zone in self.rules().tie_break_order() {
            let more = spare.min(self.cap(zone) - allocation[zone]);
            allocation[zone] += more;
            spare -= more;
        }
        allocation
    }
}

fn widen(counts: &[u16]) -> Vec<u64> {
    counts.iter().map(|&count| count.into()).collect()
}

//! For the tie-break on parallel lines: the range of weights that each total intercept can have.
//!
//! On lines a load fixes its intercept, and a DP table over whole items knows more of that than any
//! LP. It has a row for each suffix of the items. Rows are short, since only the totals near the
//! LP's can be part of the best packing. Invariant: the best packings' suffixes are all in range.

use super::ParallelLines;
use crate::Limit;
use crate::archery::knapsack::bounds::IncrementalLp;
use crate::archery::knapsack::item::{Item, Load};
use crate::limits::Meter;

/// The table is given up beyond this many ranges.
const MOST_RANGES: usize = 1 << 22;

/// The least and the most weight of the packings that have one intercept.
#[derive(Clone, Copy)]
struct WeightRange {
    lightest: i64,
    heaviest: i64,
}

const EMPTY: WeightRange = WeightRange { lightest: i64::MAX / 2, heaviest: i64::MIN / 2 };

/// The ranges for a run of intercepts.
struct Row {
    least_intercept: i64,
    ranges: Vec<WeightRange>,
}

impl Row {
    fn at(&self, intercept: i64) -> WeightRange {
        let place = usize::try_from(intercept - self.least_intercept).ok();
        place.and_then(|place| self.ranges.get(place)).copied().unwrap_or(EMPTY)
    }
}

pub struct WeightRanges {
    lines: ParallelLines,
    /// Makes the intercepts positive.
    sign: i64,
    size: usize,
    /// For each item, the row of the whole items after it.
    rows: Vec<Row>,
}

impl WeightRanges {
    /// The table for the packings of load `best`, if `items` are on lines that it can serve.
    pub fn new(
        items: &[Item],
        lines: ParallelLines,
        best: Load,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        let intercepts = || items.iter().map(|item| lines.intercept(item.load));
        let (least, most) = (intercepts().min().unwrap_or(0), intercepts().max().unwrap_or(0));
        let mut table = Self { lines, sign: (least + most).signum(), size: 0, rows: Vec::new() };
        // From here on, a load's gain is its intercept.
        let with_intercept = |load: Load| Load { gain: table.intercept(load), ..load };
        let loads: Vec<Load> = items.iter().map(|item| with_intercept(item.load)).collect();
        // With one intercept for all, the other bounds know as much.
        let serves =
            least < most && (least >= 0 || most <= 0) && items.iter().all(|it| !it.has_half);
        let (best, total) = (with_intercept(best), Load::total(loads.iter().copied()));
        let Some(mut before) = total.filter(|_| serves) else { return Ok(None) };

        let mut packed = IncrementalLp::new(loads.iter().copied());
        let mut left_out = packed.clone();
        let mut row =
            Row { least_intercept: 0, ranges: vec![WeightRange { lightest: 0, heaviest: 0 }] };
        for (index, &load) in loads.iter().enumerate().rev() {
            packed.remove(index);
            left_out.remove(index);
            before = before - load;
            let width = row.ranges.len().saturating_add(load.gain as usize);
            table.size = table.size.saturating_add(width);
            if table.size > MOST_RANGES || meter.hold(4 * table.bytes()).is_err() {
                return Ok(None);
            }
            meter.spend(width)?;
            let mut next = row.with(load);
            next.trim(|intercept, WeightRange { lightest, heaviest }| {
                lightest <= heaviest
                    && packed.can_reach(best - Load { weight: lightest, gain: intercept })
                    && left_out
                        .can_reach(before - best + Load { weight: heaviest, gain: intercept })
            });
            table.rows.push(std::mem::replace(&mut row, next));
        }
        table.rows.reverse();
        Ok(Some(table))
    }

    pub fn bytes(&self) -> usize {
        self.rows.len() * size_of::<Row>() + self.size * size_of::<WeightRange>()
    }

    /// Whether the items after `index` might make up just `wanted`.
    #[inline]
    pub fn allow(&self, index: usize, wanted: Load) -> bool {
        let range = self.rows[index].at(self.intercept(wanted));
        (range.lightest..=range.heaviest).contains(&wanted.weight)
    }

    #[inline]
    fn intercept(&self, load: Load) -> i64 {
        self.sign * self.lines.intercept(load)
    }
}

impl Row {
    /// The row with one more item, whose gain is its intercept.
    fn with(&self, load: Load) -> Self {
        let intercepts =
            self.least_intercept..self.least_intercept + self.ranges.len() as i64 + load.gain;
        let ranges = intercepts.map(|intercept| {
            let (without, with) = (self.at(intercept), self.at(intercept - load.gain));
            match with.lightest <= with.heaviest {
                true => WeightRange {
                    lightest: without.lightest.min(with.lightest + load.weight),
                    heaviest: without.heaviest.max(with.heaviest + load.weight),
                },
                false => without,
            }
        });
        Self { least_intercept: self.least_intercept, ranges: ranges.collect() }
    }

    /// Drops the intercepts at both ends that are not `useful`.
    fn trim(&mut self, mut useful: impl FnMut(i64, WeightRange) -> bool) {
        let mut is_useful =
            |place: usize| useful(self.least_intercept + place as i64, self.ranges[place]);
        let end = (0..self.ranges.len()).rposition(&mut is_useful).map_or(0, |last| last + 1);
        let start = (0..end).position(is_useful).unwrap_or(end);
        self.ranges = self.ranges[start..end].to_vec();
        self.least_intercept += start as i64;
    }
}

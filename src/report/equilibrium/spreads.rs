//! How likely each count is in each zone, as a table and as a picture for the terminal.

use crate::archery::Strategy;
use crate::jobs::equilibrium::Findings;
use crate::report::table::{Align, Table};
use crate::report::words::Lang;

/// A mark for each least probability. They are ASCII, since the block characters have no one width
/// in Korean terminals.
const SHADES: [(char, f64); 6] =
    [('.', 0.001), (':', 0.02), ('+', 0.05), ('*', 0.1), ('#', 0.25), ('@', 0.5)];
/// A count that is less likely than this is not drawn, and does not stretch the axis.
const FAINTEST: f64 = SHADES[0].1;
/// With the table beside it, a picture fits 80 columns.
const WIDTH: usize = 44;

/// The probabilities of 0, 1, 2, … arrows in one zone.
pub struct Spread(Vec<f64>);

impl Spread {
    pub fn of(strategy: &Strategy, zone: usize) -> Self {
        Self(strategy.spread(zone))
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().enumerate().map(|(count, probability)| count as f64 * probability).sum()
    }

    /// The fewest and the most arrows, leaving out each end while it is too unlikely to draw.
    fn range(&self) -> [usize; 2] {
        let ends_tail = || {
            let mut seen = 0.0;
            move |probability: &f64| {
                seen += probability;
                seen >= FAINTEST
            }
        };
        [self.0.iter().position(ends_tail()), self.0.iter().rposition(ends_tail())]
            .map(Option::unwrap_or_default)
    }
}

/// One axis for every zone and both sides: equal runs of counts, from 0.
#[derive(Clone, Copy)]
pub struct Bins {
    pub count: usize,
    /// The counts in each.
    pub size: usize,
}

impl Bins {
    pub fn new(findings: &Findings, most_bins: usize) -> Self {
        let zones = 0..findings.duel.rules().points().len();
        let reach =
            |(_, strategy)| zones.clone().map(move |zone| Spread::of(strategy, zone).range()[1]);
        let counts =
            1 + findings.strategies().into_iter().flat_map(reach).max().unwrap_or_default();
        let size = counts.div_ceil(most_bins);
        Self { count: counts.div_ceil(size), size }
    }

    /// The probability of each bin.
    pub fn fill(self, spread: &Spread) -> Vec<f64> {
        let sums = spread.0.chunks(self.size).map(|run| run.iter().sum());
        sums.chain(std::iter::repeat(0.0)).take(self.count).collect()
    }

    /// About `most` bins to label, each with its first count.
    pub fn ticks(self, most: usize) -> impl Iterator<Item = (usize, usize)> {
        let step = [1, 2, 5].into_iter().find(|step| step * most >= self.count).unwrap_or(10);
        (0..self.count).step_by(step).map(move |bin| (bin, bin * self.size))
    }
}

/// Each zone's points, and the mean and the range of its counts.
pub fn zone_table(findings: &Findings, strategy: &Strategy, lang: Lang) -> Table {
    let titles = [lang.field_zone(), lang.field_points(), lang.mean_count(), lang.count_range()];
    let mut table = Table::new(titles.map(|title| (title, Align::Right)));
    for (zone, points) in findings.duel.rules().points().iter().enumerate() {
        let spread = Spread::of(strategy, zone);
        let range = match spread.range() {
            [least, most] if least == most => least.to_string(),
            [least, most] => format!("{least}-{most}"),
        };
        let mean = format!("{:.1}", spread.mean());
        table.push([(zone + 1).to_string(), points.to_string(), mean, range]);
    }
    table
}

/// For each side, its zones' table with a shaded strip beside each row.
pub fn pictures(findings: &Findings, lang: Lang) -> String {
    let bins = Bins::new(findings, WIDTH);
    let bin_width = (WIDTH / bins.count).min(3);
    let label = |axis: String, (bin, count)| format!("{axis:0$}{count}", 1 + bin * bin_width);
    let axis = bins.ticks(bins.count * bin_width / 4 + 1).fold(String::new(), label);
    let picture = |(side, strategy)| {
        let mut table = zone_table(findings, strategy, lang);
        table.columns.push((axis.clone(), Align::Left));
        for (zone, row) in table.rows.iter_mut().enumerate() {
            let marks = bins.fill(&Spread::of(strategy, zone)).into_iter().map(shade);
            let strip: String = marks.flat_map(|it| std::iter::repeat_n(it, bin_width)).collect();
            row.push(format!("|{strip}|"));
        }
        format!("{}\n{table}", lang.spreads_title(side))
    };
    let pictures: Vec<_> = findings.strategies().into_iter().map(picture).collect();
    let key = SHADES.map(|(mark, least)| format!("{mark} {}%", 100.0 * least)).join("   ");
    let grouping = (bins.size > 1).then(|| lang.counts_grouped(bins.size) + "\n");
    format!("{}{}\n{}", pictures.join("\n"), lang.shades_key(&key), grouping.unwrap_or_default())
}

fn shade(probability: f64) -> char {
    // The nudge gives a count of one in ten the same mark, whichever way it was rounded.
    let is_reached = |&(_, least): &(char, f64)| probability >= least * (1.0 - 1e-4);
    SHADES.into_iter().rfind(is_reached).map_or(' ', |(mark, _)| mark)
}

//! An equilibrium on a page: its value, each zone's spread of counts, and the allocations.

use super::drawing::{Drawing, Ink};
use super::{Block, Page, Section, Tile, Tone};
use crate::archery::Strategy;
use crate::jobs::equilibrium::{Findings, Side};
use crate::judge;
use crate::report::equilibrium::{self as report, Bins, LIKELIEST, Spread, Value};
use crate::report::words::Lang;

/// Of a strategy's allocations, and of the draws.
const MOST_LISTED: usize = 500;

const WIDTH: f64 = 280.0;
const SIDE: f64 = 8.0;
const TITLE_HEIGHT: f64 = 22.0;
const BAR_HEIGHT: f64 = 48.0;
const AXIS_HEIGHT: f64 = 18.0;
const MOST_BARS: usize = 50;

pub fn page(findings: &Findings, lang: Lang) -> Page {
    let mut sections =
        vec![summary(findings, lang), spreads(findings, lang), allocations(findings, lang)];
    sections.extend(sample(findings, lang));
    let notice = Some(report::basis(findings, lang));
    Page { lang, title: lang.equilibrium_title(), subject: None, sections, notice }
}

pub fn summary(findings: &Findings, lang: Lang) -> Section {
    let value = Value::of(findings);
    let tone = if findings.equilibrium.is_proved() { Tone::Good } else { Tone::Doubtful };
    let names = [lang.lower_tile(), lang.value_tile(), lang.upper_tile()];
    let tile = |(name, figure)| Tile::new(None, name, figure);
    let mut blocks = vec![
        Block::Headline(tone, value.headline(lang)),
        Block::Text(value.verdict(lang)),
        Block::Tiles(names.into_iter().zip(value.figures()).map(tile).collect()),
        Block::Text(value.bounds(lang)),
    ];
    blocks.extend(report::caution(findings, lang).map(|[title, text]| Block::Callout(title, text)));
    Section { heading: None, blocks }
}

pub fn spreads(findings: &Findings, lang: Lang) -> Section {
    let (bins, strategies) = (Bins::new(findings, MOST_BARS), findings.strategies());
    let figure = |(zone, &points): (usize, &u64)| {
        let spread = |&(side, strategy): &(Side, &Strategy)| (side, Spread::of(strategy, zone));
        let spreads: Vec<_> = strategies.iter().map(spread).collect();
        let title = lang.numbered_zone(zone + 1, points);
        Block::Figure(draw(&title, &spreads, bins, lang), String::new())
    };
    let table = |&(side, strategy): &(Side, &Strategy)| {
        let table = Block::Table(report::zone_table(findings, strategy, lang), Vec::new());
        Block::Folded(lang.spreads_title(side), Box::new(table))
    };
    let mut caption = lang.spreads_caption();
    caption.extend((bins.size > 1).then(|| format!(" {}", lang.counts_grouped(bins.size))));
    let mut blocks = vec![
        Block::Text(caption),
        Block::Legend(strategies.iter().map(|&(it, _)| (ink(it), lang.side_name(it))).collect()),
        Block::Gallery(findings.duel.rules().points().iter().enumerate().map(figure).collect()),
    ];
    blocks.extend(strategies.iter().map(table));
    Section { heading: Some(lang.spreads_heading()), blocks }
}

pub fn allocations(findings: &Findings, lang: Lang) -> Section {
    let column = |(side, strategy): (Side, &Strategy)| {
        let table = |most| Block::Table(report::allocation_table(strategy, most, lang), Vec::new());
        let title = format!("{}. {}", lang.side_name(side), lang.likeliest_of(LIKELIEST, strategy));
        let mut blocks = vec![Block::Text(title), table(LIKELIEST)];
        if strategy.probabilities().len() > LIKELIEST {
            let title = lang.likeliest_of(MOST_LISTED, strategy);
            blocks.push(Block::Folded(title, Box::new(table(MOST_LISTED))));
        }
        blocks
    };
    let columns = findings.strategies().into_iter().map(column).collect();
    let blocks = vec![Block::Text(lang.draw_afresh()), Block::Columns(columns)];
    Section { heading: Some(lang.allocations_heading()), blocks }
}

pub fn sample(findings: &Findings, lang: Lang) -> Option<Section> {
    let (sample, draws) = findings.sample.zip(findings.draws())?;
    let lines: Vec<_> = draws.take(MOST_LISTED).map(judge::list).collect();
    let mut blocks = vec![Block::Code(lang.drawn_with(sample.seed), lines.join("\n"))];
    if sample.count > MOST_LISTED {
        blocks.push(Block::Text(lang.first_draws(MOST_LISTED, sample.count)));
    }
    Some(Section { heading: None, blocks })
}

fn ink(side: Side) -> Ink {
    if side == Side::Opponent { Ink::Theirs } else { Ink::Mine }
}

/// One zone. The player's bars stand on the axis, and the opponent's hang from it.
fn draw(title: &str, spreads: &[(Side, Spread)], bins: Bins, lang: Lang) -> Drawing {
    let bars: Vec<_> = spreads.iter().map(|(side, spread)| (*side, bins.fill(spread))).collect();
    let tallest = bars.iter().flat_map(|(_, bars)| bars).copied().fold(0.0, f64::max);
    let (axis, bottom) =
        (TITLE_HEIGHT + BAR_HEIGHT, TITLE_HEIGHT + BAR_HEIGHT * spreads.len() as f64);
    let mean =
        |(side, spread): &(Side, Spread)| lang.mean_of(&lang.side_name(*side), spread.mean());
    let means: Vec<_> = spreads.iter().map(mean).collect();

    let description = format!("{title}. {}", means.join(". "));
    let mut drawing = Drawing::new((WIDTH, bottom + AXIS_HEIGHT), description);
    drawing.text("start bold", (0.0, 8.0), title);
    drawing.text("end small faint", (WIDTH, 8.0), lang.highest_chance(100.0 * tallest));
    let width = (WIDTH - 2.0 * SIDE) / bins.count as f64;
    let left_of = |bin: usize| SIDE + width * bin as f64;
    for (side, bars) in bars {
        let heights = bars.into_iter().map(|probability| BAR_HEIGHT * probability / tallest);
        // The edge alone of a lower bar would make a rare count look common.
        for (bin, height) in heights.enumerate().filter(|&(_, height)| height >= 0.1) {
            let top = if side == Side::Opponent { axis } else { axis - height };
            let class = format!("edged area {}", ink(side));
            drawing.rectangle(class, (left_of(bin), top), (width, height));
        }
    }
    drawing.line("rule", [(0.0, axis), (WIDTH, axis)]);
    for (bin, count) in bins.ticks(8) {
        drawing.text("small faint", (left_of(bin) + width / 2.0, bottom + 11.0), count);
    }
    drawing
}

//! A saved strategy. Users keep these files, so docs/reference/equilibrium.md fixes their format.

use crate::archery::Ties;
use crate::jobs::equilibrium::Findings;
use crate::report::words::list;

const WEIGHTS: &str = "probability";

/// The player's strategy. It is ASCII, and the same in every language.
pub fn csv(findings: &Findings) -> String {
    let mut text = headings(findings.duel.rules().points()) + "\r\n";
    for (allocation, probability) in findings.equilibrium.strategy().iter() {
        text.extend(allocation.iter().map(|count| format!("{count},")));
        // In full, so that the file reads back as the very strategy that was proved.
        text += &format!("{probability}\r\n");
    }
    text
}

fn headings(points: &[u64]) -> String {
    let heading = |(zone, &points): (usize, &u64)| {
        format!("Zone {} ({points} point{}),", zone + 1, if points == 1 { "" } else { "s" })
    };
    points.iter().enumerate().map(heading).collect::<String>() + WEIGHTS
}

/// Whether `text` has the very headings that [`csv`] writes, and nothing but its rows under them.
pub fn is_strategy_csv(text: &str) -> bool {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    let points: Vec<u64> =
        first.split('(').skip(1).filter_map(|it| it.split(' ').next()?.parse().ok()).collect();
    let is_row = |line: &str| {
        line.split(',').count() == points.len() + 1
            && line.split(',').all(|cell| cell.parse::<f64>().is_ok())
    };
    first == headings(&points) && lines.all(is_row)
}

/// The flags, without their dashes, with which `field` plays the opponent's part against [`csv`].
pub fn field_settings(Findings { duel, .. }: &Findings) -> Vec<(&'static str, String)> {
    let (rules, arrows) = (duel.rules(), duel.opponent_arrows());
    let ties = rules.ties().mirrored();
    let settings = [
        ("weights", Some(WEIGHTS.into())),
        ("arrows", (arrows != duel.arrows()).then(|| arrows.to_string())),
        ("ties", (ties != Ties::Split).then(|| ties.to_string())),
        ("cap", rules.caps().map(list)),
        ("lead", rules.leads().map(list)),
    ];
    settings.into_iter().filter_map(|(flag, value)| Some((flag, value?))).collect()
}

/// [`field_settings`] as they are typed.
pub fn field_flags(findings: &Findings) -> String {
    typed(field_settings(findings).into_iter())
}

/// The same for a sample, which has neither weights nor headings that give the points.
pub(super) fn field_flags_for_draws(findings: &Findings) -> String {
    let points = ("points", list(findings.duel.rules().points()));
    let rules = field_settings(findings).into_iter().filter(|&(flag, _)| flag != "weights");
    typed([points].into_iter().chain(rules))
}

fn typed(settings: impl Iterator<Item = (&'static str, String)>) -> String {
    settings.map(|(flag, value)| format!("--{flag} {value}")).collect::<Vec<_>>().join(" ")
}

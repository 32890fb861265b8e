//! An archery answer as JSON, and explained.

use std::cmp::Reverse;

use serde::Serialize;

use super::Explanation;
use super::json::Number;
use super::table::{Align, Table};
use crate::archery::{Contest, Reply, Rules, Taker};
use crate::jobs::archery::{RUNNER_UP_ZONES, RunnerUp, Solution, Study};
use crate::report::words::Lang;

pub(super) const TABLE_ZONES: usize = 30;

#[derive(Serialize)]
pub struct ReplyJson<'a> {
    wins: Option<bool>,
    allocation: &'a [u64],
    score: Number,
    opponent_score: Number,
    margin: i64,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<i64>,
}

impl<'a> ReplyJson<'a> {
    pub fn new(reply: &'a Reply) -> Self {
        Self {
            wins: reply.wins(),
            allocation: reply.allocation(),
            score: Number::of_halves(reply.score().halves()[0]),
            opponent_score: Number::of_halves(reply.score().halves()[1]),
            margin: reply.score().margin(),
            proved: reply.is_proved(),
            bound: (!reply.is_proved()).then(|| reply.bound()),
        }
    }

    /// Whether a score is a half too large for a float.
    pub fn needs_text(&self) -> bool {
        self.score.needs_text() || self.opponent_score.needs_text()
    }
}

pub fn explain(study: &Study, lang: Lang) -> Explanation {
    let Study { contest, solution, runner_up } = study;
    let Solution { reply, any_best } = solution;
    let best = reply.allocation();
    let second = if let RunnerUp::Found(plan) = runner_up { Some(&plan[..]) } else { None };
    let deciding = second.and_then(|second| contest.rules().deciding_zone(best, second));
    let spare = study.spare_arrows();

    let zones = zones_to_show(best, spare.map(|(zone, _)| zone).into_iter().chain(deciding));
    let mut plans = vec![(lang.ryan(), best)];
    plans.extend(second.map(|second| (lang.runner_up(), second)));

    let mut notes = Vec::new();
    if zones.len() < best.len() {
        let count = |taker| study.takers().filter(|&found| found == taker).count();
        let [mine, theirs, split, empty] =
            [Taker::Me, Taker::Opponent, Taker::Both, Taker::Nobody].map(count);
        notes.push(lang.zones_shown(zones.len(), best.len()));
        notes.push(lang.zones_taken(mine, theirs, split, empty));
    }
    let name = |zone| zone_name(contest, zone, lang);
    let spare_arrows = if *any_best { Lang::spare_arrows_left } else { Lang::spare_arrows };
    notes.extend(spare.map(|(zone, count)| spare_arrows(lang, count, &name(zone))));
    notes.extend(match runner_up {
        RunnerUp::Found(second) => {
            deciding.map(|zone| lang.tie_break_decides(&name(zone), best[zone], second[zone]))
        }
        RunnerUp::None => Some(lang.only_plan()),
        RunnerUp::Stopped(limit) => Some(lang.runner_up_unknown(&lang.stopped_by(*limit))),
        RunnerUp::NotSought if !reply.is_proved() => None,
        RunnerUp::NotSought if *any_best => Some(lang.tie_break_skipped()),
        RunnerUp::NotSought => Some(lang.runner_up_not_sought(RUNNER_UP_ZONES)),
    });
    let table = zone_table(contest, &plans, &zones, lang);
    Explanation { headline: headline(solution, lang), table, notes }
}

fn headline(solution: &Solution, lang: Lang) -> String {
    let score = solution.reply.score();
    unproved(solution, lang).unwrap_or_else(|| match score.margin() {
        margin @ 1.. => lang.ryan_wins(score.mine(), score.theirs(), margin),
        0 => lang.ryan_draws(score.mine()),
        margin => lang.ryan_loses(score.mine(), score.theirs(), -margin),
    })
}

/// What is known about a reply that a limit cut short.
#[inline]
pub fn unproved(solution: &Solution, lang: Lang) -> Option<String> {
    let reply = &solution.reply;
    let cause = lang.stopped_by(reply.stopped_by()?);
    Some(match solution.lacks_only_tie_break() {
        true => lang.reply_tie_break_open(&cause, reply.bound()),
        false => lang.reply_unproved(&cause, reply.score().margin(), reply.bound()),
    })
}

/// Every zone of a small target. Of a large one, those with the most arrows, and the `named`.
pub fn zones_to_show(allocation: &[u64], named: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut zones: Vec<usize> = (0..allocation.len()).collect();
    if zones.len() > TABLE_ZONES {
        zones
            .select_nth_unstable_by_key(TABLE_ZONES / 2, |&zone| (Reverse(allocation[zone]), zone));
        zones.truncate(TABLE_ZONES / 2);
        zones.extend(named);
        zones.sort_unstable();
        zones.dedup();
    }
    zones
}

/// On the judge's target a zone is known by its points, and elsewhere by its number.
pub fn has_judges_target(contest: &Contest) -> bool {
    contest.rules().points() == Rules::judge().points()
}

pub fn zone_name(contest: &Contest, zone: usize, lang: Lang) -> String {
    let points = contest.rules().points()[zone];
    if has_judges_target(contest) {
        lang.zone_worth(points)
    } else {
        lang.numbered_zone(zone + 1, points)
    }
}

/// For each of `zones`: its points, the opponent's arrows, and each titled plan's arrows and outcome.
pub fn zone_table(
    contest: &Contest,
    plans: &[(String, &[u64])],
    zones: &[usize],
    lang: Lang,
) -> Table {
    let skipped = usize::from(has_judges_target(contest));
    let fixed = [lang.zone(), lang.points(), lang.apeach()].map(|title| (title, Align::Right));
    let per_plan = plans
        .iter()
        .flat_map(|(title, _)| [(title.clone(), Align::Right), (lang.taken_by(), Align::Left)]);
    let mut table = Table::new(fixed.into_iter().chain(per_plan).skip(skipped));
    for &zone in zones {
        let (rules, theirs) = (contest.rules(), contest.opponent()[zone]);
        let fixed =
            [zone as u64 + 1, rules.points()[zone], theirs].map(|number| number.to_string());
        let per_plan = plans.iter().flat_map(|(_, plan)| {
            [plan[zone].to_string(), lang.taker(rules.ties().taker(plan[zone], theirs))]
        });
        table.push(fixed.into_iter().chain(per_plan).skip(skipped));
    }
    table
}

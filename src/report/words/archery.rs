//! Explaining an archery answer.

use super::Lang;
use crate::Value;
use crate::archery::Taker;

phrases! {
    ryan() { en: "Ryan", ko: "라이언" }
    apeach() { en: "Apeach", ko: "어피치" }
    zone() { en: "Zone", ko: "칸" }
    points() { en: "Points", ko: "점수" }
    taken_by() { en: "Taken by", ko: "득점자" }
    runner_up() { en: "Runner-up", ko: "차선" }
    zone_worth(points: u64) { en: "the {points}-point zone", ko: "{points}점 칸" }
    numbered_zone(number: usize, points: u64) {
        en: "zone {number} (worth {points})",
        ko: "{number}번 칸({points}점)",
    }
    ryan_wins(mine: Value, theirs: Value, margin: i64) {
        en: "Ryan wins {mine} to {theirs}, a margin of {margin}. No allocation has a larger one.",
        ko: "라이언이 {mine} 대 {theirs}, {margin}점 차로 이깁니다. 이보다 큰 점수 차는 없습니다.",
    }
    ryan_draws(score: Value) {
        en: "Ryan cannot win. The closest he gets is a draw at {score} each, and a draw is no win.",
        ko: "라이언은 이길 수 없습니다. 최선은 {score} 대 {score} 동점인데, 동점이면 어피치가 우승합니다.",
    }
    ryan_loses(mine: Value, theirs: Value, behind: i64) {
        en: "Ryan cannot win. The closest he gets is {mine} to {theirs}, {behind} behind.",
        ko: "라이언은 이길 수 없습니다. 최선을 다해도 {mine} 대 {theirs}, {behind}점 차로 집니다.",
    }
    reply_unproved(cause: &str, margin: i64, bound: i64) {
        en: "unproved: {cause}. The best margin so far is {margin}, and none is above {bound}",
        ko: "미증명: {cause}. 지금까지 찾은 최대 점수 차는 {margin}점이고 상한은 {bound}점입니다",
    }
    reply_tie_break_open(cause: &str, margin: i64) {
        en: "unproved: {cause}. No margin is above {margin}, but the tie-break may prefer another allocation",
        ko: "미증명: {cause}. {margin}점보다 큰 점수 차는 없지만, 점수 차가 같을 때 우선하는 배치가 있을 수 있습니다",
    }
    best_so_far(allocation: &str) { en: "best so far: {allocation}", ko: "지금까지의 최선: {allocation}" }
    spare_arrows(count: u64, zone: &str) {
        en: "Spare arrows: {count}. The tie-break puts them in {zone}.",
        ko: "남는 화살 {count}발은 점수가 가장 낮은 {zone}에 쏩니다.",
    }
    spare_arrows_left(count: u64, zone: &str) {
        en: "Spare arrows: {count}, left in {zone}.",
        ko: "남는 화살 {count}발은 {zone}에 두었습니다.",
    }
    only_plan() {
        en: "No other choice of zones has this margin.",
        ko: "같은 점수 차를 내는 다른 방법은 없습니다.",
    }
    tie_break_decides(zone: &str, best: u64, second: u64) {
        en: "The runner-up has the same margin. Read from the lowest zone up, {zone} decides: {best} against {second}.",
        ko: "차선도 점수 차가 같습니다. 낮은 점수부터 비교하면 {zone}에서 처음 갈립니다: {best}발 대 {second}발.",
    }
    runner_up_not_sought(zones: usize) {
        en: "A runner-up is looked for only up to {zones} zones.",
        ko: "차선은 과녁이 {zones}칸 이하일 때만 찾습니다.",
    }
    runner_up_unknown(cause: &str) {
        en: "Whether another plan has the same margin is unknown: {cause}.",
        ko: "점수 차가 같은 다른 방법이 있는지는 알 수 없습니다. {cause}.",
    }
    zones_shown(shown: usize, zones: usize) {
        en: "The table shows {shown} of {zones} zones: those with most of Ryan's arrows, and any that the text names.",
        ko: "표에는 {zones}칸 가운데 라이언이 가장 많이 쏜 칸과 설명에 나오는 칸, 모두 {shown}칸만 실었습니다.",
    }
    zones_taken(mine: usize, theirs: usize, split: usize, empty: usize) {
        en: "Zones: Ryan takes {mine}, Apeach {theirs}, split {split}, nobody {empty}.",
        ko: "라이언 {mine}칸, 어피치 {theirs}칸, 반씩 나눈 곳 {split}칸, 득점 없는 곳 {empty}칸입니다.",
    }
}

impl Lang {
    pub fn taker(self, taker: Taker) -> String {
        match taker {
            Taker::Me => self.ryan(),
            Taker::Opponent => self.apeach(),
            Taker::Both => self.either("half each", "반씩"),
            Taker::Nobody => "-".into(),
        }
    }
}

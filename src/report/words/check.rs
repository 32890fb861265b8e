//! What `check` says.

use std::fmt::Display;

use super::Lang;
use crate::Value;
use crate::check::outcome::CheckVerdict;
use crate::check::runner::Clue;
use crate::jobs::check::CheckOptions;
use crate::judge::Game;

phrases! {
    for_neither_game(name: &str) [game = CheckOptions::game] {
        en: "{name} is for neither game: it has no solution(n, info) for archery, and does not look like a tournament program; if it is one of them, say which with {game}",
        ko: "{name} 파일은 두 문제 중 어느 쪽의 풀이도 아닌 것 같습니다. 양궁의 solution(n, info) 함수가 없고, 가위바위보 풀이로도 보이지 않습니다. 풀이가 맞다면 {game}으로 문제를 지정하세요",
    }
    check_cancelled() { en: "the check was stopped", ko: "검사를 중단했습니다" }
    unknown_game() [game = CheckOptions::game] {
        en: "the command answered neither a tournament nor an archery case; say which it is for with {game}, and the check will show what goes wrong",
        ko: "이 명령은 가위바위보 입력에도 양궁 입력에도 답하지 않았습니다. {game}으로 문제를 지정하면 무엇이 잘못되었는지 보여 드립니다",
    }
    bad_command() [run = CheckOptions::run] {
        en: "{run} needs a command, with every quote closed",
        ko: "{run}에는 명령이 있어야 하고, 따옴표는 짝이 맞아야 합니다",
    }
    all_is_for_archery() [all = CheckOptions::all, budget = CheckOptions::budget] {
        en: "{all} is for archery: tournaments are too many to try them all; raise {budget} instead",
        ko: "{all}은 양궁 전용입니다. 가위바위보는 입력이 너무 많아 모두 실행할 수 없으니 {budget}을 늘려 주세요",
    }
    outside_judges_limits(path: impl Display, line: u64) {
        en: "{path}:{line}: this case is outside the judge's limits",
        ko: "{path}:{line}: 채점 서버의 제한을 벗어난 입력입니다",
    }
    cases_left_out(first: &str, count: usize) {
        en: "{first}; such cases are left out ({count} in all)",
        ko: "{first}. 이런 입력은 제외합니다 (모두 {count}개)",
    }
    saved(path: impl Display) {
        en: "saved the input to {path}",
        ko: "입력을 {path} 파일에 저장했습니다",
    }

    building() { en: "building", ko: "빌드 중" }
    cases_so_far(count: u64) { en: "{count} cases passed", ko: "{count}개 통과" }
    shrinking() {
        en: "found a failure; looking for a smaller one",
        ko: "실패를 찾았습니다. 더 작은 입력을 찾는 중",
    }

    smallest_input(letter: &str) {
        en: "Input (none with a smaller {letter} fails)",
        ko: "입력 ({letter}이 더 작은 입력은 모두 통과)",
    }
    smallest_found() { en: "Input (the smallest found)", ko: "입력 (찾은 것 중 가장 작음)" }
    expected_label() { en: "Expected", ko: "기댓값" }
    got_label() { en: "Got", ko: "실행 결과" }
    no_answer() { en: "(no answer)", ko: "(답 없음)" }
    plan_scores(label: &str, ryan: Value, apeach: Value) {
        en: "{label}: Ryan {ryan}, Apeach {apeach}",
        ko: "{label}: 라이언 {ryan}점, 어피치 {apeach}점",
    }
    winning_replay() { en: "A way to win", ko: "우승하는 방법" }
    closest_replay(ending: &str) {
        en: "As close as Jiwoo gets. {ending}",
        ko: "지우가 우승에 가장 가까이 가는 경우입니다. {ending}",
    }
    lines_left_out() { en: "(lines left out)", ko: "(중략)" }
    does_not_repeat() {
        en: "A second run on this input passed: the solution depends on chance or on uninitialised memory.",
        ko: "같은 입력으로 다시 실행하니 통과했습니다. 풀이가 난수나 초기화하지 않은 메모리에 좌우됩니다.",
    }
    too_slow(seconds: f64) [time_limit = CheckOptions::time_limit] {
        en: "No answer within {seconds} s: an endless loop, or just slow. {time_limit} allows longer.",
        ko: "{seconds}초 안에 답이 나오지 않았습니다. 무한 루프이거나 느린 풀이입니다. {time_limit}으로 제한을 늘릴 수 있습니다.",
        App {
            en: "No answer within {seconds} s: an endless loop, or just slow. The judge may be faster than this browser; you can allow more time for one case.",
            ko: "{seconds}초 안에 답이 나오지 않았습니다. 무한 루프이거나 느린 풀이입니다. 채점 서버는 이 브라우저보다 빠를 수 있으니, 입력당 제한 시간을 늘려 볼 수 있습니다.",
        },
    }
    compiler_warned() {
        en: "The compiler's warning may explain it.",
        ko: "컴파일러가 경고한 부분이 원인일 수 있습니다.",
    }
    top_level_failed() {
        en: "Before that, the file's top level raised an error, which matters if solution needs that code.",
        ko: "그 전에 함수 밖의 코드에서 오류가 났습니다. solution에 필요한 코드라면 이것이 원인일 수 있습니다.",
    }
    only_standard_input() {
        en: "It opens a file that is not there: only standard input and input.txt are supplied.",
        ko: "없는 파일을 열려고 했습니다. 입력은 표준 입력과 input.txt로만 제공됩니다.",
    }
    writes_file(name: &str) { en: "It writes to the file {name}.", ko: "{name} 파일에 쓰고 있습니다." }
    does_not_build() { en: "It does not compile.", ko: "컴파일되지 않습니다." }
    build_timed_out(seconds: u64) {
        en: "The compiler did not finish within {seconds} s.",
        ko: "컴파일이 {seconds}초 안에 끝나지 않았습니다.",
    }
    no_function() [game_tournament = CheckOptions::game.is("tournament")] {
        en: "The file defines no function solution(n, info). If it is for the tournament, add {game_tournament}.",
        ko: "파일에 solution(n, info) 함수가 없습니다. 가위바위보 풀이라면 {game_tournament}를 붙여 주세요.",
        App {
            en: "The code defines no function solution(n, info). If it is for the tournament, choose that under Game.",
            ko: "코드에 solution(n, info) 함수가 없습니다. 가위바위보 풀이라면 '문제'에서 바꿔 주세요.",
        },
    }
}

impl Lang {
    pub fn game_name(self, game: Game) -> String {
        match game {
            Game::Archery => self.either("archery", "양궁대회"),
            Game::Tournament => self.either("tournament", "인싸들의 가위바위보"),
        }
    }

    pub fn check_verdict(self, verdict: CheckVerdict) -> String {
        match verdict {
            CheckVerdict::Passed => self.either("passed", "통과"),
            CheckVerdict::Wrong => self.either("wrong", "오답"),
            CheckVerdict::Crashed => self.either("crashed", "런타임 에러"),
            CheckVerdict::Slow => self.either("slow", "시간 초과"),
            CheckVerdict::Unbuildable => self.either("unbuildable", "컴파일 에러"),
        }
    }

    pub fn clue(self, clue: &Clue) -> Option<String> {
        Some(match clue {
            Clue::Warnings(_) => self.compiler_warned(),
            Clue::LoadError(_) => self.top_level_failed(),
            // Their mistakes say it all.
            Clue::Printed(_) | Clue::NeverReads => return None,
            Clue::WritesFile(name) => self.writes_file(name),
            Clue::MissingFile => self.only_standard_input(),
        })
    }
}

//! What can be wrong with a file of cases.

use super::Lang;
use crate::jobs::ArcheryOptions;
use crate::judge;
use crate::read::number::NumberError;
use crate::read::{Fault, MOST_BYTES, MOST_NUMBERS, Note, Position, Size, Warning};

impl Lang {
    /// `file:line:column: message`
    pub fn located(self, file: &str, at: Position, message: &str) -> String {
        format!("{file}:{}:{}: {message}", at.line, at.column)
    }

    pub fn case_fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Refused(error) => self.refusal(error),
            Fault::Question(question) => self.doubt(&question.doubt),
            Fault::NotText => self.not_text(),
            Fault::CaseTooLarge => self.case_too_large(MOST_BYTES >> 20),
            Fault::BadNumber(NumberError::Negative, text) => self.negative_number(text),
            Fault::BadNumber(NumberError::LostDigits, text) => self.lost_digits(text),
            Fault::BadNumber(NumberError::Fraction | NumberError::Unclear, text) => {
                self.fractional_number(text)
            }
            Fault::BadNumber(NumberError::TooLarge, text) => self.huge_number(text),
            Fault::BadNumber(NumberError::NotANumber | NumberError::Empty, text) => {
                self.not_a_count(text)
            }
            Fault::UnclosedList => self.unclosed_list(),
            Fault::BadJson(cause) => self.bad_json(cause),
            Fault::UnfinishedObject => self.unfinished_object(),
            Fault::ExpectedObject(found) => self.expected_object(*found),
            Fault::ExpectedList(found) => self.expected_list(found),
            Fault::ExpectedString(found) => self.expected_string(found),
            Fault::MisspeltKey { key, nearest } => self.unknown_key(key, nearest),
            Fault::ForeignKey { key, known } => self.foreign_key(key, &known.join(", ")),
            Fault::RepeatedKey(key) => self.repeated_key(key),
            Fault::MissingKey(key) => self.missing_key(key),
            Fault::UnknownTieRule(name) => self.unknown_tie_rule(name),
            Fault::PointsNeeded { zones } => self.points_needed(*zones, judge::ZONES),
            Fault::WrongRowLength { found, zones } => self.wrong_row_length(*found, *zones),
            Fault::TooManyNumbers => self.too_many_numbers(MOST_NUMBERS / 1_000_000),
            Fault::ComputedList => self.computed_list(),
            Fault::HeaderPointsDiffer => self.header_points_differ(),
            Fault::NoArrowsColumn => self.no_arrows_column(),
            Fault::RowUnlikeHeader => self.row_unlike_header(),
            Fault::ShortRow { found, needed } => self.short_case_row(*found, *needed),
            Fault::LongRow { width } => self.long_case_row(*width),
            Fault::BadColumns { zones } => self.bad_case_columns(*zones),
            Fault::ArrowsMissing => self.arrows_missing(),
            Fault::CountsMissing { arrows } => self.counts_missing(*arrows),
            Fault::EmptyCount => self.missing_count(),
            Fault::NotACase => self.not_an_archery_case(),
            Fault::SizesExpected { found } => self.header_expected(*found),
            Fault::CaseCutShort { gestures, found } => self.case_cut_short(*gestures, *found),
            Fault::BadTableEntry(found) => self.bad_table_entry(*found),
            Fault::WrongScriptCount(found) => self.two_scripts(*found),
        }
    }

    pub fn case_note(self, note: &Note) -> String {
        match note {
            Note::Encoding(name) => self.detected_encoding(name),
            Note::CommentedCase => self.commented_case(),
            Note::BlanksAsZeros => self.blanks_as_zeros(),
            Note::ReorderedZones => self.reordered_zones(),
        }
    }

    pub fn case_warning(self, warning: &Warning) -> String {
        match *warning {
            Warning::OutsideJudge(size, found) => {
                let wide = |(least, most)| (least as u64, most as u64);
                let (name, (least, most)) = match size {
                    Size::Arrows => ("n", judge::ARROWS.into_inner()),
                    Size::Gestures => ("N", wide(judge::GESTURES.into_inner())),
                    Size::WinsNeeded => ("K", wide(judge::WINS_NEEDED.into_inner())),
                };
                self.outside_judge(name, found, least, most)
            }
            Warning::UnequalBudgets { shot, arrows } => self.unequal_budgets(shot, arrows),
            Warning::DrawsOffDiagonal => self.draws_off_diagonal(),
            Warning::ScriptLength(found) => self.script_length(found, judge::SCRIPT_LENGTH),
            Warning::UnplayedGesture(gesture) => self.unplayed_gesture(gesture),
            Warning::IgnoredCase => self.ignored_case(),
            Warning::BlankAsZero => self.unconfirmed_blank(),
            Warning::UnevenRow => self.uneven_row(),
        }
    }
}

phrases! {
    commented_case() {
        en: "this case is commented out, so it is not answered",
        ko: "주석 처리된 케이스라 풀지 않습니다",
    }
    ignored_case() {
        en: "this line has numbers but no case, and is passed over; write a case by itself, with every number, as in `3, [0,2,1,…]` for archery",
        ko: "숫자는 있지만 케이스가 아니어서 건너뛴 줄입니다. 케이스는 수를 모두 풀어서 따로 적어 주세요(양궁대회라면 `3, [0,2,1,…]`)",
    }
    waiting_for_cases(end_key: &str) {
        en: "waiting for cases on standard input; paste them and press {end_key} to end, or see --help",
        ko: "표준 입력을 기다리고 있습니다. 케이스를 붙여 넣고 {end_key} 키로 끝내세요. 사용법은 --help에 있습니다",
    }
    no_case(file: &str) {
        en: "{file}: there is no case in this input",
        ko: "{file}: 입력에 케이스가 없습니다",
    }
    case_too_large(mebibytes: usize) {
        en: "one line or case may take up at most {mebibytes} MiB",
        ko: "한 줄이나 케이스 하나는 {mebibytes} MiB를 넘을 수 없습니다",
    }
    too_many_numbers(millions: usize) {
        en: "one line or case may hold at most {millions} million numbers and words",
        ko: "한 줄이나 케이스 하나에는 수와 낱말을 {millions}00만 개까지만 쓸 수 있습니다",
    }
    claim_differs(claimed: &str, answer: &str) {
        en: "the pasted answer is {claimed}, but the right one is {answer}",
        ko: "붙여 넣은 답은 {claimed}인데, 정답은 {answer}입니다",
    }
    outside_judge(name: &str, found: u64, least: u64, most: u64) {
        en: "{name} = {found} is outside the judge's limits of {least} to {most}",
        ko: "{name} = {found}: 문제의 제한({least} 이상 {most} 이하)을 벗어납니다",
    }

    negative_number(text: &str) { en: "{text} is negative", ko: "음수는 쓸 수 없습니다: {text}" }
    fractional_number(text: &str) {
        en: "{text} is not plainly a whole number",
        ko: "정수만 쓸 수 있습니다: {text}",
    }
    huge_number(text: &str) {
        en: "{text} is too large: no limit is above 10^15",
        ko: "수가 너무 큽니다(가장 큰 제한이 10^15입니다): {text}",
    }
    lost_digits(text: &str) {
        en: "{text} was rounded when it was saved, and its last digits are gone; show every digit in the spreadsheet, and save it again",
        ko: "저장할 때 반올림되어 뒷자리가 사라진 수입니다: {text}. 스프레드시트에서 모든 자리가 보이게 한 뒤 다시 저장하세요",
    }
    not_a_count(text: &str) {
        en: "expected a whole number, but found `{text}`",
        ko: "정수가 와야 할 자리에 다른 것이 있습니다: `{text}`",
    }
    unclosed_list() { en: "this bracket is never closed", ko: "이 괄호가 닫히지 않았습니다" }

    bad_json(cause: &str) { en: "not valid JSON: {cause}", ko: "JSON 문법에 맞지 않습니다: {cause}" }
    unfinished_object() {
        en: "the JSON object breaks off here",
        ko: "JSON 객체가 여기서 끊겼습니다",
    }
    expected_object(found: char) {
        en: "expected a case in curly brackets, but found `{found}`",
        ko: "중괄호로 감싼 케이스가 와야 할 자리에 다른 것이 있습니다: `{found}`",
    }
    expected_list(found: &str) {
        en: "expected a list, but found `{found}`",
        ko: "배열이 와야 할 자리에 다른 것이 있습니다: `{found}`",
    }
    expected_string(found: &str) {
        en: "expected a string, but found `{found}`",
        ko: "문자열이 와야 할 자리에 다른 것이 있습니다: `{found}`",
    }
    unknown_key(key: &str, nearest: &str) {
        en: "unknown key \"{key}\"; did you mean \"{nearest}\"?",
        ko: "알 수 없는 키입니다: \"{key}\". 혹시 \"{nearest}\"인가요?",
    }
    foreign_key(key: &str, known: &str) {
        en: "unknown key \"{key}\"; the keys are {known}",
        ko: "알 수 없는 키입니다: \"{key}\". 쓸 수 있는 키는 {known}입니다",
    }
    repeated_key(key: &str) { en: "\"{key}\" is given twice", ko: "\"{key}\" 값이 두 번 나옵니다" }
    missing_key(key: &str) { en: "the key \"{key}\" is missing", ko: "\"{key}\" 키가 없습니다" }

    unknown_tie_rule(name: &str) {
        en: "\"{name}\" is no tie rule; use \"opponent\", \"split\", \"me\" or \"none\"",
        ko: "알 수 없는 동점 규칙입니다: \"{name}\". \"opponent\", \"split\", \"me\", \"none\" 중 하나를 쓰세요",
    }
    points_needed(found: usize, zones: usize) [points = ArcheryOptions::points] {
        en: "the list has length {found}, but the judge's target has {zones} zones; for another target, give its points ({points}, or \"points\" in JSON)",
        ko: "info에는 숫자가 {zones}개 있어야 하는데 {found}개 있습니다. 다른 과녁이라면 점수를 알려 주세요({points} 또는 JSON의 \"points\")",
        Python {
            en: "there are {found} zones, and only the judge's {zones} have points by default; give them with {points}",
            ko: "과녁이 {found}칸입니다. 기본 점수는 문제의 {zones}칸 과녁에만 있으니 {points}로 점수를 지정하세요",
        },
    }
    wrong_row_length(found: usize, zones: usize) [
        columns = ArcheryOptions::columns,
        points = ArcheryOptions::points,
    ] {
        en: "{found} numbers, but a case has the number of arrows and then one count for each of {zones} zones; if there are other columns, add a header or give {columns}, and for another target give {points}",
        ko: "수가 {found}개 있습니다. 케이스에는 n 하나와 과녁 {zones}칸의 기록이 있어야 합니다. 다른 열도 있다면 머리글을 달거나 {columns}로, 다른 과녁이라면 {points}로 알려 주세요",
    }
    arrows_missing() {
        en: "this list has no number of arrows before it",
        ko: "이 배열 앞에 화살 수(n)가 없습니다",
    }
    counts_missing(arrows: u64) {
        en: "the opponent's counts do not follow this number of arrows ({arrows})",
        ko: "화살 수({arrows}) 뒤에 상대의 기록(info)이 없습니다",
    }
    missing_count() { en: "a count is missing here", ko: "이 자리의 값이 비어 있습니다" }
    not_an_archery_case() {
        en: "a case is not read out of other text; put it on a line of its own, as `5, [2,1,1,1,0,0,0,0,0,0,0]` or `n = 5, info = [2,1,1,1,0,0,0,0,0,0,0]`",
        ko: "다른 글에 섞인 케이스는 읽지 않습니다. `5, [2,1,1,1,0,0,0,0,0,0,0]`이나 `n = 5, info = [2,1,1,1,0,0,0,0,0,0,0]`처럼 한 줄에 하나씩 적어 주세요",
    }
    unequal_budgets(shot: u64, arrows: u64) {
        en: "info sums to {shot}, but on the judge it sums to n = {arrows}",
        ko: "info의 합({shot})이 n({arrows})과 다릅니다. 문제 조건에서는 둘이 같아야 합니다",
    }

    computed_list() {
        en: "code is not run or worked out; write out the numbers of this list",
        ko: "코드나 식은 계산하지 않습니다. 배열의 숫자를 직접 적어 주세요",
    }

    header_points_differ() [points = ArcheryOptions::points] {
        en: "the header gives other points than the judge's 10 down to 0; give them with {points}",
        ko: "머리글의 점수가 문제의 과녁(10점부터 0점까지)과 다릅니다. {points}로 알려 주세요",
    }
    no_arrows_column() [columns = ArcheryOptions::columns] {
        en: "the header has no column for the number of arrows; call one n, or put it first in {columns}",
        ko: "머리글에 화살 수 열이 없습니다. 열 이름을 n으로 하거나 {columns}의 맨 앞에 그 열을 적으세요",
    }
    row_unlike_header() {
        en: "this row does not fit the columns of the table above it, so the order of its numbers is unclear",
        ko: "위 표의 열과 맞지 않는 행이어서 숫자의 순서를 알 수 없습니다",
    }
    short_case_row(found: usize, needed: usize) {
        en: "this row ends at column {found}, but its case runs to column {needed}",
        ko: "케이스는 {needed}열까지인데 이 행은 {found}열에서 끝납니다",
    }
    long_case_row(width: usize) [columns = ArcheryOptions::columns] {
        en: "this row has more cells than the table's {width} columns; if its first is an index, give that a heading, or list the columns of n and of the zones with {columns}",
        ko: "표는 {width}열인데 이 행은 칸이 더 많습니다. 첫 칸이 행 번호라면 머리글을 달거나, {columns}에 n과 과녁 칸의 열을 적어 주세요",
    }
    bad_case_columns(zones: usize) [columns = ArcheryOptions::columns] {
        en: "{columns} needs {zones} different columns, counted from 1: one for each zone. The column of the number of arrows may come before them",
        ko: "{columns}에는 과녁 칸마다 하나씩, 서로 다른 열 번호 {zones}개가 필요합니다(1부터 셉니다). 맨 앞에 화살 수 열을 더 적어도 됩니다",
    }
    blanks_as_zeros() {
        en: "empty cells are read as 0",
        ko: "빈 칸은 0으로 읽습니다",
    }
    unconfirmed_blank() {
        en: "empty cells in this row are read as 0, but its counts then do not sum to n",
        ko: "이 행의 빈 칸을 0으로 읽었는데, 기록의 합이 n과 다릅니다",
    }
    uneven_row() {
        en: "this row is not as wide as the table, so a cell may have slipped",
        ko: "이 행은 표와 칸 수가 다릅니다. 값이 한 칸씩 밀렸을 수 있습니다",
    }
    reordered_zones() {
        en: "the zones are read as this header names them; answers list them in the order of the points (10 down to 0 on the judge)",
        ko: "과녁 칸은 이 머리글에 적힌 대로 읽습니다. 답은 점수 순서(문제에서는 10점부터 0점까지)로 적습니다",
    }

    header_expected(found: usize) {
        en: "a case begins with the two numbers N and K, but this line has {found}",
        ko: "케이스의 첫 줄에는 N과 K 두 수가 와야 하는데 {found}개가 있습니다",
    }
    case_cut_short(gestures: u64, found: usize) {
        en: "this case needs {gestures} table rows and 2 scripts, each on its own line, but the lines that follow number {found}",
        ko: "이 케이스에는 상성표 {gestures}줄과 손동작 순서 2줄이 필요한데 {found}줄뿐입니다",
    }
    bad_table_entry(found: u64) {
        en: "a table entry is 0, 1 or 2, but this is {found}",
        ko: "상성표의 값은 0, 1, 2 중 하나여야 합니다 (입력: {found})",
    }
    two_scripts(found: usize) {
        en: "\"scripts\" needs two lists, Kyunghee's and Minho's, but has {found}",
        ko: "\"scripts\"에는 경희와 민호의 배열 두 개가 필요한데 {found}개가 있습니다",
    }
    draws_off_diagonal() {
        en: "different gestures draw in this table, which they never do on the judge",
        ko: "서로 다른 손동작이 비기는 상성표입니다. 문제에서는 같은 손동작끼리만 비깁니다",
    }
    script_length(found: usize, length: usize) {
        en: "a script has {found} gestures, but on the judge each has {length}",
        ko: "손동작 순서가 {found}개입니다. 문제에서는 항상 {length}개입니다",
    }
    unplayed_gesture(gesture: usize) {
        en: "a script names the unknown gesture {gesture}, though too late to be played",
        ko: "손동작 순서에 없는 손동작({gesture}번)이 있습니다. 경기에 쓰이지는 않는 자리입니다",
    }
}

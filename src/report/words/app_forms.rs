//! The browser app's forms, which stand where the command has flags.

use super::{Label, Lang};
use crate::jobs::app::settings::BadSetting;
use crate::read::list::BadList;

labels! {
    points_setting { en: "Points", ko: "칸별 점수" }
    columns_setting { en: "Columns", ko: "읽을 열" }
    arrows_setting { en: "Your budget", ko: "내 화살 수" }
    sheet_setting { en: "Worksheet", ko: "시트" }
    ties_setting { en: "Equal counts", ko: "같은 수일 때" }
    any_total_setting { en: "Keep other totals", ko: "합계가 달라도 포함" }
    at_most_setting { en: "Entries may spend less", ko: "화살을 남겨도 인정" }
    goal_setting { en: "Goal", ko: "목표" }
    goal_wins { en: "Most wars won", ko: "최다 승리" }
    goal_margin { en: "Largest total margin", ko: "점수 차 합계" }
    goal_score { en: "Most own points", ko: "득점 합계" }
    draw_value_setting { en: "Value of a draw", ko: "무승부의 가치" }
    cap_setting { en: "Most in a zone", ko: "칸별 최대 화살 수" }
    lead_setting { en: "Lead needed", ko: "이기는 데 필요한 차이" }
    streak_setting { en: "Streak", ko: "연승 칸 수" }
    neighbour_bonus_setting { en: "Neighbour bonus", ko: "이웃 칸 보너스" }
    weights_setting { en: "Weights column", ko: "가중치 열" }
    file_weights_setting { en: "File weight", ko: "파일 가중치" }
    names_setting { en: "Names column", ko: "이름 열" }
    id_setting { en: "Entrants told apart by", ko: "참가자를 구별하는 열" }
    column_hint { en: "heading, number or none", ko: "머리글, 번호 또는 none" }
    encoding_setting { en: "Encoding", ko: "인코딩" }
    keep_setting { en: "Same entrant twice", ko: "같은 참가자 처리" }
    keep_all { en: "All count", ko: "모두 포함" }
    keep_first { en: "Keep the first", ko: "처음 것만" }
    keep_last { en: "Keep the last", ko: "마지막 것만" }
    robust_setting { en: "Robust", ko: "새 참가자 대비" }
    seed_setting { en: "Seed for “Robust”", ko: "새 참가자 대비의 시드" }
    top_setting { en: "Top", ko: "후보 수" }
    any_best_setting { en: "Any best", ko: "동점 처리 생략" }
    any_best_hint { en: "skip the tie-break, to finish sooner", ko: "최선의 배치 중 아무거나 빨리 찾기" }
    decimal_setting { en: "Decimal mark", ko: "소수점 기호" }
    decimal_point { en: "point (1.5)", ko: "point: 마침표 (1.5)" }
    decimal_comma { en: "comma (1,5)", ko: "comma: 쉼표 (1,5)" }
    multiline_setting { en: "Cells of several lines", ko: "여러 줄짜리 셀" }
    multiline_yes { en: "yes", ko: "yes: 허용" }
    multiline_no { en: "no", ko: "no: 허용 안 함" }
    ties_opponent { en: "Rival scores", ko: "상대가 득점" }
    ties_halved { en: "Half each", ko: "반씩 득점" }
    ties_me { en: "You score", ko: "내가 득점" }
    ties_none { en: "Nobody scores", ko: "아무도 득점하지 않음" }
    list_hint {
        en: "Write a list as 3,2,1 or 1..10. Points may also be “equal”.",
        ko: "목록은 3,2,1이나 1..10처럼 씁니다. 모든 칸이 1점이면 점수에 equal이라고 쓰세요.",
    }
    inferred { en: "inferred", ko: "자동" }
    example { en: "Example", ko: "예시" }
    open_file { en: "Open a file", ko: "파일 열기" }
    remove_file { en: "Remove", ko: "지우기" }
    pasted_text { en: "Pasted text", ko: "붙여 넣은 내용" }
    file_size { en: "{size} kB", ko: "{size} kB" }
    file_too_large {
        en: "That file is too large for the browser. The outplay command can read larger ones.",
        ko: "파일이 너무 커서 브라우저에서는 열 수 없습니다. 더 큰 파일은 outplay 명령으로 읽을 수 있습니다.",
    }
    file_unreadable { en: "That file could not be read.", ko: "파일을 읽을 수 없습니다." }
    one_file_only { en: "Only the first of those files was opened.", ko: "여러 파일 가운데 첫 번째만 열었습니다." }
    file_forgotten {
        en: "This browser did not keep the file that was open. Open it again.",
        ko: "열어 두었던 파일이 브라우저에 남아 있지 않습니다. 파일을 다시 여세요.",
    }
    bring_back { en: "Undo", ko: "되돌리기" }
    previous { en: "Previous", ko: "이전" }
    next { en: "Next", ko: "다음" }
    severity_error { en: "Error", ko: "오류" }
    severity_warning { en: "Warning", ko: "경고" }
    severity_question { en: "Question", ko: "질문" }
    severity_note { en: "Note", ko: "참고" }
}

phrases! {
    not_a_list(part: &str) {
        en: "'{part}' is not a whole number from 0 up; write a list as 2,1,1 or 10..0",
        ko: "0 이상의 정수가 아닙니다: '{part}'. 목록은 2,1,1이나 10..0처럼 씁니다",
    }
    not_a_decimal(text: &str) {
        en: "'{text}' is not a number from 0 up, such as 2 or 0.5",
        ko: "2나 0.5 같은 0 이상의 수가 아닙니다: '{text}'",
    }
    not_an_encoding(label: &str) {
        en: "'{label}' is no known encoding; try utf-8, euc-kr, gbk, shift_jis or windows-1252",
        ko: "알 수 없는 인코딩입니다: '{label}'. utf-8, euc-kr, gbk, shift_jis, windows-1252처럼 적으세요",
    }
    not_a_whole_number(text: &str) {
        en: "'{text}' is not a whole number from 0 up",
        ko: "0 이상의 정수가 아닙니다: '{text}'",
    }
}

/// The label that stands for each flag. One with a value comes before the flag alone.
const FORMS: [(&str, &str); 30] = [
    ("--ties split", "ties_halved"),
    ("--ties none", "ties_none"),
    ("--goal wins", "goal_wins"),
    ("--keep first", "keep_first"),
    ("--keep last", "keep_last"),
    ("--points", "points_setting"),
    ("--columns", "columns_setting"),
    ("--arrows", "arrows_setting"),
    ("--sheet", "sheet_setting"),
    ("--ties", "ties_setting"),
    ("--any-total", "any_total_setting"),
    ("--decimal", "decimal_setting"),
    ("--multiline", "multiline_setting"),
    ("--at-most", "at_most_setting"),
    ("--goal", "goal_setting"),
    ("--draw-value", "draw_value_setting"),
    ("--cap", "cap_setting"),
    ("--lead", "lead_setting"),
    ("--streak", "streak_setting"),
    ("--neighbour-bonus", "neighbour_bonus_setting"),
    ("--weights", "weights_setting"),
    ("--file-weights", "file_weights_setting"),
    ("--keep", "keep_setting"),
    ("--names", "names_setting"),
    ("--id", "id_setting"),
    ("--encoding", "encoding_setting"),
    ("--robust", "robust_setting"),
    ("--seed", "seed_setting"),
    ("--top", "top_setting"),
    ("--any-best", "any_best_setting"),
];

impl Lang {
    pub fn bad_list(self, fault: &BadList) -> String {
        match fault {
            BadList::NotANumber(part) => self.not_a_list(part),
            BadList::TooLong(error) => self.refusal(error),
        }
    }

    pub fn bad_setting(self, fault: &BadSetting) -> String {
        match fault {
            BadSetting::List(flag, fault) => format!("{flag}: {}", self.bad_list(fault)),
            BadSetting::WholeNumber(flag, text) => {
                format!("{flag}: {}", self.not_a_whole_number(text))
            }
            BadSetting::Decimal(flag, text) => format!("{flag}: {}", self.not_a_decimal(text)),
            BadSetting::Encoding(label) => self.not_an_encoding(label),
            BadSetting::Conflict(conflict) => self.conflict(*conflict),
            BadSetting::Refused(fault) => self.case_fault(fault),
        }
    }

    /// A message of the command, with each flag replaced by the name of the app's form for it.
    pub fn with_forms_for_flags(self, message: &str) -> String {
        self.with_labels_for_flags(message, &FORMS, LABELS)
    }

    pub(super) fn with_labels_for_flags(
        self,
        message: &str,
        forms: &[(&str, &str)],
        labels: &[Label],
    ) -> String {
        forms.iter().fold(message.into(), |message, &(flag, name)| {
            let label = labels.iter().find(|label| label.name == name).expect("each has a form");
            let quoted = self.either(&format!("“{}”", label.en), &format!("‘{}’", label.ko));
            message.replace(flag, &quoted)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_names_forms_in_place_of_flags() {
        let message = Lang::En.with_forms_for_flags("give --points 1..10, or add --any-total");
        assert_eq!(message, "give “Points” 1..10, or add “Keep other totals”");
        let message = Lang::En.with_forms_for_flags("--lead needs --ties none, not --file-weights");
        assert_eq!(message, "“Lead needed” needs “Nobody scores”, not “File weight”");
    }
}

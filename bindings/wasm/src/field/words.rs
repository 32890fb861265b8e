//! What only the Field screen says.

phrases! {
    pub trait FieldWords;

    field_size(entries: usize, zones: usize, arrows: u64) {
        en: "Entries: {entries}. Zones: {zones}. Budget: {arrows}.",
        ko: "참가자 {entries}명, {zones}칸, 화살 {arrows}발.",
    }
    column_worth(points: u64) { en: "{points} pt", ko: "{points}점" }
    row_is_entry() { en: "entry", ko: "참가자" }
    row_is_heading() { en: "headings", ko: "머리글" }
    row_is_ignored(reason: &str) { en: "ignored: {reason}", ko: "건너뜀: {reason}" }
    row_is_left_out(reason: &str) { en: "left out: {reason}", ko: "제외: {reason}" }
    left_to_place(left: u64, arrows: u64) {
        en: "Place {left} more, to make {arrows}, for a rank.",
        ko: "{left}발을 더 놓아 {arrows}발을 채우면 순위가 나옵니다.",
    }
    over_budget(over: u64, arrows: u64) {
        en: "That is {over} over the budget of {arrows}.",
        ko: "쓸 수 있는 {arrows}발보다 {over}발 많습니다.",
    }
    record_flatters() {
        en: "The record above is against the entries that it was chosen from, which flatters it.",
        ko: "위의 전적은 배치를 고를 때 쓴 참가자를 상대로 한 것이라 실제보다 좋게 나옵니다.",
    }
    not_compared(reason: &str) { en: "Not compared: {reason}", ko: "비교에서 제외: {reason}" }
    off_budget(total: u64, arrows: u64) {
        en: "it places {total}, and the budget is {arrows}",
        ko: "쓸 화살은 {arrows}발인데 {total}발을 놓았습니다",
    }
    fewer_found(found: usize, asked: usize) {
        en: "Of the top {asked}, the search found {found}.",
        ko: "후보 {asked}개 가운데 {found}개를 찾았습니다.",
    }
    being_edited(name: &str) {
        en: "“{name}” is the allocation that you are editing.",
        ko: "지금 고치고 있는 배치는 ‘{name}’입니다.",
    }
    rank_awaited() { en: "Its rank needs the standings.", ko: "순위는 순위표가 완성되면 나옵니다." }
}

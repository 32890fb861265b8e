//! What only the Solve screen says.

phrases! {
    pub trait SolveWords;

    no_case_pasted() {
        en: "No case was found in this text. Press “Example” to see one.",
        ko: "입력으로 읽을 수 있는 내용이 없습니다. ‘예시’를 눌러 형식을 확인해 보세요.",
    }
    remarks_left_out(count: usize) {
        en: "Only the first messages are shown, and {count} more are left out.",
        ko: "안내가 많아 처음 것만 보여 주고 {count}개는 생략했습니다.",
    }

    your_plan() { en: "You", ko: "나" }
    best_plan() { en: "Best", ko: "최선" }
    arrows_left(arrows: u64) { en: "Arrows left to shoot: {arrows}.", ko: "화살이 {arrows}발 남았습니다." }
    arrows_over(arrows: u64) { en: "Too many arrows: take back {arrows}.", ko: "화살을 {arrows}발 더 쐈습니다." }
    wins_by_less(margin: i64, gap: i64) {
        en: "You win by {margin}, but the best plan wins by {gap} more.",
        ko: "{margin}점 차로 이기지만, 최선보다 {gap}점 모자랍니다.",
    }
    does_not_win(gap: i64) {
        en: "This does not win. The best plan's margin is {gap} higher.",
        ko: "이렇게 쏘면 이기지 못합니다. 최선보다 {gap}점 모자랍니다.",
    }
    best_but_not_preferred(zone: &str, best: u64, own: u64) {
        en: "The best margin, but not the answer. The tie-break wants {best} in {zone}, and you have {own}.",
        ko: "점수 차는 최대지만 정답은 아닙니다. 낮은 점수부터 비교하면 {zone}에 {best}발을 쏜 방법이 {own}발보다 우선합니다.",
    }
    closest_loss() {
        en: "Nothing comes closer. Ryan cannot win, so the answer is [-1].",
        ko: "이보다 잘할 수는 없습니다. 라이언은 이길 수 없으므로 답은 [-1]입니다.",
    }
    best_shots(margin: i64) {
        en: "That is the answer: you win by {margin}, and nothing does better.",
        ko: "정답입니다. {margin}점 차로 이기고, 이보다 나은 방법은 없습니다.",
    }

    gesture_loses() { en: "loses", ko: "패" }
    gesture_draws() { en: "draw: loses", ko: "비겨서 패" }
    gesture_wins() { en: "wins", ko: "승" }
    match_due(number: usize, opponent: &str, gesture: usize) {
        en: "Match {number}: {opponent} will show {gesture}. What do you show, as Jiwoo?",
        ko: "{number}번째 경기: {opponent}는 {gesture}번을 냅니다. 지우는 무엇을 낼까요?",
    }
    took_tournament(name: &str) { en: "{name} has taken the tournament.", ko: "{name}가 우승했습니다." }
    no_gesture_left() {
        en: "Jiwoo must play, and has no unused gesture.",
        ko: "지우의 차례인데 낼 수 있는 손동작이 남아 있지 않습니다.",
    }
    win_is_open() { en: "Jiwoo can take the tournament from here.", ko: "여기서부터 잘 내면 지우가 우승할 수 있습니다." }
    chance_lost(turn: usize, gesture: usize) {
        en: "No win is possible any more. The chance went at Jiwoo's turn {turn}, with gesture {gesture}.",
        ko: "이제는 우승할 수 없습니다. 지우의 {turn}번째 차례에 {gesture}번을 내면서 기회를 놓쳤습니다.",
    }
    winning_order(gestures: &str) {
        en: "One order that wins: {gestures}.",
        ko: "손동작을 {gestures} 순서로 냈다면 우승했습니다.",
    }
}

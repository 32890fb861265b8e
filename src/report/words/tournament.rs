//! Explaining a tournament answer.

phrases! {
    too_many_tournaments() {
        en: "--all is for archery: there are far too many tournaments to list. Use --random COUNT",
        ko: "--all은 양궁대회에만 쓸 수 있습니다. 가위바위보 입력은 너무 많으니 --random COUNT를 쓰세요",
    }
    match_number() { en: "Match", ko: "경기" }
    pairing() { en: "Players (gesture)", ko: "대결 (손동작)" }
    winner() { en: "Winner", ko: "승자" }
    versus(earlier: &str, earlier_shows: usize, later: &str, later_shows: usize) {
        en: "{earlier} ({earlier_shows}) v {later} ({later_shows})",
        ko: "{earlier} ({earlier_shows}) 대 {later} ({later_shows})",
    }
    by_draw(winner: &str) { en: "{winner} (draw)", ko: "{winner} (무승부)" }
    jiwoo_wins(gestures: &str) {
        en: "Jiwoo takes the tournament by showing {gestures}.",
        ko: "지우는 손동작을 {gestures} 순서로 내면 우승합니다.",
    }
    plan_loses(matches: &str) {
        en: "Jiwoo loses on the way (match {matches}). A loss changes whom Jiwoo meets, and what they show.",
        ko: "이 계획에서 지우는 {matches}번째 경기를 집니다. 한 번 지면 다음 상대와 그 상대가 낼 손동작이 달라집니다.",
    }
    draws_go_later() {
        en: "A draw goes to the later of the two in the order Jiwoo, Kyunghee, Minho.",
        ko: "비기면 지우, 경희, 민호 순서상 뒤에 있는 사람이 이깁니다.",
    }
    too_few_gestures(wins_needed: usize, gestures: usize) {
        en: "Jiwoo cannot win: K = {wins_needed} wins need as many different gestures, but N = {gestures}.",
        ko: "지우는 우승할 수 없습니다. {wins_needed}승을 하려면 서로 다른 손동작이 {wins_needed}가지 필요한데 {gestures}가지뿐입니다.",
    }
    jiwoo_cannot_win() {
        en: "Jiwoo cannot win, in any order of gestures.",
        ko: "지우는 손동작을 어떤 순서로 내도 우승할 수 없습니다.",
    }
    verdict_unproved(cause: &str) {
        en: "unproved: {cause}. No winning plan was found, but there may be one",
        ko: "미증명: {cause}. 우승하는 방법을 찾지 못했지만 없다고 단정할 수는 없습니다",
    }
    closest_run(wins: usize, wins_needed: usize) {
        en: "This run comes closest, with {wins} of the {wins_needed} wins needed.",
        ko: "우승에 가장 가까운 진행입니다. {wins_needed}승이 필요하지만 {wins}승에 그칩니다.",
    }
    closest_run_found(wins: usize, wins_needed: usize) {
        en: "This is the closest run found (unproved), with {wins} of the {wins_needed} wins needed.",
        ko: "찾은 것 중 우승에 가장 가까운 진행입니다(미증명). {wins_needed}승이 필요하지만 {wins}승에 그칩니다.",
    }
    champion(name: &str) { en: "Then {name} has taken the tournament.", ko: "여기서 {name}가 우승합니다." }
    out_of_gestures() {
        en: "Then Jiwoo must play, and has no unused gesture.",
        ko: "여기서 지우의 차례인데 낼 수 있는 손동작이 남아 있지 않습니다.",
    }
    matches_left_out(count: usize) {
        en: "{count} matches in the middle are left out; --json lists them all.",
        ko: "중간의 {count}경기는 생략했습니다. --json으로 전부 볼 수 있습니다.",
        Python {
            en: "{count} matches in the middle are left out; `matches` lists them all.",
            ko: "중간의 {count}경기는 생략했습니다. `matches`에서 전부 볼 수 있습니다.",
        },
        App {
            en: "{count} matches in the middle are left out.",
            ko: "중간의 {count}경기는 생략했습니다.",
        },
    }
}

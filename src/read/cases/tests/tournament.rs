//! Tournaments in text and in JSON.

use super::{GAME, tournament};

#[test]
fn tournament_forms_all_mean_the_same_case() {
    let spaced = GAME.replace(' ', "\u{a0} ").replace('\n', " \u{200b}\n\n");
    let json = r#"{"wins_needed":2,"table":[[1,0,2],[2,1,0],[0,2,1]],"scripts":[[1,2,3],[3,3,1]]}"#;
    let titled = format!("My cases for problem 16986\n# the first\n{}", GAME.replace(' ', ","));
    for form in [GAME, &spaced, json, &titled, &GAME.replacen("3 2", "N=3, K=2", 1)] {
        assert_eq!(tournament(form), [GAME], "{form:?}");
    }
    let post =
        format!("2 초 512 MB\n예제 입력\n{GAME}예제 출력\n1\n지우가 1, 2를 냅니다\n출처\n2019\n");
    assert_eq!(tournament(&post), [GAME, "= 1"]);
    let page = format!(
        "예제 입력 1 복사\n{GAME}예제 출력 1 복사\n0\n예제 입력 2\n{GAME}output: 1\n{GAME}1\n"
    );
    assert_eq!(tournament(&page), [GAME, "= 0", GAME, "= 1", GAME, "= 1"]);
}

#[test]
fn a_bad_tournament_is_one_fault_and_spoils_no_other() {
    let faults = [
        ("2 1 0\n", "2 1\n", "9:1"),
        ("2 1 0\n", "2 1 300\n", "9:5"),
        ("2 1 0\n", "2 2 0\n", "9:3"),
        ("2 1 0\n", "0 1 0\n", "9:1"),
        ("2 1 0\n", "2 one 0\n", "9:3"),
        ("2 1 0\n", "", "7:1"),
        ("1 2 3\n", "1 4 3\n", "11:3"),
        ("1 2 3\n", "1 2\n", "11:1"),
        ("3 3 1\n", "3 3\n", "12:1"),
        ("0 2 1\n1 2 3\n3 3 1\n", "", "7:1"),
        ("3 2\n", "3 0\n", "7:3"),
        ("3 2\n", "0 2\n", "7:1"),
        ("3 2\n", "5000 2\n", "7:1"),
        ("3 2\n", "3\n", "7:1"),
    ];
    for (part, replacement, at) in faults {
        let bad = GAME.replacen(part, replacement, 1);
        assert_eq!(tournament(&format!("{GAME}{bad}{GAME}")), [GAME, at, GAME], "{bad:?}");
    }
}

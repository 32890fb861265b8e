//! Archery cases in text and in JSON.

use super::{CASE, CLAIM, archery, filled, items, summary};
use crate::archery::{Contest, Ties};
use crate::judge;
use crate::options::Points;
use crate::read::{ArcheryFormat, Fault, Item};

#[test]
fn archery_forms_all_mean_the_same_case() {
    let forms = [
        "4, [INFO]",
        "4 INFO",
        "4; [2;0;1;0;0;0;0;0;0;0;1]",
        "n,1E+01,9,8,7,6,5,4,3,2,1,0.0\n4,2,0,1,0,0,0,0,0,0,0,1",
        "4\nINFO",
        "4\n\n[INFO]\n",
        "# 4, [INFO]",
        "// 4\n// INFO",
        "#4, [INFO] # 2nd try, 6 ahead",
        "n\tinfo\n4\t[INFO]",
        "| n | info |\n|---|---|\n| 4 | [INFO] |",
        "4발, INFO",
        "Exported 2026-01-02 10:30\n\nname;n;info\nfirst;4;\"INFO\";a note",
        "테스트 1\n입력값 〉\t4, [INFO]",
        "Case 3: 4, [INFO]",
        "1) 4, [INFO]",
        "n = 4\ninfo = [INFO]",
        "info=[INFO], n=4",
        "info;n\n[INFO];4",
        "run-7, 0.4E+01, INFO",
        "{'n': 4, 'info': [INFO]}",
        "print(solution(4, [INFO]))",
        "console.log(solution2(4, [\nINFO\n]));",
        "solution(4, new int[]{INFO});",
        "public static void main(String[] args) {\n  int n = 4;\n  int info[11] = {INFO};\n}",
        "solution(4, (int[]){INFO}, 11);",
        "solution(4, vec![INFO])",
        "println(Solution().solution(4, intArrayOf(INFO)).toList())",
        "fmt.Println(solution(4, []int{INFO}))",
        "n(int)\tinfo(int[])\n4\t[INFO]",
        "[[4, [INFO]]]",
        "41 auto r = solution(4, {INFO});\nfor (int i = 0; i < 11; i++) cout << r[i];\nreturn 0;",
        "2026. 1. 2. 10:30\n8번, 18번이 틀리면 보세요\n1. n = 4, info = \\[INFO\\]\n2개 중 1개 성공",
        "| no | n | info |\n| 7 | 4 | [INFO] |",
        "4.0,\u{a0}[\u{200b}INFO]\u{feff}",
        "４，［INFO］",
    ];
    for form in forms {
        for separator in [",", ", ", " ", "\t"] {
            assert_eq!(archery(&filled(form, separator)), [CASE], "{form:?} with {separator:?}");
        }
    }
}

#[test]
fn a_pasted_answer_is_a_claim_and_not_a_case() {
    let forms = [
        "n\tinfo\tresult\n4\t[INFO]\t[ANSWER]",
        "4,INFO,ANSWER",
        "n=4, info=[INFO] → [ANSWER]",
        "assert solution(4, [INFO]) == [ANSWER]",
        "print(solution(4, [INFO]))  # [ANSWER]",
        "입력값 〉 4, [INFO]\n기댓값 〉 [ANSWER]\n실행 결과 〉 실행한 결괏값 [-1]이 기댓값 [ANSWER]과 다릅니다.",
        "input:\n4, [INFO]\nexpected:\n[ANSWER]",
    ];
    for form in forms {
        assert_eq!(archery(&filled(form, ",")), [CASE, CLAIM], "{form:?}");
    }
    for form in ["4, [INFO] -> [-1]", "4 INFO -1", "4\t[INFO]\t-1", "4, [INFO]\n[-1]"] {
        assert_eq!(archery(&filled(form, " ")), [CASE, "= [-1]"], "{form:?}");
    }
}

#[test]
fn a_bad_archery_case_is_one_fault_and_spoils_no_other() {
    let faults = [
        ("4, [2,0,1,0,0,0,0,0,0,1]", 4),
        ("2 0 1 0 0 0 0 0 0 0 1", 1),
        ("4 2 0 1 0 0 0 0 0 0 0 1 7", 1),
        ("[2,0,1,0,0,0,0,0,0,0,1]", 1),
        ("4", 1),
        ("4, [2,0,1,0,0", 4),
        ("4, [2,0,-1,0,0,0,0,0,0,0,1]", 9),
        ("4, [2,0,1.5,0,0,0,0,0,0,0,1]", 9),
        ("4, [2,0,1.000,0,0,0,0,0,0,0,1]", 9),
        ("4, [2,0,1O,0,0,0,0,0,0,0,1]", 9),
        ("4, [2,0,x,1,0,0,0,0,0,0,0,1]", 9),
        ("4,2,0,,1,0,0,0,0,0,0,0,1", 7),
        ("화살: 4, [2,0,99999999999999999999,0,0,0,0,0,0,0,1]", 13),
        ("-4, [2,0,1,0,0,0,0,0,0,0,1]", 1),
        ("3, 4, [2,0,1,0,0,0,0,0,0,0,1]", 7),
        ("4, []", 5),
        ("#DIV/0!,2,0,1,0,0,0,0,0,0,0,1", 1),
        ("#N/A, [2,0,1,0,0,0,0,0,0,0,1]", 1),
        ("#REF!\t[2,0,1,0,0,0,0,0,0,0,1]", 1),
        ("1. [2,0,1,0,0,0,0,0,0,0,1]", 4),
    ];
    for (line, column) in faults {
        assert_eq!(
            archery(&format!("{CASE}\n{line}\n{CASE}")),
            [CASE, &format!("2:{column}"), CASE],
            "{line:?}"
        );
    }
}

#[test]
fn equal_points_suit_any_number_of_zones() {
    for text in
        ["3, [1,2,0]", "3 1 2 0", "3\n1 2 0", "id,n,a,b,c\n9,3,1,2,0", r#"{"n":3,"info":[1,2,0]}"#]
    {
        let format = ArcheryFormat::new(Some(Points::Equal), Ties::Split).unwrap();
        let describe =
            |game: &Contest| format!("{} {:?}", judge::archery_case(game), game.rules().points());
        assert_eq!(
            summary(items(format, text.as_bytes(), 9), describe),
            ["3, [1,2,0] [1, 1, 1]"],
            "{text}"
        );
    }
}

#[test]
fn no_case_is_made_of_numbers_that_only_stand_near_each_other() {
    for (text, found) in [
        ("var arrows = 0\nCompare these.\n- [INFO] or [ANSWER]", &["3?"][..]),
        ("n1 = 4\nn2 = 5\ninfo1 = [INFO]\ninfo2 = [INFO]", &["3?", "4?"]),
        ("go(0, [INFO])", &["1:7"]),
        ("try 4, [INFO] too", &["1?"]),
        ("solve(1, [1] + [0] * 10)", &["1?"]),
        ("info = [INFO]\nn = 4\ninfo = [ANSWER]\nn = 5", &["1:8", "3:8"]),
        ("n = 4\nbest = [0] * 11\ninfo = [INFO]", &["3:8"]),
        ("answer = [0] * 11\ngo(0, [0] * 11)\ninfo = [int(x) for x in input().split()]", &[]),
    ] {
        let expected = [found, &[CASE]].concat();
        assert_eq!(archery(&filled(&format!("{text}\n{CASE}"), ",")), expected, "{text}");
    }
}

#[test]
fn code_is_not_worked_out() {
    for list in [
        "[2,0,1]+[0]*7+[1]",
        "vec![0; 11]",
        "[INFO][::-1]",
        "[INFO].reverse()",
        "list(reversed([INFO]))",
        "[4 if z == 2 else 0 for z in range(11)]",
        "[3, 1, *[0] * 9]",
        "zeros()",
    ] {
        let text = filled(&format!("solution(4, {list})"), ",");
        let found = items(ArcheryFormat::judge(), text.as_bytes(), 64);
        assert!(
            matches!(&found[..], [Item::Fault(it)] if it.what == Fault::ComputedList),
            "{list}: {found:?}"
        );
    }
}

#[test]
fn a_count_that_was_rounded_for_display_is_refused() {
    for text in ["n,info[0],info[1]\n987654000000,9.87654E+11,5", "987654000000, [9.87654E+11,5]"] {
        let format = ArcheryFormat::new(Some(Points::Equal), Ties::Split).unwrap();
        let found = format!("{:?}", items(format, text.as_bytes(), 64));
        assert!(found.contains("LostDigits") && !found.contains("Case("), "{found}");
    }
}

#[test]
fn json_cases_stand_alone_in_any_layout() {
    let object = filled(r#"{"arrows":4,"opponent":[INFO]}"#, ",");
    let pretty = filled("{\n  \"n\": 4.0,\n  \"info\": [\nINFO\n]\n}", ",\n");
    assert_eq!(archery(&format!("\n[{object},\n{pretty}]\n")), [CASE, CASE]);
    let faults = [
        (r#"{"arrows":4,"opponent":[2,0"#, 28),
        (r#"{"arrows":4,"oppon"#, 19),
        (r#"{"arows":4}"#, 2),
        (r#"{"n":4,"arrows":4}"#, 8),
        (r#"{"arrows":4}"#, 1),
        (r#"{"arrows":4,"opponent":[1,"2"]}"#, 27),
        (r#"{"arrows":4,"opponent":[1,2]}"#, 24),
        (r#"{"arrows":4,"opponent":{"a":1}}"#, 24),
        (r#"{"ties":"가" "arrows":4}"#, 13),
        ("nonsense", 1),
    ];
    for (line, column) in faults {
        assert_eq!(
            archery(&format!("{object}\n{line}\n{object}")),
            [CASE, &format!("2:{column}"), CASE],
            "{line:?}"
        );
    }
    assert_eq!(archery(&format!("[{object},")), [CASE, "1:1"]);
}

//! The words that people put around a case.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Names a number: archery's n, or the tournament's N or K.
    Size,
    /// Introduces the expected answer.
    Answer,
    /// Heads a case, perhaps with a running number.
    Heading,
    /// Begins a judge's report of a run, which holds no case.
    Verdict,
}

pub fn label(word: &str) -> Option<Label> {
    // No label is longer than this.
    let mut lower = [0; 12];
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let lower = lower.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    Some(match str::from_utf8(lower).ok()? {
        "n" | "k" | "arrows" | "화살" => Label::Size,
        "result" | "answer" | "ans" | "expected" | "output" | "return" | "returns" | "기댓값"
        | "기대값" | "출력" | "출력값" | "정답" | "답" | "결과" => Label::Answer,
        "case" | "test" | "tc" | "example" | "sample" | "input" | "parameters" | "예제" | "예"
        | "예시" | "입력" | "입력값" | "입출력" | "테스트" | "케이스" | "반례" | "복사" => {
            Label::Heading
        }
        "실행" => Label::Verdict,
        _ => return None,
    })
}

/// The label that `text` begins with. If it ends as `Case 3:` or `기댓값 〉` does, or ends the text,
/// there is also what follows.
pub fn leading_label(text: &str) -> Option<(Label, Option<&str>)> {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '#');
    let after = rest.strip_prefix([':', '〉', '>', ')']).or(rest.is_empty().then_some(rest));
    Some((label(word)?, after.map(str::trim_start)))
}

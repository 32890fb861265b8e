//! What one line holds, judged by itself. A case has one of three forms:
//!
//! - `3, [0,2,1]` or `3 0 2 1`, at the start of the line or after a label or a name;
//! - `n = 3, info = [0,2,1]`;
//! - `solution(3, [0,2,1])`.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::target::claim;
use crate::read::cases::labels::{Label, leading_label};
use crate::read::cases::numbers::{Count, Counts, SEPARATORS, Source, is_number, items};
use crate::read::{Claim, Fault, Located, Reason};

/// What stands before a list: the end of a call, of both labels, or of the list's own label.
static CALL: LazyLock<Regex> = LazyLock::new(|| before_list(r"solution\w*\(\s*([-\d][^\s,]*)\s*,"));
static LABELS: LazyLock<Regex> =
    LazyLock::new(|| before_list(&format!("{ARROWS}[\\s,;]*(?:{INFO})?")));
static INFO_LABEL: LazyLock<Regex> = LazyLock::new(|| before_list(INFO));
/// A declaration of n, which is all of its line or follows the list.
static DECLARATION: LazyLock<Regex> =
    LazyLock::new(|| regex(&format!(r"^\W*(?:\w+ +){{0,2}}{ARROWS}[\s,;)}}]*$")));
/// Comment signs, bullets, borders and a running number.
static MARKS: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"^(?:#|//|[-*>•]\s|[\s|"`\[(])*(?:\d+[.)]\s+)?"#));

/// Lists that code joins, as in `[1] + [0] * 10`.
static SUM: LazyLock<Regex> = LazyLock::new(|| regex(r"\d\] *(?:\* *\d+ *)?\+ *\[\d"));
/// Kotlin's and Go's lists.
static LITERAL: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?:intArrayOf\(|\[\]int\{)([^(){}]*)[)}]"));

const ARROWS: &str = r#"(?:\bn|\barrows|화살)['"]?\s*[=:]\s*([^\s,;)}]+)"#;
const INFO: &str = r#"['"]?\b(?:info|opponent)['"]?(?:\[\d*\])?\s*[=:]"#;

fn before_list(pattern: &str) -> Regex {
    regex(&format!(r#"{pattern}\s*(?:new int ?\[\]|\(int ?\[\]\)|vec!)?[\s"\\]*$"#))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are valid")
}

pub enum Line {
    Case {
        arrows: Count,
        counts: Counts,
        answer: Option<Claim>,
    },
    /// The first half of a case. Without the second, a labelled one is only code.
    Arrows {
        arrows: Count,
        is_labelled: bool,
    },
    Counts {
        counts: Counts,
        answer: Option<Claim>,
    },
    /// It has no claim if the answer is on the next line.
    Answer(Option<Claim>),
    Heading,
    /// A judge's report of a run.
    Verdict,
    Bad(Located<Fault>),
    Other(Reason),
}

/// `zones` is unknown under equal points, until a case has shown it. `has_arrows` says that the
/// line above gave n.
pub fn read(source: Source, zones: Option<usize>, has_arrows: bool) -> Line {
    let text = source.text.trim();
    let label = leading_label(text);
    let line = match (label, split_at_list(text)) {
        (Some((Label::Verdict, _)), _) if text.contains("결과") => Some(Line::Verdict),
        (_, Some(parts)) => with_list(source, parts, zones, has_arrows),
        (_, None) => without_list(source, zones, has_arrows),
    };
    line.unwrap_or_else(|| match label {
        _ if !text.contains(char::is_alphanumeric) => Line::Other(Reason::Decoration),
        _ if text.starts_with('#') || text.starts_with("//") => Line::Other(Reason::Remark),
        Some((Label::Heading, _)) if !resembles_case(text, zones) => Line::Heading,
        _ => Line::Other(Reason::Prose),
    })
}

/// Whether it has a number for each zone, with only separators between them.
pub fn resembles_case(text: &str, zones: Option<usize>) -> bool {
    let runs =
        text.split(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && !SEPARATORS.contains(&c));
    let length = |run| items(run).into_iter().filter(|item| !item.is_empty()).count();
    runs.map(length).any(|length| length >= zones.unwrap_or(0).max(3)) || SUM.is_match(text)
}

/// The line with Kotlin's and Go's lists in brackets, and each number in its place.
pub fn with_brackets(text: &str) -> Cow<'_, str> {
    if !text.contains("intArrayOf") && !text.contains("]int") {
        return text.into();
    }
    LITERAL
        .replace_all(text, |it: &Captures| format!("{:>1$}", format!("[{}]", &it[1]), it[0].len()))
}

/// The text before the first list, the list from its bracket on, and the text after it. A list has
/// a digit and no bracket inside it, and is no subscript. It may lack its end.
fn split_at_list(text: &str) -> Option<[&str; 3]> {
    text.match_indices(['[', '{']).find_map(|(start, _)| {
        let (head, rest) = text.split_at(start);
        let length = rest[1..].find(['[', '{', ']', '}']).map_or(rest.len(), |end| end + 2);
        let (list, tail) = rest.split_at(length);
        let is_empty_list = list == "[]" && head.trim_end().ends_with(',');
        let is_list = (is_empty_list || list.contains(|c: char| c.is_ascii_digit()))
            && !list.ends_with(['[', '{'])
            && !head
                .ends_with(|c: char| c.is_ascii_alphabetic() || c == ']' && list.starts_with('['));
        is_list.then_some([head, list, tail])
    })
}

fn with_list(
    source: Source,
    parts: [&str; 3],
    zones: Option<usize>,
    has_arrows: bool,
) -> Option<Line> {
    let [head, list, tail] = parts;
    let words = items(list[1..].trim_end_matches([']', '}']));
    let counts = || {
        let is_changed = tail.trim_start().starts_with(['+', '*', '[']) && !tail.starts_with("**")
            || tail.starts_with('.') && tail.contains('(');
        let is_repeated = list.contains('*') || list.matches(';').count() == 1;
        if is_changed || is_repeated || words.contains(&"for") {
            Err(source.position(list).has(Fault::ComputedList))
        } else if !list.ends_with([']', '}']) {
            Err(source.position(list).has(Fault::UnclosedList))
        } else if let Some([before, second, _]) = split_at_list(tail)
            && before.contains(|c: char| c.is_ascii_digit())
            && resembles_case(second, Some(words.len()))
        {
            Err(source.position(second).has(Fault::NotACase))
        } else {
            source.counts(list, &words)
        }
    };
    let answer = || answer(source, tail, Some(words.len()));
    let case = |n| Some(Line::Case { arrows: source.count(n), counts: counts(), answer: answer() });
    let captured = |regex: &Regex, text| Some(regex.captures(text)?.get(1)?.as_str());
    let is_whole = zones.map_or(words.len() > 1, |zones| zones == words.len());

    let before = items(after_prefix(head).0);
    if let [n] = before[..]
        && is_number(n)
    {
        case(n)
    } else if let Some(n) = captured(&CALL, head).or_else(|| captured(&LABELS, head)) {
        case(n)
    } else if INFO_LABEL.is_match(head) {
        match captured(&DECLARATION, tail) {
            Some(n) => case(n),
            None => (has_arrows || is_whole)
                .then(|| Line::Counts { counts: counts(), answer: answer() }),
        }
    } else if let Some(line) = answer_line(source, zones) {
        Some(line)
    } else if before == [""] && (has_arrows || is_whole && !tail.contains(char::is_alphabetic)) {
        Some(Line::Counts { counts: counts(), answer: answer() })
    } else {
        let follows_number =
            before.last().is_some_and(|word| word.ends_with(|c: char| c.is_ascii_digit()));
        let fault = if head.contains("solution(") && head.contains(|c: char| c.is_ascii_digit()) {
            Fault::ComputedList
        } else {
            (is_whole && follows_number).then_some(Fault::NotACase)?
        };
        Some(Line::Bad(source.position(list).has(fault)))
    }
}

fn without_list(source: Source, zones: Option<usize>, has_arrows: bool) -> Option<Line> {
    let text = source.text.trim_end();
    let comments = text.match_indices(" #").chain(text.match_indices(" //")).map(|it| it.0);
    let comment = comments.filter(|&start| !is_number(items(&text[start..])[0])).min();
    let text = &text[..comment.unwrap_or(text.len())];
    if text.contains(['=', ':'])
        && let Some(n) = DECLARATION.captures(text).and_then(|found| found.get(1))
    {
        return Some(Line::Arrows { arrows: source.count(n.as_str()), is_labelled: true });
    } else if let Some(line) = answer_line(source, zones) {
        return Some(line);
    } else if let Some((_, call)) = text.split_once("solution(")
        && call.starts_with(|c: char| c.is_ascii_digit())
    {
        return Some(Line::Bad(source.position(call).has(Fault::ComputedList)));
    }
    let (row, is_named) = after_prefix(text);
    let words = items(row);
    // Between spaces, a name is the words before the numbers. A note may follow a whole case.
    let start = words.iter().position(|word| is_number(word))?;
    let least = zones.map_or(1, |zones| zones + 1);
    let end = (start + least..words.len()).find(|&it| !is_number(words[it])).unwrap_or(words.len());
    let (numbers, is_alone) = (&words[start..end], start == 0 && end == words.len());
    let found = numbers.iter().filter(|word| is_number(word)).count();
    if let [n] = numbers {
        let is_labelled = text.trim_start().starts_with(['#', '/']);
        return (is_alone && !is_named)
            .then(|| Line::Arrows { arrows: source.count(n), is_labelled });
    } else if 2 * found <= numbers.len() || !is_alone && found + 1 < least {
        return None;
    }
    let zones = zones.unwrap_or(numbers.len() - usize::from(!has_arrows));
    let (counts, answer) = numbers[1..].split_at(zones.min(numbers.len() - 1));
    let answer = match answer {
        _ if numbers.len() == zones && has_arrows => {
            return Some(Line::Counts { counts: source.counts(numbers[0], numbers), answer: None });
        }
        [] if counts.len() == zones => None,
        ["-1"] => Some(claim(None, source.position(answer[0]))),
        _ if answer.len() == zones => {
            source.counts(answer[0], answer).ok().map(|it| claim(Some(&it.what), it.at))
        }
        _ => {
            let length = source
                .position(numbers[0])
                .has(Fault::WrongRowLength { found: numbers.len(), zones });
            return Some(Line::Bad(source.counts(numbers[0], numbers).err().unwrap_or(length)));
        }
    };
    Some(Line::Case {
        arrows: source.count(numbers[0]),
        counts: source.counts(counts[0], counts),
        answer,
    })
}

/// Passes marks, a label such as `Case 3:`, and cells with a name or a date. Also says whether
/// there were such cells.
fn after_prefix(text: &str) -> (&str, bool) {
    let is_bare = text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(['.', ')']);
    let is_error = text.split(SEPARATORS).next().is_some_and(is_number);
    let mut rest =
        if is_bare || is_error { text } else { &text[MARKS.find(text).map_or(0, |it| it.end())..] };
    if let Some((Label::Heading | Label::Size, Some(after))) = leading_label(rest) {
        rest = after;
    }
    let mut is_named = false;
    while let Some((cell, after)) = rest.split_once(SEPARATORS)
        && !cell.contains(['=', '('])
        && !is_number(items(cell)[0])
    {
        (rest, is_named) = (after, is_named || !cell.trim().is_empty());
    }
    (rest, is_named)
}

/// `expected: [0,1,2]`, the label alone, or `-1` alone.
fn answer_line(source: Source, zones: Option<usize>) -> Option<Line> {
    let text = source.text.trim();
    match leading_label(text) {
        Some((Label::Answer, Some(""))) => Some(Line::Answer(None)),
        Some((Label::Answer, Some(_))) => Some(Line::Answer(Some(answer(source, text, zones)?))),
        _ => matches!(text, "-1" | "[-1]").then(|| Line::Answer(answer(source, text, zones))),
    }
}

/// The answer that `text` holds, if nothing but signs and a label stand before it.
fn answer(source: Source, text: &str, zones: Option<usize>) -> Option<Claim> {
    let text =
        text.trim_start_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '[' | '{' | '-'));
    let text = text.strip_prefix("->").unwrap_or(text).trim_start();
    let text =
        if let Some((Label::Answer, Some(after))) = leading_label(text) { after } else { text };
    let list = split_at_list(text).filter(|it| it[0].trim().is_empty()).map_or(text, |it| it[1]);
    let words = items(list.trim_matches(['[', '{', ']', '}']));
    if words == ["-1"] {
        return Some(claim(None, source.position(list)));
    } else if zones.is_some_and(|zones| zones != words.len()) {
        return None;
    }
    source.counts(list, &words).ok().map(|counts| claim(Some(&counts.what), counts.at))
}

//! The words by which a heading or a label states what it stands over or beside.
//!
//! The manual prints every list, and a test keeps the two in step. Capitals and a plural `s` do
//! not matter.

pub type Words = &'static [&'static str];

pub const NAMES: Words = &["name", "nickname", "username", "이름", "성명", "닉네임", "팀명"];
/// These head the names if no column has one of [`NAMES`].
pub const ENTRANTS: Words =
    &["player", "entrant", "participant", "student", "team", "참가자", "팀"];
pub const FIRST_NAMES: Words = &["first", "given"];
pub const LAST_NAMES: Words = &["last", "family", "surname", "성"];
pub const IDS: Words = &["id", "아이디", "학번"];
pub const TIMES: Words = &["timestamp", "time", "date", "타임스탬프", "시간", "일시", "날짜"];
pub const WEIGHTS: Words = &[
    "weight",
    "probability",
    "proportion",
    "frequency",
    "count",
    "share",
    "players",
    "가중치",
    "확률",
    "빈도",
    "인원",
];
pub const SUMMARIES: Words = &["total", "sum", "average", "avg", "mean", "합계", "총합", "평균"];
pub const POINTS: Words = &[
    "point", "pt", "vp", "value", "worth", "prize", "reward", "payoff", "점", "점수", "배점",
    "가치", "상금",
];
pub const COMMENTS: Words = &["comment", "note", "why", "비고", "이유"];
/// Further columns that hold no arrows.
pub const NOT_ZONES: Words = &[
    "no",
    "index",
    "line",
    "rank",
    "score",
    "grade",
    "win",
    "won",
    "drawn",
    "lost",
    "margin",
    "year",
    "age",
    "remaining",
    "번호",
    "행",
    "순위",
    "승",
    "무",
    "패",
    "득점",
];
/// Programs number columns with these, so the number is a place and not the points.
pub const PLACEHOLDERS: Words =
    &["column", "col", "unnamed", "q", "question", "v", "x", "열", "질문"];
/// After a number, these make it a zone's number and not an amount: `1st castle`, `1번 성`.
pub const ORDINALS: Words = &["st", "nd", "rd", "th", "ring", "번", "번째", "성", "구역"];
/// What different people put when they give no name.
pub const NOBODY: Words = &["anon", "anonymous", "n/a", "none", "unknown", "익명", "없음"];

/// These head the columns of a table of archery cases.
pub const ARROWS: Words = &["n", "arrows", "budget", "화살", "화살 수"];
pub const OPPONENT: Words = &["info", "opponent", "apeach", "어피치"];
pub const ANSWERS: Words = &["result", "return", "expected", "answer", "기댓값", "정답"];

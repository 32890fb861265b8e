//! The options that several jobs have.

use std::num::NonZeroUsize;
use std::time::Duration;

use encoding_rs::Encoding;

use super::{Choice, Given, Kind, OptionType, Section, Spec, options};
use crate::Limits;
use crate::archery::Ties;

/// What the zones are worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Points {
    /// One point each, for as many zones as there are.
    Equal,
    Listed(Vec<u64>),
}

impl OptionType for Points {
    const KIND: Kind = Kind::Points;

    fn from_given(given: Given) -> Option<Self> {
        match given {
            Given::Counts(points) => Some(Self::Listed(points)),
            given => given.pick([("equal", Self::Equal)]),
        }
    }
}

/// Each job has a default of its own.
pub const TIES: Spec = Spec {
    choices: &[
        Choice::new("opponent", ["Rival scores", "상대가 득점"]).with_help([
            "The opponent takes it; nobody takes an empty zone",
            "상대가 득점. 빈 칸은 아무도 득점하지 않음",
        ]),
        Choice::new("split", ["Half each", "반씩 득점"])
            .with_help(["Half each, even for an empty zone", "반씩 득점. 빈 칸도 마찬가지"]),
        Choice::new("me", ["You score", "내가 득점"]).with_help([
            "You take it; nobody takes an empty zone",
            "내가 득점. 빈 칸은 아무도 득점하지 않음",
        ]),
        Choice::new("none", ["Nobody scores", "아무도 득점하지 않음"])
            .with_help(["Nobody takes it", "아무도 득점하지 않음"]),
    ],
    value_name: "RULE",
    help: ["Who takes a zone with equal counts", "화살 수가 같은 칸을 누가 가져갈지 정합니다"],
    label: ["Equal counts", "같은 수일 때"],
    ..Spec::new::<Ties>("ties")
};

pub const ENCODING: Spec = Spec {
    section: Section::Input,
    help: ["The encoding of a text, such as euc-kr or gbk", "텍스트의 인코딩. 예: euc-kr, gbk"],
    otherwise: ["detected", "자동 인식"],
    label: ["Encoding", "인코딩"],
    placeholder: ["inferred", "자동"],
    ..Spec::new::<&Encoding>("encoding")
};

options! {
    pub struct LimitOptions {
        time_limit: Option<Duration> {
            section: Section::Search,
            help: [
                "Stop a search after this many seconds, and report what is known",
                "이 시간(초)이 지나면 탐색을 멈추고 그때까지 알아낸 것을 보고합니다",
            ],
            otherwise: ["60", "60"],
        },
        memory_limit: Option<NonZeroUsize> {
            section: Section::Search,
            value_name: "MIB",
            help: [
                "The most memory, in MiB, for the tables of all searches together",
                "모든 탐색의 표가 함께 쓸 수 있는 메모리(MiB)",
            ],
            otherwise: ["2048", "2048"],
        },
        threads: Option<NonZeroUsize> {
            most: 1024,
            section: Section::Search,
            help: ["Use this many threads", "사용할 스레드 수"],
            otherwise: ["every core", "모든 코어"],
        },
    }
}

impl LimitOptions {
    pub fn limits(&self) -> Limits {
        let limits = self.time_limit.into_iter().fold(Limits::default(), Limits::with_time);
        let bytes = self.memory_limit.map(|mebibytes| mebibytes.get().saturating_mul(1 << 20));
        let limits = bytes.into_iter().fold(limits, Limits::with_memory);
        self.threads.into_iter().fold(limits, Limits::with_threads)
    }
}

options! {
    pub struct OutputOptions {
        force: bool {
            section: Section::Output,
            help: [
                "Replace the file even if outplay did not write it as this kind of output. An input is never replaced",
                "outplay가 전에 저장한 결과 파일이 아니어도 덮어씁니다. 입력 파일은 덮어쓰지 않습니다",
            ],
        },
    }
}

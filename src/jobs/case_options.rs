//! What a user can ask about cases of the two games.

use crate::archery::Ties;
use crate::options::{ENCODING, LimitOptions, Points, Section, Spec, TIES, options};
use crate::read::text::Decoding;
use crate::read::{ArcheryFormat, Fault};

options! {
    /// All that a tournament has.
    pub struct CaseOptions {
        encoding: Decoding { ..Spec { is_in_python: false, ..ENCODING } },
        search: LimitOptions,
    }
}

options! {
    pub struct ArcheryOptions {
        points: Option<Points> {
            help: [
                "The points of each zone, such as 3,2,1, 1..10 or `equal`",
                "칸별 점수. 예: 3,2,1, 1..10, equal(모두 1점)",
            ],
            otherwise: ["10..0", "10..0"],
            label: ["Points", "칸별 점수"],
            placeholder: ["10..0", "10..0"],
        },
        ties: Ties { ..Spec { default: "opponent", ..TIES } },
        columns: Option<Vec<u64>> {
            is_in_python: false,
            help: [
                "A table's columns for the zones, in the order of the points, such as 12..2; that of n may come first",
                "표에서 각 칸이 있는 열을 점수 순서대로 적습니다. 예: 12..2. n의 열을 맨 앞에 적어도 됩니다",
            ],
            label: ["Columns", "읽을 열"],
            placeholder: ["inferred", "자동"],
        },
        any_best: bool {
            section: Section::Search,
            help: [
                "Skip the tie-break: give any allocation with the largest margin, which can be much faster",
                "동점 처리를 생략하고, 점수 차가 가장 큰 배치 중 하나를 찾습니다. 훨씬 빠를 수 있습니다",
            ],
            label: ["Any best", "동점 처리 생략"],
            hint: ["skip the tie-break, to finish sooner", "최선의 배치 중 아무거나 빨리 찾기"],
        },
        cases: CaseOptions,
    }
}

impl ArcheryOptions {
    pub fn format(&self) -> Result<ArcheryFormat, Fault> {
        let format = ArcheryFormat::new(self.points.clone(), self.ties)?;
        self.columns.iter().try_fold(format, |format, columns| format.with_columns(columns))
    }
}

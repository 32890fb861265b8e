//! The roles that `--show-reading` gives to lines.

use super::Lang;
use crate::read::Reason;

impl Lang {
    /// Why `line` of a file of cases was ignored, or is an error.
    pub fn case_line_reason(self, line: u64, reason: &Reason) -> String {
        match reason {
            Reason::Remark => self.line_is_comment(),
            Reason::Prose => self.line_is_prose(),
            Reason::Decoration => self.line_is_decoration(),
            Reason::RunReport => self.line_is_run_report(),
            Reason::Printed => self.line_is_printed(),
            Reason::SpareAnswer => self.line_is_spare_answer(),
            Reason::ResemblesCase => self.ignored_case(),
            Reason::Fault(fault) if fault.at.line == line => self.case_fault(&fault.what),
            Reason::Fault(fault) => {
                self.line_shares_fault(fault.at.line, &self.case_fault(&fault.what))
            }
        }
    }
}

phrases! {
    at_line(line: u64, message: &str) { en: "Line {line}: {message}", ko: "{line}행: {message}" }
    line_is_comment() { en: "a comment", ko: "주석입니다" }
    line_is_prose() { en: "a title, prose or code with no case in it", ko: "케이스가 없는 제목, 글 또는 코드입니다" }
    line_is_decoration() { en: "only marks or empty cells", ko: "기호나 빈 칸뿐입니다" }
    line_is_run_report() { en: "the judge's report of a run", ko: "채점기의 실행 결과입니다" }
    line_is_printed() { en: "what the program printed in that run", ko: "그 실행에서 프로그램이 출력한 내용입니다" }
    line_is_spare_answer() { en: "an answer with no case just before it", ko: "바로 앞에 케이스가 없는 답입니다" }
    line_shares_fault(line: u64, fault: &str) {
        en: "part of a bad case; line {line}: {fault}",
        ko: "잘못된 케이스의 일부입니다. {line}번째 줄: {fault}",
    }

    role_data() { en: "data", ko: "자료" }
    role_heading() { en: "heading", ko: "머리글" }
    role_ignored() { en: "ignored", ko: "무시" }
}

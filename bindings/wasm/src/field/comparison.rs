//! Several allocations side by side.

use serde::Serialize;
use tsify::Tsify;

use super::session::Session;
use super::words::FieldWords;
use outplay::jobs::field::BadAllocation;
use outplay::report::html::{Block, field, markup};
use outplay::report::words::Lang;

/// An allocation that the user has set aside to compare.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeptView {
    /// Its name in the comparison, or why it is not there.
    remark: String,
    is_compared: bool,
}

impl KeptView {
    pub fn new(number: &Result<usize, BadAllocation>, lang: Lang) -> Self {
        let remark = match *number {
            Ok(number) => lang.tried_label(number),
            Err(BadAllocation::Refused(ref error)) => lang.not_compared(&lang.refusal(error)),
            Err(
                BadAllocation::WrongTotal { total, arrows }
                | BadAllocation::OverBudget { total, arrows },
            ) => lang.not_compared(&lang.off_budget(total, arrows)),
        };
        Self { remark, is_compared: number.is_ok() }
    }
}

/// As blocks. `edited` is pointed out, if it is one of those that were tried.
pub fn comparison(session: &Session, edited: &[u64], lang: Lang) -> String {
    let findings = &session.findings;
    let edited = findings.tried.iter().position(|tried| tried.allocation == edited);
    let found = findings.alternatives.as_ref().map(|others| others.len() + 1);
    let shortfall =
        found.zip(session.options.top.map(usize::from)).filter(|(found, asked)| found < asked);
    let remarks = [
        shortfall.map(|(found, asked)| lang.fewer_found(found, asked)),
        edited.map(|place| lang.being_edited(&lang.tried_label(place + 1))),
    ];
    let mut blocks: Vec<_> = remarks.into_iter().flatten().map(Block::Text).collect();
    blocks.extend(field::comparison(findings, lang).into_iter().flat_map(|it| it.blocks));
    markup(&blocks)
}

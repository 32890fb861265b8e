//! Answering the cases of either game, and weighing what was read with them.

use crate::read::{Case, Claim, Fault, Item, Located, Note, Position, Warning};
use crate::{Limits, judge};

/// A game whose cases can be answered.
pub trait Solvable: Clone + Send + 'static {
    type Solution;
    /// A solution with all that explaining and drawing it need.
    type Study<'a>;

    /// Whether it is solved in microseconds, so that many are worth handing to a thread at once.
    fn is_quick(&self) -> bool;
    /// About what solving it takes besides the search's tables, which the limits count.
    fn working_bytes(&self) -> usize;
    /// With `any_best`, a game that has a tie-break skips it.
    fn solution(&self, any_best: bool, limits: &Limits) -> Self::Solution;
    fn study<'a>(&'a self, solution: &'a Self::Solution, limits: &Limits) -> Self::Study<'a>;
    /// The judge's output, with no line end.
    fn write_answer(solution: &Self::Solution, out: &mut Vec<u8>);
    /// Whether an `answer` in the judge's form is right too, though it is not that of `solution`.
    fn is_as_good(&self, _answer: &str, _solution: &Self::Solution) -> bool {
        false
    }
}

/// A run of items that one thread answers.
pub struct Batch<G> {
    pub items: Vec<Item<G>>,
    /// The case that a claim at the very start is about. It has been answered already.
    pub earlier_game: Option<G>,
}

#[derive(Clone, Copy, Default)]
pub struct AnswerMode {
    /// Whether a warning is an error.
    pub strict: bool,
    /// Whether to skip the tie-break.
    pub any_best: bool,
    /// How many of the first answers come with a study, which can cost further searches.
    pub studies: usize,
}

/// One piece of the result. Each case gives either one answer or one refusal.
pub enum Event<'a, G: Solvable> {
    Answer {
        at: Position,
        solution: &'a G::Solution,
        study: Option<G::Study<'a>>,
    },
    Refusal(Located<Remark<'a>>),
    /// It has no line of output.
    Aside(Severity, Located<Remark<'a>>),
}

pub enum Remark<'a> {
    Fault(&'a Fault),
    Warning(&'a Warning),
    Note(&'a Note),
    ClaimDiffers { claimed: &'a str, answer: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    Warning,
    Unproved,
    Error,
}

impl<G: Solvable> Batch<G> {
    /// A case that was not read from any text.
    pub fn of(game: G) -> Self {
        let case = Case { game, at: Position::start_of(1), warning: None };
        Self { items: vec![Item::Case(case)], earlier_game: None }
    }

    /// The case that may take long. A batch has at most one, at its start.
    pub fn slow_game(&self) -> Option<&G> {
        let game = match self.items.first()? {
            Item::Case(case) => &case.game,
            Item::Claim(_) => self.earlier_game.as_ref()?,
            _ => return None,
        };
        (!game.is_quick()).then_some(game)
    }

    /// Answers every case. The events are handed to `emit` as they come, since a batch of thousands
    /// is answered faster than their solutions could be stored.
    pub fn answer(&self, mut mode: AnswerMode, limits: &Limits, mut emit: impl FnMut(Event<G>)) {
        let warning = if mode.strict { Severity::Error } else { Severity::Warning };
        if let (Some(game), Some(Item::Claim(claim))) = (&self.earlier_game, self.items.first())
            && let Some(remark) = disagreement(game, &game.solution(mode.any_best, limits), claim)
        {
            emit(Event::Aside(warning, remark));
        }
        for (index, item) in self.items.iter().enumerate() {
            match item {
                Item::Case(case) => {
                    let claim = match self.items.get(index + 1) {
                        Some(Item::Claim(claim)) => Some(claim),
                        _ => None,
                    };
                    answer_case(case, claim, &mut mode, limits, &mut emit);
                }
                Item::Claim(_) => {}
                Item::Fault(Located { at, what }) => {
                    emit(Event::Refusal(at.has(Remark::Fault(what))))
                }
                Item::Warning(Located { at, what }) => {
                    emit(Event::Aside(warning, at.has(Remark::Warning(what))));
                }
                Item::Note(Located { at, what }) => {
                    emit(Event::Aside(Severity::Note, at.has(Remark::Note(what))));
                }
            }
        }
    }
}

#[inline]
fn answer_case<G: Solvable>(
    case: &Case<G>,
    claim: Option<&Claim>,
    mode: &mut AnswerMode,
    limits: &Limits,
    emit: &mut impl FnMut(Event<G>),
) {
    if let Some(warning) = &case.warning {
        let remark = case.at.has(Remark::Warning(warning));
        if mode.strict {
            return emit(Event::Refusal(remark));
        }
        emit(Event::Aside(Severity::Warning, remark));
    }
    let solution = &case.game.solution(mode.any_best, limits);
    if let Some(remark) = claim.and_then(|claim| disagreement(&case.game, solution, claim)) {
        if mode.strict {
            return emit(Event::Refusal(remark));
        }
        emit(Event::Aside(Severity::Warning, remark));
    }
    let study = (mode.studies > 0).then(|| {
        mode.studies -= 1;
        case.game.study(solution, limits)
    });
    emit(Event::Answer { at: case.at, solution, study });
}

fn disagreement<'a, G: Solvable>(
    game: &G,
    solution: &G::Solution,
    claim: &'a Claim,
) -> Option<Located<Remark<'a>>> {
    let answer = judge::written(|out| G::write_answer(solution, out));
    (answer != claim.answer
        && answer != judge::UNKNOWN
        && !game.is_as_good(&claim.answer, solution))
    .then(|| claim.at.has(Remark::ClaimDiffers { claimed: &claim.answer, answer }))
}

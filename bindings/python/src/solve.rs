//! One contest, or one tournament.

use outplay::Limits;
use outplay::archery::Contest;
use outplay::jobs::{ArcheryOptions, CaseOptions};
use outplay::read::{build_tournament, case_rules};
use outplay::report::archery::ReplyJson;
use outplay::report::html::cases::DrawnCases;
use outplay::report::transcript::{Form, Reportable};
use outplay::report::words::Lang;
use outplay::tournament::Tournament;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pythonize::pythonize;

use crate::argument::Keywords;
use crate::error::refused;
use crate::report::{Answer, Report, Subject, parsed};
use crate::search::Search;

#[pyfunction]
pub fn archery(keywords: Bound<PyDict>) -> PyResult<Answer> {
    let keywords = Keywords::new(keywords)?;
    let lang = keywords.lang;
    let arrows = keywords.required("arrows")?.count()?;
    let opponent = keywords.required("opponent")?.counts()?;
    let ArcheryOptions { points, ties, any_best, cases, .. } = keywords.options()?;
    let rules = case_rules(points.as_ref(), opponent.len(), ties);
    let rules = rules.map_err(|fault| refused(lang.case_fault(&fault)))?;
    let contest =
        Contest::new(rules, arrows, &opponent).map_err(|it| refused(lang.refusal(&it)))?;
    answer(contest, any_best, &cases, &keywords)
}

#[pyfunction]
pub fn tournament(keywords: Bound<PyDict>) -> PyResult<Answer> {
    let keywords = Keywords::new(keywords)?;
    let wins_needed = keywords.required("wins_needed")?.count()?;
    let table = keywords.required("table")?.rows()?;
    let [first, second] = keywords.required("scripts")?.lists()?;
    let game = build_tournament(wins_needed, &Vec::from_iter(table.iter()), [&first, &second]);
    let game = game.map_err(|(_, fault)| refused(keywords.lang.case_fault(&fault)))?;
    answer(game, false, &keywords.options()?, &keywords)
}

fn answer<'py, G: Game>(
    game: G,
    any_best: bool,
    options: &CaseOptions,
    keywords: &Keywords<'py>,
) -> PyResult<Answer<'py>> {
    let (py, search) = (keywords.py, Search::new(&options.search, keywords)?);
    let solution = match game.is_quick() {
        true => game.solution(any_best, &search.limits),
        false => search.run(py, |limits| game.solution(any_best, limits))?,
    };
    let object = G::object(py, &solution)?;
    Ok((object, Report::about(Solved { game, solution, lang: keywords.lang }, search)))
}

trait Game: Reportable<Solution: Send + Sync> + Sync {
    /// The public function that solves it.
    const FUNCTION: &str;

    fn object<'py>(py: Python<'py>, solution: &Self::Solution) -> PyResult<Bound<'py, PyAny>>;
    /// Adds the keywords that give `solution`.
    fn describe(&self, solution: &Self::Solution, keywords: &Bound<PyDict>) -> PyResult<()>;
}

impl Game for Contest {
    const FUNCTION: &str = "archery";

    fn object<'py>(py: Python<'py>, solution: &Self::Solution) -> PyResult<Bound<'py, PyAny>> {
        match ReplyJson::new(&solution.reply) {
            json if json.needs_text() => through_text::<Self>(py, solution),
            json => Ok(pythonize(py, &json)?),
        }
    }

    fn describe(&self, solution: &Self::Solution, keywords: &Bound<PyDict>) -> PyResult<()> {
        keywords.set_item("any_best", solution.any_best)?;
        keywords.set_item("arrows", self.arrows())?;
        keywords.set_item("opponent", self.opponent())?;
        keywords.set_item("points", self.rules().points())?;
        keywords.set_item("ties", self.rules().ties().name())
    }
}

impl Game for Tournament {
    const FUNCTION: &str = "tournament";

    fn object<'py>(py: Python<'py>, verdict: &Self::Solution) -> PyResult<Bound<'py, PyAny>> {
        // `pythonize` would make tuples of each match's pairs, where JSON has lists.
        through_text::<Self>(py, verdict)
    }

    fn describe(&self, _: &Self::Solution, keywords: &Bound<PyDict>) -> PyResult<()> {
        keywords.set_item("wins_needed", self.wins_needed())?;
        keywords.set_item("table", pythonize(keywords.py(), self.table())?)?;
        keywords.set_item("scripts", self.scripts())
    }
}

fn through_text<'py, G: Game>(
    py: Python<'py>,
    solution: &G::Solution,
) -> PyResult<Bound<'py, PyAny>> {
    let mut json = Vec::new();
    G::write_json(solution, &mut json);
    parsed(py, &json)
}

struct Solved<G: Game> {
    game: G,
    solution: G::Solution,
    lang: Lang,
}

impl<G: Game> Subject for Solved<G> {
    fn text(&self, limits: &Limits) -> String {
        let mut explanation = G::explain(&self.game.study(&self.solution, limits), self.lang);
        explanation.notes.extend(G::advice(&self.solution, self.lang));
        explanation.to_string()
    }

    fn page(&self, limits: &Limits) -> String {
        let mut drawn = DrawnCases::for_page();
        drawn.draw(1, || G::draw(&self.game.study(&self.solution, limits), self.lang));
        drawn.count_case();
        drawn.page(G::page_title(self.lang), None, self.lang).to_string()
    }

    fn recipe<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        if !self.game.is_quick() || G::unproved(&self.solution, Form::Json, self.lang).is_some() {
            return Ok(None);
        }
        let keywords = PyDict::new(py);
        self.game.describe(&self.solution, &keywords)?;
        keywords.set_item("lang", self.lang.tag())?;
        let again = py.import("outplay._solve")?.getattr("report_again")?;
        (again, (G::FUNCTION, keywords)).into_pyobject(py).map(Some)
    }
}

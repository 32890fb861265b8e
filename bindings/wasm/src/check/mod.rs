//! Checking a solution in the browser. Requests and answers are JSON.

mod blocks;
mod gap;
mod pool;
mod report;
mod runner;
mod source;
mod words;

use std::sync::LazyLock;
use std::time::Duration;

use self::gap::BrowserGap;
use outplay::check::outcome::{BuildFault, Outcome};
use outplay::check::runner::Stop;
use outplay::check::trial::{Extent, Settings};
use outplay::jobs::check::{self as job, OwnCases, Plans};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use self::pool::WorkerPool;
use self::runner::PoolRunner;
use self::source::{Subject, game_named};

/// With the command's usual seed, so that both try the same cases in the same order.
static PLANS: LazyLock<Plans> = LazyLock::new(|| Plans::new(0));

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CheckRequest {
    #[serde(flatten)]
    subject: Subject,
    extent: Search,
    limit_seconds: u32,
    /// The compiler's warnings of undefined behaviour.
    warnings: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Search {
    Essential,
    Usual,
    All,
}

/// Plans a game's cases ahead of a check.
#[wasm_bindgen]
pub fn plan_check(game: &str) -> Result<(), JsError> {
    PLANS.prepare(game_named(game)?);
    Ok(())
}

/// The cases that expose the most mistakes, each followed by its answer.
#[wasm_bindgen]
pub fn revealing_cases(game: &str, count: usize) -> Result<Vec<String>, JsError> {
    Ok(PLANS.revealing(game_named(game)?, true).take(count).collect())
}

/// Checks the solution that `pool` runs.
#[wasm_bindgen]
pub async fn check_solution(request: String, pool: WorkerPool) -> Result<String, JsError> {
    let CheckRequest { subject, extent, limit_seconds, warnings } = serde_json::from_str(&request)?;
    let extent = match extent {
        Search::Essential => Extent::Essential,
        Search::Usual => Extent::Usual,
        Search::All => Extent::All,
    };
    let time_limit = Duration::from_secs(limit_seconds.into());
    let settings = Settings { extent, time_limit, ..Settings::default() };
    let runner = PoolRunner::new(pool, &subject, &warnings);
    let own = OwnCases::none(subject.game);
    match job::check(&runner, &PLANS, &own, &settings, &runner.progress).await {
        Ok(outcome) => {
            let gaps = runner.gaps_behind(&outcome.conclusion);
            report::json(outcome, &subject, &gaps)
        }
        Err(Stop::Environment(fault)) => Err(JsError::new(&format!("{fault:?}"))),
        Err(Stop::Cancelled) => Err(JsError::new("a case was given no run")),
    }
}

/// The report on a solution that its compiler refused, with the `gaps` that the build met.
#[wasm_bindgen]
pub fn report_rejected(subject: &str, message: &str, gaps: &str) -> Result<String, JsError> {
    let subject: Subject = serde_json::from_str(subject)?;
    let gaps: Vec<BrowserGap> = serde_json::from_str(gaps)?;
    let fault = BuildFault::Rejected(subject.reworded(message));
    let outcome = Outcome::unbuildable(subject.game, Some(subject.language.name()), fault);
    report::json(outcome, &subject, &gaps)
}

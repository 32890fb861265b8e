//! Prints the seconds that `Contest::solve` takes on a JSON case, and the peak memory in MiB.
//! `benches/peers/run` calls this.

mod support;

use std::error::Error;
use std::time::Duration;

use outplay::archery::{Contest, Rules, Ties};

#[derive(serde::Deserialize)]
struct Case {
    arrows: u64,
    opponent: Vec<u64>,
    points: Vec<u64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let case: Case = serde_json::from_slice(&std::fs::read(path)?)?;
        let rules = Rules::new(case.points, Ties::Opponent)?;
        let contest = Contest::new(rules, case.arrows, &case.opponent)?;
        let (time, _) = support::fastest(Duration::from_millis(300), || contest.solve());
        let memory = support::peak_mebibytes(std::process::id()).unwrap_or(f64::NAN);
        println!("{} {memory}", time.as_secs_f64());
    }
    Ok(())
}

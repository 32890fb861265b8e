//! Which of many files are checked. Checking runs a file, so a likeness is not enough.

use super::solutions::{self, Candidate, NoSolution};
use crate::check::document::Document;
use crate::check::source::Source;
use crate::judge::Game;
use crate::judge::problem::Problem;

/// Why a file is not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PassedOver {
    NoCode,
    OtherProblem,
    NoSolution,
    Unstated,
}

/// What is said about one file, apart from its own text.
pub struct Statements {
    pub path: Option<Problem>,
    /// `--game`
    pub flag: Option<Game>,
    /// Whether the user gave this very file, and not only its folder.
    pub is_named: bool,
}

impl Statements {
    /// The solutions to check in the file called `name`. An error is for one that must be there,
    /// but cannot be read.
    pub fn select(
        &self,
        name: &str,
        text: String,
    ) -> Result<Result<Vec<Candidate>, PassedOver>, NoSolution> {
        if Document::named(name).is_none() {
            return Ok(self.whole_file(name, text).map(|it| vec![it]));
        }
        let mut blocks = match solutions::find(name, text, None) {
            Err(why @ NoSolution::DamagedNotebook(_)) if self.expects_solution() => {
                return Err(why);
            }
            found => found.unwrap_or_default(),
        };
        let why = blocks.first().and_then(|block| self.game_of(&block.source).err());
        blocks.retain(|block| self.game_of(&block.source) == Ok(block.game));
        Ok(if blocks.is_empty() { Err(why.unwrap_or(PassedOver::NoSolution)) } else { Ok(blocks) })
    }

    fn whole_file(&self, name: &str, text: String) -> Result<Candidate, PassedOver> {
        let source = Source::new(name, text).map_err(|_| PassedOver::NoCode)?;
        let game = self.game_of(&source)?;
        // Notes quote code, so a file that only its content marks as code must be all there.
        let is_code = self.is_named || solutions::names_language(name) || source.is_whole(game);
        is_code.then(|| Candidate::of_file(source, game)).ok_or(PassedOver::NoSolution)
    }

    fn game_of(&self, source: &Source) -> Result<Game, PassedOver> {
        let stated = match self.path {
            Some(Problem::Other) => return Err(PassedOver::OtherProblem),
            Some(Problem::Ours(game)) => Some(game),
            None => source.has_archery_signature().then_some(Game::Archery),
        };
        let recognised = || self.is_named.then(|| source.game()).flatten();
        match stated.or(self.flag).or_else(recognised) {
            Some(game) if self.flag.is_some_and(|it| it != game) => Err(PassedOver::OtherProblem),
            Some(game) if source.can_solve(game) => Ok(game),
            None if Game::ALL.iter().any(|&it| source.can_solve(it)) => Err(PassedOver::Unstated),
            _ => Err(PassedOver::NoSolution),
        }
    }

    fn expects_solution(&self) -> bool {
        match self.path {
            Some(Problem::Ours(game)) => self.flag.is_none_or(|flag| flag == game),
            Some(Problem::Other) => false,
            None => self.is_named || self.flag.is_some(),
        }
    }
}

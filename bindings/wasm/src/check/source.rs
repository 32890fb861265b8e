//! What the code in the editor is, and what it is called.

use outplay::check::document::{Document, Place};
use outplay::check::runner::Form;
use outplay::check::source::language::Language;
use outplay::check::source::{Source, pattern};
use outplay::jobs::solutions::{self, Candidate};
use outplay::judge::Game;
use outplay::read::text::decode;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::json;
use wasm_bindgen::prelude::*;

const GAMES: [(&str, Game); 2] = [("archery", Game::Archery), ("tournament", Game::Tournament)];

/// A solution whose language and game are known, as [`recognise_source`] gives it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Subject {
    pub name: String,
    #[serde(deserialize_with = "language")]
    pub language: Language,
    #[serde(deserialize_with = "game")]
    pub game: Game,
    pub is_function: bool,
}

impl Subject {
    /// A runtime's message, with the user's file for its copy and no frame of the harness.
    pub fn reworded(&self, message: &str) -> String {
        let message = pattern(r"(?m)^\s*at .*(blob:|node:internal).*\n?").replace_all(message, "");
        let copy = pattern(r"(/work/|\./)?\bsolution\.(py|c?js|ts|cpp|c)\b");
        copy.replace_all(&message, self.name.replace('$', "$$")).trim_end().into()
    }
}

fn language<'de, D: Deserializer<'de>>(name: D) -> Result<Language, D::Error> {
    Language::named(&String::deserialize(name)?).ok_or_else(|| Error::custom("no such language"))
}

fn game<'de, D: Deserializer<'de>>(name: D) -> Result<Game, D::Error> {
    game_named(&String::deserialize(name)?).map_err(|_| Error::custom("no such game"))
}

pub fn game_named(name: &str) -> Result<Game, JsError> {
    let found = GAMES.into_iter().find(|&(known, _)| known == name);
    found.map(|(_, game)| game).ok_or_else(|| JsError::new("no such game"))
}

/// The names of the languages that the command knows.
#[wasm_bindgen]
pub fn source_languages() -> Vec<String> {
    Language::ALL.map(|language| language.name().into()).into()
}

/// The text of a file, in whatever encoding.
#[wasm_bindgen]
pub fn decode_source(bytes: &[u8]) -> String {
    decode(bytes)
}

/// The solutions in a post or a notebook, each with its `text`, its `language`, and its `line` or
/// `cell`. It is `null` for a file of any other kind.
#[wasm_bindgen]
pub fn solutions_in_document(file: &str, text: String) -> String {
    let describe = |Candidate { place, source, .. }: Candidate| {
        let mut listing = json!({ "text": source.text, "language": source.language.name() });
        match place {
            Some(Place::Cell(cell)) => listing["cell"] = cell.into(),
            Some(Place::Line(line)) => listing["line"] = line.into(),
            None => {}
        }
        listing
    };
    let found =
        Document::named(file).map(|_| solutions::find(file, text, None).unwrap_or_default());
    json!(found.map(|found| found.into_iter().map(describe).collect::<Vec<_>>())).to_string()
}

/// The `name`, `language`, `game` and `isFunction` of some code, as far as they can be told. `file`
/// is empty for pasted code, and so are `language` and `game` unless the user has chosen them.
#[wasm_bindgen]
pub fn recognise_source(file: &str, text: &str, language: &str, game: &str) -> String {
    let read = |name: &str| Source::new(name, text.into()).ok();
    let chosen = Language::named(language);
    let named =
        read(file).filter(|it| file.contains('.') && chosen.is_none_or(|is| is == it.language));
    let source = named.or_else(|| {
        let language = chosen.or_else(|| Some(read("")?.language))?;
        read(&read(language.syntax().file)?.file_name())
    });
    let Some(source) = source else { return json!({}).to_string() };
    let game = game_named(game).ok().or_else(|| source.game());
    json!({
        "name": source.name,
        "language": source.language.name(),
        "game": GAMES.iter().find(|&&(_, known)| Some(known) == game).map(|(name, _)| name),
        "isFunction": game.map(|game| source.form(game) == Form::Function),
    })
    .to_string()
}

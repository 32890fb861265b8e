//! For scripts. Each function takes the bytes of a file, and gives the command's JSON.

use std::time::Duration;

use outplay::Limits;
use outplay::jobs::answer::AnswerMode;
use outplay::jobs::batches::Batches;
use outplay::jobs::field;
use outplay::read::{ArcheryFormat, Format, NoCase, Reader, TournamentFormat, sheet};
use outplay::report::field::{Extras, write_json};
use outplay::report::html::cases::DrawnCases;
use outplay::report::transcript::{Form, Reportable, Transcriber};
use outplay::report::words::Lang;
use wasm_bindgen::prelude::*;

const LANG: Lang = Lang::EN;

/// A line of JSON for each archery case.
#[wasm_bindgen]
pub fn archery(bytes: &[u8], seconds: f64) -> Result<String, JsError> {
    answer(ArcheryFormat::judge(), bytes, &limits(seconds)?)
}

/// A line of JSON for each tournament.
#[wasm_bindgen]
pub fn tournament(bytes: &[u8], seconds: f64) -> Result<String, JsError> {
    answer(TournamentFormat::default(), bytes, &limits(seconds)?)
}

/// The allocation that wins the most wars against a spreadsheet.
#[wasm_bindgen]
pub fn field(bytes: Vec<u8>, seconds: f64) -> Result<String, JsError> {
    let options = field::FieldOptions::default();
    let file = sheet::File { name: "input".into(), reading: sheet::read(&bytes, &options.reading) };
    let pool = sheet::Pool::new(vec![file], &options.reading);
    let findings = field::examine(&pool, &options, &limits(seconds)?)
        .map_err(|refusal| JsError::new(&LANG.field_refusal(&refusal)))?;
    let mut json = Vec::new();
    write_json(&mut json, &findings, Extras::default(), LANG)?;
    Ok(String::from_utf8(json)?)
}

fn limits(seconds: f64) -> Result<Limits, JsError> {
    Ok(Limits::default().with_time(Duration::try_from_secs_f64(seconds)?))
}

fn answer(
    format: impl Format<Game: Reportable>,
    bytes: &[u8],
    limits: &Limits,
) -> Result<String, JsError> {
    let (mut items, mut batches) = (Vec::new(), Batches::default());
    let read = Reader::new(format, Default::default()).feed(bytes, true, &mut items);
    read.map_err(|NoCase| JsError::new(&LANG.no_case("input")))?;
    batches.push(items);
    let mut transcriber = Transcriber::new(Form::Json, None, DrawnCases::default(), LANG);
    while let Some(batch) = batches.pop() {
        batch.answer(AnswerMode::default(), limits, |event| transcriber.add(event));
    }
    Ok(String::from_utf8(transcriber.finish().text)?)
}

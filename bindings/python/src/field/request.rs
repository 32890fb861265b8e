//! The keywords of `field`, as a request.

use outplay::archery::Ties;
use outplay::jobs::field::{MOST_TOP, Request};
use outplay::read::number::Mark;
use outplay::read::sheet::{self, Keep};
use pyo3::prelude::*;

use crate::argument::{Argument, Keywords};
use crate::error::refused;

pub fn request(keywords: &Keywords) -> PyResult<Request> {
    let request = Request {
        reading: reading(keywords)?,
        goal: keywords.get("goal", Argument::goal)?.unwrap_or_default(),
        tried: keywords.get("try_", Argument::allocations)?.unwrap_or_default(),
        top: keywords.get("top", |top| top.count_up_to(MOST_TOP))?,
        any_best: keywords.is_set("any_best")?,
        robust: keywords.is_set("robust")?,
        seed: keywords.get("seed", Argument::count)?,
        standings: keywords.is_set("standings")?,
    };
    request.check().map_err(|conflict| refused(keywords.lang.conflict(conflict)))?;
    Ok(request)
}

fn reading(keywords: &Keywords) -> PyResult<sheet::Request> {
    let marks = [("point", Mark::Point), ("comma", Mark::Comma)];
    let keeps = [("first", Keep::First), ("last", Keep::Last)];
    Ok(sheet::Request {
        points: keywords.get("points", Argument::points)?,
        columns: keywords.get("columns", Argument::counts)?,
        worksheet: keywords.get("sheet", Argument::text)?,
        arrows: keywords.get("arrows", Argument::count)?,
        ties: keywords.get("ties", Argument::ties)?.unwrap_or(Ties::Split),
        caps: keywords.get("cap", Argument::count_or_counts)?,
        leads: keywords.get("lead", Argument::count_or_counts)?,
        streak: keywords.get("streak", Argument::count)?,
        neighbour_bonus: keywords.get("neighbour_bonus", Argument::count)?,
        draw_value: keywords.get("draw_value", Argument::decimal)?,
        any_total: keywords.is_set("any_total")?,
        at_most: keywords.is_set("at_most")?,
        weights: keywords.get("weights", Argument::column)?.flatten(),
        names: keywords.get("names", Argument::one_column)?,
        id: keywords.get("id", Argument::one_column)?,
        decoding: keywords.lang.decoding(keywords.get("encoding", Argument::encoding)?),
        file_weights: keywords.get("file_weights", Argument::decimals)?,
        keep: keywords.get("keep", |which| which.choice(keeps))?,
        decimal: keywords.get("decimal", |mark| mark.choice(marks))?,
        multiline: keywords.get("multiline", Argument::truth)?,
        every_line: false,
    })
}

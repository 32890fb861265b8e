//! What the user has typed into the app's forms, where the command has flags.

use std::str::FromStr;

use serde::Deserialize;

use crate::archery::{Goal, Ties};
use crate::jobs::field::{Conflict, Request};
use crate::read::list::{self, BadList};
use crate::read::number::Mark;
use crate::read::sheet::{self, Keep};
use crate::read::text::{self, Decoding, Encoding};
use crate::read::{ArcheryFormat, Fault, ZonePoints};

/// Text that is blank leaves the choice to the reader.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FormValues {
    pub points: String,
    pub columns: String,
    pub arrows: String,
    pub worksheet: String,
    pub ties: String,
    pub goal: String,
    pub decimal: String,
    pub multiline: String,
    pub any_total: String,
    pub at_most: String,
    pub draw_value: String,
    pub cap: String,
    pub lead: String,
    pub streak: String,
    pub neighbour_bonus: String,
    pub weights: String,
    /// One for each file, where blank stands for 1.
    pub file_weights: Vec<String>,
    pub names: String,
    pub id: String,
    pub encoding: String,
    pub keep: String,
    pub robust: String,
    pub seed: String,
    pub top: String,
    pub any_best: String,
}

/// A form is named by its flag, as in every other message.
#[derive(Debug)]
pub enum BadSetting {
    List(&'static str, BadList),
    WholeNumber(&'static str, String),
    Decimal(&'static str, String),
    Encoding(String),
    Conflict(Conflict),
    Refused(Fault),
}

impl FormValues {
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    pub fn points(&self) -> Result<ZonePoints, BadSetting> {
        match self.points.trim() {
            "" => Ok(ZonePoints::Judge),
            text if text.eq_ignore_ascii_case("equal") => Ok(ZonePoints::Equal),
            text => list::parse(text)
                .map(ZonePoints::Listed)
                .map_err(|it| BadSetting::List("--points", it)),
        }
    }

    pub fn ties_or(&self, usual: Ties) -> Ties {
        self.ties.parse().unwrap_or(usual)
    }

    pub fn any_best(&self) -> bool {
        !self.any_best.is_empty()
    }

    /// The screen disables a form that the other choices leave no meaning, so it is not read.
    pub fn field_request(&self) -> Result<Request, BadSetting> {
        let (goal, robust) = (self.goal.parse().unwrap_or_default(), !self.robust.is_empty());
        let mut request =
            Request { reading: self.sheet_request()?, goal, robust, ..Request::default() };
        if goal == Goal::Wins {
            request.reading.draw_value = decimal("--draw-value", &self.draw_value)?;
        }
        if robust {
            request.seed = whole_number("--seed", &self.seed)?;
        } else {
            request.top = whole_number("--top", &self.top)?;
            request.any_best = self.any_best();
        }
        request.check().map_err(BadSetting::Conflict)?;
        Ok(request)
    }

    pub fn encoding(&self) -> Result<Option<&'static Encoding>, BadSetting> {
        let known =
            |label: &str| text::encoding(label).ok_or_else(|| BadSetting::Encoding(label.into()));
        given(&self.encoding).map(known).transpose()
    }

    fn file_weights(&self) -> Result<Option<Vec<f64>>, BadSetting> {
        let weights = self.file_weights.iter().map(|text| decimal("--file-weights", text));
        let weights = weights.collect::<Result<Vec<_>, _>>()?;
        let is_given = weights.iter().any(Option::is_some);
        Ok(is_given.then(|| weights.iter().map(|weight| weight.unwrap_or(1.0)).collect()))
    }

    fn sheet_request(&self) -> Result<sheet::Request, BadSetting> {
        Ok(sheet::Request {
            points: match self.points()? {
                ZonePoints::Judge => None,
                ZonePoints::Equal => Some(sheet::Points::Equal),
                ZonePoints::Listed(points) => Some(sheet::Points::Listed(points)),
            },
            columns: numbers("--columns", &self.columns)?,
            // A name may begin or end with a space.
            worksheet: Some(self.worksheet.clone()).filter(|name| !name.is_empty()),
            arrows: whole_number("--arrows", &self.arrows)?,
            ties: self.ties_or(Ties::Split),
            caps: numbers("--cap", &self.cap)?,
            leads: numbers("--lead", &self.lead)?,
            streak: whole_number("--streak", &self.streak)?,
            neighbour_bonus: whole_number("--neighbour-bonus", &self.neighbour_bonus)?,
            any_total: !self.any_total.is_empty(),
            at_most: !self.at_most.is_empty(),
            weights: given(&self.weights).map(String::from),
            names: given(&self.names).map(String::from),
            id: given(&self.id).map(String::from),
            decoding: Decoding { stated: self.encoding()?, region: None },
            file_weights: self.file_weights()?,
            keep: given(&self.keep).map(|it| if it == "last" { Keep::Last } else { Keep::First }),
            decimal: given(&self.decimal)
                .map(|it| if it == "comma" { Mark::Comma } else { Mark::Point }),
            multiline: given(&self.multiline).map(|choice| choice == "yes"),
            every_line: true,
            ..sheet::Request::default()
        })
    }

    pub fn archery_format(&self) -> Result<ArcheryFormat, BadSetting> {
        let format = ArcheryFormat::new(self.points()?, self.ties_or(Ties::Opponent));
        match numbers("--columns", &self.columns)? {
            Some(columns) => format.and_then(|format| format.with_columns(&columns)),
            None => format,
        }
        .map_err(BadSetting::Refused)
    }
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub(super) fn numbers(flag: &'static str, text: &str) -> Result<Option<Vec<u64>>, BadSetting> {
    given(text).map(list::parse).transpose().map_err(|fault| BadSetting::List(flag, fault))
}

pub(super) fn whole_number<T: FromStr>(
    flag: &'static str,
    text: &str,
) -> Result<Option<T>, BadSetting> {
    let number = |text: &str| text.parse().map_err(|_| BadSetting::WholeNumber(flag, text.into()));
    given(text).map(number).transpose()
}

pub(super) fn decimal(flag: &'static str, text: &str) -> Result<Option<f64>, BadSetting> {
    let number = |text: &str| {
        let number = text.parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0);
        number.ok_or_else(|| BadSetting::Decimal(flag, text.into()))
    };
    given(text).map(number).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(json: &str) -> Result<Request, BadSetting> {
        FormValues::from_json(json).unwrap().field_request()
    }

    #[test]
    fn a_blank_file_weight_is_one_unless_all_are_blank() {
        let weights = |json| request(json).map(|it| it.reading.file_weights).ok();
        assert_eq!(weights(r#"{"fileWeights":[""," "]}"#), Some(None));
        assert_eq!(weights(r#"{"fileWeights":["","0.5"]}"#), Some(Some(vec![1.0, 0.5])));
        for bad in ["1,500", "-1", "inf", "NaN"] {
            let refused = request(&format!(r#"{{"fileWeights":["1","{bad}"]}}"#));
            assert!(matches!(refused, Err(BadSetting::Decimal(_, text)) if text == bad));
        }
    }

    #[test]
    fn a_form_without_a_meaning_is_not_read() {
        let robust =
            request(r#"{"goal":"score","drawValue":"x","robust":"yes","top":"3","anyBest":"yes"}"#)
                .unwrap();
        assert_eq!((robust.reading.draw_value, robust.top, robust.any_best), (None, None, false));
        let exact = request(r#"{"drawValue":"0","seed":"x","top":"3"}"#).unwrap();
        assert_eq!((exact.reading.draw_value, exact.seed, exact.top), (Some(0.0), None, Some(3)));
    }
}

//! One value of JSON as cells.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::SizeLimit;

/// Each value, with its key if it has one.
pub type Cells<'a> = Vec<(Option<Cow<'a, str>>, &'a str)>;

pub struct Record<'a> {
    pub at: &'a str,
    /// `None` unless it is a list or an object.
    pub cells: Option<Cells<'a>>,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            at: text,
            cells: SizeLimit::Line.check(text.len() as u64).ok().and_then(|()| cells(text)),
        }
    }

    /// pandas keeps its index beside the rows. A `label` of text is a name, in a last column.
    pub fn named(mut self, label: Option<&'a str>) -> Self {
        let name = label.filter(|it| it.starts_with('"') && string(it).parse::<u64>().is_err());
        if let (Some(cells), Some(name)) = (&mut self.cells, name) {
            cells.push((Some("index name".into()), name));
        }
        self
    }
}

/// The cells of a list or an object. One that it holds is spread over columns.
pub fn cells(value: &str) -> Option<Cells<'_>> {
    let outer = children(value)?;
    if !outer.iter().any(|(_, value)| is_nested(value)) {
        return Some(outer);
    }
    let mut cells = Vec::new();
    for (key, value) in outer {
        let Some(inner) = children(value) else {
            cells.push((key, value));
            continue;
        };
        for (index, (inner_key, value)) in inner.into_iter().enumerate() {
            let suffix = inner_key.map_or_else(|| format!("[{index}]"), |key| format!(" {key}"));
            cells.push((key.as_ref().map(|key| format!("{key}{suffix}").into()), value));
        }
    }
    Some(cells)
}

fn children(value: &str) -> Option<Cells<'_>> {
    if value.starts_with('[') {
        return Some(items(value).ok()?.into_iter().map(|item| (None, item)).collect());
    }
    let Members(members) = serde_json::from_str(value).ok()?;
    Some(members.into_iter().map(|(key, value)| (Some(string(key.get())), value.get())).collect())
}

pub fn items(list: &str) -> serde_json::Result<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(list)?;
    Ok(items.into_iter().map(RawValue::get).collect())
}

/// The content of a string, or the text of any other value.
pub fn string(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(content) if !content.contains('\\') => content.into(),
        _ => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
    }
}

pub fn is_nested(value: &str) -> bool {
    value.starts_with(['[', '{'])
}

/// serde_json's message, without its own idea of the position.
pub fn cause(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().into()
}

/// An object's members in order. A map would hide a repeated key.
#[derive(Default)]
pub struct Members<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::with_capacity(16)))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

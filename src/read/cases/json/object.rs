//! One JSON object, whose values know where they stand.

use serde_json::value::RawValue;

use crate::read::number::{self, Mark};
use crate::read::table::{Members, json_cause};
use crate::read::text::{excerpt, offset};
use crate::read::{Fault, Located, Position};

pub struct Object<'a> {
    pub text: &'a str,
    at: Position,
    members: Vec<(&'a RawValue, &'a RawValue)>,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    object: &'a Object<'a>,
    text: &'a str,
}

impl<'a> Object<'a> {
    /// The object that `text` begins with.
    pub fn first(text: &'a str, at: Position) -> Result<Self, Located<Fault>> {
        let mut stream = serde_json::Deserializer::from_str(text).into_iter();
        match stream.next().expect("the text is not blank") {
            Ok(Members(members)) => Ok(Self { text: &text[..stream.byte_offset()], at, members }),
            Err(error) => Err(syntax_fault(text, at, &error)),
        }
    }

    /// The value for each group of synonyms in `keys`. Any other key, or a repeated one, is a fault.
    pub fn values<const N: usize>(
        &self,
        keys: [&[&'static str]; N],
    ) -> Result<[Option<Value<'_>>; N], Located<Fault>> {
        let mut values = [None; N];
        for (key, value) in &self.members {
            let key = Value { object: self, text: key.get() };
            let name = key.string()?;
            let Some(slot) = keys.iter().position(|names| names.contains(&name.as_str())) else {
                return Err(key.fault(unknown_key(excerpt(&name), keys.concat())));
            };
            if values[slot].replace(Value { object: self, text: value.get() }).is_some() {
                return Err(key.fault(Fault::RepeatedKey(keys[slot][0])));
            }
        }
        Ok(values)
    }

    pub fn require<'v>(
        &self,
        value: Option<Value<'v>>,
        key: &'static str,
    ) -> Result<Value<'v>, Located<Fault>> {
        value.ok_or_else(|| self.at.has(Fault::MissingKey(key)))
    }
}

impl<'a> Value<'a> {
    pub fn fault(self, fault: Fault) -> Located<Fault> {
        let start = offset(self.object.text, self.text);
        self.object.at.after(&self.object.text[..start]).has(fault)
    }

    pub fn number(self) -> Result<u64, Located<Fault>> {
        number::count(self.text, Some(Mark::Point))
            .map_err(|flaw| self.fault(Fault::BadNumber(flaw, excerpt(self.text))))
    }

    pub fn string(self) -> Result<String, Located<Fault>> {
        serde_json::from_str(self.text)
            .map_err(|_| self.fault(Fault::ExpectedString(excerpt(self.text))))
    }

    pub fn list(self) -> Result<Vec<Self>, Located<Fault>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text)
            .map_err(|_| self.fault(Fault::ExpectedList(excerpt(self.text))))?;
        Ok(items.into_iter().map(|item| Self { text: item.get(), ..self }).collect())
    }

    pub fn numbers(self) -> Result<Vec<u64>, Located<Fault>> {
        // The second way is slower, but takes `5.0` and can say where a fault is.
        serde_json::from_str(self.text)
            .or_else(|_| self.list()?.into_iter().map(Self::number).collect())
    }

    /// The item at `index` of a list, or the whole value if there is none.
    pub fn item(self, index: usize) -> Self {
        self.list().ok().and_then(|items| items.get(index).copied()).unwrap_or(self)
    }
}

fn unknown_key(name: String, known: Vec<&'static str>) -> Fault {
    const LIKE_ENOUGH: f64 = 0.7;
    let likeness = |key: &str| strsim::jaro_winkler(&name.to_lowercase(), key);
    match known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
        Some(nearest) if likeness(nearest) >= LIKE_ENOUGH => {
            Fault::MisspeltKey { key: name, nearest }
        }
        _ => Fault::ForeignKey { key: name, known },
    }
}

fn syntax_fault(text: &str, at: Position, error: &serde_json::Error) -> Located<Fault> {
    if error.is_eof() {
        return at.after(text.trim_end()).has(Fault::UnfinishedObject);
    }
    // serde_json counts columns in bytes, and ends its message with its own idea of the position.
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let before = (0..=offset).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    at.after(before).has(Fault::BadJson(json_cause(error)))
}

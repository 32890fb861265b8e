//! What the JSON reports share.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

use super::style::is_unsafe;
use crate::Value;

/// A whole number or a half has all its digits. Any other value is the nearest float.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Number {
    Whole(i128),
    Float(f64),
    /// A half that is too large for a float, which only JSON text can carry.
    Text(Box<RawValue>),
}

impl Number {
    #[inline]
    pub fn of_halves(halves: i128) -> Self {
        if halves % 2 == 0 {
            Self::Whole(halves / 2)
        } else if halves.unsigned_abs() >> f64::MANTISSA_DIGITS == 0 {
            Self::Float(halves as i64 as f64 / 2.0)
        } else {
            let digits = RawValue::from_string(Value::from_halves(halves).to_string());
            Self::Text(digits.expect("a decimal is JSON"))
        }
    }

    pub fn needs_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }
}

impl From<Value> for Number {
    fn from(value: Value) -> Self {
        if let Some(halves) = value.to_halves() {
            return Self::of_halves(halves);
        }
        match value.to_f64() {
            float if float.fract() == 0.0 && float.abs() < 1e15 => Self::Whole(float as i128),
            float => Self::Float(float),
        }
    }
}

/// Appends `value` as one line.
pub fn write_line(out: &mut Vec<u8>, value: &impl Serialize) {
    stream_line(out, value).expect("reports have string keys, and go to memory");
}

/// Writes `value` as one line.
pub fn stream_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, SafeToPrint))?;
    out.write_all(b"\n")
}

/// JSON is read in terminals too, and by itself escapes only some of what can drive one.
struct SafeToPrint;

impl Formatter for SafeToPrint {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte <= b'~') {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|character| match is_unsafe(character) {
            true => write!(out, "\\u{:04x}", u32::from(character)),
            false => out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Number, Value};

    #[test]
    fn a_half_keeps_every_digit() {
        for count in [1, -3, (1 << 53) - 1, (1 << 53) + 1, -(1 << 53) - 1, (1 << 61) - 1, 1 << 61] {
            let halves = Value::from_halves(count);
            assert_eq!(
                serde_json::to_string(&Number::from(halves.clone())).unwrap(),
                halves.to_string()
            );
        }
    }

    #[test]
    fn text_that_could_drive_a_terminal_is_escaped_and_nothing_is_lost() {
        let name = "가\u{202e}b\u{9b}\u{7f}\u{1b}\u{2028}\u{200f}é";
        let mut line = Vec::new();
        super::write_line(&mut line, &name);
        let line = String::from_utf8(line).unwrap();
        assert_eq!(line.trim_end(), r#""가\u202eb\u009b\u007f\u001b\u2028\u200fé""#);
        assert_eq!(serde_json::from_str::<String>(&line).unwrap(), name);
    }
}

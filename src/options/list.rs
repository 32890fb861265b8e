//! A LIST, as a flag or a form takes it: `2,1,1`, or a range such as `10..0` with both ends included.

use super::BadValue;
use crate::Quantity;

pub fn parse(text: &str) -> Result<Vec<u64>, BadValue> {
    let number = |part: &str| {
        let part = part.trim();
        part.parse::<u64>().map_err(|_| BadValue::NoListItem(part.into()))
    };
    let text = text.trim();
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let separator = if text.contains(',') || text.contains("..") { ',' } else { ' ' };
    let mut values = Vec::new();
    for part in text.split(separator) {
        let (first, last) = part.split_once("..").unwrap_or((part, part));
        let (first, last) = (number(first)?, number(last)?);
        let length = first.abs_diff(last).saturating_add(values.len() as u64 + 1);
        Quantity::Zones.check(length).map_err(BadValue::ListTooLong)?;
        if first <= last {
            values.extend(first..=last);
        } else {
            values.extend((last..=first).rev());
        }
    }
    Ok(values)
}

/// As [`parse`] reads it back, with rising runs as ranges.
pub fn list(numbers: &[u64]) -> String {
    let runs = numbers.chunk_by(|one, next| one.checked_add(1) == Some(*next));
    let parts = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}..{last}")],
        _ => run.iter().map(u64::to_string).collect(),
    });
    parts.collect::<Vec<_>>().join(",")
}

/// [`list`], or one range if they fall by one all the way.
pub fn range_or_list(numbers: &[u64]) -> String {
    match numbers {
        [first, _, .., last]
            if numbers.windows(2).all(|it| it[0].checked_sub(1) == Some(it[1])) =>
        {
            format!("{first}..{last}")
        }
        _ => list(numbers),
    }
}

//! Numbers as people and spreadsheets write them: `12`, `12.0`, `12,0`, `1 200`, `1.2e3`.

use super::text::as_seen;

/// Why some text is not the number that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotANumber,
    Negative,
    Fraction,
    TooLarge,
    /// It was rounded for display, as `1.23457E+11` was.
    LostDigits,
    /// It depends on the decimal mark, as `1.000` does.
    Unclear,
}

/// The mark before decimals. The other one may separate thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    pub const BOTH: [Self; 2] = [Self::Point, Self::Comma];

    pub fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// A whole number from 0 up. `mark` matters only if the text can be read under both.
#[inline]
pub fn count(text: &str, mark: Option<Mark>) -> Result<u64, NumberError> {
    text.parse().or_else(|_| Decimal::read(text, mark)?.count())
}

/// Any number, or a percentage.
pub fn decimal(text: &str, mark: Option<Mark>) -> Result<f64, NumberError> {
    let (text, shift) = text.strip_suffix('%').map_or((text, 0), |it| (it.trim_end(), 2));
    let Decimal { is_negative, digits, exponent, .. } = Decimal::read(text, mark)?;
    let size: f64 = format!("0{digits}e{}", exponent - shift).parse().expect("it is a float");
    Ok(if is_negative { -size } else { size })
}

/// The decimal mark of a number that has decimals under only one, as `0,25` has.
pub fn mark_shown(text: &str) -> Option<Mark> {
    let text = text.trim_end_matches(['%', ' ']);
    match Mark::BOTH.map(|mark| Decimal::under(text, mark).is_some()) {
        [true, false] if text.contains('.') => Some(Mark::Point),
        [false, true] if text.contains(',') => Some(Mark::Comma),
        _ => None,
    }
}

/// `digits` times ten to the `exponent`.
#[derive(PartialEq)]
struct Decimal {
    is_negative: bool,
    /// With no zero at either end.
    digits: String,
    exponent: i32,
    has_lost_digits: bool,
}

impl Decimal {
    /// More than any float needs.
    const LONGEST: usize = 400;

    #[inline(never)]
    fn read(text: &str, mark: Option<Mark>) -> Result<Self, NumberError> {
        // A dash is what spreadsheets show for 0 in accounts.
        if matches!(text, "" | "-") {
            return Err(NumberError::Empty);
        } else if text.len() > Self::LONGEST || text.starts_with(char::is_alphabetic) {
            return Err(NumberError::NotANumber);
        }
        let text = as_seen(text);
        match (Mark::BOTH.map(|mark| Self::under(&text, mark)), mark) {
            ([Some(point), Some(comma)], None) if point != comma => Err(NumberError::Unclear),
            ([point, comma], Some(Mark::Comma)) => comma.or(point).ok_or(NumberError::NotANumber),
            ([point, comma], _) => point.or(comma).ok_or(NumberError::NotANumber),
        }
    }

    fn under(text: &str, mark: Mark) -> Option<Self> {
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (mantissa, power) = unsigned.split_once(['e', 'E']).unzip();
        let mantissa = mantissa.unwrap_or(unsigned);
        let (whole, fraction) = mantissa.split_once(mark.sign()).unwrap_or((mantissa, ""));
        let mut groups = whole.split(['.', ',', '\'', ' ', '\u{a0}', '\u{202f}']);
        let first = groups.next()?;
        let may_group =
            power.is_none() && (1..=3).contains(&first.len()) && !first.starts_with('0');
        let is_sound = mantissa.ends_with(|c: char| c.is_ascii_digit())
            && is_digits(first)
            && is_digits(fraction)
            && groups.all(|group| may_group && group.len() == 3 && is_digits(group));
        let power: i16 = power.map_or(Some(0), |power| power.parse().ok()).filter(|_| is_sound)?;

        let written: String = mantissa.chars().filter(char::is_ascii_digit).collect();
        let zeros_implied = i32::from(power) - fraction.len() as i32;
        let trimmed = written.trim_end_matches('0');
        let digits = trimmed.trim_start_matches('0');
        // Spreadsheets round from 10^11 up, and C's `%g` to six digits.
        let is_rounded = (text.contains("E+") && power >= 11) || written.len() == 6;
        Some(Self {
            is_negative: text.starts_with('-') && !digits.is_empty(),
            exponent: zeros_implied + (written.len() - trimmed.len()) as i32,
            digits: digits.into(),
            has_lost_digits: zeros_implied > 0 && is_rounded,
        })
    }

    fn count(self) -> Result<u64, NumberError> {
        let Self { is_negative, digits, exponent, has_lost_digits } = self;
        if digits.is_empty() {
            return Ok(0);
        } else if is_negative {
            return Err(NumberError::Negative);
        } else if has_lost_digits {
            return Err(NumberError::LostDigits);
        }
        let scale = 10_u64.checked_pow(exponent.try_into().map_err(|_| NumberError::Fraction)?);
        let count = digits.parse::<u64>().ok().zip(scale);
        count.and_then(|(digits, scale)| digits.checked_mul(scale)).ok_or(NumberError::TooLarge)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_in_every_spelling_that_has_one_meaning() {
        for text in
            ["1200", "+1200", "1200.0", "1200,00", "1 200", "1,200.0", "1.200,0", "１２００"]
        {
            assert_eq!(count(text, None), Ok(1200), "{text}");
        }
        for text in ["1.2e3", "1.200E+03", "1.200000000000000000e+03", "12000e-1"] {
            assert_eq!(count(text, None), Ok(1200), "{text}");
        }
        assert_eq!(["0.000", "-0"].map(|text| count(text, None)), [Ok(0); 2]);
        assert_eq!(count("1e12", None), Ok(1_000_000_000_000));
    }

    #[test]
    fn anything_else_has_its_flaw() {
        for (flaw, texts) in [
            (NumberError::Unclear, &["1.000", "12,500"][..]),
            (NumberError::Fraction, &["1.5", "0,125", "1e-1", ".5"]),
            (NumberError::Negative, &["-1", "−2.5"]),
            (NumberError::TooLarge, &["99999999999999999999", "1e30"]),
            (NumberError::LostDigits, &["9.87654E+13", "2E+11", "1.23457e+06"]),
            (
                NumberError::NotANumber,
                &["1O", "1,2,3", "1 2", "1.", "e5", "1e", "NaN", "1.2.2026", "+"],
            ),
        ] {
            texts.iter().for_each(|text| assert_eq!(count(text, None), Err(flaw), "{text}"));
        }
    }

    #[test]
    fn a_mark_settles_only_what_is_unclear() {
        assert_eq!(Mark::BOTH.map(|mark| count("2.000", Some(mark))), [Ok(2), Ok(2000)]);
        assert_eq!(Mark::BOTH.map(|mark| decimal("7,5 %", Some(mark))), [Ok(0.075); 2]);
        assert_eq!(["0,5", "1.500", "3"].map(mark_shown), [Some(Mark::Comma), None, None]);
    }
}

//! From bytes to text whose lines end in `\n`, and that text as a person sees it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;

use crate::options::{Given, Kind, OptionType};

/// The detector is slow, so it sees this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 14;

/// What is known of a text's encoding. A byte-order mark outranks both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decoding {
    pub stated: Option<&'static Encoding>,
    /// The top-level domain of the user's language, as a hint for the detector.
    pub region: Option<&'static str>,
}

impl Decoding {
    /// A whole file's text, the encoding that was used, and whether any bytes did not fit it.
    pub fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
        let (text, encoding, is_garbled) = self.encoding_of(bytes, true).decode(bytes);
        (with_newlines(text), encoding, is_garbled)
    }

    fn encoding_of(self, bytes: &[u8], last: bool) -> &'static Encoding {
        self.stated.unwrap_or_else(|| {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], last && end == bytes.len());
            detector.guess(self.region.map(str::as_bytes), Utf8Detection::Allow)
        })
    }
}

impl OptionType for Decoding {
    const KIND: Kind = Kind::Encoding;

    fn from_given(given: Given) -> Option<Self> {
        Some(Self { stated: OptionType::from_given(given)?, region: None })
    }
}

/// The text of a file about which nothing is known.
pub fn decode(bytes: &[u8]) -> String {
    Decoding::default().decode(bytes).0.into_owned()
}

/// Decodes a stream as it arrives. ASCII passes until other bytes call for an encoding.
pub struct Decoder {
    decoding: Decoding,
    decoder: Option<encoding_rs::Decoder>,
    after_carriage_return: bool,
}

impl Decoder {
    pub fn new(decoding: Decoding) -> Self {
        Self { decoding, decoder: None, after_carriage_return: false }
    }

    /// The text that `bytes` complete. `last` says that no more will come.
    pub fn feed<'a>(&mut self, bytes: &'a [u8], last: bool) -> Cow<'a, str> {
        if self.decoder.is_none() && (self.decoding.stated.is_some() || !bytes.is_ascii()) {
            self.decoder = Some(self.decoding.encoding_of(bytes, last).new_decoder());
        }
        let mut text = match &mut self.decoder {
            None => encoding_rs::mem::decode_latin1(bytes),
            Some(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a block is small");
                let mut text = String::with_capacity(room);
                let _ = decoder.decode_to_string(bytes, &mut text, last);
                text.into()
            }
        };
        if !text.is_empty()
            && std::mem::replace(&mut self.after_carriage_return, text.ends_with('\r'))
            && text.starts_with('\n')
        {
            text.to_mut().remove(0);
        }
        with_newlines(text)
    }

    /// The encoding in use, once one is needed.
    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.decoder.as_ref().map(encoding_rs::Decoder::encoding)
    }
}

fn with_newlines(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    let (mut unified, mut start) = (String::with_capacity(text.len()), 0);
    for end in memchr::memchr_iter(b'\r', text.as_bytes()) {
        unified += &text[start..end];
        start = end + 1;
        if !text[start..].starts_with('\n') {
            unified.push('\n');
        }
    }
    (unified + &text[start..]).into()
}

pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The text as it looks: without invisible characters or colours, and with ASCII for its wide twins.
pub fn as_seen(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && byte != 0x1b && !is_invisible(byte.into())) {
        return text.into();
    }
    let plain = |character: char| match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '−' | '–' => '-',
        _ => character,
    };
    let mut pieces = text.split("\u{1b}[");
    let uncoloured = pieces.next().into_iter().chain(pieces.map(|piece| {
        let after_code = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        after_code.strip_prefix('m').unwrap_or("\u{fffd}")
    }));
    let visible = uncoloured.flat_map(str::chars).filter(|&character| !is_invisible(character));
    visible.map(plain).collect()
}

/// Whether a line begins as a comment or a code fence does.
pub fn is_comment(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

/// The bytes from the start of `text` to that of `part`. Both are slices of one string.
#[inline]
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Enough of a user's text to recognise it by.
pub fn excerpt(text: &str) -> String {
    ellipsized(text.lines().next().unwrap_or_default(), 32)
}

/// The first `longest` characters of `text`, and dots if there were more.
pub fn ellipsized(text: &str, longest: usize) -> String {
    text.char_indices().nth(longest).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_unified_wherever_a_stream_is_cut() {
        let wide: Vec<u8> = "a\r\n가\rb\n\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let decoding = Decoding { stated: Some(encoding_rs::UTF_16LE), region: None };
        assert_eq!(decoding.decode(&wide).0, "a\n가\nb\n\n");
        let mut decoder = Decoder::new(decoding);
        let text: String = wide.chunks(1).map(|byte| decoder.feed(byte, false)).collect();
        assert_eq!(text, "a\n가\nb\n\n");
    }

    #[test]
    fn the_end_of_the_sample_may_split_a_character() {
        for padding in ["", "a", "ab"] {
            let text = format!("é{padding}{}", "가".repeat(SAMPLE_BYTES));
            assert_eq!(decode(text.as_bytes()), text);
        }
    }
}

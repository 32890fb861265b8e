//! How much one line and one case may hold. Each limit leaves room for a contest of 10^6 zones
//! with its points or its answer.

use super::Fault;

/// For a line of text, or a case.
pub const MOST_BYTES: usize = 64 << 20;
/// For a line of text, or a JSON object. Words and lists count too.
pub const MOST_NUMBERS: usize = 5_000_000;

/// Refuses text that would be slow to take apart, at the speed of a scan.
pub fn check(text: &str) -> Result<(), Fault> {
    if text.len() > MOST_BYTES {
        return Err(Fault::CaseTooLarge);
    } else if text.len() < 2 * MOST_NUMBERS {
        return Ok(());
    }
    // The mark that ends a number or a word is free, and so is a space. Any other counts as one.
    let begins_piece = |(&before, &byte): (&u8, &u8)| {
        u8::from(
            !before.is_ascii_alphanumeric() & before.is_ascii() & (byte != b' ') & (byte != b'\n'),
        )
    };
    let (bytes, mut pieces) = (text.as_bytes(), 1);
    // A block's count fits a byte, so that many bytes are compared at once.
    for (before, block) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
        pieces += usize::from(before.iter().zip(block).map(begins_piece).sum::<u8>());
        if pieces > MOST_NUMBERS {
            return Err(Fault::TooManyNumbers);
        }
    }
    Ok(())
}

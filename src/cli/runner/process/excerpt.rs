//! Keeping a stream of any length in little memory.

use crate::read::text::decode;

/// The start and the end of a stream of any length.
#[derive(Default)]
pub struct Excerpt {
    kept: Vec<u8>,
    length: u64,
}

impl Excerpt {
    const HALF: usize = 1 << 16;

    pub fn push(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.kept.extend_from_slice(bytes);
        if self.kept.len() > 3 * Self::HALF {
            self.kept.drain(Self::HALF..self.kept.len() - Self::HALF);
        }
    }

    /// The length of the whole stream.
    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn text(&self) -> String {
        decode(&self.kept)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_keeps_both_ends_of_a_flood() {
        let mut excerpt = Excerpt::default();
        excerpt.push(b"first");
        (0..1000).for_each(|_| excerpt.push(&[b'.'; 10_000]));
        excerpt.push(b"last");
        let text = excerpt.text();
        assert!(text.starts_with("first") && text.ends_with("last") && text.len() < 200_000);
        assert_eq!(excerpt.length(), 10_000_009);
    }
}

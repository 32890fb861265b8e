//! From bytes to validated games.

pub mod decode;

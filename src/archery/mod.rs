//! Archery: the best reply in a Colonel Blotto game.

mod rules;

pub use rules::{Rules, Score, Taker, Ties};

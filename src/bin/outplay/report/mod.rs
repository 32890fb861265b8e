//! Results as text, JSON and pages.

pub mod json;
pub mod table;

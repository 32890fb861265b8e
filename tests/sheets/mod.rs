//! How spreadsheets are read: each kind of trap, each format, and seeded mixtures of them.

mod budgets;
mod command;
mod exports;
mod formats;
mod labels;
mod layouts;
mod names;
mod pools;
mod property;
mod questions;
mod support;
mod weights;
mod writers;

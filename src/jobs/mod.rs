//! What users ask, each as a function from a request to a result.
//!
//! This is all that a front end calls. A result holds everything that a report may show, so that
//! `report` only has to word and draw it.

pub mod answer;
pub mod app;
pub mod archery;
pub mod batches;
pub mod check;
pub mod equilibrium;
pub mod field;
pub mod memory;
pub mod payoffs;
pub mod selection;
pub mod solutions;
pub mod tournament;

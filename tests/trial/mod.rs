//! Plans, shrinking, naming and measuring, against a runner that starts no process and never waits.
mod fake;
mod limits;
mod naming;
mod plans;
mod search;

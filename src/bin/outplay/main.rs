//! The `outplay` command.

mod check;
mod commands;
mod generate;
mod input;
mod judge;
mod options;
mod output;
mod report;
mod status;
mod terminal;
mod words;

fn main() -> std::process::ExitCode {
    commands::run().into()
}

//! `outplay completions`

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

use crate::cli::status::{CommandError, Status};

/// Print the script that makes a shell complete outplay's commands and flags
#[derive(Args, Debug)]
#[command(before_help = "\
Examples:
  source <(outplay completions bash)
  outplay completions fish > ~/.config/fish/completions/outplay.fish")]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: Command) -> Result<Status, CommandError> {
        // Into memory first, because the generator panics when it cannot write.
        let (name, mut script) = (program.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut program, name, &mut script);
        io::stdout().write_all(&script)?;
        Ok(Status::Answered)
    }
}

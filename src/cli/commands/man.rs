//! `outplay man`

use std::io::{self, Write};

use clap::{Args, Command};
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::status::{CommandError, Status};

const EXIT_CODES: [(&str, &str); 4] = [
    ("0", "Answered. That the player cannot win is an answer too."),
    ("1", "check gave any verdict but passed."),
    ("2", "Bad input or usage, or a missing compiler."),
    ("3", "The time or memory limit, or Ctrl-C, came before a proof."),
];

const VARIABLES: [(&str, &str); 2] = [
    (
        "LC_ALL, LC_MESSAGES, LANG",
        "The first that is set chooses the language, unless --lang does.",
    ),
    ("NO_COLOR", "Turns colour off."),
];

/// Print the manual page for every command, as roff
#[derive(Args, Debug)]
#[command(before_help = "\
Examples:
  outplay man | man -l -
  outplay man > ~/.local/share/man/man1/outplay.1")]
pub struct Man;

impl Man {
    pub fn run(self, program: Command) -> Result<Status, CommandError> {
        // A version and a help flag for each command would only repeat the program's.
        let mut program = program
            .disable_help_subcommand(true)
            .propagate_version(false)
            .mut_subcommands(|command| command.disable_help_flag(true));
        program.build();

        let mut page = Vec::new();
        let front = clap_mangen::Man::new(program.clone());
        front.render_title(&mut page)?;
        front.render_name_section(&mut page)?;
        front.render_synopsis_section(&mut page)?;
        front.render_options_section(&mut page)?;
        let summaries = program.get_subcommands().map(|command| {
            (command.get_name(), command.get_about().map(ToString::to_string).unwrap_or_default())
        });
        list("COMMANDS", summaries).to_writer(&mut page)?;
        for command in program.get_subcommands() {
            chapter(command, &mut page)?;
        }
        list("EXIT STATUS", EXIT_CODES).to_writer(&mut page)?;
        list("ENVIRONMENT", VARIABLES).to_writer(&mut page)?;

        io::stdout().write_all(portable(&String::from_utf8_lossy(&page)).as_bytes())?;
        Ok(Status::Answered)
    }
}

/// What would be the command's own page, as one section.
fn chapter(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let title = format!("OUTPLAY {}", command.get_name().to_uppercase());
    Roff::new().control("SH", [title.as_str()]).to_writer(page)?;

    let (man, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    let mut examples = Roff::new();
    examples.control("SH", ["EXAMPLES"]).control("nf", []);
    let help = command.get_before_help().map(ToString::to_string).unwrap_or_default();
    for line in help.lines().skip(1) {
        examples.text([roman(line.trim())]);
    }
    examples.control("fi", []).to_writer(&mut sections)?;
    man.render_options_section(&mut sections)?;
    page.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())
}

fn list<'a>(title: &str, items: impl IntoIterator<Item = (&'a str, impl Into<String>)>) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for (term, meaning) in items {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}

/// Spells Hangul as escapes, which need no guess at the page's encoding.
fn portable(roff: &str) -> String {
    let spell = |c: char| if c.is_ascii() { c.into() } else { format!("\\[u{:04X}]", c as u32) };
    roff.chars().map(spell).collect()
}

//! Putting the Korean help in place of the English.

use std::fmt::Write;
use std::sync::LazyLock;

use clap::builder::Styles;
use clap::{Arg, Command};

use super::korean::HELP;
use crate::cli::flags;
use crate::jobs;
use crate::options::{Options, OutputOptions};
use crate::report::words::Lang;

/// Gives the Korean for the first of some keys that has any.
type Lookup<'a> = &'a mut dyn FnMut(&[String]) -> &'static str;

/// The keys of [`HELP`], and the same for the options that jobs declare.
static TABLE: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut table = Vec::from_iter(HELP.iter().map(|&(key, text)| (key.into(), text.into())));
    let outputs = ("", OutputOptions::specs());
    for (command, options) in jobs::options_of_all().into_iter().chain([outputs]) {
        for option in options {
            let key = format!("{command} --{}", option.flag()).trim_start().to_owned();
            let choices = option.choices.iter();
            table.extend(
                choices.map(|it| (format!("{key} {}", it.name), Lang::KO.pick(it.help).into())),
            );
            table.extend(option.section.title().map(|[en, ko]| (format!("{en}:"), ko.into())));
            table.push((key, flags::help(option, Lang::KO)));
        }
    }
    table
});

pub fn in_korean(mut program: Command) -> Command {
    // This adds the help and version flags, and hands global flags down.
    program.build();
    translate(program, &mut |keys| entry(keys).map_or("", |(_, text)| text))
}

fn entry(keys: &[String]) -> Option<&'static (String, String)> {
    keys.iter().find_map(|key| TABLE.iter().find(|(known, _)| known == key))
}

/// The keys that `program` needs and the table lacks, and those of the table that it never needs.
#[cfg(test)]
pub fn compare_with_korean(mut program: Command) -> (Vec<String>, Vec<&'static str>) {
    let (mut missing, mut unused) = (Vec::new(), Vec::from_iter(HELP.iter().map(|it| it.0)));
    program.build();
    translate(program, &mut |keys| {
        match entry(keys) {
            Some((key, _)) => unused.retain(|&other| other != key),
            None => missing.push(keys[0].clone()),
        }
        ""
    });
    (missing, unused)
}

fn translate(command: Command, lookup: Lookup) -> Command {
    let (name, title) = (command.get_name().to_owned(), *Styles::default().get_usage());
    let about = lookup(std::slice::from_ref(&name));
    let template = format!(
        "{{before-help}}{{about-with-newline}}\n{title}사용법:{title:#} {{usage}}\n\n{{all-args}}"
    );
    // The examples themselves need no translating.
    let examples = command.get_before_help().map(ToString::to_string);
    let examples = examples.and_then(|text| Some(format!("예:\n{}", text.split_once('\n')?.1)));
    let long_about = about.contains('\n').then_some(about);
    let command = command
        .about(about.lines().next().unwrap_or_default())
        .long_about(long_about)
        .help_template(template)
        .subcommand_help_heading("명령")
        .mut_args(|arg| translate_arg(&name, arg, lookup))
        .mut_subcommands(|inner| translate(inner, lookup));
    examples.into_iter().fold(command, Command::before_help)
}

fn translate_arg(command: &str, arg: Arg, lookup: Lookup) -> Arg {
    let name = arg.get_long().map_or_else(|| arg.get_id().to_string(), |long| format!("--{long}"));
    let mut help = lookup(&[format!("{command} {name}"), name.clone()]).to_owned();
    if arg.get_action().takes_values() {
        if let [default] = arg.get_default_values() {
            let _ = write!(help, " [기본값: {}]", default.display());
        }
        let (explained, bare): (Vec<_>, Vec<_>) =
            arg.get_possible_values().into_iter().partition(|value| value.get_help().is_some());
        for value in explained.iter().map(|value| value.get_name()) {
            let keys = [format!("{command} {name} {value}"), format!("{name} {value}")];
            let _ = write!(help, "\n- {value}: {}", lookup(&keys));
        }
        if !bare.is_empty() {
            let names: Vec<_> = bare.iter().map(|value| value.get_name()).collect();
            let _ = write!(help, " [가능한 값: {}]", names.join(", "));
        }
    }
    let heading = match arg.get_help_heading() {
        Some(heading) => lookup(&[format!("{heading}:")]),
        None if arg.is_positional() => "인자",
        None => "옵션",
    };
    let takes_values = arg.get_action().takes_values();
    arg.help(help)
        .long_help(None)
        .help_heading(heading)
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

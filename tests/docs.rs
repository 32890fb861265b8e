//! The manual's examples print what the manual says.

#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::path::PathBuf;

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    ["README.md", "README.ko.md", "CHANGELOG.md"]
        .map(PathBuf::from)
        .into_iter()
        .chain(pages)
        .map(read)
        .collect()
}

/// Runs the `console` examples that `is_wanted` picks. A line of `...` stands for any lines.
fn check_examples(is_wanted: impl Fn(&str) -> bool) {
    let mut count = 0;
    for (path, text) in pages() {
        for block in text.split("```console\n$ ").skip(1) {
            let (command, expected) = block[..block.find("```").unwrap()].split_once('\n').unwrap();
            if !is_wanted(command) {
                continue;
            }
            let output = command.split(" | ").fold(String::new(), |input, stage| {
                common::run(stage.strip_prefix("outplay ").unwrap(), input).stdout
            });
            let output = format!("{}\n", output.trim_end());
            let is_shown = match expected.split_once("...\n") {
                Some((start, end)) => output.starts_with(start) && output.ends_with(end),
                None => output == expected,
            };
            assert!(is_shown, "{}: `{command}` now prints\n{output}", path.display());
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn examples_print_what_is_shown() {
    check_examples(|command| !command.contains(".py"));
}

#[test]
#[ignore = "needs Python"]
fn examples_in_python_print_what_is_shown() {
    check_examples(|command| command.contains(".py"));
}

#[test]
fn the_first_command_of_each_readme_works() {
    for (path, text) in &pages()[..2] {
        let line =
            text.lines().find_map(|line| line.strip_prefix("cargo run --release -- ")).unwrap();
        let answer = common::run(line.split('#').next().unwrap().trim(), "");
        assert!(
            answer.code == 0 && answer.stdout.starts_with('['),
            "{}: {answer:?}",
            path.display()
        );
    }
}

#[test]
fn every_list_of_words_is_printed() {
    let manual =
        ["docs/spreadsheets.md", "docs/reading.md"].map(|it| fs::read_to_string(it).unwrap());
    let source = fs::read_to_string("src/read/vocabulary.rs").unwrap();
    let lists = Vec::from_iter(source.split("pub const ").skip(1));
    assert!(!lists.is_empty());
    for list in lists {
        let words = list[..list.find("];").unwrap()].split('"').skip(1).step_by(2);
        let printed = format!(" `{}`", Vec::from_iter(words).join("`, `"));
        let is_printed =
            [" |", ";"].iter().any(|end| manual.concat().contains(&(printed.clone() + end)));
        assert!(is_printed, "the manual lacks{printed}");
    }
}

#[test]
fn links_lead_to_files() {
    for (path, text) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let exists =
                link.is_empty() || link.contains("://") || path.with_file_name(link).exists();
            assert!(exists, "{} links to {link}", path.display());
        }
    }
}

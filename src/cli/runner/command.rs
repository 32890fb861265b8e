//! From the words of `--run` to a [`Program`].

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::process::{CommandLine, find_in, find_tools};
use super::program::Program;
use crate::check::environment::EnvironmentFault;
use crate::cli::os;

/// The words of a command, or `None` if a quote is left open.
pub fn split(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_without_escapes(command) } else { shell_words::split(command).ok() }
}

/// Quotes of either kind hold a word together, and a backslash is part of a path.
fn split_without_escapes(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in command.chars() {
        match quote {
            None if c.is_whitespace() => words.extend(word.take()),
            None if matches!(c, '"' | '\'') => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            Some(opening) if c == opening => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// It will run in another folder, so the files that it names are made absolute.
pub fn program(
    words: &[String],
    solution: Option<&Path>,
    scratch: &Path,
) -> Result<Program, EnvironmentFault> {
    let missing = || EnvironmentFault::MissingCommand(words[0].clone());
    let solution = solution.map(path::absolute).transpose()?;
    let mut line = Vec::new();
    for (position, word) in words.iter().enumerate() {
        let path = Path::new(word);
        line.push(match &solution {
            Some(solution) if word.contains("{}") => filled(word, solution),
            _ if position == 0 => tool(word).ok_or_else(missing)?.into(),
            _ if path.exists() => path::absolute(path)?.into(),
            _ => word.into(),
        });
    }
    // A lone interpreter, as in `--run ruby`, is meant to be given the file.
    if matches!(words, [word] if !word.contains(['/', '\\', '{'])) {
        line.extend(solution.map(OsString::from));
    }
    let tool = line.remove(0);
    if !os::is_executable(Path::new(&tool)) {
        return Err(missing());
    }
    Ok(Program::of_command(
        line.into_iter().fold(CommandLine::new(tool), CommandLine::arg),
        scratch,
    ))
}

/// The program that a command's first word names.
fn tool(word: &str) -> Option<PathBuf> {
    let is_bare = Path::new(word).components().count() == 1;
    let installed = is_bare.then(|| find_tools(word).into_iter().next()).flatten();
    // Windows also looks for a bare name in the current folder.
    installed.or_else(|| (!is_bare || cfg!(windows)).then(|| find_in(Path::new(""), word))?)
}

fn filled(word: &str, path: &Path) -> OsString {
    let mut parts = word.split("{}");
    let mut filled = OsString::from(parts.next().unwrap_or_default());
    for part in parts {
        filled.extend([path.as_os_str(), part.as_ref()]);
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_backslashes_stay_and_quotes_hold_a_word_together() {
        let command = r#" C:\bin\ruby.exe  "D:\O'Neil 풀이\" '\\host\a b' -I"x y"z "" #1 .\{} "#;
        let words =
            [r"C:\bin\ruby.exe", r"D:\O'Neil 풀이\", r"\\host\a b", "-Ix yz", "", "#1", r".\{}"];
        assert_eq!(split_without_escapes(command).unwrap(), words);
        assert_eq!(split_without_escapes(r#"ruby "a b"#), None);
    }
}

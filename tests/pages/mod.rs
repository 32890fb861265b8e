//! `--html`, the completions and the manual page.
mod content;
mod files;
mod manual;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const ARCHERY: &str = "4, [1,2,0,1,0,0,0,0,0,0,0]\n";
const TOURNAMENT: &str =
    r#"{"wins_needed":2,"table":[[1,0,2],[2,1,0],[0,2,1]],"scripts":[[1,1,1],[2,2,2]]}"#;
const FIELD: &str = "Name,Castle 1,Castle 2,Castle 3\nann,2,2,2\nbo,0,3,3\ncy,1,1,4\n";

/// A folder in which to run the command.
struct Workspace(TempDir);

impl Workspace {
    fn with(files: &[(&str, &str)]) -> Self {
        let workspace = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(workspace.path(name), text).unwrap());
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are separated by spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_outplay"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("LC_ALL", "C");
        command.stdin(Stdio::null());
        command
    }

    fn run(&self, arguments: &str, code: i32) -> Output {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}: {output:?}");
        output
    }

    fn page(&self, arguments: &str, code: i32) -> String {
        self.run(&format!("{arguments} --html page.html"), code);
        self.read("page.html")
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

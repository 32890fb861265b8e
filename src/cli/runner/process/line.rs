//! A command line, with the environment and the limits that it runs under.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cli::os::{self, Quota};

#[derive(Clone)]
pub struct CommandLine {
    program: OsString,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    pub quota: Quota,
}

impl CommandLine {
    pub fn new(program: impl Into<OsString>) -> Self {
        let (arguments, environment, quota) = (Vec::new(), Vec::new(), Quota::default());
        Self { program: program.into(), arguments, environment, quota }
    }

    pub fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    /// Adds each word of `flags`.
    pub fn flags(self, flags: &str) -> Self {
        flags.split_whitespace().fold(self, Self::arg)
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    pub fn stack(mut self, bytes: u64) -> Self {
        self.quota.stack = Some(bytes);
        self
    }

    /// The command, set to keep its files in `folder`.
    pub(super) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(folder);
        command.envs(["TMPDIR", "TMP", "TEMP", "PWD"].map(|name| (name, folder)));
        command.envs([("PYTHONDONTWRITEBYTECODE", "1"), ("NO_COLOR", "1"), ("FORCE_COLOR", "0")]);
        command.envs(self.environment.iter().cloned());
        command
    }
}

/// Every program of this name on the `PATH`, in its order.
pub fn find_tools(name: &str) -> Vec<PathBuf> {
    let mut tools: Vec<PathBuf> = Vec::new();
    for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()) {
        let is_known = |path: &PathBuf| {
            tools.iter().any(|tool| same_file::is_same_file(tool, path).unwrap_or(false))
        };
        let new = find_in(&folder, name).filter(|path| !is_known(path));
        tools.extend(new);
    }
    tools
}

/// The program of this name in `folder`. On Windows the name may lack its ending.
pub fn find_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat", ""] } else { &[""] };
    let mut paths = endings.iter().map(|ending| folder.join(format!("{name}{ending}")));
    std::path::absolute(paths.find(|path| os::is_executable(path))?).ok()
}

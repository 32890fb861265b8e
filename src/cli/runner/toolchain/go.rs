//! Go. It builds with the user's own cache, since the standard library alone takes seconds.

use std::borrow::Cow;
use std::path::Path;

use super::build_dir::{BuildDir, EXECUTABLE, Launch, NotBuilt, harness};
use crate::check::source::pattern;
use crate::cli::runner::process::CommandLine;

const PACKAGE: &str = r"(?m)^[ \t]*package[ \t]+[^\s;]+";
const MAIN: &str = r"(?m)^func\s+main\s*\(";

pub fn build(dir: &BuildDir, tool: &Path) -> Result<Launch, NotBuilt> {
    let mut text = match dir.source.has(PACKAGE) {
        true => pattern(PACKAGE).replace_all(&dir.source.text, "package main"),
        false => Cow::from(format!("package main; {}", dir.source.text)),
    };
    // Nothing is downloaded, and nothing that the user has set for other projects applies.
    let settings = [
        ("GOTOOLCHAIN", "local"),
        ("GOPROXY", "off"),
        ("GOWORK", "off"),
        ("GOENV", "off"),
        ("CGO_ENABLED", "0"),
    ];
    let unset = ["GOFLAGS", "GOOS", "GOARCH", "GO111MODULE"].map(|name| (name, ""));
    let compiler = settings
        .into_iter()
        .chain(unset)
        .fold(CommandLine::new(tool), |line, (name, value)| line.env(name, value));
    let mut compiler = compiler.flags("build -o").arg(EXECUTABLE).arg(&dir.file);
    if dir.is_function() {
        let harness = harness!("harness.go");
        dir.write(harness)?;
        text = pattern(MAIN).replace_all(&text, "func outplayUnusedMain(").into_owned().into();
        compiler = compiler.arg(harness.0);
    }
    dir.write_source(&text)?;
    match dir.run(&compiler) {
        Err(why) if why.complaint().is_some_and(|message| message.contains("cache")) => {
            dir.run(&compiler.env("GOCACHE", dir.folder.join("cache")))?
        }
        other => other?,
    };
    // Go can neither fork nor load a package twice, but a new process is cheap.
    Ok(Launch { most_resets: 1, ..Launch::new(dir.executable(), &dir.file) })
}

//! Python.

use std::path::Path;

use super::site::{JUDGES_STACK, Launch, NotBuilt, Site, harness, interpreter_in};
use crate::cli::os::CAN_FORK;
use crate::cli::runner::process::CommandLine;

/// Each thread gets a stack of the main one's size, and that counts as memory.
const STACK_WITH_THREADS: u64 = 64 << 20;

pub fn build(site: &Site, tool: &Path) -> Result<Launch, NotBuilt> {
    let harness = harness!("harness.py");
    site.write(harness)?;
    let configured = |line: CommandLine| line.env("PYTHONUTF8", "1").env("PYTHONHASHSEED", "0");
    let printed = site.run(&configured(CommandLine::new(tool)).arg(harness.0).arg("check"))?;
    let has_threads = site.source.has(r"\b(threading|concurrent|numpy)\b");
    let stack = if has_threads { STACK_WITH_THREADS } else { JUDGES_STACK };
    let line = configured(interpreter_in(&printed)?).stack(stack);
    let line = line.arg("-S").arg(site.folder.join(harness.0));
    if site.is_function() {
        return Ok(Launch::new(line, &site.file));
    }
    let warm = CAN_FORK.then(|| line.clone().arg("warm"));
    Ok(Launch { warm, ..Launch::new(line.arg("program"), &site.file) })
}

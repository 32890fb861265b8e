//! Python.

use std::path::Path;

use super::build_dir::{BuildDir, JUDGES_STACK, Launch, NotBuilt, harness, interpreter_in};
use crate::cli::os::CAN_FORK;
use crate::cli::runner::process::CommandLine;

/// Each thread gets a stack of the main one's size, and that counts as memory.
const STACK_WITH_THREADS: u64 = 64 << 20;

pub fn build(dir: &BuildDir, tool: &Path) -> Result<Launch, NotBuilt> {
    let harness = harness!("harness.py");
    dir.write(harness)?;
    let configured = |line: CommandLine| line.env("PYTHONUTF8", "1").env("PYTHONHASHSEED", "0");
    let printed = dir.run(&configured(CommandLine::new(tool)).arg(harness.0).arg("check"))?;
    let has_threads = dir.source.has(r"\b(threading|concurrent|numpy)\b");
    let stack = if has_threads { STACK_WITH_THREADS } else { JUDGES_STACK };
    let line = configured(interpreter_in(&printed)?).stack(stack);
    let line = line.arg("-S").arg(dir.folder.join(harness.0));
    if dir.is_function() {
        return Ok(Launch::new(line, &dir.file));
    }
    let warm = CAN_FORK.then(|| line.clone().arg("warm"));
    Ok(Launch { warm, ..Launch::new(line.arg("program"), &dir.file) })
}

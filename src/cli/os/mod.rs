//! All that `check` asks of the operating system.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(target_os = "macos")]
mod libproc;
mod procfs;

use std::time::Duration;

pub use system::{
    Tree, adopt_orphans, ending_signals, is_executable, kill_orphans, real_path, signal_name,
    unlock,
};

/// Whether a harness can serve each case from a copy of itself.
pub const CAN_FORK: bool = cfg!(unix);

/// The C compilers' flag for it, where the system allows it.
pub const STATIC_LINKING: Option<&str> =
    if cfg!(any(target_os = "linux", windows)) { Some("-static") } else { None };

/// Their flag for a stack of 512 MiB, where a [`Quota`] cannot give one.
pub const LARGE_STACK: &str = match () {
    () if cfg!(windows) => "-Wl,--stack,0x20000000",
    () if cfg!(target_vendor = "apple") => "-Wl,-stack_size,0x20000000",
    () => "",
};

/// The most that a process may use, in bytes. `None` leaves the system's own limit.
#[derive(Clone, Copy, Default)]
pub struct Quota {
    /// The system refuses it more, but for macOS and Wine, which accept the limit and ignore it.
    pub data: Option<u64>,
    /// It is killed when it is seen to hold more.
    pub resident: Option<u64>,
    /// On Windows only the program itself can say.
    pub stack: Option<u64>,
}

/// What a process has been seen to use.
#[derive(Default)]
pub struct Footprint {
    pub peak_bytes: Option<u64>,
    /// How long its busiest thread was ready to run, and had no core.
    pub waited: Duration,
}

impl Footprint {
    pub fn sample_memory(&mut self, tree: &Tree) {
        self.peak_bytes = self.peak_bytes.max(tree.peak_bytes());
    }

    pub fn sample_waiting(&mut self, tree: &Tree) {
        self.waited = self.waited.max(procfs::time_waited(tree.root.id()).unwrap_or_default());
    }
}

//! What Linux tells of a running process. Other systems have no such files, and get `None`.

use std::fs;
use std::time::Duration;

#[cfg(all(unix, not(target_os = "macos")))]
pub fn peak_bytes(process: u32) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
}

/// How long the busiest thread has been ready to run, with no core to run on.
pub fn time_waited(process: u32) -> Option<Duration> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?.filter_map(|thread| {
        let times = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        let mut nanoseconds = times.split(' ').map(str::parse::<u64>);
        Some((nanoseconds.next()?.ok()?, nanoseconds.next()?.ok()?))
    });
    threads.max().map(|(_running, waiting)| Duration::from_nanos(waiting))
}

//! Measuring, for every benchmark.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The fastest of as many runs of `work` as fit in about `budget`, and its result.
pub fn fastest<T>(budget: Duration, mut work: impl FnMut() -> T) -> (Duration, T) {
    let (begun, mut least) = (Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let result = black_box(work());
        least = least.min(start.elapsed());
        if begun.elapsed() >= budget {
            return (least, result);
        }
    }
}

/// The most memory that a running process has held, in MiB. Only Linux tells.
pub fn peak_mebibytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 1024.0)
}

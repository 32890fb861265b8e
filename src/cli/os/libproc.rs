//! What macOS tells of running processes.
#![allow(unsafe_code, reason = "system calls that the standard library does not wrap")]

use libc::{c_int, pid_t};

/// The most memory that any living process of `group` has held, what is compressed included.
pub fn peak_bytes(group: u32) -> Option<u64> {
    let mut members: [pid_t; 64] = [0; 64];
    let (place, size) = (members.as_mut_ptr().cast(), size_of_val(&members) as c_int);
    // SAFETY: `place` has room for `size` bytes.
    unsafe { libc::proc_listpgrppids(group as pid_t, place, size) };
    members.into_iter().filter(|&member| member > 0).filter_map(peak_of).max()
}

fn peak_of(process: pid_t) -> Option<u64> {
    // SAFETY: zeros are a valid record. It is of the version asked for, and outlives the call.
    unsafe {
        let mut usage: libc::rusage_info_v4 = std::mem::zeroed();
        let status = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V4, (&raw mut usage).cast());
        (status == 0).then_some(usage.ri_lifetime_max_phys_footprint)
    }
}

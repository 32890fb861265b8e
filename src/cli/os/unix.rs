//! Process groups and resource limits; on Linux also the processes that leave their group.
#![allow(unsafe_code, reason = "system calls that the standard library does not wrap")]

use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::{fs, io, ptr};

use libc::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, pid_t};

#[cfg(target_os = "macos")]
use super::libproc::peak_bytes;
#[cfg(not(target_os = "macos"))]
use super::procfs::peak_bytes;
use super::{Footprint, Quota};

const LARGEST_FILE: u64 = 256 << 20;

/// The children that are no orphans: those running for us, and those that we were started with.
static KNOWN: Mutex<BTreeSet<pid_t>> = Mutex::new(BTreeSet::new());
/// Held for reading while a child exists that is not yet in [`KNOWN`].
static SPAWNING: RwLock<()> = RwLock::new(());

fn known() -> MutexGuard<'static, BTreeSet<pid_t>> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The signals that ask this process to end. Under `nohup` a hangup does not.
pub fn ending_signals() -> Vec<i32> {
    // SAFETY: zeros are a valid `sigaction`, and with a null new action the call only reads.
    let hangs_up = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, ptr::null(), &mut action);
        action.sa_sigaction != libc::SIG_IGN
    };
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangs_up.then_some(SIGHUP)).collect()
}

/// A process and the rest of its group.
pub struct Tree {
    pub root: Child,
}

impl Tree {
    /// Starts `command` in a session of its own.
    pub fn spawn(command: &mut Command, quota: Quota) -> io::Result<Self> {
        let confine = move || {
            // Runtimes reserve far more addresses than they use, so the limit is on writable data.
            let limits = [
                (libc::RLIMIT_DATA, quota.data),
                (libc::RLIMIT_FSIZE, Some(LARGEST_FILE)),
                (libc::RLIMIT_CORE, Some(0)),
            ];
            // SAFETY: plain system calls on values that outlive them. One fails only where a stricter
            // limit already holds.
            unsafe {
                libc::setsid();
                for (resource, bytes) in limits {
                    if let Some(bytes) = bytes.map(|bytes| bytes as libc::rlim_t) {
                        libc::setrlimit(
                            resource,
                            &libc::rlimit { rlim_cur: bytes, rlim_max: bytes },
                        );
                    }
                }
                let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                if let (Some(bytes), 0) =
                    (quota.stack, libc::getrlimit(libc::RLIMIT_STACK, &mut stack))
                {
                    stack.rlim_cur = stack.rlim_max.min(bytes as libc::rlim_t);
                    libc::setrlimit(libc::RLIMIT_STACK, &stack);
                }
                // For when this process is killed outright and cannot clean up.
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, SIGKILL);
            }
            Ok(())
        };
        // SAFETY: `confine` neither allocates nor locks, so it may run between fork and exec.
        unsafe { command.pre_exec(confine) };
        let _spawning = SPAWNING.read();
        let root = command.spawn()?;
        known().insert(root.id() as pid_t);
        Ok(Self { root })
    }

    /// How the root has ended, if it has. Not to be asked again after that.
    pub fn try_wait(&mut self, footprint: &mut Footprint) -> io::Result<Option<ExitStatus>> {
        let mut status = 0;
        // SAFETY: zeros are a valid `rusage`, and each pointer is to a local that outlives its call.
        let (reaped, its, ours, page) = unsafe {
            let [mut its, mut ours]: [libc::rusage; 2] = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &mut ours);
            let page = libc::sysconf(libc::_SC_PAGESIZE);
            (
                libc::wait4(self.root.id() as pid_t, &mut status, libc::WNOHANG, &mut its),
                its,
                ours,
                page,
            )
        };
        match reaped {
            0 => return Ok(None),
            ..0 => return Err(io::Error::last_os_error()),
            _ => {}
        }
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1 << 10 };
        let mut peak = its.ru_maxrss as u64 * unit;
        // Linux counts the copy of this process that the child began as. That hides a smaller peak,
        // which is then taken from the samples, or from the pages touched if it ended before any.
        if cfg!(target_os = "linux") && its.ru_maxrss <= ours.ru_maxrss {
            peak = peak.min(footprint.peak_bytes.unwrap_or(its.ru_minflt as u64 * page as u64));
        }
        footprint.peak_bytes = footprint.peak_bytes.max(Some(peak));
        Ok(Some(ExitStatus::from_raw(status)))
    }

    /// The most memory that it has been seen to hold.
    pub fn peak_bytes(&self) -> Option<u64> {
        peak_bytes(self.root.id())
    }

    /// Kills them all, and waits until they are gone.
    pub fn kill(&mut self) {
        let group = self.root.id() as pid_t;
        // SAFETY: takes no pointer. The group is the one that `spawn` made.
        unsafe { libc::killpg(group, SIGKILL) };
        // SAFETY: the status pointer may be null.
        while unsafe { libc::waitpid(-group, ptr::null_mut(), 0) } > 0 {}
        known().remove(&group);
    }
}

/// Makes a descendant whose parent dies a child of this process, where [`kill_orphans`] finds it.
pub fn adopt_orphans() {
    known().extend(children());
    #[cfg(target_os = "linux")]
    // SAFETY: takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
    };
}

/// Kills the descendants that left their group and outlived their parent.
pub fn kill_orphans() {
    let _no_spawning = SPAWNING.write();
    let known = known();
    loop {
        let orphans: Vec<_> = children().filter(|child| !known.contains(child)).collect();
        if orphans.is_empty() {
            return;
        }
        for orphan in orphans {
            // SAFETY: the status pointer may be null. An unreaped child's id is not reused.
            unsafe {
                libc::killpg(orphan, SIGKILL);
                libc::kill(orphan, SIGKILL);
                libc::waitpid(orphan, ptr::null_mut(), 0);
            }
        }
    }
}

/// The children of this process, where `/proc` tells.
fn children() -> impl Iterator<Item = pid_t> {
    let me = std::process::id().to_string();
    fs::read_dir("/proc").into_iter().flatten().filter_map(move |entry| {
        let id: pid_t = entry.ok()?.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The line reads `id (name) state parent ...`, and the name may hold anything.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        (str::from_utf8(after_name).ok()?.split_whitespace().nth(1)? == me).then_some(id)
    })
}

/// Lets `folder` be removed, even if a program has taken the rights away from a part of it.
pub fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // This does not follow links, so nothing outside is touched.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock(&entry.path());
        }
    }
}

/// The signal that ended a process, if one did.
pub fn signal_name(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(signal_hook::low_level::signal_name(signal).map_or(signal.to_string(), String::from))
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

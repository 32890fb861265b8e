//! Job objects, which hold a process, all that it starts, and their memory.
#![allow(unsafe_code, reason = "system calls that the standard library does not wrap")]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
use windows_sys::Win32::Foundation::{self, HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::{Footprint, Quota};

// `ResumeThread` needs a handle that the standard library closes.
windows_link::link!("ntdll.dll" "system" fn NtResumeProcess(process: HANDLE) -> NTSTATUS);

/// The longest wait for killed processes to let go of their files.
const DYING_TIME: Duration = Duration::from_secs(5);

pub fn ending_signals() -> Vec<i32> {
    vec![SIGINT, SIGTERM, SIGBREAK]
}

/// A process and all that it starts. They die with this process, however that ends.
pub struct Tree {
    pub root: Child,
    job: Job,
}

impl Tree {
    pub fn spawn(command: &mut Command, quota: Quota) -> io::Result<Self> {
        let job = Job::new(quota.data)?;
        // Suspended, it can start nothing outside the job. In a group of its own, it gets no Ctrl-C.
        let mut root =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = job.admit(&root).and_then(|()| resume(&root)) {
            let _ = root.kill().and_then(|()| root.wait());
            return Err(error);
        }
        Ok(Self { root, job })
    }

    /// How the root has ended, if it has.
    pub fn try_wait(&mut self, footprint: &mut Footprint) -> io::Result<Option<ExitStatus>> {
        let status = self.root.try_wait()?;
        if status.is_some() {
            footprint.sample_memory(self);
        }
        Ok(status)
    }

    /// The most memory that any one of them has held.
    pub fn peak_bytes(&self) -> Option<u64> {
        // The root may be a mere launcher, as a virtual environment's Python is. Of the others only
        // the committed size is kept, which is seldom less than the resident one.
        let has_children = self.job.accounts().is_ok_and(|it| it.TotalProcesses > 1);
        let limits = has_children.then(|| self.job.limits().ok()).flatten();
        let peak = peak_resident_bytes(&self.root).max(limits.map(|it| it.PeakProcessMemoryUsed));
        peak.filter(|&bytes| bytes > 0).map(|bytes| bytes as u64)
    }

    /// Kills them all, and waits until they are gone.
    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.handle(), 1) };
        let _ = self.root.kill().and_then(|()| self.root.wait());
        let start = Instant::now();
        while self.job.accounts().is_ok_and(|it| it.ActiveProcesses > 0)
            && start.elapsed() < DYING_TIME
        {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

struct Job(OwnedHandle);

impl Job {
    /// Its processes may commit `memory` bytes between them.
    fn new(memory: Option<u64>) -> io::Result<Self> {
        // SAFETY: both pointers may be null, and the result is null or a handle that nothing else owns.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // A crash must not wait for someone to close a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = memory.and_then(|bytes| bytes.try_into().ok()) {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` is of the type and size that the class names.
        checked(unsafe {
            SetInformationJobObject(job.handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    fn handle(&self) -> HANDLE {
        self.0.as_raw_handle()
    }

    fn admit(&self, process: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(self.handle(), process.as_raw_handle()) })
    }

    fn accounts(&self) -> io::Result<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        // SAFETY: the type is that of the class.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    fn limits(&self) -> io::Result<JOBOBJECT_EXTENDED_LIMIT_INFORMATION> {
        // SAFETY: the type is that of the class.
        unsafe { self.query(JobObjectExtendedLimitInformation) }
    }

    /// # Safety
    ///
    /// `T` must be the type that `class` names.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> io::Result<T> {
        let mut answer = T::default();
        let (place, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, `place` has room for `size` bytes, and the last may be null.
        checked(unsafe {
            QueryInformationJobObject(self.handle(), class, place, size, ptr::null_mut())
        })?;
        Ok(answer)
    }
}

fn resume(process: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("NtResumeProcess: {status:#x}"))),
    }
}

fn peak_resident_bytes(process: &Child) -> Option<usize> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` has room for `size` bytes.
    checked(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) })
        .ok()?;
    Some(counters.PeakWorkingSetSize)
}

fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Nothing leaves a job, so there are no orphans.
pub fn adopt_orphans() {}

pub fn kill_orphans() {}

/// A read-only file does not hinder the removal of its folder.
pub fn unlock(_: &Path) {}

/// The exception that ended a process, if one did, by the name that it has on the judge.
pub fn signal_name(status: ExitStatus) -> Option<String> {
    let name = match status.code()? {
        Foundation::STATUS_ACCESS_VIOLATION => "SIGSEGV",
        Foundation::STATUS_INTEGER_DIVIDE_BY_ZERO => "SIGFPE",
        Foundation::STATUS_ILLEGAL_INSTRUCTION => "SIGILL",
        // What `abort` raises, whatever its name says.
        Foundation::STATUS_STACK_BUFFER_OVERRUN => "SIGABRT",
        Foundation::STATUS_STACK_OVERFLOW => crate::check::crash::STACK_OVERFLOW,
        _ => return None,
    };
    Some(name.into())
}

pub fn is_executable(path: &Path) -> bool {
    path.is_file()
}

/// Not the canonical path, whose `\\?\` compilers reject.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

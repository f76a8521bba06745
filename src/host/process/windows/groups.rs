//! Ending a program together with everything that it started: each run is a job of its own.

use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use parking_lot::Mutex;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{NTSTATUS, RtlNtStatusToDosError};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, DETACHED_PROCESS,
};

use super::Meter;
use crate::host::process::guard::{FOLDER, Guard};
use crate::host::process::{Ended, PeakMemory};

/// How long a killed process may take to go, and to let go of its files.
const PATIENCE: Duration = Duration::from_secs(5);

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The documented call needs the first thread's handle, which `Child` does not give.
    fn NtResumeProcess(process: RawHandle) -> NTSTATUS;
}

pub struct ProcessGroups(Mutex<Guard>);

/// A program, and all that it starts.
pub struct Group {
    pub leader: Child,
    job: Arc<Job>,
}

impl ProcessGroups {
    pub fn new() -> Self {
        let guard = Guard::start(|command| command.creation_flags(DETACHED_PROCESS));
        // From here on our children die with us, even one that is not yet in its own job.
        if let Ok(job) = new_job()
            && job.assign_current_process().is_ok()
        {
            std::mem::forget(job);
        }
        // Children inherit this: one that crashes or lacks a DLL ends, where it would open a dialog.
        // SAFETY: it only sets flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Self(Mutex::new(guard))
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Group> {
        let job = Arc::new(new_job()?);
        // Python would write to a pipe in the old encoding of the locale.
        command.env("PYTHONIOENCODING", "utf-8");
        // The program must start nothing before it is in the job, and Ctrl-C is for us alone.
        let flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
        let mut leader = command.creation_flags(flags).spawn()?;
        let added = job.assign_process(leader.as_raw_handle() as isize);
        if let Err(error) = added
            .map_err(io::Error::from)
            .and_then(|()| resume(&leader))
        {
            let _ = leader.kill();
            return Err(error);
        }
        Ok(Group { leader, job })
    }

    pub fn remove_if_killed(&self, folder: &Path) {
        self.0.lock().tell_of_folder(folder);
    }

    /// Kills whatever is left of a run.
    pub fn end(&self, group: &mut Group) -> io::Result<Ended> {
        let Group { leader, job } = group;
        // SAFETY: the handle is open.
        if unsafe { TerminateJobObject(job.handle() as RawHandle, 1) } == 0 {
            return Err(io::Error::last_os_error());
        }
        let status = leader.wait()?;
        wait_until(|| {
            job.query_process_id_list()
                .is_ok_and(|members| members.is_empty())
        });
        // The memory of a launcher says nothing of the program that it started.
        let account = job.query_basic_and_io_accounting_info();
        let was_alone = account.is_ok_and(|account| account.total_processes == 1);
        let memory = peak_memory(leader).filter(|_| was_alone);
        Ok(Ended { status, memory })
    }
}

impl Group {
    pub fn has_exited(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }

    pub fn meter(&self) -> Meter {
        Meter::of(Arc::clone(&self.job))
    }
}

/// A set of processes, which whatever they start joins. They are killed when it is dropped, or when
/// we die.
fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(
        ExtendedLimitInfo::new().limit_kill_on_job_close(),
    )?)
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open, and neither call touches our memory.
    match unsafe { RtlNtStatusToDosError(NtResumeProcess(child.as_raw_handle())) } {
        0 => Ok(()),
        error => Err(io::Error::from_raw_os_error(error.cast_signed())),
    }
}

fn peak_memory(child: &Child) -> Option<PeakMemory> {
    let counters = win32job::utils::get_process_memory_info(child.as_raw_handle() as isize).ok()?;
    let bytes = counters.peak_working_set_size as u64;
    (bytes > 0).then_some(PeakMemory {
        bytes,
        is_exact: true,
    })
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(2));
    }
}

/// The guard's work. On Windows the jobs end the runs, so the guard only removes the folders.
pub fn guard() {
    let lines: Vec<String> = io::stdin().lines().map_while(Result::ok).collect();
    for folder in lines.iter().filter_map(|line| line.strip_prefix(FOLDER)) {
        wait_until(|| fs::remove_dir_all(folder).is_ok() || !Path::new(folder).exists());
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::Stdio;

    use super::*;

    #[test]
    fn a_program_that_runs_has_a_peak_of_memory() {
        let mut prompt = Command::new("cmd");
        prompt.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = prompt.spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let bytes = peak_memory(&child).unwrap().bytes;
        child.wait().unwrap();
        assert!((1 << 18..1 << 28).contains(&bytes), "{bytes}");
    }
}

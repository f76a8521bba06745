//! What a program and all that it started are doing, as Windows shows it.

use std::sync::Arc;
use std::time::Duration;

use win32job::Job;
use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION as Process, SYSTEM_THREAD_INFORMATION as Thread,
};

/// The states of a thread that is not asleep: ready, running, about to run, waiting for its stack,
/// and ready with no processor chosen.
const BUSY_STATES: [u32; 5] = [1, 2, 3, 6, 7];

pub struct Meter {
    job: Arc<Job>,
    /// The time of the threads at the last look. Wine keeps no account for a job, but shows these.
    seen: Duration,
    /// The job's own account at the last look.
    accounted: Duration,
}

impl Meter {
    pub(super) fn of(job: Arc<Job>) -> Self {
        Self {
            job,
            seen: Duration::ZERO,
            accounted: Duration::ZERO,
        }
    }

    /// `None` where the system does not tell.
    pub fn processor_time(&self) -> Option<Duration> {
        Some(self.account().max(self.seen))
    }

    fn account(&self) -> Duration {
        let account = self.job.query_basic_and_io_accounting_info();
        account.map_or(Duration::ZERO, |account| {
            account.total_user_time + account.total_kernel_time
        })
    }

    /// Whether no thread computes or waits for a processor, nor has since the last look.
    pub fn is_asleep(&mut self) -> bool {
        // This is far cheaper than the list of all threads.
        let account = self.account();
        if std::mem::replace(&mut self.accounted, account) != account {
            return false;
        }
        let members = self.job.query_process_id_list();
        let Some(threads) = members.ok().and_then(|pids| threads_of(&pids)) else {
            return false;
        };
        // Its time in the kernel, and outside it.
        let time = |thread: &Thread| duration(thread.Reserved1[0] + thread.Reserved1[1]);
        let before = std::mem::replace(&mut self.seen, threads.iter().map(time).sum());
        let is_busy = |thread: &Thread| BUSY_STATES.contains(&thread.ThreadState);
        self.seen == before && !threads.iter().any(is_busy)
    }
}

fn duration(tenths_of_microseconds: i64) -> Duration {
    Duration::from_micros(tenths_of_microseconds.unsigned_abs() / 10)
}

fn threads_of(pids: &[usize]) -> Option<Vec<Thread>> {
    let list = process_list()?;
    let (mut rest, mut threads) = (list.as_slice(), Vec::new());
    loop {
        // SAFETY: the structure is all numbers and raw pointers.
        let process: Process = unsafe { read(rest) }?;
        if pids.contains(&process.UniqueProcessId.addr()) {
            let entries = rest[size_of::<Process>()..].chunks(size_of::<Thread>());
            for entry in entries.take(process.NumberOfThreads as usize) {
                // SAFETY: this structure is also all numbers and raw pointers.
                threads.push(unsafe { read(entry) }?);
            }
        }
        match process.NextEntryOffset {
            0 => return Some(threads),
            offset => rest = rest.get(offset as usize..)?,
        }
    }
}

/// Every process of the system, each followed by its threads.
fn process_list() -> Option<Vec<u8>> {
    let mut size: u32 = 1 << 19;
    loop {
        let mut list = vec![0; size as usize];
        let place = list.as_mut_ptr().cast();
        // SAFETY: the call writes no more than the size given.
        match unsafe { NtQuerySystemInformation(SystemProcessInformation, place, size, &mut 0) } {
            STATUS_INFO_LENGTH_MISMATCH => size = size.checked_mul(2)?,
            0 => return Some(list),
            _ => return None,
        }
    }
}

/// # Safety
///
/// Any bytes must make a valid `T`.
unsafe fn read<T>(bytes: &[u8]) -> Option<T> {
    let bytes = bytes.get(..size_of::<T>())?;
    // SAFETY: there are enough bytes, and the caller vouches for the rest.
    Some(unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}

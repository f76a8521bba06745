//! A job object: a set of processes, which whatever they start joins and cannot leave.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::ptr::{from_mut, from_ref, null, null_mut};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::core::BOOL;

/// Its processes are killed when it is dropped, or when we die.
pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the numbers.
#[repr(C)]
struct MemberList {
    assigned: u32,
    listed: u32,
    pids: [usize; 256],
}

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is ours alone.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // A crash would otherwise wait for someone to close a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the structure is that of the class, and has the size given.
        check(unsafe {
            SetInformationJobObject(
                job.0.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                from_ref(&limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(job)
    }

    pub fn add(&self, process: RawHandle) -> io::Result<()> {
        // SAFETY: the call touches no memory of ours, and refuses a handle that is no process.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    /// Begins to kill all its processes.
    pub fn kill(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })
    }

    /// Of all its processes, ended ones too.
    pub fn account(&self) -> io::Result<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        // SAFETY: that structure is all numbers.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// The numbers of its living processes.
    pub fn members(&self) -> io::Result<Vec<usize>> {
        // SAFETY: that structure is all numbers.
        let list: MemberList = unsafe { self.query(JobObjectBasicProcessIdList) }?;
        Ok(list.pids.into_iter().take(list.listed as usize).collect())
    }

    /// # Safety
    ///
    /// Any bytes must make a valid `T`.
    unsafe fn query<T>(&self, class: i32) -> io::Result<T> {
        // SAFETY: the call writes no more than the size given, and the caller vouches for the rest.
        unsafe {
            let mut answer: T = std::mem::zeroed();
            let (place, size) = (from_mut(&mut answer).cast(), size_of::<T>() as u32);
            let job = self.0.as_raw_handle();
            check(QueryInformationJobObject(
                job,
                class,
                place,
                size,
                null_mut(),
            ))?;
            Ok(answer)
        }
    }
}

fn check(succeeded: BOOL) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

//! The memory that children may use, and have used.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};

use rustix::process::{Resource, getrlimit, setrlimit};

use crate::host::process::{Ended, PeakMemory};

const BYTES_PER_UNIT: u64 = if cfg!(target_vendor = "apple") {
    1
} else {
    1024
};

/// Lets later children have this much stack, or as much as the system allows.
pub fn allow_stack(bytes: u64) {
    let mut limit = getrlimit(Resource::Stack);
    if limit.current.is_some_and(|current| current < bytes) {
        limit.current = Some(bytes.min(limit.maximum.unwrap_or(bytes)));
        // Should this fail, children have the stack that they would have in the user's shell.
        let _ = setrlimit(Resource::Stack, limit);
    }
}

/// Waits for a child, in place of `Child::wait`, which does not tell its memory.
pub fn collect(child: &mut Child) -> io::Result<Ended> {
    drop(child.stdin.take());
    let mut status = 0;
    // SAFETY: zeroes are a valid `rusage`, and the calls write only to what they are lent.
    let (theirs, ours) = unsafe {
        let [mut theirs, mut ours]: [libc::rusage; 2] = std::mem::zeroed();
        while libc::wait4(child.id().cast_signed(), &mut status, 0, &mut theirs) < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        libc::getrusage(libc::RUSAGE_SELF, &mut ours);
        (theirs.ru_maxrss, ours.ru_maxrss)
    };
    Ok(Ended {
        status: ExitStatus::from_raw(status),
        memory: u64::try_from(theirs).ok().map(|units| PeakMemory {
            bytes: units * BYTES_PER_UNIT,
            is_exact: theirs > ours,
        }),
    })
}

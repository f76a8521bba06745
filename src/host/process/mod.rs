//! Other people's programs as our children, so that none can hang us or outlive us.

mod capture;
mod guard;
mod stopwatch;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, ExitStatus};

pub use capture::Capture;
pub use guard::GUARD_ARGUMENTS;
pub use stopwatch::Stopwatch;
#[cfg(windows)]
pub use system::short_path;
pub use system::{Group, ProcessGroups, allow_stack, crash, guard};

pub struct Ended {
    pub status: ExitStatus,
    /// `None` where the system does not tell.
    pub memory: Option<PeakMemory>,
}

/// The most that a program held in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeakMemory {
    pub bytes: u64,
    /// If false, `bytes` is only an upper bound: Linux starts a child's count at its parent's.
    pub is_exact: bool,
}

/// A program as the user named it. On Windows `main` is first of all `main.exe` in the current
/// folder, as it is at the command prompt.
pub fn command(program: &OsStr) -> Command {
    let mut here = Path::new(".").join(program);
    if here.extension().is_none() {
        here.set_extension("exe");
    }
    if cfg!(windows) && here.is_file() {
        Command::new(here)
    } else {
        Command::new(program)
    }
}

/// Such as `exit status 3`, or `signal 11 (SIGSEGV)`.
pub fn ending(status: ExitStatus) -> String {
    crash(status).unwrap_or_else(|| format!("exit status {}", status.code().unwrap_or_default()))
}

/// The GNU allocator reserves 64 MiB of addresses for each thread. Under `ulimit -v` that
/// leaves none for the work, so there the threads share one heap.
pub fn spare_address_space() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if rustix::process::getrlimit(rustix::process::Resource::As)
        .current
        .is_some()
    {
        // SAFETY: this only sets a number, and no other thread has started.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

//! Other people's programs as our children, so that none can hang us or outlive us.

mod activity;
mod capture;
mod clock;
#[cfg_attr(not(unix), path = "lone_child.rs")]
mod process_groups;
#[cfg(unix)]
mod resources;

use std::process::ExitStatus;

pub use capture::Capture;
pub use clock::Clock;
pub use process_groups::{ProcessGroups, guard, has_exited};
#[cfg(unix)]
pub use resources::allow_stack;

/// Started with these, the program is the [`guard`] of a `stress` or an `auto`.
pub const GUARD_ARGUMENTS: [&str; 2] = ["stress", "--guard"];

pub struct Ended {
    pub status: ExitStatus,
    /// `None` where the system does not tell.
    pub memory: Option<PeakMemory>,
}

/// The most that a program held in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeakMemory {
    pub bytes: u64,
    /// If not, it held at most that. Linux starts a child's count at its parent's.
    pub is_exact: bool,
}

/// Such as `exit status 3`.
pub fn ending(status: ExitStatus) -> String {
    status.to_string().replacen(':', "", 1)
}

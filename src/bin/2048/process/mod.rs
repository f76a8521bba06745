//! Other people's programs as our children, so that none can hang us or outlive us.

mod capture;
mod clock;
#[cfg_attr(not(unix), path = "lone_child.rs")]
mod process_groups;

use std::process::ExitStatus;

pub use capture::Capture;
pub use clock::Clock;
pub use process_groups::{ProcessGroups, guard, has_exited};

/// Started with these, the program is the [`guard`] of a `stress` or an `auto`.
pub const GUARD_ARGUMENTS: [&str; 2] = ["stress", "--guard"];

/// Such as `exit status 3`.
pub fn ending(status: ExitStatus) -> String {
    status.to_string().replacen(':', "", 1)
}

mod groups;
#[cfg_attr(not(target_os = "linux"), path = "no_proc.rs")]
mod proc;
mod resources;

use std::process::ExitStatus;

pub use groups::{Group, ProcessGroups, guard};
pub use proc::Meter;
pub use resources::allow_stack;

/// What ended a program that did not end by itself.
pub fn crash(status: ExitStatus) -> Option<String> {
    let is_signal = status.code().is_none();
    is_signal.then(|| status.to_string().replacen(':', "", 1))
}

pub fn text_of(output: &[u8]) -> String {
    String::from_utf8_lossy(output).into_owned()
}

//! Signals as each system has them.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::*;

pub type Signal = std::ffi::c_int;

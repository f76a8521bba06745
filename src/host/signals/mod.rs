//! Signals as each system has them.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use parking_lot::{RwLock, RwLockReadGuard};
pub use system::*;

pub type Signal = std::ffi::c_int;

static RUNNING: RwLock<()> = RwLock::new(());

/// While this is held, [`obey`] waits before it stops the program.
pub fn put_off_stops() -> RwLockReadGuard<'static, ()> {
    RUNNING.read()
}

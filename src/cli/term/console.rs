//! The Windows console.

use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{
    ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode, SetConsoleMode,
};

/// Has standard output obey escape codes. That fails for a console older than Windows 10, and
/// for a terminal that is really a pipe, as Git Bash's may be.
pub fn obeys_escape_codes() -> bool {
    const WANTED: u32 = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    let (console, mut mode) = (io::stdout().as_raw_handle(), 0);
    // SAFETY: only `mode` is written to, and a handle that is no console is refused.
    unsafe {
        GetConsoleMode(console, &mut mode) != 0 && SetConsoleMode(console, mode | WANTED) != 0
    }
}

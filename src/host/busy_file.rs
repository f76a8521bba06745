//! Changing a file on Windows, where a program that has it open can prevent that.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crate::text::printable;

/// Virus scanners and search indexers hold a new file for a moment.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(20);

const ERROR_ACCESS_DENIED: i32 = 5;
const ERROR_SHARING_VIOLATION: i32 = 32;

pub fn is_in_use(error: &io::Error) -> bool {
    error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
}

/// A rename over an open file is refused with either error.
fn may_be_in_use(error: &io::Error) -> bool {
    is_in_use(error) || error.raw_os_error() == Some(ERROR_ACCESS_DENIED)
}

/// Tries again for a while, as long as a file is in use.
pub fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if may_be_in_use(&error) && started.elapsed() < PATIENCE => {
                thread::sleep(PAUSE);
            }
            done => return done,
        }
    }
}

/// Writes at `path`. If that stays busy, the new file is put beside it until a later one gets through.
pub fn write(path: &Path, mut write_at: impl FnMut(&Path) -> io::Result<()>) -> io::Result<()> {
    let beside = path.with_added_extension("tilt2048-new");
    match patiently(|| write_at(path)) {
        Err(error) if may_be_in_use(&error) => write_at(&beside)?,
        done => return done.map(|()| drop(fs::remove_file(beside))),
    }
    let name = printable(beside.file_name().unwrap_or_default().display());
    let message = format!("another program has it open; the new file is beside it, as {name}");
    Err(io::Error::new(io::ErrorKind::ResourceBusy, message))
}

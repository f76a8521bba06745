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

/// Tries again for a while, as long as a file is in use.
pub fn patiently(attempt: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_in_use(&error) && started.elapsed() < PATIENCE => {
                thread::sleep(PAUSE);
            }
            done => return done,
        }
    }
}

/// Writes the new file beside `path`, and then moves it there. If `path` stays busy, the new file
/// stays beside it until a later one gets through.
pub fn write(path: &Path, write_at: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let new = path.with_added_extension("tilt2048-new");
    write_at(&new)?;
    match patiently(|| replace(&new, path)) {
        Err(error) if is_in_use(&error) => {
            let name = printable(new.file_name().unwrap_or_default().display());
            let message =
                format!("another program has it open; the new file is beside it, as {name}");
            Err(io::Error::new(io::ErrorKind::ResourceBusy, message))
        }
        done => done,
    }
}

/// Some disks refuse to replace an open file even if its reader allows it, but let it be renamed.
fn replace(new: &Path, path: &Path) -> io::Result<()> {
    match fs::rename(new, path) {
        Err(error) if error.raw_os_error() == Some(ERROR_ACCESS_DENIED) => {}
        done => return done,
    }
    let old = path.with_added_extension(format!("tilt2048-old-{}", std::process::id()));
    fs::rename(path, &old)?;
    if let Err(error) = fs::rename(new, path) {
        return fs::rename(&old, path).and(Err(error));
    }
    // It goes when its last reader closes it.
    let _ = fs::remove_file(old);
    Ok(())
}

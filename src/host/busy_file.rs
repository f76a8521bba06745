//! Changing a file on Windows, where a program that has it open can prevent that.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use tempfile::NamedTempFile;
use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION};

use crate::text::printable;

/// Virus scanners and search indexers hold a new file for a moment.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(20);

pub fn is_in_use(error: &io::Error) -> bool {
    error.raw_os_error() == Some(ERROR_SHARING_VIOLATION.cast_signed())
}

/// Tries again for a while, as long as a file is in use.
pub fn patiently(attempt: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_in_use(&error) && started.elapsed() < PATIENCE => thread::sleep(PAUSE),
            done => return done,
        }
    }
}

/// Puts the draft at `path`. If that stays busy, the draft is kept beside it until a later one
/// gets through.
pub fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let kept = beside(path, ".tilt2048-new");
    match patiently(|| replace(draft.path(), path)) {
        Err(error) if is_in_use(&error) => {}
        done => return done.map(|()| drop(fs::remove_file(kept))),
    }
    fs::rename(draft.path(), &kept)?;
    let name = printable(kept.file_name().unwrap_or_default().display());
    let message = format!("another program has it open; the new file is beside it, as {name}");
    Err(io::Error::new(io::ErrorKind::ResourceBusy, message))
}

/// Some disks refuse to replace an open file even if its reader allows it, but let it step aside.
fn replace(draft: &Path, path: &Path) -> io::Result<()> {
    match fs::rename(draft, path) {
        Err(error) if error.raw_os_error() == Some(ERROR_ACCESS_DENIED.cast_signed()) => {}
        done => return done,
    }
    let aside = beside(draft, ".old");
    fs::rename(path, &aside)?;
    if let Err(error) = fs::rename(draft, path) {
        return fs::rename(&aside, path).and(Err(error));
    }
    // It goes when its last reader closes it.
    let _ = fs::remove_file(aside);
    Ok(())
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Keeps other copies of the program away from a file, until it is dropped or its holder dies.
/// The lock is on a file beside it, since the file itself is replaced at each write.
pub struct LockFile {
    path: PathBuf,
    _locked: Handle,
}

impl LockFile {
    /// `None` if another process holds it.
    pub fn beside(guarded: &Path) -> io::Result<Option<Self>> {
        let guarded = fs::canonicalize(guarded).or_else(|_| std::path::absolute(guarded))?;
        let mut name = OsString::from(".tilt2048-lock-");
        name.push(guarded.file_name().unwrap_or_default());
        let path = guarded.with_file_name(name);
        loop {
            // Windows will not lock a file that is open only for appending.
            let file = File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                locked => locked?,
            }
            // Its last holder may have removed it between the opening and the locking.
            let locked = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|named| named == locked) {
                return Ok(Some(Self {
                    path,
                    _locked: locked,
                }));
            }
        }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // If this fails, the file is harmless, and its next holder removes it.
        let _ = fs::remove_file(&self.path);
    }
}

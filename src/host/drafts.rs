//! The temporary files in which [`super::whole_file`] writes, and those that a kill left behind.
//!
//! A writer locks its draft, and the system unlocks it when the writer dies. So a draft that can
//! be locked is nobody's.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

const PREFIX: &str = ".tilt2048-draft-";
const SUFFIX: &str = ".tmp";

/// A new draft in `folder`. The first in each folder clears away the abandoned ones.
pub fn create(folder: &Path) -> io::Result<NamedTempFile> {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if swept.insert(folder.to_owned()) {
        sweep(folder);
    }
    loop {
        let mut names = tempfile::Builder::new();
        let draft = names
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Where the disk has no locks, no draft is swept either. Elsewhere, another program may
        // have swept this one before it was locked.
        if draft.as_file().lock().is_err() || draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// Only tidying: what cannot be removed stays.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_str().unwrap_or_default();
        if name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::options().write(true).open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_takes_abandoned_drafts_and_leaves_live_ones_and_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let live = create(folder.path()).unwrap();
        let abandoned = folder.path().join([PREFIX, "AbCdEf", SUFFIX].concat());
        fs::write(&abandoned, "half").unwrap();
        let others = folder.path().join(".tmpAbCdEf");
        fs::write(&others, "another program's").unwrap();
        sweep(folder.path());
        assert!(live.path().exists() && others.exists() && !abandoned.exists());
    }
}

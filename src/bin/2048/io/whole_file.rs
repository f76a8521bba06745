//! Writing files whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::drafts;
use crate::term::output::printable;

/// Replaces `path` in one step with what `fill` writes, so that no failure leaves half a file.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, fill).with_context(|| format!("cannot write {}", printable(path.display())))
}

/// Fails now where [`write_whole`] would fail later, and changes nothing.
pub fn check_writable(path: &Path) -> Result<()> {
    let probe = || match fs::metadata(path) {
        // Opening a pipe would wait for its reader, and closing it would end the reader's input.
        Ok(file) if !file.is_file() && !file.is_dir() => Ok(()),
        Ok(_) => fs::OpenOptions::new().append(true).open(path).map(drop),
        Err(_) => tempfile::tempfile_in(std::path::absolute(path)?.with_file_name("")).map(drop),
    };
    probe().with_context(|| format!("cannot write {}", printable(path.display())))
}

/// Whether the path names one of this process's open streams, which may lead to a plain file.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|name| path.starts_with(name))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // Opening it also refuses a read-only file, which a rename would replace.
        let mut file = fs::OpenOptions::new().append(true).open(path)?;
        if is_stream(path) || !existing.is_file() {
            // A pipe, a device or a redirected stream is written to, not replaced.
            return fill(&mut file);
        }
    }
    // Follow a link, so that the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let draft = drafts::create(path.parent().unwrap_or(&path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    let mut writer = BufWriter::new(draft.as_file());
    fill(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

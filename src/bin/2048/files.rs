//! Writing files whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::output::printable;

/// Replaces `path` in one step with what `fill` writes, so that no failure leaves half a file.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, fill).with_context(|| format!("cannot write {}", printable(path.display())))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        // A pipe or a device is written to, not replaced.
        return fill(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    // Follow a link, so that the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let create = |draft: &Path| fs::File::create_new(draft);
    let draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    let mut writer = BufWriter::new(draft.as_file());
    fill(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

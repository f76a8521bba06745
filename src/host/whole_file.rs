//! Writing files whole or not at all, and so that a power cut does not undo it.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, Prefix};
use std::time::Duration;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use crate::text::printable;

/// Replaces `path` in one step with what `fill` writes, so that no failure leaves half a file.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, fill).with_context(|| format!("cannot write {}", printable(path.display())))
}

/// Makes the folder and any that lead to it, and puts their names on the disk.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(Path::new(".").join(folder))?;
    let new: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
    fs::create_dir_all(&folder)?;
    new.into_iter().for_each(sync_name);
    Ok(())
}

/// Puts a new name on the disk. It is part of its folder, which syncing the file leaves out.
pub fn sync_name(path: &Path) {
    let mut options = fs::File::options();
    cfg_select! {
        windows => {
            use std::os::windows::fs::OpenOptionsExt;
            const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
            options.write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
        }
        _ => {
            options.read(true);
        }
    }
    // Some disks cannot sync a folder, and some folders take files but may not be opened. The file
    // is in place all the same, so that is no failure.
    let folder = options.open(path.parent().unwrap_or(path));
    let _ = folder.and_then(|folder| folder.sync_all());
}

/// Off Linux, a file that is being written has a hidden name, and a kill leaves it behind. Call this
/// for a folder that only we write to.
pub fn remove_abandoned_drafts(folder: &Path) {
    const LONGEST_PAUSE_IN_A_WRITE: Duration = Duration::from_secs(600);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if is_hidden && age() > Some(LONGEST_PAUSE_IN_A_WRITE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Fails now where [`write_whole`] would fail later, and changes nothing.
#[cfg(feature = "cli")]
pub fn check_writable(path: &Path) -> Result<()> {
    let probe = || match fs::metadata(path) {
        // Opening a pipe would wait for its reader, and closing it would end the reader's input.
        Ok(file) if !file.is_file() && !file.is_dir() => Ok(()),
        _ if is_windows_device(path) => Ok(()),
        Ok(_) => refuse_if_read_only(path),
        Err(_) => tempfile::tempfile_in(std::path::absolute(path)?.with_file_name("")).map(drop),
    };
    probe().with_context(|| format!("cannot write {}", printable(path.display())))
}

/// Whether the path names one of this process's open streams, which may lead to a plain file.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|name| path.starts_with(name))
        || is_windows_device(path)
}

/// Such as `NUL`, `CON` and named pipes.
fn is_windows_device(path: &Path) -> bool {
    cfg!(windows)
        && std::path::absolute(path).is_ok_and(|path| match path.components().next() {
            Some(Component::Prefix(start)) => matches!(start.kind(), Prefix::DeviceNS(_)),
            _ => false,
        })
}

/// A rename would replace such a file.
fn refuse_if_read_only(path: &Path) -> io::Result<()> {
    match fs::OpenOptions::new().append(true).open(path) {
        // It may be free by the time that it is replaced.
        #[cfg(windows)]
        Err(error) if super::busy_file::is_in_use(&error) => Ok(()),
        opened => opened.map(drop),
    }
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let is_special = |file: &fs::Metadata| is_stream(path) || !file.is_file();
    if is_windows_device(path) || existing.as_ref().is_some_and(is_special) {
        // A pipe, a device or a redirected stream is written to, not replaced.
        return fill(&mut fs::OpenOptions::new().append(true).open(path)?);
    }
    if existing.is_some() {
        refuse_if_read_only(path)?;
    }
    // Follow a link, so that the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let write_at = |path: &Path| {
        let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    cfg_select! {
        windows => super::busy_file::write(&path, write_at).inspect(|()| sync_name(&path)),
        _ => write_at(&path),
    }
}

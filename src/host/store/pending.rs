//! The pending file, which holds one copy's changes until the database has them.
//!
//! A commit waits for the disk five times, which no key may do. Writing a line here does not wait,
//! and yet outlasts a kill; one sync on another thread then makes it outlast a power cut.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

use jiff::Timestamp;

use super::change::{Change, Changes};
use super::game_row::Revision;
use crate::host::lock_file::LockFile;
use crate::host::whole_file::sync_name;

const PREFIX: &str = "games.db-pending-";
const FORMAT: &str = "tilt2048 pending ";
const VERSION: &str = "1";
/// About 3 MB. Only autoplay makes so many moves with no pause in which the file is cleared.
const MOST_CHANGES: usize = 10_000;

pub struct PendingFile {
    path: PathBuf,
    file: File,
    /// Where the next line goes.
    end: u64,
    changes: usize,
    /// The revision of the last game that was written to the file.
    last_revision: Option<Revision>,
    /// Whether it has every change that the database lacks.
    is_whole: Arc<AtomicBool>,
    /// The queue of the thread that syncs, and that thread. `None` only while this is dropped.
    syncer: Option<(SyncSender<()>, JoinHandle<()>)>,
    _lock: LockFile,
}

impl PendingFile {
    /// Creates the file, which takes changes only once it has been [cleared](Self::clear).
    pub fn create(database: &Path) -> io::Result<Self> {
        let (now, process) = (Timestamp::now().as_nanosecond(), std::process::id());
        let path = database.with_file_name(format!("{PREFIX}{now}-{process}"));
        let lock = LockFile::beside(&path)?.ok_or(io::ErrorKind::ResourceBusy)?;
        let file = File::create_new(&path)?;
        let is_whole = Arc::new(AtomicBool::new(false));
        let syncer = Some(start_syncing(path.clone(), Arc::clone(&is_whole))?);
        Ok(Self {
            path,
            file,
            end: 0,
            changes: 0,
            last_revision: None,
            is_whole,
            syncer,
            _lock: lock,
        })
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole.load(Relaxed)
    }

    pub fn is_overlong(&self) -> bool {
        self.changes >= MOST_CHANGES
    }

    /// After a failure it takes no more until it is cleared, since they would follow a gap.
    pub fn append(&mut self, change: &Change) {
        self.changes += 1;
        let mut change = change.clone();
        if let Change::Game(game) = &mut change {
            let last = self.last_revision.replace(game.revision);
            if last.is_some() && last == game.base {
                game.leave_out_kept_turns();
            }
        }
        let mut write = || {
            let json = serde_json::to_string(&change)?;
            let line = format!("{} {json}", checksum(&json));
            Self::write_line(&self.file, &mut self.end, &line)
        };
        if !self.is_whole.load(Relaxed) || write().is_err() {
            self.is_whole.store(false, Relaxed);
        }
        // If the queue is full, the sync that waits there covers this line too.
        let _ = self.syncer.as_ref().map(|(syncs, _)| syncs.try_send(()));
    }

    /// Call it when the database has every change.
    pub fn clear(&mut self) {
        (self.end, self.changes, self.last_revision) = (0, 0, None);
        let written = Self::write_line(&self.file, &mut self.end, &[FORMAT, VERSION].concat());
        self.is_whole.store(written.is_ok(), Relaxed);
    }

    /// An empty line marks the end. Cutting the file off there could wait for the disk.
    fn write_line(mut file: &File, end: &mut u64, line: &str) -> io::Result<()> {
        file.seek(SeekFrom::Start(*end))?;
        file.write_all(format!("{line}\n\n").as_bytes())?;
        *end += line.len() as u64 + 1;
        Ok(())
    }
}

impl Drop for PendingFile {
    fn drop(&mut self) {
        // The last sync must end before the program does, and on Windows an open file keeps its name.
        if let Some((syncs, thread)) = self.syncer.take() {
            drop(syncs);
            let _ = thread.join();
        }
        let holds_no_change = self.end <= (FORMAT.len() + VERSION.len() + 1) as u64;
        if holds_no_change {
            // If this fails, a later commit removes the file as abandoned.
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn start_syncing(
    path: PathBuf,
    is_whole: Arc<AtomicBool>,
) -> io::Result<(SyncSender<()>, JoinHandle<()>)> {
    // On Windows, a write would wait for a sync of the same handle.
    let file = File::options().write(true).open(&path)?;
    let (syncs, requests) = mpsc::sync_channel(1);
    let thread = thread::Builder::new().spawn(move || {
        sync_name(&path);
        for () in requests {
            // A network disk may only now say that it is full.
            if file.sync_data().is_err() {
                is_whole.store(false, Relaxed);
            }
        }
    })?;
    Ok((syncs, thread))
}

/// The changes in all pending files, also those of copies that are still running.
pub fn all(database: &Path) -> Changes {
    let mut changes = Changes::default();
    for path in paths(database) {
        changes.append(read(&path).unwrap_or_default());
    }
    changes
}

/// The pending files of copies that have ended. No other copy takes them while this is held.
#[derive(Default)]
pub struct Abandoned {
    pub changes: Changes,
    files: Vec<(PathBuf, LockFile)>,
}

impl Abandoned {
    pub fn claim(database: &Path) -> Self {
        let mut claimed = Self::default();
        for path in paths(database) {
            if let Ok(Some(lock)) = LockFile::beside(&path)
                && let Some(changes) = read(&path)
            {
                claimed.changes.append(changes);
                claimed.files.push((path, lock));
            }
        }
        claimed
    }

    pub fn remove(self) {
        for (path, _lock) in self.files {
            // If this fails, the file's changes are stored again, which does nothing.
            let _ = fs::remove_file(path);
        }
    }
}

/// The pending files beside the database, the oldest first.
fn paths(database: &Path) -> Vec<PathBuf> {
    let folder = fs::read_dir(database.with_file_name(""));
    let mut paths: Vec<PathBuf> = (folder.into_iter().flatten().flatten())
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

/// The changes up to the first line that is not whole. `None` if the file cannot be read, or is
/// from a newer release.
fn read(path: &Path) -> Option<Changes> {
    let bytes = fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let (header, lines) = text.split_once('\n').unwrap_or_default();
    if header.strip_prefix(FORMAT).is_some_and(|it| it != VERSION) {
        return None;
    }
    let mut changes = Changes::default();
    for change in lines.lines().map_while(parse) {
        changes.add(change);
    }
    Some(changes)
}

fn parse(line: &str) -> Option<Change> {
    let (stated, json) = line.split_once(' ')?;
    let change = serde_json::from_str(json).ok()?;
    (stated == checksum(json)).then_some(change)
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}

//! SQLite's write-ahead log. A move is appended to it, which survives a kill without waiting for
//! the disk, and now and then it is folded into the database.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode};

/// The log is folded at this length, 400 KiB. A move adds three or four pages.
const PAGES_BETWEEN_FOLDS: i64 = 100;

pub fn start(connection: &Connection, patience: Duration) -> rusqlite::Result<()> {
    let started = Instant::now();
    // SQLite does not wait for its turn to switch journals, so two first starts can collide.
    while let Err(error) = connection.pragma_update(None, "journal_mode", "WAL") {
        let is_busy = error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
        if !is_busy || started.elapsed() >= patience {
            return Err(error);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.pragma_update(None, "wal_autocheckpoint", PAGES_BETWEEN_FOLDS)
}

/// Should this fail, the log keeps what it holds.
pub fn fold(connection: &Connection) {
    let _ = connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
}

/// Whether a write may have failed only because the log took the disk's last room.
pub fn may_be_to_blame(error: &anyhow::Error) -> bool {
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    matches!(code, Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure))
}

/// Gives the log's room back, and from now on folds it after every write.
pub fn shrink(connection: &Connection) {
    // Should this fail, so will the next write, and that one says why.
    let _ =
        connection.execute_batch("PRAGMA wal_autocheckpoint = 1; PRAGMA wal_checkpoint(TRUNCATE)");
}

pub fn is_empty(database: &Path) -> bool {
    beside(database, "-wal")
        .metadata()
        .map_or(0, |log| log.len())
        == 0
}

/// The log's files take the database's permissions when they are made. If that was read-only at
/// the time, they would stay so, and with them the database.
pub fn make_writable(database: &Path) {
    for file in ["-wal", "-shm"].map(|suffix| beside(database, suffix)) {
        if let (Ok(own), Ok(wanted)) = (file.metadata(), database.metadata())
            && own.permissions().readonly()
        {
            // If they are someone else's, the first write says that they are read-only.
            let _ = fs::set_permissions(file, wanted.permissions());
        }
    }
}

fn beside(database: &Path, suffix: &str) -> PathBuf {
    // SQLite follows links.
    let mut name = fs::canonicalize(database)
        .unwrap_or_else(|_| database.to_owned())
        .into_os_string();
    name.push(suffix);
    name.into()
}

//! Opening the database: nothing is written to one that is damaged, foreign or newer.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::schema::{self, MIGRATIONS};
use super::trouble::Trouble;
use crate::host::whole_file;

/// How long to wait for another copy of the program to finish writing.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Opens the database for writing, and creates or migrates it where needed.
pub fn open(path: &Path) -> Result<Connection> {
    whole_file::create_folder(&path.with_file_name(""))?;
    // This fails while a copy of release 0.1 has the database open, and its log then still works.
    // Any other cause of failure comes up again below.
    let _ = leave_write_ahead_log(path);
    let mut connection = connect(path, PATIENCE)?;
    let version = vet(&connection)?;
    // Deleting the journal is what commits, and only this level waits until that is on the disk.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    if version < MIGRATIONS.len() {
        schema::migrate(&mut connection, MIGRATIONS)?;
    }
    Ok(connection)
}

/// Even a reader needs to write, to take back a commit that a kill or a power cut broke off.
pub fn connect(path: &Path, patience: Duration) -> Result<Connection> {
    let connection = Connection::open(path)?;
    ensure!(!connection.is_readonly(MAIN_DB)?, Trouble::ReadOnly);
    connection.busy_timeout(patience)?;
    // Closing would otherwise fold a write-ahead log into a file that is about to be refused.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // On macOS, a plain sync stops at the drive's own cache.
    connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
    Ok(connection)
}

/// The version of a database that is ours, sound and not newer than we are.
pub fn vet(connection: &Connection) -> Result<usize> {
    let version = schema::version(connection, MIGRATIONS)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", Trouble::Damaged);
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(version)
}

/// Reads a database beside which nothing can be written.
pub fn read_frozen<T>(path: &Path, read: impl Fn(&Connection) -> Result<T>) -> Result<T> {
    let has_content =
        |suffix: &&str| fs::metadata(beside(path, suffix)).is_ok_and(|it| it.len() > 0);
    let Some(journal) = ["-journal", "-wal"].into_iter().find(has_content) else {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let file = Connection::open_with_flags(uri(path) + "?immutable=1", flags)?;
        return read(&file);
    };
    // The file is only right together with its journal, and applying that means writing.
    let folder = tempfile::tempdir()?;
    for suffix in ["", journal] {
        let bytes = fs::read(beside(path, suffix))?;
        fs::write(folder.path().join(format!("games.db{suffix}")), bytes)?;
    }
    read(&Connection::open(folder.path().join("games.db"))?)
}

/// Release 0.1 kept a write-ahead log. Its index is shared memory, which two machines cannot share.
fn leave_write_ahead_log(path: &Path) -> Result<()> {
    let connection = connect(path, Duration::ZERO)?;
    // The log took the database's permissions, which may have been read-only at the time.
    let log = beside(path, "-wal");
    if fs::metadata(&log).is_ok_and(|log| log.permissions().readonly()) {
        fs::set_permissions(log, path.metadata()?.permissions())?;
    }
    // With the file to itself, SQLite needs no shared memory.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    if mode == "wal" {
        vet(&connection)?;
        connection.pragma_update(None, "journal_mode", "DELETE")?;
        fs::remove_file(beside(path, "-shm"))?;
    }
    Ok(())
}

fn beside(database: &Path, suffix: &str) -> PathBuf {
    // SQLite follows links.
    let real = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    let mut name = real.into_os_string();
    name.push(suffix);
    name.into()
}

/// A path as a URI. With every slash escaped it has no host, whether it begins with a drive, a
/// share or two slashes.
fn uri(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    format!("file:{escaped}")
}

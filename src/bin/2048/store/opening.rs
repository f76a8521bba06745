//! Opening the database: nothing is written to one that is damaged, foreign or newer.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::log;
use super::schema::{self, MIGRATIONS};

/// How long to wait for another copy of the program to finish writing.
pub const PATIENCE: Duration = Duration::from_secs(2);

const DAMAGED: &str = "the database is damaged, and is left as it is";
const READ_ONLY: &str = "the database or its folder is read-only";
const LOCKED: &str = "another program has locked the database";

/// Opens the database for writing, and creates or migrates it where needed.
pub fn open(path: &Path) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut connection = connect(path)?;
    let version = vet(&connection)?;
    log::start(&connection, PATIENCE)?;
    if version < MIGRATIONS.len() {
        schema::migrate(&mut connection, MIGRATIONS)?;
        log::fold(&connection);
    }
    Ok(connection)
}

/// Opens the database to look at it, without creating or migrating it. One that is not there
/// reads as empty.
pub fn read(path: &Path) -> Result<Connection> {
    if !path.try_exists()? || path.metadata()?.len() == 0 {
        return up_to_date(Connection::open_in_memory()?);
    }
    let usual = connect(path).and_then(up_to_date);
    usual.or_else(|error| read_frozen(path).map_err(|_| error))
}

/// Reads a database that cannot be written to: it is read-only, or its disk is full.
pub fn read_frozen(path: &Path) -> Result<Connection> {
    // As immutable it needs no files beside it, but what its log holds would be overlooked.
    let uri = format!("{}?immutable={}", uri(path), log::is_empty(path));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    up_to_date(Connection::open_with_flags(uri, flags)?)
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    ensure!(!connection.is_readonly(MAIN_DB)?, READ_ONLY);
    log::make_writable(path);
    Ok(connection)
}

/// The database itself or, if it is of an older version, a migrated copy in memory.
fn up_to_date(connection: Connection) -> Result<Connection> {
    if vet(&connection)? == MIGRATIONS.len() {
        return Ok(connection);
    }
    let mut copy = Connection::open_in_memory()?;
    let copied = Backup::new(&connection, &mut copy)?.step(-1)?;
    ensure!(copied == StepResult::Done, LOCKED);
    schema::migrate(&mut copy, MIGRATIONS)?;
    Ok(copy)
}

/// A path as a URI. With every slash escaped it has no host, whether it begins with a drive, a
/// share or two slashes.
fn uri(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped = bytes.iter().map(|byte| format!("%{byte:02x}"));
    format!("file:{}", String::from_iter(escaped))
}

/// The version of a database that is ours, sound and not newer than we are.
fn vet(connection: &Connection) -> Result<usize> {
    connection.busy_timeout(PATIENCE)?;
    // Closing would otherwise fold the log into a file that is about to be refused.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = schema::version(connection, MIGRATIONS)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", DAMAGED);
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(version)
}

/// SQLite's error in a player's words.
pub fn plainly(error: anyhow::Error) -> anyhow::Error {
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    match code {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => anyhow!(DAMAGED),
        Some(ErrorCode::DiskFull) => anyhow!("the disk is full"),
        Some(ErrorCode::ReadOnly) => anyhow!(READ_ONLY),
        Some(ErrorCode::CannotOpen) => anyhow!("the database cannot be opened or created"),
        Some(ErrorCode::DatabaseBusy) => anyhow!(LOCKED),
        // Its cause would only say the same again.
        _ => anyhow!("{error}"),
    }
}

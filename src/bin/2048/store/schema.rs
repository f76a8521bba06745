//! Opening the database: nothing is written to one that is damaged, foreign or newer.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

/// "2048" in ASCII.
const APPLICATION_ID: i32 = 0x3230_3438;
/// How long to wait for another copy of the program to finish writing.
pub const PATIENCE: Duration = Duration::from_secs(2);

/// Step `n` takes a database from version `n` to `n + 1`. Add steps; never change one.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        revision INTEGER NOT NULL,
        recency INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        size TEXT NOT NULL,
        rules TEXT NOT NULL,
        odds TEXT NOT NULL,
        target INTEGER NOT NULL,
        seed TEXT NOT NULL,
        start TEXT,
        marks INTEGER NOT NULL,
        length INTEGER NOT NULL,
        turns INTEGER NOT NULL,
        score INTEGER NOT NULL,
        max_tile INTEGER NOT NULL,
        over INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX games_by_recency ON games (recency);
    CREATE TABLE turns (
        game INTEGER NOT NULL REFERENCES games,
        chunk INTEGER NOT NULL,
        packed BLOB NOT NULL,
        PRIMARY KEY (game, chunk)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
"];

/// Opens the database for writing, and creates or migrates it where needed.
pub fn open(path: &Path) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut connection = Connection::open(path)?;
    let version = vet(&connection, MIGRATIONS)?;
    use_write_ahead_log(&connection)?;
    // With the log, this survives a kill without waiting for the disk on every move.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    if version < MIGRATIONS.len() {
        migrate(&mut connection, MIGRATIONS)?;
    }
    Ok(connection)
}

/// Opens the database without creating it. One that is not there reads as empty.
pub fn read(path: &Path) -> Result<Connection> {
    if !path.try_exists()? || path.metadata()?.len() == 0 {
        return empty();
    }
    open(path).or_else(|error| read_frozen(path).map_err(|_| error))
}

fn empty() -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection, MIGRATIONS)?;
    Ok(connection)
}

/// Reads a database where the files of its log cannot be made: a read-only folder, a full disk.
pub fn read_frozen(path: &Path) -> Result<Connection> {
    let log = path.with_extension("db-wal");
    let logged = log.metadata().map_or(0, |log| log.len());
    ensure!(logged == 0, "its latest moves cannot be read");
    let mut uri = path.to_string_lossy().into_owned();
    for (special, escaped) in [("%", "%25"), ("?", "%3f"), ("#", "%23")] {
        uri = uri.replace(special, escaped);
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{uri}?immutable=1"), flags)?;
    let is_current = vet(&connection, MIGRATIONS)? == MIGRATIONS.len();
    ensure!(is_current, "it cannot be brought up to date");
    Ok(connection)
}

/// The version of a database that is ours, sound and not newer than we are.
fn vet(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    connection.busy_timeout(PATIENCE)?;
    // Closing would otherwise fold the log into a file that is about to be refused.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = version(connection, migrations)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", DAMAGED);
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(version)
}

const DAMAGED: &str = "the database is damaged, and is left as it is";

/// SQLite's error in a player's words.
pub fn plainly(error: anyhow::Error) -> anyhow::Error {
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    match code {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => anyhow!(DAMAGED),
        Some(ErrorCode::DiskFull) => anyhow!("the disk is full"),
        Some(ErrorCode::ReadOnly) => anyhow!("the database or its folder is read-only"),
        Some(ErrorCode::CannotOpen) => anyhow!("the database cannot be opened or created"),
        Some(ErrorCode::DatabaseBusy) => anyhow!("another program has locked the database"),
        // Its cause would only say the same again.
        _ => anyhow!("{error}"),
    }
}

/// Also checked in every save, since a newer copy may migrate the database while this one runs.
pub fn ensure_current(connection: &Connection) -> Result<()> {
    version(connection, MIGRATIONS).map(drop)
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let (owner, version, tables): (i32, i32, i64) =
        connection.query_row(query, [], |row| row.try_into())?;
    match (owner, usize::try_from(version), tables) {
        (0, Ok(0), 0) => Ok(0),
        (APPLICATION_ID, Ok(version), _) if version <= migrations.len() => Ok(version),
        (APPLICATION_ID, ..) => {
            bail!("the database is from a newer release (version {version}), and is left as it is")
        }
        _ => bail!("the database belongs to another program, and is left as it is"),
    }
}

/// SQLite does not wait for its turn to switch journals, so two first starts can collide.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let started = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && started.elapsed() < PATIENCE =>
            {
                std::thread::sleep(Duration::from_millis(5));
            }
            done => return done,
        }
    }
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the lock: another copy may have got here first.
    for step in &migrations[version(&transaction, migrations)?..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_keeps_the_data_and_a_failed_one_changes_nothing() {
        let mut connection = empty().unwrap();
        let insert = "INSERT INTO preferences VALUES ('theme', 'dark')";
        connection.execute(insert, []).unwrap();
        let rename = "ALTER TABLE preferences RENAME TO choices";

        let failing = [MIGRATIONS, &[rename, "NONSENSE"]].concat();
        assert!(migrate(&mut connection, &failing).is_err());
        assert_eq!(version(&connection, &failing).unwrap(), MIGRATIONS.len());

        migrate(&mut connection, &[MIGRATIONS, &[rename]].concat()).unwrap();
        let theme = connection.query_row("SELECT value FROM choices", [], |row| row.get(0));
        assert_eq!(theme, Ok("dark".to_owned()));
        assert!(ensure_current(&connection).is_err());
    }
}

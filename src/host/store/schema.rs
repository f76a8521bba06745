//! The database's tables, and the steps from each version to the next.

use anyhow::{Result, bail};
use rusqlite::{Connection, TransactionBehavior};

/// "2048" in ASCII.
const APPLICATION_ID: i32 = 0x3230_3438;

/// Step `n` takes a database from version `n` to `n + 1`. Add steps; never change one.
pub const MIGRATIONS: &[&str] = &[
    "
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
",
    "
    ALTER TABLE games ADD won INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD checksum INTEGER;
    ALTER TABLE turns ADD checksum INTEGER;
    UPDATE games SET won = 1 WHERE max_tile >= target AND target > 2 AND CASE WHEN json_valid(start)
        THEN NOT EXISTS (SELECT 1 FROM json_tree(start, '$[0]') WHERE atom >= target)
        ELSE 1 END;
",
    "
    ALTER TABLE games ADD started_at INTEGER;
    ALTER TABLE games ADD milliseconds INTEGER;
    CREATE TABLE drills (
        board TEXT NOT NULL,
        odds TEXT NOT NULL,
        streak INTEGER NOT NULL,
        due INTEGER NOT NULL,
        PRIMARY KEY (board, odds)
    ) STRICT, WITHOUT ROWID;
",
    "
    ALTER TABLE turns ADD times TEXT;
    UPDATE games SET revision = id << 32 | revision WHERE revision < 1 << 32;
",
    "
    ALTER TABLE games ADD milestones TEXT;
    CREATE TABLE puzzles (day TEXT PRIMARY KEY, attempt TEXT NOT NULL) STRICT, WITHOUT ROWID;
",
    "ALTER TABLE drills ADD locked INTEGER;",
];

/// Also checked in every save, since a newer copy may migrate the database while this one runs.
pub fn ensure_current(connection: &Connection) -> Result<()> {
    version(connection, MIGRATIONS).map(drop)
}

pub fn version(connection: &Connection, migrations: &[&str]) -> Result<usize> {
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

pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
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
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, MIGRATIONS).unwrap();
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

//! The database of games. `docs/formats.md` describes it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};

use super::change::{Change, Changes, GameChange};
use super::game_row::{GameRow, NEXT_RECENCY, Revision};
use super::listing::{GameId, Listing, Listings};
use super::schema::{self, MIGRATIONS};
use super::tracked_game::TrackedGame;
use super::trouble::Trouble;
use super::{drill_rows, opening, pending, puzzles, turn_rows};
use crate::coach::Exercise;
use crate::host::{folders, text_file};
use crate::solve::Attempt;
use crate::{Game, Setup, Sitting};

#[derive(Debug, thiserror::Error)]
#[error("there is no stored game {0}")]
pub struct NoSuchGame(GameId);

/// The stored games. Only the writer opens the file itself. Everything else reads a snapshot in
/// memory, which is migrated to the current version and includes the changes in the pending files.
pub struct Database {
    pub(super) connection: Connection,
}

impl Database {
    /// Opens the file to write to it, and creates it if need be.
    pub(super) fn open(path: &Path) -> Result<Self> {
        opening::open(path).map(|connection| Self { connection })
    }

    /// A snapshot of the usual database.
    pub fn read() -> Result<Self> {
        let path = folders::database()?;
        Self::read_at(&path).with_context(|| text_file::name(&path))
    }

    /// A snapshot. A database that is not there reads as empty.
    pub fn read_at(path: &Path) -> Result<Self> {
        if !path.try_exists()? || path.metadata()?.len() == 0 {
            return Self::empty();
        }
        let read = |file: &Connection| opening::vet(file).and_then(|_| snapshot(file, path));
        let usual = opening::connect(path, opening::PATIENCE).and_then(|file| read(&file));
        usual.or_else(|error| match Trouble::of(&error, path) {
            trouble @ (Trouble::Locked | Trouble::Damaged) => Err(trouble.into()),
            _ => opening::read_frozen(path, read).map_err(|it| Trouble::of(&it, path).into()),
        })
    }

    /// A snapshot of a file that was sound a while ago. It fails if a commit is under way.
    pub(super) fn read_at_once(path: &Path) -> Result<Self> {
        snapshot(&opening::connect(path, Duration::ZERO)?, path)
    }

    pub(super) fn snapshot(&self, path: &Path) -> Result<Self> {
        snapshot(&self.connection, path)
    }

    pub(super) fn empty() -> Result<Self> {
        Self::up_to_date(Connection::open_in_memory()?, &Changes::default())
    }

    fn up_to_date(mut connection: Connection, pending: &Changes) -> Result<Self> {
        schema::migrate(&mut connection, MIGRATIONS)?;
        let mut database = Self { connection };
        database.apply(pending.as_slice())?;
        Ok(database)
    }

    /// The game that was played last, of those that were played here.
    pub fn current(&self) -> Result<Option<GameId>> {
        current(&self.connection)
    }

    /// The latest game that has a move.
    pub fn last_played(&self) -> Result<Option<GameId>> {
        latest(&self.connection, "turns > 0")
    }

    /// Every game in which a move was made or that has a set start.
    pub fn listings(&self) -> Result<Listings> {
        let columns = GameRow::COLUMNS;
        let query = format!("SELECT {columns} FROM games ORDER BY recency DESC");
        let mut query = self.connection.prepare(&query)?;
        let (mut rows, mut listings) = (query.query([])?, Listings::default());
        while let Some(row) = rows.next()? {
            match GameRow::read(row) {
                Ok((_, game)) if game.is_blank() => {}
                Ok((listing, game)) => listings.sound.push((listing, game.standing)),
                Err(_) => listings.damaged.push(row.get("id")?),
            }
        }
        Ok(listings)
    }

    /// As [`Self::listings`], and replays the games of older releases to find their milestones.
    pub fn listings_with_milestones(&self) -> Result<Listings> {
        let mut listings = self.listings()?;
        for (listing, game) in &mut listings.sound {
            if game.may_lack_milestones()
                && let Ok(tracked) = self.load(listing.id)
            {
                game.milestones = tracked.sitting.standing().milestones;
            }
        }
        Ok(listings)
    }

    /// The best unaided score with this setup.
    pub fn best(&self, setup: Setup, except: Option<GameId>) -> Result<u64> {
        let mut query = self.connection.prepare(&format!(
            "SELECT {} FROM games WHERE size = ? AND rules = ? AND odds = ? AND target = ?
                AND marks = 0 AND id IS NOT ? ORDER BY score DESC",
            GameRow::COLUMNS
        ))?;
        let values = params![
            setup.size.to_string(),
            setup.rules.to_string(),
            setup.odds.to_string(),
            setup.target.value() as i64,
            except,
        ];
        let games = query.query_and_then(values, GameRow::read)?;
        let best_sound = games.flatten().next();
        Ok(best_sound.map_or(0, |(_, game)| game.standing.score))
    }

    /// Replays a stored game, and checks it against its checksums and the rules.
    pub fn load(&self, id: GameId) -> Result<TrackedGame> {
        Ok(load(&self.connection, id)?.1)
    }

    /// A stored game after its last move, with nothing to redo.
    pub fn game(&self, id: GameId) -> Result<Game> {
        let mut game = self.load(id)?.sitting.game().clone();
        game.clear_redo();
        Ok(game)
    }

    /// The ID of the game that is in this state.
    pub(super) fn id(&self, revision: Revision) -> Option<GameId> {
        Some(find(&self.connection, &[revision]).ok()??.0)
    }

    /// The exercises that have been answered, and how many more are damaged.
    pub fn exercises(&self) -> Result<(Vec<Exercise>, usize)> {
        drill_rows::read(&self.connection)
    }

    /// The daily puzzles that were begun.
    pub fn puzzles(&self) -> Result<Vec<Attempt>> {
        puzzles::read(&self.connection)
    }

    pub fn preference(&self, name: &str) -> Option<String> {
        let query = "SELECT value FROM preferences WHERE name = ?";
        let value = self.connection.query_row(query, [name], |row| row.get(0));
        value.ok()
    }

    /// Stores the changes in one transaction. If another copy has played on in one of their games,
    /// that game gets a new ID, which is returned.
    pub(super) fn apply(&mut self, changes: &[Change]) -> Result<Option<GameId>> {
        let transaction = self.begin()?;
        let mut fork = None;
        for change in changes {
            match change {
                Change::Game(game) => fork = save(&transaction, game)?.or(fork),
                Change::PickUp(revision) => pick_up(&transaction, *revision)?,
                Change::Exercise(row) => row.write(&transaction)?,
                Change::Puzzle(attempt) => {
                    puzzles::merge(&transaction, std::slice::from_ref(attempt))?
                }
                Change::Preference { name, value } => {
                    transaction.execute("REPLACE INTO preferences VALUES (?, ?)", [name, value])?;
                }
            }
        }
        transaction.commit()?;
        Ok(fork)
    }

    pub(super) fn begin(&mut self) -> Result<Transaction<'_>> {
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::ensure_current(&transaction)?;
        Ok(transaction)
    }
}

pub(super) fn current(connection: &Connection) -> Result<Option<GameId>> {
    // That bit marks a game from elsewhere.
    latest(connection, "marks & 16 = 0")
}

fn latest(connection: &Connection, condition: &str) -> Result<Option<GameId>> {
    let query = format!(
        "SELECT id FROM games WHERE {condition} AND id < 1 << 31 AND recency < 1 << 48 ORDER BY recency DESC LIMIT 1"
    );
    Ok(connection
        .query_row(&query, [], |row| row.get(0))
        .optional()?)
}

pub(super) fn load(connection: &Connection, id: GameId) -> Result<(Listing, TrackedGame)> {
    let columns = GameRow::COLUMNS;
    let query = format!("SELECT {columns}, revision FROM games WHERE id = ?");
    let mut query = connection.prepare(&query)?;
    let mut games = query.query_and_then([id], |row| rebuild(connection, row))?;
    let game = games.next().ok_or(NoSuchGame(id))?;
    game.with_context(|| format!("stored game {id} is damaged"))
}

fn snapshot(file: &Connection, path: &Path) -> Result<Database> {
    // While this transaction reads, no commit can move changes out of the pending files.
    let reading = file.unchecked_transaction()?;
    schema::ensure_current(&reading)?;
    let (pending, mut copy) = (pending::all(path), Connection::open_in_memory()?);
    let copied = Backup::new(&reading, &mut copy)?.step(-1)?;
    ensure!(copied == StepResult::Done, Trouble::Locked);
    drop(reading);
    Database::up_to_date(copy, &pending)
}

/// Stores a game as the current one. If another copy has changed its row, it gets a new ID, which is
/// returned.
fn save(transaction: &Transaction, game: &GameChange) -> Result<Option<GameId>> {
    let states = [game.base.as_slice(), &game.passed, &[game.revision]].concat();
    let (old_id, kept) = match find(transaction, &states)? {
        Some((_, stored)) if stored == game.revision => return Ok(None),
        // A stale line of a pending file, without the line that held its first turns.
        _ if game.turns.len() != game.columns.length => return Ok(None),
        Some((id, _)) => (Some(id), game.kept),
        None => (None, 0),
    };
    let id = game.columns.write(transaction, old_id, game.revision)?;
    turn_rows::write(transaction, id, game, kept)?;
    Ok((old_id.is_none() && game.base.is_some()).then_some(id))
}

/// Makes a game the current one, and writes nothing if it is that already.
fn pick_up(transaction: &Transaction, revision: Revision) -> Result<()> {
    let id = find(transaction, &[revision])?.map(|(id, _)| id);
    let update = format!(
        "UPDATE games SET recency = {NEXT_RECENCY} WHERE id = ? AND recency + 1 != {NEXT_RECENCY}"
    );
    Ok(transaction.execute(&update, [id]).map(drop)?)
}

/// The game that is in one of these states, and in which.
fn find(connection: &Connection, states: &[Revision]) -> Result<Option<(GameId, Revision)>> {
    // In this order it is nearly always the first row.
    let query = "SELECT id, revision FROM games WHERE revision IN (SELECT value FROM json_each(?))
        AND id < 1 << 31 ORDER BY recency DESC LIMIT 1";
    let states = [serde_json::to_string(states)?];
    let found = connection.query_row(query, states, |row| {
        Ok((row.get(0)?, Revision(row.get(1)?)))
    });
    Ok(found.optional()?)
}

fn rebuild(connection: &Connection, row: &Row) -> Result<(Listing, TrackedGame)> {
    let (listing, stored) = GameRow::read(row)?;
    let mut game = stored.opening()?;
    turn_rows::replay(connection, listing.id, &mut game, stored.has_checksums)?;
    let is_whole = game.turns() == stored.length;
    ensure!(
        is_whole && game.seek(stored.standing.turns),
        "moves are missing"
    );
    // A game without checksums gets them at its next save, which then writes every turn again.
    let kept_turns = if stored.has_checksums {
        stored.length
    } else {
        0
    };
    let tracked = TrackedGame {
        revision: Some(Revision(row.get("revision")?)),
        kept_turns,
        has_changed: false,
        started_at: listing.started_at,
        sitting: Sitting::resume(game, stored.standing),
    };
    Ok((listing, tracked))
}

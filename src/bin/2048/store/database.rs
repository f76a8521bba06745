//! The database of games. `docs/formats.md` describes it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use tilt2048::coach::Exercise;
use tilt2048::{Game, Setup, Sitting};

use super::game_row::{GameRow, NEXT_RECENCY};
use super::listing::{GameId, Listings};
use super::opening::{self, plainly};
use super::tracked_game::{Slot, TrackedGame};
use super::{drill_rows, log, schema, turn_rows};
use crate::io::{folders, text_file};
use crate::term::name::PROGRAM;

pub struct Database {
    connection: Connection,
    /// Its size when its log was last folded in.
    pages: i64,
}

impl Database {
    /// Opens the database to play, and creates it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        opening::open(path).and_then(Self::new).map_err(plainly)
    }

    /// Opens a database that cannot be written to.
    pub fn open_frozen(path: &Path) -> Result<Self> {
        opening::read_frozen(path).and_then(Self::new)
    }

    /// Opens the usual database to look at it; one that is not there reads as empty.
    pub fn read() -> Result<Self> {
        let path = folders::database()?;
        let database = opening::read(&path).and_then(Self::new).map_err(plainly);
        database.with_context(|| text_file::name(&path))
    }

    fn new(connection: Connection) -> Result<Self> {
        let pages = page_count(&connection)?;
        Ok(Self { connection, pages })
    }

    /// Whether a save waits for another copy that is writing, or fails at once.
    pub fn set_patient(&self, patient: bool) {
        let wait = if patient {
            opening::PATIENCE
        } else {
            Duration::ZERO
        };
        // This fails only for a wait too long to count.
        let _ = self.connection.busy_timeout(wait);
    }

    /// The game that was in hand last.
    pub fn in_hand(&self) -> Result<Option<GameId>> {
        self.latest("true")
    }

    /// The latest game that has a move.
    pub fn last_played(&self) -> Result<Option<GameId>> {
        self.latest("turns > 0")
    }

    fn latest(&self, condition: &str) -> Result<Option<GameId>> {
        let query = format!(
            "SELECT id FROM games WHERE {condition} AND id < 1 << 31 AND recency < 1 << 48 ORDER BY recency DESC LIMIT 1"
        );
        Ok(self
            .connection
            .query_row(&query, [], |row| row.get(0))
            .optional()?)
    }

    /// Every game in which a move was made or that has a set start.
    pub fn listings(&self) -> Result<Listings> {
        let mut query = self.connection.prepare(&format!(
            "SELECT {} FROM games ORDER BY recency DESC",
            GameRow::COLUMNS
        ))?;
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
        let best_sound = query
            .query_and_then(values, GameRow::read)?
            .flatten()
            .next();
        Ok(best_sound.map_or(0, |(_, game)| game.standing.score))
    }

    /// Replays a stored game, and checks it against its checksums and the rules.
    pub fn load(&self, id: GameId) -> Result<TrackedGame> {
        // One transaction, since another copy may be playing this game.
        let transaction = self.connection.unchecked_transaction()?;
        let query = format!(
            "SELECT {}, revision FROM games WHERE id = ?",
            GameRow::COLUMNS
        );
        let mut query = transaction.prepare(&query)?;
        let mut games = query.query_and_then([id], |row| rebuild(&transaction, row))?;
        let found = games.next();
        found
            .with_context(|| {
                format!("there is no stored game {id}; `{PROGRAM} scores` lists them")
            })?
            .with_context(|| format!("stored game {id} is damaged"))
    }

    /// A stored game after its last move, with nothing to redo.
    pub fn game(&self, id: GameId) -> Result<Game> {
        let mut game = self.load(id)?.sitting.game().clone();
        game.clear_redo();
        Ok(game)
    }

    /// Stores a game as the one in hand. If another copy has played on in its slot, the game
    /// gets a slot of its own.
    pub(super) fn save(&mut self, tracked: &mut TrackedGame) -> Result<()> {
        let (row, history) = (
            GameRow::of(&tracked.sitting)?,
            tracked.sitting.game().history(),
        );
        tracked.slot = Some(self.write(|transaction| {
            let (id, kept_turns) = match tracked.slot {
                Some(slot) if is_untouched(transaction, slot)? => {
                    (Some(slot.id), tracked.kept_turns)
                }
                _ => (None, 0),
            };
            let (id, revision) = row.write(transaction, id)?;
            turn_rows::write(transaction, id, history, kept_turns)?;
            Ok(Slot { id, revision })
        })?);
        (tracked.kept_turns, tracked.is_saved) = (history.len(), true);
        Ok(())
    }

    /// Makes a stored game the one in hand, without changing it.
    pub fn pick_up(&mut self, id: GameId) -> Result<()> {
        let update = format!("UPDATE games SET recency = {NEXT_RECENCY} WHERE id = ?");
        self.write(|transaction| Ok(transaction.execute(&update, [id]).map(drop)?))
    }

    /// Puts all that was saved into the database's own file, and onto the disk.
    pub fn flush(&self) {
        log::fold(&self.connection);
    }

    /// The exercises that have been answered, and how many more are damaged.
    pub fn exercises(&self) -> Result<(Vec<Exercise>, usize)> {
        drill_rows::read(&self.connection)
    }

    pub(super) fn save_exercise(&mut self, exercise: &Exercise) -> Result<()> {
        self.write(|transaction| drill_rows::write(transaction, exercise))
    }

    pub fn preference(&self, name: &str) -> Option<String> {
        let query = "SELECT value FROM preferences WHERE name = ?";
        self.connection
            .query_row(query, [name], |row| row.get(0))
            .ok()
    }

    pub fn set_preference(&mut self, name: &str, value: &str) -> Result<()> {
        let replace = "REPLACE INTO preferences VALUES (?, ?)";
        self.write(|transaction| Ok(transaction.execute(replace, [name, value]).map(drop)?))
    }

    fn write<T>(&mut self, change: impl Fn(&Transaction) -> Result<T>) -> Result<T> {
        let attempt = |connection: &mut Connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            schema::ensure_current(&transaction)?;
            let (result, pages) = (change(&transaction)?, page_count(&transaction)?);
            transaction.commit()?;
            Ok((result, pages))
        };
        let mut written = attempt(&mut self.connection);
        if written.as_ref().is_err_and(log::may_be_to_blame) {
            log::shrink(&self.connection);
            written = attempt(&mut self.connection);
        }
        let (result, pages) = written.map_err(plainly)?;
        // New pages get their room at once. Later the log may have taken it, and could not be folded.
        if pages > std::mem::replace(&mut self.pages, pages) {
            log::fold(&self.connection);
        }
        Ok(result)
    }
}

fn rebuild(transaction: &Transaction, row: &Row) -> Result<TrackedGame> {
    let (listing, stored) = GameRow::read(row)?;
    let mut game = stored.opening()?;
    turn_rows::replay(transaction, listing.id, &mut game, stored.has_checksums)?;
    let is_whole = game.turns() == stored.length;
    ensure!(
        is_whole && game.seek(stored.standing.turns),
        "moves are missing"
    );
    Ok(TrackedGame {
        slot: Some(Slot {
            id: listing.id,
            revision: row.get("revision")?,
        }),
        // Its next save writes every turn again, with checksums.
        kept_turns: if stored.has_checksums {
            stored.length
        } else {
            0
        },
        is_saved: true,
        sitting: Sitting::resume(game, stored.standing),
    })
}

fn is_untouched(transaction: &Transaction, slot: Slot) -> Result<bool> {
    let mut query = transaction.prepare("SELECT 1 FROM games WHERE id = ? AND revision = ?")?;
    Ok(query.exists(params![slot.id, slot.revision])?)
}

fn page_count(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "page_count", |row| row.get(0))?)
}

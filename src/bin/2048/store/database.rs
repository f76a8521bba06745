//! The database of games. `docs/formats.md` describes it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use tilt2048::{Board, Game, Setup, Sitting, Standing};

use super::packing::{self, TURNS_PER_CHUNK};
use super::schema::{self, plainly};
use super::tracked_game::Slot;
use super::{GameId, Listing, TrackedGame};
use crate::io::{folders, text_file};

pub struct Database(Connection);

impl Database {
    /// Opens the database to play, and creates it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        schema::open(path).map(Self).map_err(plainly)
    }

    /// Opens a database that cannot be written to.
    pub fn open_frozen(path: &Path) -> Result<Self> {
        schema::read_frozen(path).map(Self)
    }

    /// Opens the usual database to look at it; one that is not there reads as empty.
    pub fn read() -> Result<Self> {
        let path = folders::database()?;
        let connection = schema::read(&path).map_err(plainly);
        connection.map(Self).with_context(|| text_file::name(&path))
    }

    /// Whether a save waits for another copy that is writing, or fails at once.
    pub fn set_patient(&self, patient: bool) {
        let wait = if patient {
            schema::PATIENCE
        } else {
            Duration::ZERO
        };
        // This fails only for a wait too long to count.
        let _ = self.0.busy_timeout(wait);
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
        let query = format!("SELECT id FROM games WHERE {condition} ORDER BY recency DESC LIMIT 1");
        Ok(self.0.query_row(&query, [], |row| row.get(0)).optional()?)
    }

    /// Every game in which a move was made or that has a set start, the latest first.
    pub fn listings(&self) -> Result<Vec<(Listing, Standing)>> {
        let mut query = self.0.prepare(&format!(
            "SELECT {} FROM games WHERE length > 0 OR start NOTNULL ORDER BY recency DESC",
            Listing::COLUMNS
        ))?;
        let listings: Result<_> = query.query_and_then([], Listing::from_row)?.collect();
        listings.context("the list of stored games is damaged")
    }

    /// The best unaided score with this setup.
    pub fn best(&self, setup: Setup, except: Option<GameId>) -> Result<u64> {
        let query = "SELECT coalesce(max(score), 0) FROM games
            WHERE size = ? AND rules = ? AND odds = ? AND target = ? AND marks = 0 AND id IS NOT ?";
        let values = params![
            setup.size.to_string(),
            setup.rules.to_string(),
            setup.odds.to_string(),
            clamped(setup.target.value()),
            except,
        ];
        let best: i64 = self.0.query_row(query, values, |row| row.get(0))?;
        Ok(best.try_into()?)
    }

    /// Replays a stored game, and checks it against the rules.
    pub fn load(&self, id: GameId) -> Result<TrackedGame> {
        // One transaction, since another copy may be playing this game.
        let transaction = self.0.unchecked_transaction()?;
        let mut query = transaction.prepare(&format!(
            "SELECT {}, revision, start, length FROM games WHERE id = ?",
            Listing::COLUMNS
        ))?;
        let mut games = query.query_and_then([id], |row| rebuild(&transaction, row))?;
        let found = games.next();
        found
            .with_context(|| format!("there is no stored game {id}; `2048 scores` lists them"))?
            .with_context(|| format!("stored game {id} is damaged"))
    }

    /// Stores a game as the one in hand. If another copy has played on in its slot, the game
    /// gets a slot of its own.
    pub(super) fn save(&mut self, tracked: &mut TrackedGame) -> Result<()> {
        let game = tracked.sitting.game();
        let mut save = || {
            let behavior = TransactionBehavior::Immediate;
            let transaction = self.0.transaction_with_behavior(behavior)?;
            schema::ensure_current(&transaction)?;
            let (id, kept_turns) = match tracked.slot {
                Some(slot) if is_untouched(&transaction, slot)? => (slot.id, tracked.kept_turns),
                _ => (insert(&transaction, game)?, 0),
            };
            write_turns(&transaction, id, game, kept_turns)?;
            let revision = update(&transaction, id, &tracked.sitting)?;
            transaction.commit()?;
            Ok(Slot { id, revision })
        };
        tracked.slot = Some(save().map_err(plainly)?);
        (tracked.kept_turns, tracked.is_saved) = (game.history().len(), true);
        Ok(())
    }

    /// Makes a stored game the one in hand, without changing it.
    pub fn pick_up(&self, id: GameId) -> Result<()> {
        let update = "UPDATE games SET recency = (SELECT max(recency) + 1 FROM games) WHERE id = ?";
        let done = self.0.execute(update, [id]);
        done.map(drop).map_err(|error| plainly(error.into()))
    }

    pub fn preference(&self, name: &str) -> Option<String> {
        let query = "SELECT value FROM preferences WHERE name = ?";
        self.0.query_row(query, [name], |row| row.get(0)).ok()
    }

    pub fn set_preference(&self, name: &str, value: &str) -> Result<()> {
        schema::ensure_current(&self.0)?;
        self.0
            .execute("REPLACE INTO preferences VALUES (?, ?)", [name, value])?;
        Ok(())
    }
}

fn rebuild(transaction: &Transaction, row: &Row) -> Result<TrackedGame> {
    let (Listing { id, .. }, standing) = Listing::from_row(row)?;
    let Standing { setup, seed, .. } = standing;
    let mut game = match row.get::<_, Option<String>>("start")? {
        Some(start) => {
            let (rows, score): (Vec<Vec<u64>>, u64) = serde_json::from_str(&start)?;
            Game::from_board(setup, seed, Board::from_rows(&rows)?, score)?
        }
        None => Game::new(setup, seed)?,
    };
    let mut chunks =
        transaction.prepare("SELECT packed FROM turns WHERE game = ? ORDER BY chunk")?;
    for packed in chunks.query_map([id], |row| row.get::<_, Vec<u8>>(0))? {
        for turn in packing::unpack(&packed?) {
            game.play_turn(turn.context("a move cannot be read")?)?;
        }
    }
    let is_whole = game.turns() as i64 == row.get::<_, i64>("length")?;
    ensure!(is_whole && game.seek(standing.turns), "moves are missing");
    let revision = row.get("revision")?;
    Ok(TrackedGame {
        slot: Some(Slot { id, revision }),
        kept_turns: game.history().len(),
        is_saved: true,
        sitting: Sitting::resume(game, standing),
    })
}

fn is_untouched(transaction: &Transaction, slot: Slot) -> Result<bool> {
    let mut query = transaction.prepare("SELECT 1 FROM games WHERE id = ? AND revision = ?")?;
    Ok(query.exists(params![slot.id, slot.revision])?)
}

/// Stores what never changes in a game; [`update`] fills in the rest.
fn insert(transaction: &Transaction, game: &Game) -> Result<GameId> {
    let setup = game.setup();
    let start = game
        .custom_start()
        .map(|(board, score)| (board.to_rows(), score));
    let values = params![
        setup.size.to_string(),
        setup.rules.to_string(),
        setup.odds.to_string(),
        clamped(setup.target.value()),
        game.seed().to_string(),
        start.as_ref().map(serde_json::to_string).transpose()?,
    ];
    let insert = "INSERT INTO games VALUES (NULL, 0, 0, 0, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0)";
    transaction.execute(insert, values)?;
    Ok(transaction.last_insert_rowid().try_into()?)
}

/// Returns the new revision.
fn update(transaction: &Transaction, id: GameId, sitting: &Sitting) -> Result<i64> {
    let game = sitting.game();
    let update = "UPDATE games SET revision = revision + 1,
            recency = (SELECT max(recency) + 1 FROM games), played_at = ?,
            marks = ?, length = ?, turns = ?, score = ?, max_tile = ?, over = ?
        WHERE id = ? RETURNING revision";
    let values = params![
        Timestamp::now().as_second(),
        sitting.marks().to_bits(),
        game.history().len() as i64,
        game.turns() as i64,
        clamped(game.score()),
        clamped(game.board().max_value()),
        game.is_over(),
        id,
    ];
    Ok(transaction.query_row(update, values, |row| row.get(0))?)
}

fn write_turns(transaction: &Transaction, id: GameId, game: &Game, kept: usize) -> Result<()> {
    let first = kept / TURNS_PER_CHUNK;
    let delete = "DELETE FROM turns WHERE game = ? AND chunk >= ?";
    transaction.execute(delete, params![id, first as i64])?;
    let mut insert = transaction.prepare("INSERT INTO turns VALUES (?, ?, ?)")?;
    for (chunk, turns) in game
        .history()
        .chunks(TURNS_PER_CHUNK)
        .enumerate()
        .skip(first)
    {
        insert.execute(params![id, chunk as i64, packing::pack(turns)])?;
    }
    Ok(())
}

/// SQLite's integers are signed.
fn clamped(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

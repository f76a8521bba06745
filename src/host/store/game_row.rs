//! A game's row in the table `games`: all but its turns.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use rusqlite::{Row, Transaction, params};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::listing::{GameId, Listing};
use crate::{Board, Game, Marks, Setup, Sitting, Standing, Tile};

/// These two queries ignore numbers that only damage could give. Otherwise one bad row would stop
/// all saving.
const NEXT_ID: &str = "(SELECT coalesce(max(id), 0) + 1 FROM games WHERE id < 1 << 31)";
pub const NEXT_RECENCY: &str =
    "(SELECT coalesce(max(recency), 0) + 1 FROM games WHERE recency < 1 << 48)";

/// Names one state of one game. A change finds its row by this and not by an ID, so it can be made
/// before the game has an ID, and storing it a second time does nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub i64);

impl Revision {
    pub fn random() -> Self {
        let bits = RandomState::new().hash_one(()) >> 3;
        Self(1 << 62 | bits.cast_signed())
    }
}

pub struct GameRow {
    pub standing: Standing,
    /// The JSON `[rows, score]` of a set start.
    start: Option<String>,
    /// The turns stored, undone ones included.
    pub length: usize,
    /// False for a game last saved in version 1, which had no checksums.
    pub has_checksums: bool,
}

impl GameRow {
    pub const COLUMNS: &str = "id, played_at, size, rules, odds, target, seed, marks, turns, score,
        max_tile, won, over, start, length, checksum, started_at, milliseconds, milestones";

    pub fn of(sitting: &Sitting) -> Self {
        let start = sitting.game().custom_start();
        let mut standing = sitting.standing();
        // SQLite's integers are signed. The true score comes from the turns.
        standing.score = standing.score.min(i64::MAX as u64);
        Self {
            standing,
            start: start.map(|start| json!(start).to_string()),
            length: sitting.game().history().len(),
            has_checksums: true,
        }
    }

    /// Reads a row that begins with [`Self::COLUMNS`].
    pub fn read(row: &Row) -> Result<(Listing, Self)> {
        let text = |index| anyhow::Ok(row.get_ref(index)?.as_str()?);
        let count = |index| anyhow::Ok(u64::try_from(row.get::<_, i64>(index)?)?);
        let standing = Standing {
            setup: Setup {
                size: text(2)?.parse()?,
                rules: text(3)?.parse()?,
                odds: text(4)?.parse()?,
                target: Tile::new(count(5)?)?,
            },
            seed: text(6)?.parse()?,
            marks: Marks::from_bits(row.get(7)?),
            turns: count(8)?.try_into()?,
            score: count(9)?,
            max_tile: count(10)?,
            won: row.get(11)?,
            over: row.get(12)?,
            // Times and milestones are not under the checksum, so bad ones are only left out.
            time: count(17).ok().map(Duration::from_millis),
            milestones: text(18)
                .ok()
                .and_then(|it| serde_json::from_str(it).ok())
                .unwrap_or_default(),
        };
        let checksum: Option<u32> = row.get(15)?;
        let read = Self {
            standing,
            start: row.get(13)?,
            length: count(14)?.try_into()?,
            has_checksums: checksum.is_some(),
        };
        ensure!(
            checksum.is_none_or(|stored| stored == read.checksum()),
            "it does not match its checksum"
        );
        let listing = Listing {
            id: row.get(0)?,
            played_at: Timestamp::from_second(row.get(1)?)?,
            started_at: row.get(16).ok(),
        };
        Ok((listing, read))
    }

    /// The columns to write for a game that was played just now.
    pub fn into_columns(self, started_at: Option<i64>) -> GameColumns {
        let Standing {
            setup,
            time,
            milestones,
            ..
        } = self.standing;
        GameColumns {
            played_at: Timestamp::now().as_second(),
            started_at,
            size: setup.size.to_string(),
            rules: setup.rules.to_string(),
            odds: setup.odds.to_string(),
            target: setup.target.value() as i64,
            seed: self.standing.seed.to_string(),
            marks: self.standing.marks.to_bits(),
            length: self.length,
            turns: self.standing.turns as i64,
            score: self.standing.score as i64,
            max_tile: self.standing.max_tile as i64,
            won: self.standing.won,
            over: self.standing.over,
            checksum: self.checksum(),
            milliseconds: time.and_then(|time| time.as_millis().try_into().ok()),
            milestones: (!milestones.is_empty()).then(|| json!(milestones).to_string()),
            start: self.start,
        }
    }

    /// Whether it has neither a move nor a set start, and so is not worth listing.
    pub fn is_blank(&self) -> bool {
        self.length == 0 && self.start.is_none()
    }

    /// The game before its first turn.
    pub fn opening(&self) -> Result<Game> {
        let Standing { setup, seed, .. } = self.standing;
        let Some(start) = &self.start else {
            return Ok(Game::new(setup, seed)?);
        };
        let (rows, score): (Vec<Vec<u64>>, u64) = serde_json::from_str(start)?;
        let board = Board::from_rows(&rows)?;
        Ok(Game::from_board(setup, seed, board, score)?)
    }

    /// Part of the stored format: never change what goes into it.
    fn checksum(&self) -> u32 {
        let (game, setup) = (self.standing, self.standing.setup);
        let (size, rules, odds, target) = (setup.size, setup.rules, setup.odds, setup.target);
        let (seed, turns, score, max_tile) = (game.seed, game.turns, game.score, game.max_tile);
        let (start, length) = (self.start.as_deref().unwrap_or(""), self.length);
        let (marks, won, over) = (game.marks.to_bits(), game.won as u8, game.over as u8);
        let origin = format!("{size} {rules} {odds} {target} {seed} {start}");
        let text = format!("{origin} {marks} {length} {turns} {score} {max_tile} {won} {over}");
        crc32fast::hash(text.as_bytes())
    }
}

/// The columns that a save sets.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameColumns {
    played_at: i64,
    started_at: Option<i64>,
    size: String,
    rules: String,
    odds: String,
    target: i64,
    seed: String,
    start: Option<String>,
    marks: u8,
    pub length: usize,
    turns: i64,
    score: i64,
    max_tile: i64,
    won: bool,
    over: bool,
    checksum: u32,
    milliseconds: Option<i64>,
    milestones: Option<String>,
}

impl GameColumns {
    /// Writes it as the current game, under a new ID if none is given. Returns its ID.
    pub fn write(
        &self,
        transaction: &Transaction,
        id: Option<GameId>,
        revision: Revision,
    ) -> Result<GameId> {
        let statement = format!(
            "INSERT INTO games (id, revision, recency, played_at, size, rules, odds,
                target, seed, start, marks, length, turns, score, max_tile, won, over, checksum,
                milliseconds, milestones, started_at)
            VALUES (coalesce(?1, {NEXT_ID}), ?18, {NEXT_RECENCY}, ?2, ?3, ?4, ?5,
                ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?20, iif(?10 > 0, coalesce(?19, ?2), NULL))
            ON CONFLICT (id) DO UPDATE SET revision = ?18, recency = excluded.recency,
                played_at = ?2, marks = ?9, length = ?10, turns = ?11, score = ?12, max_tile = ?13,
                won = ?14, over = ?15, checksum = ?16, milliseconds = ?17, milestones = ?20,
                started_at = iif(length = 0, excluded.started_at, started_at)
            RETURNING id"
        );
        let values = params![
            id,
            self.played_at,
            self.size,
            self.rules,
            self.odds,
            self.target,
            self.seed,
            self.start,
            self.marks,
            self.length as i64,
            self.turns,
            self.score,
            self.max_tile,
            self.won,
            self.over,
            self.checksum,
            self.milliseconds,
            revision.0,
            self.started_at,
            self.milestones,
        ];
        Ok(transaction.query_row(&statement, values, |row| row.get(0))?)
    }
}

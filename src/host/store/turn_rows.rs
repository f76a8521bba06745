//! The table `turns`: two bytes a turn, in chunks, so that a move rewrites little of a long game.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, Transaction, params};
use serde_json::json;

use super::change::GameChange;
use super::listing::GameId;
use crate::{Game, Turn};

const TURNS_PER_CHUNK: usize = 128;

/// Stores a game's history, of which the first `kept` turns are there already.
pub fn write(transaction: &Transaction, id: GameId, game: &GameChange, kept: usize) -> Result<()> {
    let first = kept / TURNS_PER_CHUNK;
    let delete = "DELETE FROM turns WHERE game = ? AND chunk >= ?";
    transaction.execute(delete, params![id, first as i64])?;
    let mut insert = transaction.prepare("INSERT INTO turns VALUES (?, ?, ?, ?, ?)")?;
    for (chunk, turns) in (0..).zip(game.turns.chunks(TURNS_PER_CHUNK)).skip(first) {
        let packed: Vec<u8> = turns.iter().flat_map(|turn| turn.to_be_bytes()).collect();
        let numbers = (chunk as usize * TURNS_PER_CHUNK + 1..).take(turns.len());
        let times: Vec<Option<&u64>> = numbers.map(|turn| game.times.get(&turn)).collect();
        let is_timed = times.iter().any(Option::is_some);
        let times = is_timed.then(|| json!(times).to_string());
        insert.execute(params![id, chunk, packed, checksum(chunk, &packed), times])?;
    }
    Ok(())
}

/// Plays the stored turns in `game`, checking each against the rules.
pub fn replay(
    connection: &Connection,
    id: GameId,
    game: &mut Game,
    has_checksums: bool,
) -> Result<()> {
    let query = "SELECT packed, checksum, times FROM turns WHERE game = ? ORDER BY chunk";
    let mut query = connection.prepare(query)?;
    for (chunk, row) in (0..).zip(query.query_map([id], |row| row.try_into())?) {
        let (packed, stored, times): (Vec<u8>, Option<u32>, Option<String>) = row?;
        ensure!(
            !has_checksums || stored == Some(checksum(chunk, &packed)),
            "its moves from number {} on do not match their checksum",
            game.turns() + 1
        );
        // The times are not under the checksum, so bad ones are only left out.
        let times = times.and_then(|times| serde_json::from_str::<Vec<Option<u64>>>(&times).ok());
        let mut times = times.into_iter().flatten();
        for &bytes in packed.as_chunks().0 {
            let turn = Turn::from_bytes(bytes).context("a move cannot be read")?;
            game.play_timed_turn(turn, times.next().flatten().map(Duration::from_millis))?;
        }
    }
    Ok(())
}

fn checksum(chunk: u32, packed: &[u8]) -> u32 {
    crc32fast::hash(&[&chunk.to_le_bytes(), packed].concat())
}

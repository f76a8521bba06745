//! The table `turns`: two bytes a turn, in chunks, so that a move rewrites little of a long game.

use anyhow::{Context, Result, ensure};
use flate2::Crc;
use rusqlite::{Connection, Transaction, params};
use tilt2048::{Game, Turn};

use super::listing::GameId;

const TURNS_PER_CHUNK: usize = 128;

/// Stores a game's history, of which the first `kept` turns are there already.
pub fn write(transaction: &Transaction, id: GameId, history: &[u16], kept: usize) -> Result<()> {
    let first = kept / TURNS_PER_CHUNK;
    let delete = "DELETE FROM turns WHERE game = ? AND chunk >= ?";
    transaction.execute(delete, params![id, first as i64])?;
    let mut insert = transaction.prepare("INSERT INTO turns VALUES (?, ?, ?, ?)")?;
    for (chunk, turns) in (0..).zip(history.chunks(TURNS_PER_CHUNK)).skip(first) {
        let packed = Vec::from_iter(turns.iter().flat_map(|turn| turn.to_be_bytes()));
        insert.execute(params![id, chunk, packed, checksum(chunk, &packed)])?;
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
    let query = "SELECT packed, checksum FROM turns WHERE game = ? ORDER BY chunk";
    let mut query = connection.prepare(query)?;
    for (chunk, row) in (0..).zip(query.query_map([id], |row| row.try_into())?) {
        let (packed, stored): (Vec<u8>, Option<u32>) = row?;
        ensure!(
            !has_checksums || stored == Some(checksum(chunk, &packed)),
            "its moves from number {} on do not match their checksum",
            game.turns() + 1
        );
        for &bytes in packed.as_chunks().0 {
            game.play_turn(Turn::from_bytes(bytes).context("a move cannot be read")?)?;
        }
    }
    Ok(())
}

fn checksum(chunk: u32, packed: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(&chunk.to_le_bytes());
    crc.update(packed);
    crc.sum()
}

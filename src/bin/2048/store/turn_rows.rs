//! The table `turns`: two bytes a turn, in chunks, so that a move rewrites little of a long game.

use anyhow::{Context, Result, ensure};
use flate2::Crc;
use rusqlite::{Transaction, params};
use tilt2048::{Cell, Direction, Game, Spawn, Tile, Turn};

use super::listing::GameId;

const TURNS_PER_CHUNK: usize = 128;

/// Stores a game's history, of which the first `kept` turns are there already.
pub fn write(transaction: &Transaction, id: GameId, history: &[Turn], kept: usize) -> Result<()> {
    let first = kept / TURNS_PER_CHUNK;
    let delete = "DELETE FROM turns WHERE game = ? AND chunk >= ?";
    transaction.execute(delete, params![id, first as i64])?;
    let mut insert = transaction.prepare("INSERT INTO turns VALUES (?, ?, ?, ?)")?;
    for (chunk, turns) in (0..).zip(history.chunks(TURNS_PER_CHUNK)).skip(first) {
        let packed = pack(turns);
        insert.execute(params![id, chunk, packed, checksum(chunk, &packed)])?;
    }
    Ok(())
}

/// Plays the stored turns in `game`, checking each against the rules.
pub fn replay(
    transaction: &Transaction,
    id: GameId,
    game: &mut Game,
    has_checksums: bool,
) -> Result<()> {
    let query = "SELECT packed, checksum FROM turns WHERE game = ? ORDER BY chunk";
    let mut query = transaction.prepare(query)?;
    for (chunk, row) in (0..).zip(query.query_map([id], |row| row.try_into())?) {
        let (packed, stored): (Vec<u8>, Option<u32>) = row?;
        ensure!(
            !has_checksums || stored == Some(checksum(chunk, &packed)),
            "its moves from number {} on do not match their checksum",
            game.turns() + 1
        );
        for turn in unpack(&packed) {
            game.play_turn(turn.context("a move cannot be read")?)?;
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

fn pack(turns: &[Turn]) -> Vec<u8> {
    let bytes = |turn: &Turn| {
        let Spawn { cell, tile } = turn.spawn;
        [
            (turn.direction as u8) << 4 | tile.exponent(),
            (cell.row << 4 | cell.col) as u8,
        ]
    };
    turns.iter().flat_map(bytes).collect()
}

/// Each turn, or `None` for two bytes that are not one.
fn unpack(packed: &[u8]) -> impl Iterator<Item = Option<Turn>> {
    packed.as_chunks().0.iter().map(|&[what, place]| {
        let cell = Cell {
            row: usize::from(place >> 4),
            col: usize::from(place & 15),
        };
        let tile = Tile::new(1 << (what & 15)).ok()?;
        Some(Turn {
            direction: *Direction::ALL.get(usize::from(what >> 4))?,
            spawn: Spawn { cell, tile },
        })
    })
}

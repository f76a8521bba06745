//! Turns as stored: two bytes each, in chunks, so that a move rewrites little of a long game.

use tilt2048::{Cell, Direction, Spawn, Tile, Turn};

pub const TURNS_PER_CHUNK: usize = 128;

pub fn pack(turns: &[Turn]) -> Vec<u8> {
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
pub fn unpack(packed: &[u8]) -> impl Iterator<Item = Option<Turn>> {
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

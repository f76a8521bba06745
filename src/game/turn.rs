use super::Spawn;
use crate::board::{Cell, Direction, Tile};
use crate::language::{Language, Localized, display_in_english, say};

/// A move that changed the board, and the tile that appeared after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The move.
    pub direction: Direction,
    /// The new tile.
    pub spawn: Spawn,
}

impl Turn {
    /// The form to store, in halves of four bits: the direction and the new tile's exponent, then
    /// its row and column. It holds any turn of a [`Game`](super::Game), and never changes.
    pub fn to_bytes(self) -> [u8; 2] {
        let Spawn { cell, tile } = self.spawn;
        [
            (self.direction as u8) << 4 | tile.exponent(),
            (cell.row << 4 | cell.col) as u8,
        ]
    }

    /// Reads what [`Turn::to_bytes`] wrote; `None` for two bytes that are no turn.
    pub fn from_bytes([what, place]: [u8; 2]) -> Option<Self> {
        let cell = Cell {
            row: usize::from(place >> 4),
            col: usize::from(place & 15),
        };
        let tile = Tile::from_exponent(what & 15)?;
        Some(Self {
            direction: *Direction::ALL.get(usize::from(what >> 4))?,
            spawn: Spawn { cell, tile },
        })
    }
}

/// Why a turn breaks the rules.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The move would change nothing.
    Idle(Direction),
    /// The new tile's cell is taken or off the board.
    NotEmpty(Cell),
    /// The odds never give this tile.
    ImpossibleTile(Tile),
}

impl Localized for TurnError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Idle(direction) => say!(language, turn_idle, direction),
            Self::NotEmpty(cell) => say!(language, turn_not_empty, cell),
            Self::ImpossibleTile(tile) => say!(language, turn_impossible_tile, tile),
        }
    }
}

display_in_english!(TurnError);

use super::Spawn;
use crate::board::{Cell, Direction, Tile};

/// A move that changed the board, and the tile that appeared after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The move.
    pub direction: Direction,
    /// The new tile.
    pub spawn: Spawn,
}

/// Why a turn breaks the rules.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The move would change nothing.
    #[error("a move {0} changes nothing here")]
    Idle(Direction),
    /// The new tile's cell is taken or off the board.
    #[error("row {}, column {} is not an empty cell, so no tile can appear there", .0.row.saturating_add(1), .0.col.saturating_add(1))]
    NotEmpty(Cell),
    /// The odds never give this tile.
    #[error("{0} cannot appear as a new tile in this game")]
    ImpossibleTile(Tile),
}

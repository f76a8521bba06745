use serde::{Deserialize, Serialize};
use tilt2048::{Board, Cell, Direction, Slide, Spawn, Turn};
use tsify::Tsify;

use crate::{OrTell, Result};

/// Tile values, with 0 for an empty cell.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Rows(Vec<Vec<u64>>);

impl Rows {
    pub fn board(&self) -> Result<Board> {
        Board::from_rows(&self.0).or_tell()
    }
}

impl From<&Board> for Rows {
    fn from(board: &Board) -> Self {
        Self(board.to_rows())
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub enum Move {
    U,
    D,
    L,
    R,
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        [Self::U, Self::D, Self::L, Self::R][direction as usize]
    }
}

impl From<Move> for Direction {
    fn from(letter: Move) -> Self {
        Self::ALL[letter as usize]
    }
}

/// A cell, counted from 0.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Place {
    pub row: usize,
    pub col: usize,
}

impl From<Cell> for Place {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row, col }
    }
}

#[derive(Serialize, Tsify)]
pub struct Motion {
    value: u64,
    from: Place,
    to: Place,
    merged: bool,
}

/// How a move changed a board.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Step {
    r#move: Move,
    motions: Vec<Motion>,
    gained: u64,
    /// Where a new tile appeared.
    spawn: Option<Place>,
}

impl Step {
    /// A whole turn, from the board before it.
    pub fn of(before: &Board, turn: Turn) -> Self {
        Self::new(
            turn.direction,
            &before.slide(turn.direction),
            Some(turn.spawn),
        )
    }

    pub fn new(direction: Direction, slide: &Slide, spawn: Option<Spawn>) -> Self {
        let motions = slide.motions.iter().map(|motion| Motion {
            value: motion.tile.value(),
            from: motion.from.into(),
            to: motion.to.into(),
            merged: motion.merged,
        });
        Self {
            r#move: direction.into(),
            motions: motions.collect(),
            gained: slide.gained,
            spawn: spawn.map(|spawn| spawn.cell.into()),
        }
    }
}

use std::fmt;

use super::grade::Grade;
use super::network::NetworkError;
use crate::board::{ByDirection, Direction, Tile};

/// What the engine thinks of each move from one board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    pub(super) values: ByDirection<Option<f64>>,
    /// Kept apart, since moves that differ can round to one value.
    pub(super) best: Option<Direction>,
    pub(super) basis: Basis,
    pub(super) goal: Tile,
    pub(super) chances: Option<ByDirection<Option<f64>>>,
}

/// What the values of a [`Hint`] rest on, from the strongest to the weakest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// Every future was searched: a value is the mean score still to come with perfect play.
    Exact,
    /// A trained network's estimate of the score still to come.
    Network,
    /// A rule of thumb: a value is how tidy the board stays, from 0 to 1000.
    Heuristic,
}

/// Why there is no hint.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The caller's callback broke off the search.
    #[error("the search was stopped")]
    Stopped,
    /// The board needs the embedded network, and memory is too short for it.
    #[error("cannot load the built-in network: {0}")]
    Network(NetworkError),
    /// A part of the [`ExactTable`](super::ExactTable) is damaged, or could not be read.
    #[error("cannot read the table of perfect play: {0}")]
    Table(std::io::Error),
}

impl Hint {
    /// The engine fills in the goal.
    pub(super) fn new(values: ByDirection<Option<f64>>, basis: Basis) -> Self {
        Self {
            best: values.best(),
            values,
            basis,
            goal: Tile::TWO,
            chances: None,
        }
    }

    /// The move of the highest value, the first of U, D, L, R among true equals; `None` if stuck.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// A move's value; `None` if it changes nothing. Values compare only within one hint.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction]
    }

    /// The tile that [`Hint::chance`] is about.
    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// The chance, from 0 to 1, that the engine makes the goal after this move. `None` if the move
    /// changes nothing, or the hint's basis gives no chances.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        self.chances?[direction]
    }

    pub(crate) fn has_chances(&self) -> bool {
        self.chances.is_some()
    }

    /// What the values rest on.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// How good a move is; `None` if it changes nothing.
    pub fn grade(&self, played: Direction) -> Option<Grade> {
        let best = self.value(self.best()?)?;
        let loss = ((best - self.value(played)?) / best.max(1.0)).min(1.0);
        Some(Grade::of_loss(loss))
    }
}

/// `exact`, `network` or `heuristic`.
impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["exact", "network", "heuristic"][*self as usize])
    }
}

use serde::{Deserialize, Serialize};

use super::{BackupError, Result};
use crate::board::{Board, Tile};
use crate::coach::Exercise;

/// An [`Exercise`] as it is stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Card {
    board: Vec<Vec<u64>>,
    odds: String,
    /// The tile to merge in its place, for a board from an endgame's practice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    locked: Option<u64>,
    streak: u32,
    /// In Unix seconds, or null until it has been answered.
    due: Option<i64>,
}

impl Card {
    /// The exercise.
    pub fn exercise(&self) -> Result<Exercise> {
        let board = Board::from_rows(&self.board).map_err(BackupError::of)?;
        let mut exercise = Exercise::new(board, self.odds.parse().map_err(BackupError::of)?);
        exercise.locked = self
            .locked
            .map(Tile::new)
            .transpose()
            .map_err(BackupError::of)?;
        exercise.streak = self.streak;
        exercise.due = self.due.unwrap_or(exercise.due);
        Ok(exercise)
    }

    /// What tells one exercise from another.
    pub(super) fn key(&self) -> (&str, &[Vec<u64>]) {
        (&self.odds, &self.board)
    }

    pub(super) fn due(&self) -> Option<i64> {
        self.due
    }
}

impl From<&Exercise> for Card {
    fn from(exercise: &Exercise) -> Self {
        Self {
            board: exercise.board.to_rows(),
            odds: exercise.odds.to_string(),
            locked: exercise.locked.map(Tile::value),
            streak: exercise.streak,
            due: (!exercise.is_new()).then_some(exercise.due),
        }
    }
}

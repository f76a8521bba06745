use super::Turn;
use crate::board::Board;

/// A board and the score that came with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Position {
    pub board: Board,
    pub score: u64,
}

impl Position {
    /// Plays a turn that is known to be legal here.
    pub(super) fn advance(&mut self, turn: Turn) {
        let gained = self.board.slide_in_place(turn.direction, |_| {});
        self.board.set(turn.spawn.cell, Some(turn.spawn.tile));
        self.score = self.score.saturating_add(gained);
    }
}

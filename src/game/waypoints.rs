use crate::board::{Board, Tile};

/// A board is kept this many turns apart, so that undo and seek never replay a whole game.
pub(super) const INTERVAL: usize = 64;

/// The boards and scores after 0, 1, 2... intervals of a game's history, in two growing lists.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Waypoints {
    cells: Vec<Option<Tile>>,
    scores: Vec<Score>,
}

/// A game's score, and how much of it the latest turn gained.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Score {
    pub total: u64,
    pub gained: u64,
}

impl Waypoints {
    pub(super) fn push(&mut self, board: &Board, score: Score) {
        self.cells.extend_from_slice(board.cells());
        self.scores.push(score);
    }

    /// Sets `board` to the last waypoint within `turns`, and returns its score.
    pub(super) fn restore(&self, turns: usize, board: &mut Board) -> Score {
        let (index, area) = (turns / INTERVAL, board.size().area());
        board.set_cells(&self.cells[index * area..][..area]);
        self.scores[index]
    }

    /// Drops the waypoints past `turns`.
    pub(super) fn truncate(&mut self, turns: usize, area: usize) {
        let kept = turns / INTERVAL + 1;
        self.cells.truncate(kept * area);
        self.scores.truncate(kept);
    }
}

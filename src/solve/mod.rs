//! The puzzle: the largest tile that at most K moves can make when no new tiles appear.

use crate::board::{Board, Direction, Tile};

/// The answer to a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile; 0 for an empty board.
    pub max_tile: u64,
    /// The shortest sequence that makes it, and among those the first in the order U, D, L, R.
    pub moves: Vec<Direction>,
}

/// An exact solver.
#[derive(Debug, Default)]
pub struct Solver {}

impl Solver {
    /// A solver that uses one thread.
    pub fn new() -> Self {
        Self {}
    }

    /// The largest tile within `moves` moves; 0 for an empty board.
    pub fn max_tile(&mut self, board: &Board, moves: usize) -> u64 {
        let mut best = board.max_tile().map_or(0, Tile::value);
        while best > 0 && reach(board, best * 2, moves).is_some() {
            best *= 2;
        }
        best
    }

    /// The largest tile within `moves` moves, and how to make it.
    pub fn solve(&mut self, board: &Board, moves: usize) -> Solution {
        let max_tile = self.max_tile(board, moves);
        let moves = (0..=moves).find_map(|limit| reach(board, max_tile, limit));
        Solution {
            max_tile,
            moves: moves.unwrap_or_default(),
        }
    }
}

fn reach(board: &Board, target: u64, moves: usize) -> Option<Vec<Direction>> {
    if board.max_tile().map_or(0, Tile::value) >= target {
        return Some(Vec::new());
    }
    let values = board.tiles().map(|(_, tile)| tile.value());
    let useful = values.filter(|&value| value >= target >> moves.min(63));
    if useful.sum::<u64>() < target {
        return None;
    }
    Direction::ALL.into_iter().find_map(|direction| {
        let mut next = board.clone();
        next.slide_in_place(direction, |_| {});
        let rest = (next != *board).then(|| reach(&next, target, moves - 1))??;
        Some([vec![direction], rest].concat())
    })
}

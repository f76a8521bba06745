//! Grids whose answer hangs on the last cells of full lines, moved toward the far wall.
//!
//! Opposite moves merge the same pairs, so a fault in one of them is usually hidden by the other.
//! Here `a a a b b`, with `b` half of `a`, ends a row. A move left makes it `2a a a`, which goes on
//! to `4a`. A move right makes it `a 2a a`, which is stuck.

use crate::judge::grid::Grid;

/// The moves that `a a a b b` takes to become one tile, and its length.
pub const FORCING_MOVES: usize = 3;
const FORCING_CELLS: usize = 5;

/// A full first row that takes `moves - 1` moves to make half of `2^answer`, and a full second
/// row that ends in the other half. A short row takes fewer moves.
pub fn two_rows(side: usize, moves: usize, answer: u8) -> Grid {
    let first = row(side, moves - 1, answer - 1);
    Grid::from_fn(side, |row, col| match row {
        0 => first[col],
        1 if col == side - 1 => answer - 1,
        1 => filler(col + 1),
        _ => 0,
    })
}

/// A full row that makes `2^answer` in at most `moves` moves, from its right end.
pub fn row(side: usize, moves: usize, answer: u8) -> Vec<u8> {
    let is_forcing = side >= FORCING_CELLS && moves >= FORCING_MOVES;
    let (end, end_moves): (&[u8], _) = match is_forcing {
        true => (&[1, 1, 1, 0, 0], FORCING_MOVES),
        false => (&[0, 0], 1),
    };
    let chain = (moves - end_moves).min(side - end.len());
    let smallest = answer - (chain + end_moves) as u8;
    let fillers = (0..side - chain - end.len()).map(filler);
    let chain = (1..=chain as u8).map(|below| answer - below);
    let end = end.iter().map(|above| smallest + above);
    fillers.chain(chain).chain(end).collect()
}

/// Tiles that take up room and never merge along their row.
fn filler(col: usize) -> u8 {
    1 + (col % 2) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction::{Left, Right};
    use crate::solve::Solver;

    #[test]
    fn with_no_move_to_spare_the_first_along_the_rows_must_be_left() {
        let mut solver = Solver::new();
        let with_sides = |moves| (moves + 1..=20).map(move |side| (side, moves));
        for (side, moves) in [5, 10].into_iter().flat_map(with_sides) {
            let grid = two_rows(side, moves, 11);
            assert!(grid.is_fair());
            let after = |direction| grid.board().slide(direction).board;
            assert_eq!(solver.max_tile(&after(Left), moves - 1), 2048);
            assert_eq!(solver.max_tile(&after(Right), moves - 1), 1024);
        }
    }
}

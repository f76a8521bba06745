//! Grids that are chosen for what they are: the corners of the problem, and the slow ones.

use super::generator::GridRng;
use crate::judge::grid::{Grid, MAX_EXPONENT, MAX_SIDE};

const LAST: usize = MAX_SIDE - 1;

/// The sample of both problems.
pub fn sample() -> Grid {
    Grid::from_fn(3, |row, _| row as u8 + 1)
}

/// The sample and ever larger grids, which reach every cell and are quick to search.
pub fn likely_to_crash() -> Vec<Grid> {
    let stripes = |side| Grid::from_fn(side, |row, _| 1 + (row % 3) as u8);
    let corners = Grid::from_fn(MAX_SIDE, |row, col| u8::from(row % LAST + col % LAST == 0));
    let full = Grid::from_fn(MAX_SIDE, |_, _| MAX_EXPONENT);
    vec![sample(), stripes(4), stripes(7), stripes(11), corners, full]
}

pub fn small_edges() -> Vec<Grid> {
    vec![
        Grid::from_fn(1, |_, _| 1),
        sample(),
        Grid::from_fn(1, |_, _| MAX_EXPONENT),
        Grid::from_fn(2, stuck),
        Grid::from_fn(2, |row, col| 2 * u8::from((row, col) == (0, 0))),
        Grid::from_fn(2, |_, _| MAX_EXPONENT),
        // The largest tile takes no part in any merge.
        Grid::from_fn(3, |row, col| if (row, col) == (2, 2) { 7 } else { 1 }),
        // Nothing moves, and the largest tile is in the middle or in the first corner.
        Grid::from_fn(3, |row, col| [[6, 1, 5], [2, 9, 3], [7, 4, 8]][row][col]),
        Grid::from_fn(2, |row, col| [[4, 1], [2, 3]][row][col]),
    ]
}

pub fn large_edges() -> Vec<Grid> {
    let last_line =
        |along: usize, across: usize| 9 * u8::from(across == LAST && matches!(along, 0 | LAST));
    vec![
        Grid::from_fn(MAX_SIDE, |row, col| u8::from((row, col) == (LAST, LAST))),
        Grid::from_fn(MAX_SIDE, last_line),
        Grid::from_fn(MAX_SIDE, |row, col| last_line(col, row)),
        Grid::from_fn(MAX_SIDE, stuck),
    ]
}

/// Large grids of one tile, among them the one with the largest answer there is.
pub fn uniform() -> [Grid; 2] {
    [(LAST, 1), (MAX_SIDE, MAX_EXPONENT)]
        .map(|(side, exponent)| Grid::from_fn(side, |_, _| exponent))
}

fn stuck(row: usize, col: usize) -> u8 {
    1 + ((row + col) % 2) as u8
}

/// The 20×20 grids on which solutions are slowest, the worst first.
pub fn slow(rng: &mut GridRng) -> Vec<Grid> {
    // The usual pruning drops a branch whose largest tile, doubled at every move left, cannot beat
    // the best so far. One large tile that never finds a partner keeps every branch alive.
    let mut one_big = |percent, largest| {
        let mut grid = rng.scatter(MAX_SIDE, percent, 1..=largest);
        let index = rng.below(grid.cells.len());
        grid.cells[index] = MAX_EXPONENT;
        grid
    };
    let mut grids = vec![one_big(100, 4), one_big(60, 5)];
    for (percent, largest) in [(100, 10), (100, 3), (50, 10), (100, 2), (10, 10), (80, 6)] {
        grids.push(rng.scatter(MAX_SIDE, percent, 1..=largest));
    }
    grids
}

/// The moves that `a a a b b` takes to become one tile, and its length.
const FORCING_MOVES: usize = 3;
const FORCING_CELLS: usize = 5;

/// A grid whose answer hangs on the last cells of full lines. Its first row takes `moves - 1` moves
/// to make half of `2^answer`, or fewer if it is short, and its second row ends in the other half.
///
/// Opposite moves merge the same pairs, so a fault in one of them is usually hidden by the other.
/// Here the row ends in `a a a b b`, with `b` half of `a`. A move left makes that `2a a a`, which
/// goes on to `4a`. A move right makes it `a 2a a`, which is stuck.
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
fn row(side: usize, moves: usize, answer: u8) -> Vec<u8> {
    let is_forcing = side >= FORCING_CELLS && moves >= FORCING_MOVES;
    let (end, end_moves): (&[u8], _) = if is_forcing {
        (&[1, 1, 1, 0, 0], FORCING_MOVES)
    } else {
        (&[0, 0], 1)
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

//! Why an answer that is too high cannot be made.

use std::ops::ControlFlow::{Break, Continue};

use super::grid::{Grid, value};
use crate::language::say;
use crate::solve::{Goal, Solver};
use crate::{Direction, Language};

/// The search for a longer way gives up after this many boards.
const NODES: u64 = 1_000_000;
const FURTHER_MOVES: usize = 10;

/// A sentence on why `moves` moves cannot make the tile that a solution `claimed`.
pub fn why_not(claimed: u64, grid: &Grid, moves: usize, language: Language) -> String {
    let reason = reason(claimed, grid, moves, language);
    say!(language, unreachable_sentence, claimed, reason)
}

fn reason(claimed: u64, grid: &Grid, moves: usize, language: Language) -> String {
    if !claimed.is_power_of_two() {
        return say!(language, unreachable_no_tile);
    }
    if grid.sum_from(1) < claimed {
        return say!(language, unreachable_sum, sum = grid.sum_from(1));
    }
    let (mut solver, mut tried) = (Solver::new(), moves);
    for more in moves + 1..=(moves + FURTHER_MOVES).min(Solver::MAX_MOVES) {
        let found = solver.search(&grid.board(), more, Goal::Tile, |progress| {
            if progress.nodes < NODES {
                Continue(())
            } else {
                Break(())
            }
        });
        if found.max_tile == claimed {
            let (count, letters) = (found.moves.len(), Direction::letters(&found.moves));
            return say!(language, unreachable_too_many_moves, letters, count, moves);
        } else if found.upper_bound >= claimed {
            break;
        }
        tried = more;
    }
    // A tile at most doubles in a move, so smaller ones than this cannot grow that far in time.
    let exponent = (claimed.ilog2() as u8).saturating_sub(moves as u8);
    let (smallest, sum) = (value(exponent), grid.sum_from(exponent));
    if sum < claimed {
        say!(language, unreachable_too_small, moves, smallest, sum)
    } else {
        say!(language, unreachable_blocked, tried)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plainest_reason_is_given() {
        let (chain, stuck) = ([1, 1, 2, 3], [1, 2, 1, 3]);
        for (cells, moves, claimed, reason) in [
            (chain, 5, 24, "a power of two"),
            (chain, 5, 32, "together come to 16"),
            (chain, 2, 16, "takes 3 moves"),
            (stuck, 5, 16, "up to 15 moves"),
            (
                stuck,
                2,
                16,
                "of 4 and up could be part of it, and they come to 12",
            ),
        ] {
            let grid = Grid::from_fn(4, |row, col| if row == 0 { cells[col] } else { 0 });
            let sentence = why_not(claimed, &grid, moves, Language::English);
            assert!(sentence.contains(reason), "{sentence}");
        }
    }
}

//! Why an answer that is too high cannot be made.

use std::ops::ControlFlow::{Break, Continue};

use super::grid::{Grid, value};
use crate::language::say;
use crate::solve::{Goal, Solver};
use crate::{Direction, Language};

/// The search for a longer way gives up after this many boards.
const NODES: u64 = 1_000_000;
const FURTHER_MOVES: usize = 10;

#[derive(Debug, PartialEq, Eq)]
pub enum OutOfReach {
    NoTile,
    /// All the tiles together come to this.
    Sum(u64),
    /// Only tiles of `smallest` and up can grow that far in time, and they come to `sum`.
    TooSmall {
        smallest: u64,
        sum: u64,
    },
    /// This is the shortest way.
    Takes(Vec<Direction>),
    /// No sequence of up to this many moves makes it.
    Blocked(usize),
}

impl OutOfReach {
    pub fn of(grid: &Grid, moves: usize, claimed: u64) -> Self {
        if !claimed.is_power_of_two() {
            return Self::NoTile;
        }
        if grid.sum_from(1) < claimed {
            return Self::Sum(grid.sum_from(1));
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
                return Self::Takes(found.moves);
            } else if found.upper_bound >= claimed {
                break;
            }
            tried = more;
        }
        let smallest = (claimed.ilog2() as u8).saturating_sub(moves as u8);
        match grid.sum_from(smallest) {
            sum if sum < claimed => Self::TooSmall {
                smallest: value(smallest),
                sum,
            },
            _ => Self::Blocked(tried),
        }
    }

    pub fn sentence(&self, claimed: u64, moves: usize, language: Language) -> String {
        let reason = match self {
            Self::NoTile => say!(language, unreachable_no_tile),
            Self::Sum(sum) => say!(language, unreachable_sum, sum),
            Self::TooSmall { smallest, sum } => {
                say!(language, unreachable_too_small, moves, smallest, sum)
            }
            Self::Takes(sequence) => {
                let (count, letters) = (sequence.len(), Direction::letters(sequence));
                say!(language, unreachable_too_many_moves, letters, count, moves)
            }
            Self::Blocked(tried) => say!(language, unreachable_blocked, tried),
        };
        say!(language, unreachable_sentence, claimed, reason)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plainest_reason_is_given() {
        let row =
            |cells: [u8; 4]| Grid::from_fn(4, |row, col| if row == 0 { cells[col] } else { 0 });
        let (chain, stuck) = (row([1, 1, 2, 3]), row([1, 2, 1, 3]));
        assert_eq!(OutOfReach::of(&chain, 5, 24), OutOfReach::NoTile);
        assert_eq!(OutOfReach::of(&chain, 5, 32), OutOfReach::Sum(16));
        assert!(matches!(OutOfReach::of(&chain, 2, 16), OutOfReach::Takes(way) if way.len() == 3));
        assert_eq!(OutOfReach::of(&stuck, 5, 16), OutOfReach::Blocked(15));
        let (smallest, sum) = (4, 12);
        assert_eq!(
            OutOfReach::of(&stuck, 2, 16),
            OutOfReach::TooSmall { smallest, sum }
        );
    }
}

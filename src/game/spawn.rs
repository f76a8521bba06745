//! Seeded new tiles. What a seed plays is frozen: any change here changes people's games.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Odds, Rules, Setup};
use crate::board::{Board, Cell, Tile};

/// A new tile and the cell it appeared on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// Where it appeared.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

/// The two tiles that open a game.
pub(super) fn opening(setup: Setup, seed: u64) -> Board {
    let mut dice = Dice::new(seed, 0);
    let mut board = Board::empty(setup.size);
    for always_a_two in [setup.rules == Rules::Thirds, false] {
        if let Some(Spawn { cell, tile }) = dice.spawn(&board, setup.odds) {
            board.set(cell, Some(if always_a_two { Tile::TWO } else { tile }));
        }
    }
    board
}

/// The random numbers of one turn. They depend on the seed and the turn's number alone, which is
/// why an undo cannot re-roll a tile.
pub(super) struct Dice(SplitMix64);

impl Dice {
    /// Turn 0 is the opening.
    pub(super) fn new(seed: u64, turn: usize) -> Self {
        let scramble = |number| SplitMix64::seed_from_u64(number).next_u64();
        let state = scramble(scramble(seed).wrapping_add(turn as u64));
        Self(SplitMix64::seed_from_u64(state))
    }

    /// A new tile for the board, unless it is full.
    pub(super) fn spawn(&mut self, board: &Board, odds: Odds) -> Option<Spawn> {
        let empty = board.cells().iter().filter(|tile| tile.is_none()).count();
        let place = self.below(empty.max(1) as u64);
        Some(Spawn {
            cell: board.empty_cells().nth(place as usize)?,
            tile: odds.tile(self.below(odds.outcomes())),
        })
    }

    /// Exactly uniform: draws from the last, incomplete block of `bound` numbers are thrown away.
    fn below(&mut self, bound: u64) -> u64 {
        loop {
            let draw = self.0.next_u64();
            let block_start = draw - draw % bound;
            if block_start.checked_add(bound - 1).is_some() {
                return draw % bound;
            }
        }
    }
}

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

impl Board {
    /// Each new tile that can come, with its chance and the board that it makes.
    pub fn spawns(&self, odds: Odds) -> impl Iterator<Item = (Spawn, f64, Self)> {
        let places = self.empty_cells().count() as f64;
        self.empty_cells().flat_map(move |cell| {
            odds.new_tiles().map(move |(tile, chance)| {
                let mut board = self.clone();
                board.set(cell, Some(tile));
                (Spawn { cell, tile }, chance / places, board)
            })
        })
    }
}

/// The two tiles that open a game.
pub(crate) fn opening(setup: Setup, seed: u64) -> Board {
    let mut rng = TurnRng::new(seed, 0);
    let mut board = Board::empty(setup.size);
    for always_a_two in [setup.rules == Rules::Thirds, false] {
        if let Some(Spawn { cell, tile }) = rng.spawn(&board, setup.odds) {
            board.set(cell, Some(if always_a_two { Tile::TWO } else { tile }));
        }
    }
    board
}

/// Mixes a number's bits, so that near numbers give unrelated results. No two give the same.
#[inline]
pub(super) fn scramble(number: u64) -> u64 {
    SplitMix64::seed_from_u64(number).next_u64()
}

/// The random numbers of one turn. They depend on the seed and the turn's number alone, which is
/// why an undo cannot re-roll a tile.
pub(crate) struct TurnRng(SplitMix64);

/// The part of the work that all turns of a seed share.
#[derive(Debug, Clone, Copy)]
pub(crate) struct MixedSeed(u64);

impl MixedSeed {
    pub(crate) fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    #[inline]
    pub(crate) fn turn(self, turn: usize) -> TurnRng {
        TurnRng(SplitMix64::seed_from_u64(scramble(
            self.0.wrapping_add(turn as u64),
        )))
    }
}

impl TurnRng {
    /// Turn 0 is the opening.
    pub(crate) fn new(seed: u64, turn: usize) -> Self {
        MixedSeed::new(seed).turn(turn)
    }

    /// A new tile for the board, unless it is full.
    pub(crate) fn spawn(&mut self, board: &Board, odds: Odds) -> Option<Spawn> {
        let empty = board.cells().iter().filter(|tile| tile.is_none()).count();
        let (place, tile) = self.roll(empty, odds);
        let cell = board.empty_cells().nth(place)?;
        Some(Spawn { cell, tile })
    }

    /// Which of the empty cells, in reading order, gets which tile.
    #[inline]
    pub(crate) fn roll(&mut self, empty_cells: usize, odds: Odds) -> (usize, Tile) {
        let place = self.below(empty_cells as u64) as usize;
        (place, odds.tile(self.below(odds.outcomes())))
    }

    /// Exactly uniform, by Lemire's method: scale a draw, and reject the few that would bias it.
    #[inline]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        loop {
            let scaled = u128::from(self.0.next_u64()) * u128::from(bound);
            let fraction = scaled as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 64) as u64;
            }
        }
    }
}

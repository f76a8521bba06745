//! Many games that move together, for an environment.

mod block;

use std::collections::TryReserveError;

use block::LANES;
use wide::u8x16;

use super::quick::{QuickBoard, QuickGame};
use crate::board::{Board, Direction, Tile};
use crate::game::{Game, MixedSeed, Setup, opening};

/// Many games of one size and odds, which make their moves together with vector instructions. With
/// the same seed and moves, each gets the same tiles as a [`Game`].
///
/// ```
/// use tilt2048::{Direction, Game, Setup, ai::GameBatch};
///
/// let mut game = Game::new(Setup::default(), 7)?;
/// let mut batch = GameBatch::new(&game, 100)?;
/// batch.restart(99, 8);
/// batch.play(&[Some(Direction::Left); 100], |_index, _gained| {});
/// game.play(Direction::Left);
/// assert_eq!(batch.game(0).board().to_board(), *game.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct GameBatch {
    setup: Setup,
    /// The cells of the first 16 boards, then those of the next 16, and so on.
    cells: Vec<u8x16>,
    tallies: Vec<Tally>,
}

#[derive(Debug, Clone, Copy)]
struct Tally {
    seed: u64,
    mixed_seed: MixedSeed,
    turns: usize,
    score: u64,
}

impl GameBatch {
    /// So many copies of a game as it stands, unless the system refuses the memory.
    pub fn new(game: &Game, count: usize) -> Result<Self, TryReserveError> {
        let (board, blocks) = (game.board().exponents(), count.div_ceil(LANES));
        let (mut cells, mut tallies) = (Vec::new(), Vec::new());
        cells.try_reserve_exact(blocks.saturating_mul(board.len()))?;
        tallies.try_reserve_exact(count)?;
        let copies = board.iter().cycle().take(blocks * board.len());
        cells.extend(copies.map(|&exponent| u8x16::splat(exponent)));
        tallies.resize(count, Tally::of(&QuickGame::new(game)));
        Ok(Self {
            setup: game.setup(),
            cells,
            tallies,
        })
    }

    /// Starts one game anew, from a seed.
    pub fn restart(&mut self, index: usize, seed: u64) {
        self.put(index, &opening(self.setup, seed), Tally::new(seed, 0, 0));
    }

    /// Replaces one game. It goes on under the batch's odds.
    ///
    /// # Panics
    ///
    /// If its board has another size.
    pub fn set(&mut self, index: usize, game: &QuickGame) {
        self.put(index, &game.board().to_board(), Tally::of(game));
    }

    /// A copy of one game.
    pub fn game(&self, index: usize) -> QuickGame {
        let Tally {
            seed, turns, score, ..
        } = self.tallies[index];
        let cells = self.blocks().nth(index / LANES).unwrap_or_default().iter();
        let tiles = cells.map(|cell| Tile::from_exponent(cell.as_array()[index % LANES]));
        let board = QuickBoard::new(Board::from_cells(self.setup.size, tiles.collect()));
        QuickGame::resume(board, self.setup.odds, seed, turns, score)
    }

    /// The seed of one game's new tiles.
    pub fn seed(&self, index: usize) -> u64 {
        self.tallies[index].seed
    }

    /// Makes each game's move, if it has one, and adds the new tiles. `on_turn` gets the index of each
    /// game whose board changed, and the score that it gained.
    ///
    /// # Panics
    ///
    /// Unless `moves` has a place for each game.
    pub fn play(&mut self, moves: &[Option<Direction>], mut on_turn: impl FnMut(usize, u64)) {
        assert_eq!(moves.len(), self.tallies.len(), "a place for each game");
        let Setup { size, odds, .. } = self.setup;
        let games = moves.chunks(LANES).zip(self.tallies.chunks_mut(LANES));
        let blocks = self.cells.chunks_mut(size.area()).zip(games);
        for (first, (cells, (moves, tallies))) in (0..).step_by(LANES).zip(blocks) {
            let [mut codes, mut places, mut exponents] = [[u8::MAX; LANES], [0; _], [0; _]];
            for (code, direction) in codes.iter_mut().zip(moves) {
                *code = direction.map_or(u8::MAX, |it| it as u8);
            }
            let slid = block::slide(cells, size, codes.into());
            for (lane, tally) in (0..LANES).zip(tallies) {
                if slid.moved[lane] == 0 {
                    continue;
                }
                tally.turns = tally.turns.wrapping_add(1);
                tally.score = tally.score.saturating_add(slid.gained[lane]);
                let mut rng = tally.mixed_seed.turn(tally.turns);
                let (place, tile) = rng.roll(slid.empty_cells[lane].into(), odds);
                (places[lane], exponents[lane]) = (place as u8, tile.exponent());
                on_turn(first + lane, slid.gained[lane]);
            }
            block::add_tiles(cells, places.into(), exponents.into());
        }
    }

    /// Writes for each game whether each move would change its board, in the order up, down, left, right.
    pub fn write_legal(&self, legal: &mut [[bool; 4]]) {
        for (cells, legal) in self.blocks().zip(legal.chunks_mut(LANES)) {
            let masks = block::legal(cells, self.setup.size.cols());
            for (legal, &mask) in legal
                .as_flattened_mut()
                .iter_mut()
                .zip(masks.as_flattened())
            {
                *legal = mask != 0;
            }
        }
    }

    /// Writes the boards one after another, each in reading order.
    ///
    /// # Panics
    ///
    /// Unless `exponents` has a place for each cell.
    pub fn write_exponents(&self, exponents: &mut [u8]) {
        let area = self.setup.size.area();
        assert_eq!(
            exponents.len(),
            area * self.tallies.len(),
            "a place for each cell"
        );
        for (cells, exponents) in self.blocks().zip(exponents.chunks_mut(area * LANES)) {
            block::write_exponents(cells, exponents);
        }
    }

    /// Writes the exponent of each game's largest tile.
    pub fn write_largest(&self, largest: &mut [u8]) {
        for (cells, largest) in self.blocks().zip(largest.chunks_mut(LANES)) {
            let all = cells.iter().copied().fold(u8x16::ZERO, u8x16::max);
            largest.copy_from_slice(&all.as_array()[..largest.len()]);
        }
    }

    /// Each game's score.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = u64> {
        self.tallies.iter().map(|tally| tally.score)
    }

    fn blocks(&self) -> impl Iterator<Item = &[u8x16]> {
        self.cells.chunks(self.setup.size.area())
    }

    fn put(&mut self, index: usize, board: &Board, tally: Tally) {
        assert_eq!(board.size(), self.setup.size, "the batch's size");
        self.tallies[index] = tally;
        let cells = &mut self.cells[index / LANES * board.cells().len()..];
        for (cell, tile) in cells.iter_mut().zip(board.cells()) {
            cell.as_mut_array()[index % LANES] = tile.map_or(0, Tile::exponent);
        }
    }
}

impl Tally {
    fn new(seed: u64, turns: usize, score: u64) -> Self {
        Self {
            seed,
            mixed_seed: MixedSeed::new(seed),
            turns,
            score,
        }
    }

    fn of(game: &QuickGame) -> Self {
        Self::new(game.seed(), game.turns(), game.score())
    }
}

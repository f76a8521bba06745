//! A board of up to 8×8, with a byte for each cell's exponent.

use std::hint::select_unpredictable;

use super::fast_board::{Afterstate, FastBoard};
use super::network::kernel::ByteLocator;
use super::network::layout::Tables;
use super::network::tuples::Features;
use crate::board::{Board, ByDirection, Size, Tile};

pub(super) const MOST_CELLS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct ByteBoard {
    /// In reading order, and 0 after the last cell.
    exponents: [u8; MOST_CELLS],
    tile_sum: u64,
    size: Size,
    tiles: u8,
}

impl Default for ByteBoard {
    fn default() -> Self {
        Self {
            exponents: [0; _],
            tile_sum: 0,
            size: Size::STANDARD,
            tiles: 0,
        }
    }
}

impl ByteBoard {
    /// Slides `lines` lines of `length` cells. The first has its wall at the cell `first`, `along`
    /// leads away from the wall, and `across` to the next line.
    #[inline(always)]
    fn slide(
        &self,
        [lines, length]: [usize; 2],
        first: usize,
        along: isize,
        across: usize,
    ) -> Afterstate<Self> {
        let mut board = Self {
            exponents: [0; _],
            ..*self
        };
        let mut gained = 0u64;
        for line in 0..lines {
            let wall = (first + line * across) as isize;
            // `waiting` is the last tile written, if it may still merge. The CPU cannot predict
            // gaps and merges, so nothing branches on them.
            let (mut write, mut waiting) = (wall, u8::MAX);
            for step in 0..length as isize {
                let exponent = self.exponents[(wall + step * along) as usize % MOST_CELLS];
                let (merges, is_tile) = (exponent == waiting, exponent != 0);
                write -= isize::from(merges) * along;
                board.exponents[write as usize % MOST_CELLS] = exponent + u8::from(merges);
                write += isize::from(is_tile) * along;
                waiting = select_unpredictable(is_tile, exponent, waiting);
                waiting = select_unpredictable(merges, u8::MAX, waiting);
                gained += (2 * u64::from(merges)) << exponent;
                board.tiles -= u8::from(merges);
            }
        }
        let gained = gained.try_into().unwrap_or(u32::MAX);
        Afterstate { board, gained }
    }
}

impl FastBoard for ByteBoard {
    type Locator = ByteLocator;

    const SUM_LIMIT: u32 = u32::MAX;

    fn from_exponents(size: Size, exponents: &[u8]) -> Option<Self> {
        let tiles = exponents.iter().filter(|&&exponent| exponent != 0);
        let mut board = Self {
            exponents: [0; _],
            tile_sum: tiles.clone().map(|exponent| 1 << exponent).sum(),
            size,
            tiles: tiles.count() as u8,
        };
        board
            .exponents
            .get_mut(..size.area())?
            .copy_from_slice(exponents);
        Some(board)
    }

    fn to_board(self) -> Board {
        let cells = &self.exponents[..self.size.area()];
        Board::from_cells(
            self.size,
            cells.iter().map(|&it| Tile::from_exponent(it)).collect(),
        )
    }

    #[inline]
    fn slides(self) -> ByDirection<Afterstate<Self>> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        ByDirection([
            self.slide([cols, rows], 0, cols as isize, 1),
            self.slide([cols, rows], (rows - 1) * cols, -(cols as isize), 1),
            self.slide([rows, cols], 0, 1, cols),
            self.slide([rows, cols], cols - 1, -1, cols),
        ])
    }

    #[inline]
    fn empty_cells(self) -> usize {
        self.size.area() - usize::from(self.tiles)
    }

    #[inline]
    fn with_tile(mut self, place: usize, tile: Tile) -> Self {
        let (mut cell, mut passed) = (0, 0);
        for &exponent in &self.exponents[..self.size.area()] {
            passed += usize::from(exponent == 0);
            cell += usize::from(passed <= place);
        }
        self.exponents[cell] = tile.exponent();
        self.tile_sum += tile.value();
        self.tiles += 1;
        self
    }

    fn tile_sum(self) -> u32 {
        self.tile_sum.min(1 << 30) as u32
    }

    #[inline]
    fn hash(self) -> u64 {
        let words = &self.exponents.as_chunks::<8>().0[..self.size.area().div_ceil(8)];
        words.iter().fold(0, |hash: u64, &word| {
            (hash.rotate_left(29) ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    fn locator(size: Size, tables: &Tables) -> ByteLocator {
        ByteLocator::new(size, tables)
    }

    #[inline]
    fn locate(self, locator: &ByteLocator, features: &mut Features) {
        locator.locate(&self.exponents[..self.size.area()], features);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::TurnRng;

    #[test]
    fn it_slides_and_takes_new_tiles_as_the_plain_board_does() {
        let mut rng = TurnRng::new(1, 1);
        for _ in 0..2000 {
            let [rows, cols] = [0; 2].map(|_| 3 + rng.below(6) as usize);
            let size = Size::new(rows, cols).unwrap();
            let exponent = |_| [0, 0, 1, 1, 2, 3, 17][rng.below(7) as usize];
            let exponents: Vec<u8> = size.cells().map(exponent).collect();
            let fast = ByteBoard::from_exponents(size, &exponents).unwrap();
            let mut board = fast.to_board();
            for (direction, after) in fast.slides().iter() {
                let plain = board.slide(direction);
                assert_eq!(ByteBoard::new(&plain.board), Some(after.board));
                assert_eq!(u64::from(after.gained), plain.gained);
            }
            let empty: Vec<_> = board.empty_cells().collect();
            assert_eq!(fast.empty_cells(), empty.len());
            if !empty.is_empty() {
                let place = rng.below(empty.len() as u64) as usize;
                board.set(empty[place], Some(Tile::FOUR));
                assert_eq!(
                    ByteBoard::new(&board),
                    Some(fast.with_tile(place, Tile::FOUR))
                );
            }
        }
    }
}

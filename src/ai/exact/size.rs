//! The boards of a table: their moves, their keys and their values.
//!
//! A small board lies in the top left corner of a packed 4×4 one, and slides as that does. After a
//! move down or right, it is shifted back into its corner.

use crate::ai::fast_board::{Afterstate, FastBoard};
use crate::ai::packed::Packed;
use crate::board::{Board, ByDirection, Size, Tile};

/// A size that can be solved, turned so that it has no more rows than columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct TableSize {
    pub rows: u32,
    pub cols: u32,
}

impl TableSize {
    pub(super) fn new(size: Size) -> Option<Self> {
        let (rows, cols) = (
            size.rows().min(size.cols()) as u32,
            size.rows().max(size.cols()) as u32,
        );
        (rows >= 2 && rows * cols <= 9).then_some(Self { rows, cols })
    }

    pub(super) fn area(self) -> u32 {
        self.rows * self.cols
    }

    /// The exponents of the two largest tiles that a game can make.
    pub(super) fn goals(self) -> [u8; 2] {
        [self.area() as u8, self.area() as u8 + 1]
    }

    /// `None` if its tiles are larger than a game could make them.
    pub(super) fn pack(self, board: &Board) -> Option<Packed> {
        let mut bits = 0;
        for (cell, tile) in board.tiles() {
            if tile.exponent() > self.goals()[1] {
                return None;
            }
            bits |= u64::from(tile.exponent()) << (16 * cell.row + 4 * cell.col);
        }
        let is_upright = board.size().rows() > board.size().cols();
        Some(if is_upright {
            Packed(bits).transposed()
        } else {
            Packed(bits)
        })
    }

    /// The boards after each move that changes anything, in their canonical form.
    #[inline]
    pub(super) fn moves(self, board: Packed) -> impl Iterator<Item = Afterstate<Packed>> {
        let ByDirection([up, mut down, left, mut right]) = board.slides();
        down.board.0 >>= 16 * (4 - self.rows);
        right.board.0 >>= 4 * (4 - self.cols);
        let legal = [up, down, left, right]
            .into_iter()
            .filter(move |after| after.board != board);
        legal.map(move |after| Afterstate {
            board: self.canonical(after.board),
            ..after
        })
    }

    /// The board with `tile` on each empty cell in turn.
    #[inline]
    pub(super) fn with_new_tile(self, board: Packed, tile: Tile) -> impl Iterator<Item = Packed> {
        let inside = ((0xffff_u64 >> (4 * (4 - self.cols))) * 0x0001_0001_0001_0001)
            >> (16 * (4 - self.rows));
        board.with_tile_among(inside, tile)
    }

    /// The one of a board's rotations and reflections that a table holds: the least as a number.
    #[inline]
    pub(super) fn canonical(self, board: Packed) -> Packed {
        let least = |board: Packed| {
            let flipped = board.upside_down().0 >> (16 * (4 - self.rows));
            let turned =
                |bits| Packed(bits).half_turned().0 >> (16 * (4 - self.rows) + 4 * (4 - self.cols));
            board
                .0
                .min(flipped)
                .min(turned(board.0))
                .min(turned(flipped))
        };
        Packed(if self.rows == self.cols {
            least(board).min(least(board.transposed()))
        } else {
            least(board)
        })
    }

    /// A board's key in its layer: the first eight cells. The layer's sum gives the ninth.
    #[inline]
    pub(super) fn key(self, board: Packed) -> u32 {
        let row = |row: u32| (board.0 >> (16 * row) & 0xffff) << (4 * self.cols * row);
        (row(0) | row(1) | row(2)) as u32
    }

    pub(super) fn board(self, key: u32, tile_sum: u32) -> Packed {
        let row = |row: u32| {
            (u64::from(key) >> (4 * self.cols * row) & ((1 << (4 * self.cols)) - 1)) << (16 * row)
        };
        let eight = Packed(row(0) | row(1) | row(2));
        let ninth = (tile_sum - eight.tile_sum()).checked_ilog2().unwrap_or(0);
        Packed(eight.0 | u64::from(ninth) << 40)
    }
}

/// What is to come from a board with perfect play for the score.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Value {
    pub score: f32,
    /// The chance to make each of [`TableSize::goals`].
    pub chances: [f32; 2],
}

impl Value {
    /// The value of a board after a move, from those of the boards one turn on. `next` gets such a
    /// board and the new tile that led to it.
    #[inline]
    pub(super) fn of<E>(
        size: TableSize,
        board: Packed,
        new_tiles: &[(Tile, f64)],
        mut next: impl FnMut(Packed, Tile) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let (mut sums, mut weight) = ([0.0; 3], 0.0);
        for &(tile, chance) in new_tiles {
            for board in size.with_new_tile(board, tile) {
                let mut best = None;
                for after in size.moves(board) {
                    let value = next(after.board, tile)?;
                    let score = f64::from(value.score) + f64::from(after.gained);
                    if best.is_none_or(|[best, _, _]: [f64; 3]| score > best) {
                        best = Some([score, value.chances[0].into(), value.chances[1].into()]);
                    }
                }
                for (sum, part) in sums.iter_mut().zip(best.unwrap_or_default()) {
                    *sum += chance * part;
                }
                weight += chance;
            }
        }
        let [score, chances @ ..] = sums.map(|sum| (sum / weight) as f32);
        let largest = board.exponents().into_iter().fold(0, u8::max);
        Ok(Self {
            score,
            chances: [0, 1].map(|goal| {
                if largest >= size.goals()[goal] {
                    1.0
                } else {
                    chances[goal]
                }
            }),
        })
    }
}

//! A board of up to nine cells, in the top left of a packed one.

use crate::ai::packed::{Afterstate, Packed};
use crate::board::{Board, ByDirection, Size, Tile};

/// A size that can be solved, lying on its longer side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Small {
    pub rows: u32,
    pub cols: u32,
}

impl Small {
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

    /// The two largest tiles that a game can make.
    pub(super) fn goals(self) -> [u8; 2] {
        [self.area() as u8, self.area() as u8 + 1]
    }

    /// `None` if its tiles are larger than a game could make them.
    pub(super) fn pack(self, board: &Board) -> Option<Packed> {
        let mut bits = 0;
        for (cell, tile) in board.tiles() {
            (tile.exponent() <= self.goals()[1]).then_some(())?;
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
    pub(super) fn moves(self, board: Packed) -> impl Iterator<Item = Afterstate> {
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
    pub(super) fn with_new(self, board: Packed, tile: Tile) -> impl Iterator<Item = Packed> {
        let inside = ((0xffff_u64 >> (4 * (4 - self.cols))) * 0x0001_0001_0001_0001)
            >> (16 * (4 - self.rows));
        let mut empty = board.empty_bits() & inside;
        std::iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then(|| Packed(board.0 | (cell * u64::from(tile.exponent()))))
        })
    }

    /// The least of its rotations and reflections.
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
        Packed(match self.rows == self.cols {
            true => least(board).min(least(board.transposed())),
            false => least(board),
        })
    }

    /// The first eight cells. With the sum of the tiles, they give the ninth.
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

//! One board as the kernel takes it: a byte for each cell, so that a row is one vector of 32 bytes.

use crate::board::{Board, Size, Tile};

pub(super) const SIDE: usize = Size::MAX_SIDE;
pub(super) type VectorRow = [u8; SIDE];

/// Up to this side, two boards share a vector.
pub(super) const HALF: usize = SIDE / 2;

/// Exponents, with 0 for an empty cell and for every cell outside `height` × `width`.
#[derive(Debug, Clone, Default)]
#[repr(align(32))]
pub(super) struct VectorBoard {
    pub rows: [VectorRow; SIDE],
    pub height: usize,
    pub width: usize,
}

impl VectorBoard {
    pub(super) fn new(board: &Board) -> Self {
        let mut vectors = Self {
            height: board.size().rows(),
            width: board.size().cols(),
            ..Self::default()
        };
        for (row, cells) in vectors
            .rows
            .iter_mut()
            .zip(board.cells().chunks(vectors.width))
        {
            for (exponent, tile) in row.iter_mut().zip(cells) {
                *exponent = tile.map_or(0, Tile::exponent);
            }
        }
        vectors
    }

    /// Sets the size of a board whose first `N` rows have just been written.
    #[inline(always)]
    pub(super) fn crop<const N: usize>(&mut self, height: usize, width: usize) {
        if N < self.height {
            self.rows[N..self.height].fill([0; SIDE]);
        }
        (self.height, self.width) = (height, width);
    }

    pub(super) fn side(&self) -> usize {
        self.height.max(self.width)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[..self.height]
            .iter()
            .map(|row| &row[..self.width])
    }

    pub(super) fn same_as(&self, other: &Self) -> bool {
        self.height == other.height && self.rows[..self.height] == other.rows[..self.height]
    }

    pub(super) fn hash(&self) -> u64 {
        let (mut hash, mut salt) = (0u64, 0u64);
        for row in &self.rows[..self.height] {
            for &word in row.as_chunks().0 {
                let word = u128::from_le_bytes(word);
                salt = salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
                let product = u128::from(word as u64 ^ salt)
                    * u128::from((word >> 64) as u64 ^ salt.rotate_left(29));
                hash = hash.wrapping_add(product as u64 ^ (product >> 64) as u64);
            }
        }
        hash
    }
}

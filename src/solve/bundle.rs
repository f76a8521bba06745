//! A bundle is 64 boards, stored so that one instruction works on all of them.
//!
//! The boards are *bit-sliced*. A word of 64 bits holds the same bit of the same cell for every
//! board, and each board has one position in the words, its *lane*. For three boards whose first
//! cells have the exponents 1, 2 and 3:
//!
//! ```text
//!           lane 2   lane 1   lane 0
//! bit 0:      1        0        1
//! bit 1:      1        1        0
//! ```
//!
//! To compare two cells on all 64 boards then takes one xor for each bit. A vector holds four words,
//! from four lines of the boards, so an instruction serves 256 cells.

use std::mem::take;

use super::vector_board::SIDE;

/// One bit of each board.
pub(super) type Lanes = u64;

/// This many lines of a board share a vector, and are called a group.
pub(super) const GROUP: usize = 4;
pub(super) const GAP_BITS: usize = SIDE.ilog2() as usize;
const COUNT_BITS: usize = 12;

/// One bit of a cell in each line of a group.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Words(pub [Lanes; GROUP]);

/// The bits of an exponent, the lowest first. An empty cell has none set.
pub(super) type SlicedCell<const BITS: usize> = [Words; BITS];

/// For each cell of a line, the number of gaps before it. A slide uses this as scratch space.
pub(super) type Gaps = [SlicedCell<GAP_BITS>];

/// A *line* is a row or a column of the boards, whichever the next move slides along.
///
/// A few moves pack the tiles into a corner, so that the later lines are short. Each group therefore
/// has its own length.
#[derive(Debug, Default)]
pub(super) struct Bundle<const BITS: usize> {
    /// Each group of lines, cell by cell. The cells past a group's length are empty up to the next
    /// multiple of `GROUP`, and hold anything beyond that. A merge whose result does not fit `BITS`
    /// spoils its own lane, but no other.
    cells: Vec<SlicedCell<BITS>>,
    /// How many cells lie from the start of one group to the start of the next.
    pitch: usize,
    lengths: [usize; SIDE / GROUP],
}

impl<const BITS: usize> Bundle<BITS> {
    /// Empty, with room for boards up to `side`.
    pub(super) fn new(side: usize) -> Self {
        let pitch = side.next_multiple_of(GROUP);
        Self {
            cells: vec![[Words::default(); BITS]; pitch * pitch / GROUP],
            pitch,
            lengths: [0; _],
        }
    }

    /// Empties it. That is complete only if no length has shrunk since it was empty.
    pub(super) fn clear(&mut self) {
        for (group, length) in self.groups_mut() {
            group[..take(length)].fill([Words::default(); BITS]);
        }
    }

    /// All `pitch` cells of each group, and its length.
    #[inline(always)]
    pub(super) fn groups(&self) -> impl Iterator<Item = (&[SlicedCell<BITS>], usize)> {
        let group = |index| &self.cells[index * self.pitch..][..self.pitch];
        (0..self.pitch / GROUP).map(group).zip(self.lengths)
    }

    #[inline(always)]
    pub(super) fn groups_mut(
        &mut self,
    ) -> impl Iterator<Item = (&mut [SlicedCell<BITS>], &mut usize)> {
        (self.cells.chunks_mut(self.pitch)).zip(&mut self.lengths)
    }
}

/// A small number for each board: its bits, the lowest first.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SlicedCount(pub [Lanes; COUNT_BITS]);

impl SlicedCount {
    pub(super) const MAX: u64 = (1 << COUNT_BITS) - 1;

    /// `number` in the first lane, and 0 in the others.
    pub(super) fn of(number: u64) -> Self {
        Self(std::array::from_fn(|bit| number >> bit & 1))
    }

    #[inline(always)]
    pub(super) fn plus(mut self, other: Self) -> Self {
        let mut carry = 0;
        for (bit, other) in self.0.iter_mut().zip(other.0) {
            (*bit, carry) = (
                *bit ^ other ^ carry,
                (*bit & other) | ((*bit ^ other) & carry),
            );
        }
        self
    }

    /// The difference, and the lanes in which it is negative.
    #[inline(always)]
    pub(super) fn minus(mut self, other: Self) -> (Self, Lanes) {
        let mut borrow = 0;
        for (bit, other) in self.0.iter_mut().zip(other.0) {
            (*bit, borrow) = (
                *bit ^ other ^ borrow,
                (!*bit & other) | (!(*bit ^ other) & borrow),
            );
        }
        (self, borrow)
    }

    pub(super) fn halved(self) -> Self {
        Self(std::array::from_fn(|bit| {
            self.0.get(bit + 1).copied().unwrap_or(0)
        }))
    }
}

//! 64 boards as the kernels want them, bit-sliced: a word holds one bit of one cell of every board.
//!
//! A slide is then a circuit of and, or and xor, in which each instruction serves 256 cells.

use super::vector_board::SIDE;

/// One bit of each board.
pub(super) type Lanes = u64;

/// The lines that share a vector.
pub(super) const GROUP: usize = 4;
pub(super) const GAP_BITS: usize = SIDE.ilog2() as usize;
const COUNT_BITS: usize = 12;

/// One bit of a cell in each line of a group.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Words(pub [Lanes; GROUP]);

/// The bits of an exponent, the lowest first. An empty cell has none set.
pub(super) type Cell<const BITS: usize> = [Words; BITS];

/// Room for a slide to note, for each cell of a line, the bits of the number of gaps before it.
pub(super) type Gaps = [Cell<GAP_BITS>];

/// Moves run along its lines.
#[derive(Debug, Default)]
pub(super) struct Bundle<const BITS: usize> {
    /// Each group of lines, cell by cell. Outside `lines` × `length` they are empty up to the next
    /// multiple of `GROUP`, and mean nothing beyond. A merge that overflows a cell leaves a hole, after
    /// which that lane alone may lose tiles.
    cells: Vec<Cell<BITS>>,
    /// The room for each group.
    pitch: usize,
    pub lines: usize,
    pub length: usize,
}

impl<const BITS: usize> Bundle<BITS> {
    /// Empty, with room for boards up to `side`.
    pub(super) fn new(side: usize) -> Self {
        let pitch = side.next_multiple_of(GROUP);
        Self {
            cells: vec![[Words::default(); BITS]; pitch * pitch / GROUP],
            pitch,
            lines: 0,
            length: 0,
        }
    }

    /// Empties a bundle that has only grown.
    pub(super) fn clear(&mut self) {
        let length = self.length;
        for group in self.groups_mut() {
            group[..length].fill([Words::default(); BITS]);
        }
        (self.lines, self.length) = (0, 0);
    }

    pub(super) fn grow_to(&mut self, lines: usize, length: usize) {
        (self.lines, self.length) = (self.lines.max(lines), self.length.max(length));
    }

    /// The whole room of each group in use.
    #[inline(always)]
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Cell<BITS>]> {
        (0..self.lines.div_ceil(GROUP)).map(|group| &self.cells[group * self.pitch..][..self.pitch])
    }

    #[inline(always)]
    pub(super) fn groups_mut(&mut self) -> impl Iterator<Item = &mut [Cell<BITS>]> {
        self.cells
            .chunks_mut(self.pitch)
            .take(self.lines.div_ceil(GROUP))
    }
}

/// A small number for each board: its bits, the lowest first.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Count(pub [Lanes; COUNT_BITS]);

impl Count {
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

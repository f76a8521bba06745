//! The 4×4 board in 64 bits: four bits for each cell's exponent, in reading order from the lowest.
//!
//! A row is then 16 bits, so a table holds the result of sliding every possible row. A move left or
//! right is four look-ups, and a move up or down is the same on the transposed board.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::fast_board::{Afterstate, FastBoard};
use super::network::kernel::PackedLocator;
use super::network::layout::Tables;
use super::network::tuples::Features;
use crate::board::{Board, ByDirection, Direction, Size, Symmetry, Tile};

/// The lowest bit of every cell.
const CELL_BITS: u64 = 0x1111_1111_1111_1111;
pub(super) const MAX_EXPONENT: u8 = 15;

/// A cell cannot hold a 65536, so two 32768s merge into a 32768. That does no harm to a network of
/// the risk, which only sees that it is the largest tile. A network of the score never meets two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Packed(pub u64);

#[derive(Clone, Copy)]
#[repr(align(8))]
struct RowMoves {
    left: u16,
    right: u16,
    /// The score is the same both ways: a run of equal tiles holds as many pairs from either end.
    gained: u32,
}

/// Both moves of every possible row. It is on the heap, because it would fill half a Windows stack.
static ROW_MOVES: LazyLock<Vec<RowMoves>> = LazyLock::new(|| {
    let mirror = |row: u16| (row.swap_bytes() & 0x0f0f) << 4 | (row.swap_bytes() >> 4) & 0x0f0f;
    let moves = |row| {
        let ((left, gained), right) = (slide_left(row), mirror(slide_left(mirror(row)).0));
        RowMoves {
            left,
            right,
            gained,
        }
    };
    (0..=u16::MAX).map(moves).collect()
});

fn slide_left(row: u16) -> (u16, u32) {
    let (mut slid, mut write, mut gained) = (0u32, 0, 0);
    for exponent in [0, 4, 8, 12].map(|shift| u32::from(row >> shift & 15)) {
        let waiting = slid >> write & 15;
        if exponent == 0 {
            continue;
        } else if waiting == exponent {
            slid += u32::from(exponent < MAX_EXPONENT.into()) << write;
            gained += 2 << exponent;
            write += 4;
        } else {
            write += if waiting == 0 { 0 } else { 4 };
            slid |= exponent << write;
        }
    }
    (slid as u16, gained)
}

/// The lowest bit of every cell that is 0.
fn zero_cells(cells: u64) -> u64 {
    let folded = cells | cells >> 2;
    !(folded | folded >> 1) & CELL_BITS
}

impl Packed {
    #[inline]
    pub(super) fn exponents(self) -> [u8; 16] {
        let spread = |half: u64| {
            let rows = (half | half << 16) & 0x0000_ffff_0000_ffff;
            let pairs = (rows | rows << 8) & 0x00ff_00ff_00ff_00ff;
            u128::from((pairs | pairs << 4) & 0x0f0f_0f0f_0f0f_0f0f)
        };
        (spread(self.0 & 0xffff_ffff) | spread(self.0 >> 32) << 64).to_le_bytes()
    }

    /// Whether every move gives the true board, which is so unless it holds two 32768s.
    #[inline]
    pub(super) fn has_room_to_merge(self) -> bool {
        let largest = zero_cells(!self.0);
        largest & largest.wrapping_sub(1) == 0
    }

    /// Whether each move would change the board, without making it.
    #[inline]
    pub(super) fn legal(self) -> ByDirection<bool> {
        let empty = zero_cells(self.0);
        let filled = empty ^ CELL_BITS;
        // `firsts` are the cells that have a neighbour `distance` bits on.
        let both_ways = |distance: u32, firsts: u64| {
            let pairs = zero_cells(self.0 ^ self.0 >> distance) & filled;
            let (back, on) = (empty & filled >> distance, filled & empty >> distance);
            [back, on].map(|gaps| (gaps | pairs) & firsts != 0)
        };
        let [up, down] = both_ways(16, 0x0000_1111_1111_1111);
        let [left, right] = both_ways(4, 0x0111_0111_0111_0111);
        ByDirection([up, down, left, right])
    }

    /// One move, for less than half the work of four, and with no branch on its direction.
    #[inline]
    pub(super) fn slide(self, direction: Direction) -> Afterstate<Self> {
        let table = &ROW_MOVES[..1 << 16];
        let is_onward = matches!(direction, Direction::Down | Direction::Right);
        let turned =
            |board: Self| select_unpredictable(direction.is_vertical(), board.transposed(), board);
        let (rows, mut slid, mut gained) = (turned(self), 0, 0);
        for shift in [0, 16, 32, 48] {
            let moves = table[usize::from((rows.0 >> shift) as u16)];
            slid |= u64::from(select_unpredictable(is_onward, moves.right, moves.left)) << shift;
            gained += moves.gained;
        }
        let board = turned(Self(slid));
        Afterstate { board, gained }
    }

    /// Swaps rows and columns: first within each 2×2 block, and then the blocks themselves.
    pub(super) fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let difference = (bits ^ bits >> distance) & mask;
            bits ^ difference ^ difference << distance
        };
        let cells_swapped = swap(self.0, 0x0000_f0f0_0000_f0f0, 12);
        Self(swap(cells_swapped, 0x0000_0000_ff00_ff00, 24))
    }

    pub(super) fn upside_down(self) -> Self {
        let bits = self.0.rotate_left(32);
        Self((bits & 0x0000_ffff_0000_ffff) << 16 | bits >> 16 & 0x0000_ffff_0000_ffff)
    }

    pub(super) const fn half_turned(self) -> Self {
        let bits = self.0.swap_bytes();
        Self((bits & 0x0f0f_0f0f_0f0f_0f0f) << 4 | bits >> 4 & 0x0f0f_0f0f_0f0f_0f0f)
    }

    pub(super) fn turned(self, symmetry: Symmetry) -> Self {
        let [flips_rows, flips_cols, swaps] = symmetry.steps();
        let board = if flips_cols { self.half_turned() } else { self };
        let board = if flips_rows == flips_cols {
            board
        } else {
            board.upside_down()
        };
        if swaps { board.transposed() } else { board }
    }

    /// The lowest bit of every empty cell.
    pub(super) fn empty_bits(self) -> u64 {
        zero_cells(self.0)
    }

    /// The board with `tile` on each empty cell in turn.
    #[inline]
    pub(super) fn with_new_tiles(self, tile: Tile) -> impl Iterator<Item = Self> {
        self.with_tile_among(u64::MAX, tile)
    }

    /// The same, but only on the cells whose bits are set in `cells`.
    #[inline]
    pub(super) fn with_tile_among(self, cells: u64, tile: Tile) -> impl Iterator<Item = Self> {
        let mut empty = self.empty_bits() & cells;
        std::iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then(|| Self(self.0 | (cell * u64::from(tile.exponent()))))
        })
    }

    /// In each cell, the number of empty cells up to and including it. The board must have a
    /// tile, because a count of 16 would not fit.
    fn empty_counts(self) -> u64 {
        zero_cells(self.0).wrapping_mul(CELL_BITS)
    }
}

impl FastBoard for Packed {
    type Locator = PackedLocator;

    const SUM_LIMIT: u32 = 1 << 16;

    #[inline]
    fn from_exponents(size: Size, exponents: &[u8]) -> Option<Self> {
        let exponents: &[u8; 16] = exponents.try_into().ok()?;
        let push = |bits, &exponent| bits << 4 | u64::from(exponent);
        let fit = exponents.iter().all(|&exponent| exponent <= MAX_EXPONENT);
        (fit && size == Size::STANDARD).then(|| Self(exponents.iter().rev().fold(0, push)))
    }

    #[inline]
    fn hash(self) -> u64 {
        (self.0 ^ self.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn tile_sum(self) -> u32 {
        self.exponents()
            .iter()
            .map(|exponent| 1 << exponent & !1)
            .sum()
    }

    fn to_board(self) -> Board {
        let mut board = Board::empty(Size::STANDARD);
        for (cell, exponent) in Size::STANDARD.cells().zip(self.exponents()) {
            board.set(cell, Tile::from_exponent(exponent));
        }
        board
    }

    #[inline]
    fn slides(self) -> ByDirection<Afterstate<Self>> {
        let table = &ROW_MOVES[..1 << 16];
        let slide_rows = |board: Self| {
            let (mut left, mut right, mut gained) = (0, 0, 0);
            for shift in [0, 16, 32, 48] {
                let moves = table[usize::from((board.0 >> shift) as u16)];
                left |= u64::from(moves.left) << shift;
                right |= u64::from(moves.right) << shift;
                gained += moves.gained;
            }
            (Self(left), Self(right), gained)
        };
        let (up, down, vertical) = slide_rows(self.transposed());
        let (left, right, horizontal) = slide_rows(self);
        let after = |board, gained| Afterstate { board, gained };
        ByDirection([
            after(up.transposed(), vertical),
            after(down.transposed(), vertical),
            after(left, horizontal),
            after(right, horizontal),
        ])
    }

    #[inline]
    fn empty_cells(self) -> usize {
        (self.empty_counts() >> 60) as usize
    }

    #[inline]
    fn with_tile(self, place: usize, tile: Tile) -> Self {
        let matching = zero_cells(self.empty_counts() ^ (CELL_BITS * (place as u64 + 1)));
        let first = matching & matching.wrapping_neg();
        Self(self.0 | (first * u64::from(tile.exponent())))
    }

    fn locator(_: Size, tables: &Tables) -> PackedLocator {
        PackedLocator::new(tables)
    }

    #[inline]
    fn locate(self, locator: &PackedLocator, features: &mut Features) {
        locator.locate(self, features);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_slides_as_the_plain_slide_does() {
        for row in 0..1u64 << 16 {
            let lying = Packed(row << (16 * (row % 4)));
            for packed in [lying, lying.transposed()] {
                for (direction, after) in packed.slides().iter() {
                    let plain = packed.to_board().slide(direction);
                    let exponents = plain.board.exponents().into_iter();
                    assert!(
                        exponents
                            .map(|e| e.min(MAX_EXPONENT))
                            .eq(after.board.exponents())
                    );
                    assert_eq!(u64::from(after.gained), plain.gained);
                    assert_eq!(packed.slide(direction), *after);
                    assert_eq!(packed.legal()[direction], plain.moved);
                }
            }
        }
    }

    #[test]
    fn it_turns_as_the_plain_board_does() {
        let packed = Packed(0xfedc_ba98_7654_3210);
        for symmetry in Symmetry::ALL {
            assert_eq!(
                packed.turned(symmetry).to_board(),
                symmetry.board(&packed.to_board())
            );
        }
    }

    #[test]
    fn empty_cells_are_numbered_in_reading_order() {
        for bits in [0x1, 0xf000_0000_0000_0000, 0x1203_0045_6700_89a0] {
            let board = Packed(bits).to_board();
            assert_eq!(Packed(bits).empty_cells(), board.empty_cells().count());
            for (place, cell) in board.empty_cells().enumerate() {
                let mut expected = board.clone();
                expected.set(cell, Some(Tile::FOUR));
                assert_eq!(
                    Packed(bits).with_tile(place, Tile::FOUR).to_board(),
                    expected
                );
            }
        }
    }
}

//! The eight ways to turn or mirror a board.

use super::{Board, Cell, Direction, Size};

/// It flips the rows, flips the columns, and then swaps the two, each if its bit is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing, and the first four keep a board's size.
    pub(crate) const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    pub(crate) const TRANSPOSE: Self = Self(4);

    /// The one that gives a board's *canonical* form, which is the same however the board lies.
    pub(crate) fn to_canonical(board: &Board) -> Self {
        let order = |a: &Self, b: &Self| {
            let sizes = a.size(board.size()).cmp(&b.size(board.size()));
            sizes.then_with(|| a.cells(board).cmp(b.cells(board)))
        };
        Self::ALL.into_iter().min_by(order).unwrap_or(Self(0))
    }

    /// Whether one board is the other, turned or mirrored.
    pub(crate) fn joins(a: &Board, b: &Board) -> bool {
        let joins = |it: Self| it.size(a.size()) == b.size() && it.cells(a).eq(Self(0).cells(b));
        Self::ALL.into_iter().any(joins)
    }

    pub(crate) fn board(self, board: &Board) -> Board {
        Board::from_cells(self.size(board.size()), self.cells(board).collect())
    }

    /// The move that does on the turned board what this one does on the original.
    pub(crate) fn direction(self, direction: Direction) -> Direction {
        let [flips_rows, flips_cols, swaps] = self.steps();
        let flips = if direction.is_vertical() {
            flips_rows
        } else {
            flips_cols
        };
        Direction::ALL[direction as usize ^ usize::from(flips) ^ (usize::from(swaps) << 1)]
    }

    pub(crate) fn size(self, size: Size) -> Size {
        let [.., swaps] = self.steps();
        if swaps { size.transposed() } else { size }
    }

    /// Where a cell of the turned board comes from, on a board of this size.
    pub(crate) fn origin(self, size: Size, Cell { row, col }: Cell) -> Cell {
        let [flips_rows, flips_cols, swaps] = self.steps();
        let (row, col) = if swaps { (col, row) } else { (row, col) };
        Cell {
            row: if flips_rows {
                size.rows() - 1 - row
            } else {
                row
            },
            col: if flips_cols {
                size.cols() - 1 - col
            } else {
                col
            },
        }
    }

    /// The cells of the turned board, in reading order.
    fn cells(self, board: &Board) -> impl Iterator<Item = Option<super::Tile>> {
        let size = board.size();
        self.size(size)
            .cells()
            .map(move |cell| board.get(self.origin(size, cell)))
    }

    pub(crate) fn steps(self) -> [bool; 3] {
        [1, 2, 4].map(|bit| self.0 & bit != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_board_slides_alike_and_has_the_same_canonical_form() {
        let board = Board::from_rows(&[[2, 2, 0], [4, 0, 8]]).unwrap();
        let canonical = |board: &Board| Symmetry::to_canonical(board).board(board);
        for symmetry in Symmetry::ALL {
            let turned = symmetry.board(&board);
            assert_eq!(canonical(&turned), canonical(&board));
            assert!(Symmetry::joins(&board, &turned));
            for direction in Direction::ALL {
                let after = board.slide(direction).board;
                let turned_after = turned.slide(symmetry.direction(direction)).board;
                assert_eq!(turned_after, symmetry.board(&after));
                assert!(!Symmetry::joins(&board, &after));
            }
        }
    }
}

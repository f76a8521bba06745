//! Mirror images get exactly equal values.
//!
//! A search adds its floats in the order of the cells, and spends its effort in that order too. So a
//! board is turned to one canonical form before it is searched, and the values are turned back.

use crate::board::{Board, ByDirection, Direction, Symmetry};

/// A board in its canonical form.
pub(super) struct Canonical {
    pub board: Board,
    symmetry: Symmetry,
}

impl Canonical {
    pub(super) fn of(board: &Board) -> Self {
        let symmetry = Symmetry::to_canonical(board);
        Self {
            board: symmetry.board(board),
            symmetry,
        }
    }

    /// Takes the values of this form's moves, and gives those of the original board's. Two moves that
    /// make mirror images get the value of the first.
    pub(super) fn turn_back<T: Copy>(
        &self,
        mut values: ByDirection<Option<T>>,
    ) -> ByDirection<Option<T>> {
        let after =
            ByDirection::from_fn(|way| values[way].map(|_| self.board.slide_all(&[way]).board));
        for later in Direction::ALL {
            for &earlier in &Direction::ALL[..later as usize] {
                if let (Some(a), Some(b)) = (&after[earlier], &after[later])
                    && Symmetry::joins(a, b)
                {
                    values[later] = values[earlier];
                }
            }
        }
        ByDirection::from_fn(|way| values[self.symmetry.direction(way)])
    }
}

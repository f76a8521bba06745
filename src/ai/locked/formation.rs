//! Which tiles are locked, and the moves that they allow.

use crate::ai::fast_board::FastBoard;
use crate::ai::packed::Packed;
use crate::board::{Board, ByDirection, Cell, Direction, Size, Symmetry, Tile};
use crate::language::{Language, Localized, display_in_english, say};

pub(super) const MOST_FREE_CELLS: u32 = 10;
/// With ten free cells, the table for a larger one would not fit in 2 GB.
const LARGEST_TILE: u64 = 1024;
/// The larger locked tiles stand as 14s and 15s in a checkerboard, so that no two of them merge.
const WALLS: u64 = 0xefef_fefe_efef_fefe;

/// Why a tile cannot be locked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LockError {
    /// The board has this size, and not 4×4.
    WrongSize(Size),
    /// The board has no such tile.
    NoSuchTile(Tile),
    /// It would leave this many cells free, which is more than can be solved here.
    TooManyFreeCells(u32),
    /// It is above 1024.
    TooLarge(Tile),
    /// Two of this larger tile would merge at the first move along their line.
    Pair(Tile),
}

impl Localized for LockError {
    fn localized(&self, language: Language) -> String {
        match *self {
            Self::WrongSize(size) => say!(language, lock_wrong_size, size),
            Self::NoSuchTile(tile) => say!(language, lock_no_such_tile, tile),
            Self::TooManyFreeCells(free) => {
                let most = MOST_FREE_CELLS.min(free - 1);
                say!(language, lock_too_many_free_cells, free, most)
            }
            Self::TooLarge(tile) => say!(language, lock_too_large, tile, most = LARGEST_TILE),
            Self::Pair(tile) => say!(language, lock_pair, tile),
        }
    }
}

display_in_english!(LockError);
impl std::error::Error for LockError {}

/// The locked cells of a board. One holds the tile that is to merge, and the others are *walls*.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct Formation {
    /// All four bits of each locked cell.
    pub mask: u64,
    /// Where the tile lies, in reading order.
    pub cell: u32,
    pub tile: Tile,
}

/// What a move comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ai) enum Outcome {
    Idle,
    /// It shifts a locked tile too soon.
    Broken,
    Merged,
    Open(Packed),
}

/// The locked tiles of a 4×4 board: one tile that is to merge, and all larger ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lock {
    pub(in crate::ai) formation: Formation,
    /// Turns the board to the way that its formation is solved.
    symmetry: Symmetry,
}

impl Lock {
    /// The locks of `tile`: one for each cell that holds it.
    pub fn all(board: &Board, tile: Tile) -> Result<Vec<Self>, LockError> {
        if board.size() != Size::STANDARD {
            return Err(LockError::WrongSize(board.size()));
        }
        let cells = board.tiles().filter(|&(_, other)| other == tile);
        let locks: Vec<_> = cells.map(|(cell, _)| Self::at(board, cell, tile)).collect();
        let first = locks.first().ok_or(LockError::NoSuchTile(tile))?;
        let has_twin = |&(Cell { row, col }, large): &(Cell, Tile)| {
            let neighbours = [Cell { row: row + 1, col }, Cell { row, col: col + 1 }];
            large > tile && neighbours.iter().any(|&it| board.get(it) == Some(large))
        };
        match (first.free_cells(), board.tiles().find(has_twin)) {
            (free, _) if free > MOST_FREE_CELLS => Err(LockError::TooManyFreeCells(free)),
            _ if tile.value() > LARGEST_TILE => Err(LockError::TooLarge(tile)),
            (_, Some((_, large))) => Err(LockError::Pair(large)),
            _ => Ok(locks),
        }
    }

    fn at(board: &Board, cell: Cell, tile: Tile) -> Self {
        let turned = |symmetry: Symmetry| {
            let mut formation = Formation {
                mask: 0,
                cell: 0,
                tile,
            };
            for (index, turned) in (0..).zip(Size::STANDARD.cells()) {
                let origin = symmetry.origin(Size::STANDARD, turned);
                if origin == cell {
                    formation.cell = index;
                }
                if origin == cell || board.get(origin) > Some(tile) {
                    formation.mask |= 15 << (4 * index);
                }
            }
            Self {
                formation,
                symmetry,
            }
        };
        let [first, others @ ..] = Symmetry::ALL.map(turned);
        let lesser = |a: Self, b: Self| if b.formation < a.formation { b } else { a };
        others.into_iter().fold(first, lesser)
    }

    /// The tile that is to merge.
    pub fn tile(self) -> Tile {
        self.formation.tile
    }

    /// How many cells are not locked.
    pub fn free_cells(self) -> u32 {
        self.formation.free_cells()
    }

    /// The cells that are.
    pub fn cells(self) -> Vec<Cell> {
        let cells = (0..).zip(Size::STANDARD.cells());
        let locked = cells.filter(|(index, _)| self.formation.mask >> (4 * index) & 1 == 1);
        locked
            .map(|(_, cell)| self.symmetry.origin(Size::STANDARD, cell))
            .collect()
    }

    /// Whether a move shifts a locked tile too soon. The board's locked tiles must be in place.
    pub fn is_broken_by(self, board: &Board, direction: Direction) -> bool {
        self.outcomes(board)[direction] == Outcome::Broken
    }

    /// Whether a move merges the tile. The board's locked tiles must be in place.
    pub fn is_merged_by(self, board: &Board, direction: Direction) -> bool {
        self.outcomes(board)[direction] == Outcome::Merged
    }

    /// The board as its formation sees it. Its locked tiles must be in place.
    pub(in crate::ai) fn pack(self, board: &Board) -> Packed {
        let push = |bits, &exponent: &u8| bits << 4 | u64::from(exponent.min(15));
        let bits = self
            .symmetry
            .board(board)
            .exponents()
            .iter()
            .rev()
            .fold(0, push);
        Packed(bits & !self.formation.mask | self.formation.bare().0)
    }

    /// What each move on the board comes to.
    pub(in crate::ai) fn outcomes(self, board: &Board) -> ByDirection<Outcome> {
        let turned = self.formation.outcomes(self.pack(board));
        ByDirection::from_fn(|way| match turned[self.symmetry.direction(way)] {
            // Such a move merges a free tile into a wall.
            Outcome::Idle if board.can_slide(way) => Outcome::Broken,
            outcome => outcome,
        })
    }
}

impl Formation {
    /// Two rows of three in the top left corner, which end with a 512.
    #[cfg(feature = "cli")]
    pub const BLOCK: Self = Self {
        mask: 0x0fff_0fff,
        cell: 6,
        tile: Tile::from_exponent(9).unwrap(),
    };

    pub fn free_cells(self) -> u32 {
        self.mask.count_zeros() / 4
    }

    /// The locked tiles alone.
    #[inline]
    pub fn bare(self) -> Packed {
        let shift = 4 * self.cell;
        Packed(WALLS & self.mask & !(15 << shift) | u64::from(self.tile.exponent()) << shift)
    }

    /// The sum of the free tiles.
    pub fn free_sum(self, board: Packed) -> u32 {
        Packed(board.0 & !self.mask).tile_sum()
    }

    #[inline]
    pub fn outcomes(self, board: Packed) -> ByDirection<Outcome> {
        let slides = board.slides();
        ByDirection::from_fn(|way| {
            let after = slides[way];
            if after.board == board {
                Outcome::Idle
            } else if u64::from(after.gained) >= 2 * self.tile.value() && self.merges(board, way) {
                Outcome::Merged
            } else if (after.board.0 ^ board.0) & self.mask != 0 {
                Outcome::Broken
            } else {
                Outcome::Open(after.board)
            }
        })
    }

    /// The exponents along the locked tile's line, from the side that the move goes to, and its place there.
    fn line(self, board: Packed, way: Direction) -> ([u8; 4], usize) {
        let (row, col) = (self.cell as usize / 4, self.cell as usize % 4);
        let (first, step, place) = if way.is_vertical() {
            (col, 4, row)
        } else {
            (4 * row, 1, col)
        };
        let mut line = [0, 1, 2, 3].map(|nth| (board.0 >> (4 * (first + nth * step)) & 15) as u8);
        if matches!(way, Direction::Up | Direction::Left) {
            return (line, place);
        }
        line.reverse();
        (line, 3 - place)
    }

    /// Whether a move merges the locked tile. Equal tiles pair up from the side that they move to.
    fn merges(self, board: Packed, way: Direction) -> bool {
        let ((line, place), own) = (self.line(board, way), self.tile.exponent());
        let ahead = line[..place].iter().rev().filter(|&&it| it != 0);
        let behind = line[place + 1..].iter().find(|&&it| it != 0);
        ahead.take_while(|&&it| it == own).count() % 2 == 1 || behind == Some(&own)
    }
}

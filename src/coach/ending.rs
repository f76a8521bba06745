//! The endgames that can be practised.

use crate::board::{Board, Cell, Size, Tile};
use crate::language::{Language, Localized, display_in_english, say};

/// How the large tiles of an endgame stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formation {
    /// A 2×3 block in the corner, and two more tiles beside it.
    BlockOfEight,
    /// Two full rows.
    SnakeOfEight,
    /// The block, and one more tile.
    BlockOfSeven,
    /// The block alone. It leaves ten cells free, so its table needs a disk.
    BlockOfSix,
}

impl Formation {
    /// The quickest to solve come first.
    pub const ALL: [Self; 4] = [
        Self::BlockOfEight,
        Self::SnakeOfEight,
        Self::BlockOfSeven,
        Self::BlockOfSix,
    ];

    /// Such as `block8`.
    pub fn name(self) -> &'static str {
        ["block8", "snake8", "block7", "block6"][self as usize]
    }

    /// The one of this [name](Formation::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|it| it.name().eq_ignore_ascii_case(name))
    }

    /// The cells of its tiles in reading order from 0, the smallest tile's first.
    fn chain(self) -> &'static [usize] {
        match self {
            Self::BlockOfEight => &[9, 8, 6, 2, 5, 4, 1, 0],
            Self::SnakeOfEight => &[4, 5, 6, 7, 3, 2, 1, 0],
            Self::BlockOfSeven => &[8, 6, 2, 5, 4, 1, 0],
            Self::BlockOfSix => &[6, 2, 5, 4, 1, 0],
        }
    }

    /// Its endgames, from the easiest to the hardest. The middle one is the last step to 32768.
    pub fn endings(self) -> [Ending; 3] {
        let free = (Size::STANDARD.area() - self.chain().len()) as u8;
        [free - 2, free - 1, free].map(|exponent| Ending {
            formation: self,
            tile: Tile::from_exponent(exponent).unwrap_or(Tile::TWO),
        })
    }
}

/// Such as `Block of eight`.
impl Localized for Formation {
    fn localized(&self, language: Language) -> String {
        say!(language, formation_title, name = self.name())
    }
}

display_in_english!(Formation);

/// A formation, and the tile to make by merging its smallest one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    formation: Formation,
    /// The smallest tile of the formation.
    pub(super) tile: Tile,
}

impl Ending {
    /// The one of a formation's [endings](Formation::endings) that has this goal.
    pub fn new(formation: Formation, goal: u64) -> Option<Self> {
        formation
            .endings()
            .into_iter()
            .find(|it| it.goal().value() == goal)
    }

    /// How the large tiles stand.
    pub fn formation(self) -> Formation {
        self.formation
    }

    /// The tile to make.
    pub fn goal(self) -> Tile {
        self.tile.doubled()
    }

    /// The large tiles alone.
    pub fn board(self) -> Board {
        let (mut board, mut tile) = (Board::empty(Size::STANDARD), self.tile);
        for index in self.formation.chain() {
            board.set(
                Cell {
                    row: index / 4,
                    col: index % 4,
                },
                Some(tile),
            );
            tile = tile.doubled();
        }
        board
    }

    /// The board that every round is played from, at first by the computer. It is always the same, so
    /// that one table has every board that can come up.
    pub(super) fn root(self) -> Board {
        let mut board = self.board();
        // On an empty board, the only move is often one that shifts a large tile.
        let free: Vec<Cell> = board.empty_cells().collect();
        for &cell in &free[..free.len() - 2] {
            board.set(
                cell,
                Some([Tile::TWO, Tile::FOUR][(cell.row + cell.col) % 2]),
            );
        }
        board
    }
}

/// Such as `Block of eight, to 256`.
impl Localized for Ending {
    fn localized(&self, language: Language) -> String {
        say!(
            language,
            ending_title,
            formation = self.formation,
            goal = self.goal()
        )
    }
}

display_in_english!(Ending);

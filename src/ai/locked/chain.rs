//! The boards on which an exact table helps an ordinary hint.

use crate::board::{Board, Cell, Size, Symmetry, Tile};

/// With this many large tiles locked, a table takes a fraction of a second.
const LINKS: usize = 8;
const BLOCK: usize = 6;
/// A smaller tile is all but sure to merge, so its table would tell nothing of the merges after it.
const LEAST_LINK: u64 = 64;

/// The eight largest tiles of a board, each half of the one before, in a snake or around a block.
/// Once the smallest has merged, all the others nearly always can.
#[derive(Debug, Clone, Copy)]
pub(in crate::ai) struct Chain {
    pub smallest: Tile,
    pub is_block: bool,
}

impl Chain {
    pub const FREE_CELLS: u32 = 16 - LINKS as u32;

    pub fn of(board: &Board) -> Option<Self> {
        let largest = board
            .max_tile()
            .filter(|_| board.size() == Size::STANDARD)?;
        let smallest = Tile::from_exponent(largest.exponent().checked_sub(LINKS as u8 - 1)?)?;
        // A second of the smallest may be on its way to merge.
        let larger = board.tiles().filter(|&(_, tile)| tile > smallest).count();
        if smallest.value() < LEAST_LINK || larger != LINKS - 1 {
            return None;
        }
        let mut links: Vec<_> = board
            .tiles()
            .filter(|&(_, tile)| tile >= smallest)
            .collect();
        links.sort_by_key(|&(_, tile)| std::cmp::Reverse(tile));
        let halves = |pair: &[(Cell, Tile)]| pair[0].1 == pair[1].1.doubled();
        if !links.get(..LINKS)?.windows(2).all(halves) {
            return None;
        }
        let cells: Vec<Cell> = links.iter().map(|&(cell, _)| cell).collect();
        let touch = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
        let is_snake = cells[..LINKS - 1]
            .windows(2)
            .all(|pair| touch(pair[0], pair[1]))
            && cells[LINKS - 1..]
                .iter()
                .any(|&last| touch(cells[LINKS - 2], last));
        let is_block = is_block(&cells[..BLOCK]);
        (is_snake || is_block).then_some(Self { smallest, is_block })
    }
}

/// Whether the six largest tiles are a block, the seventh lies below its corner, and no eighth link is made yet.
pub(in crate::ai) fn is_block_of_seven(board: &Board) -> bool {
    let is_so = |symmetry: Symmetry| {
        let at = |(row, col)| board.get(symmetry.origin(Size::STANDARD, Cell { row, col }));
        let (sixth, seventh) = (at((1, 2))?, at((2, 0))?);
        let larger = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)];
        let links = board.tiles().filter(|it| it.1.doubled() >= seventh);
        Some(
            seventh.value() > LEAST_LINK
                && sixth == seventh.doubled()
                && larger.into_iter().all(|cell| at(cell) > Some(sixth))
                && links.count() == LINKS - 1,
        )
    };
    Symmetry::ALL.into_iter().any(|it| is_so(it) == Some(true))
}

/// Whether these cells lie within two rows and three columns of a corner, and the last is not walled in.
fn is_block(cells: &[Cell]) -> bool {
    Symmetry::ALL.into_iter().any(|symmetry| {
        let turned = |&cell: &Cell| symmetry.origin(Size::STANDARD, cell);
        let is_open = |cell: Cell| cell.row == 1 || cell.col == 2;
        cells.iter().map(turned).all(|it| it.row < 2 && it.col < 3)
            && cells.last().map(turned).is_some_and(is_open)
    })
}

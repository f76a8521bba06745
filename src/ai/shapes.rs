//! How the large tiles of a 4×4 board lie, where that tells more than the network does.

use std::cmp::Reverse;

use crate::board::{Board, Cell, Size, Symmetry, Tile};

const ROW: usize = 4;
const BLOCK: usize = 6;
/// With this many large tiles locked, a table takes a fraction of a second.
const LINKS: usize = 8;
/// A smaller tile is all but sure to merge, so its table would tell nothing of the merges after it.
const LEAST_LINK: u64 = 64;
/// A broken row matters while tiles from this one up have no fifth beside them.
const LEAST_IN_ROW: u64 = 1024;

/// The largest tiles of a board, each half of the one before: eight in a snake or around a block, or
/// else the six of a block. Once the smallest has merged, all the others nearly always can.
#[derive(Debug, Clone, Copy)]
pub(super) struct Chain {
    pub smallest: Tile,
    pub is_block: bool,
    /// Whether its table is quick enough to be made for an ordinary hint.
    pub is_quick: bool,
}

/// The shapes on which the engine fares otherwise than its network expects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Usual,
    /// Four large tiles that are not in one line, long before they can merge.
    BrokenRow,
    BlockOfSix,
    /// The seventh tile lies below the block's corner, and no eighth link is made yet.
    BlockOfSeven,
}

impl Chain {
    pub const QUICK_FREE_CELLS: u32 = 16 - LINKS as u32;

    pub fn of(board: &Board) -> Option<Self> {
        Self::with_links(board, LINKS).or_else(|| Self::with_links(board, BLOCK))
    }

    fn with_links(board: &Board, count: usize) -> Option<Self> {
        let largest = board
            .max_tile()
            .filter(|_| board.size() == Size::STANDARD)?;
        let smallest = Tile::from_exponent(largest.exponent().checked_sub(count as u8 - 1)?)?;
        // A second of the smallest may be on its way to merge.
        let larger = board.tiles().filter(|&(_, tile)| tile > smallest).count();
        if smallest.value() < LEAST_LINK || larger != count - 1 {
            return None;
        }
        let links = from_largest(board, smallest.value());
        let halves = |pair: &[(Cell, Tile)]| pair[0].1 == pair[1].1.doubled();
        if !links.get(..count)?.windows(2).all(halves) {
            return None;
        }
        let touch = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
        let (head, last) = links.split_at(count - 1);
        let is_snake = head.windows(2).all(|pair| touch(pair[0].0, pair[1].0))
            && last.iter().any(|it| touch(head[count - 2].0, it.0));
        let (is_block, is_quick) = (block_view(&links).is_some(), count == LINKS);
        (is_block || is_snake && is_quick).then_some(Self {
            smallest,
            is_block,
            is_quick,
        })
    }
}

impl Shape {
    pub fn of(board: &Board) -> Self {
        if board.tile_sum() < 8 * LEAST_IN_ROW {
            return Self::Usual;
        }
        let tiles = from_largest(board, LEAST_LINK);
        let value = |rank: usize| tiles.get(rank).map_or(0, |it| it.1.value());
        let all_differ = |count: usize| (0..count).all(|rank| value(rank) > value(rank + 1));
        if let Some(view) = block_view(&tiles)
            && all_differ(BLOCK)
            && value(BLOCK - 1) > 2 * LEAST_LINK
        {
            let is_seventh = |&(cell, tile): &(Cell, Tile)| {
                view.origin(Size::STANDARD, cell) == Cell { row: 2, col: 0 }
                    && 2 * tile.value() == value(BLOCK - 1)
                    && 2 * value(BLOCK + 1) < tile.value()
            };
            return match tiles.get(BLOCK).is_some_and(is_seventh) {
                true => Self::BlockOfSeven,
                false => Self::BlockOfSix,
            };
        }
        let is_in_line = |line: fn(Cell) -> usize| {
            let mut lines = tiles.iter().take(ROW).map(|it| line(it.0));
            lines.all(|it| it == line(tiles[0].0))
        };
        let is_early = value(ROW - 1) > LEAST_IN_ROW && value(ROW) < LEAST_IN_ROW;
        if is_early && all_differ(ROW) && !is_in_line(|it| it.row) && !is_in_line(|it| it.col) {
            return Self::BrokenRow;
        }
        Self::Usual
    }
}

/// The tiles of this value and up, the largest first.
fn from_largest(board: &Board, least: u64) -> Vec<(Cell, Tile)> {
    let mut tiles: Vec<_> = board.tiles().filter(|it| it.1.value() >= least).collect();
    tiles.sort_by_key(|&(_, tile)| Reverse(tile));
    tiles
}

/// The view in which the first six tiles fill two rows of three in the top left corner, and the sixth
/// is not walled in.
fn block_view(tiles: &[(Cell, Tile)]) -> Option<Symmetry> {
    let block = tiles.get(..BLOCK)?;
    Symmetry::ALL.into_iter().find(|view| {
        let turned = |&(cell, _): &(Cell, Tile)| view.origin(Size::STANDARD, cell);
        let last = turned(&block[BLOCK - 1]);
        block.iter().map(turned).all(|it| it.row < 2 && it.col < 3)
            && (last.row == 1 || last.col == 2)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::fast_board::FastBoard;
    use crate::ai::packed::Packed;

    fn views(code: u64) -> [Board; 8] {
        Symmetry::ALL.map(|view| view.board(&Packed(code).half_turned().to_board()))
    }

    #[test]
    fn a_shape_is_known_however_it_lies() {
        for (code, shape) in [
            (0xedcb_0009_0011_0000, Shape::Usual),
            (0xedc0_b000_0011_0000, Shape::BrokenRow),
            (0xedc0_ba00_0011_0000, Shape::Usual),
            (0xdcb0_a000_0011_0000, Shape::Usual),
            (0xeda2_cb93_5621_1010, Shape::BlockOfSix),
            (0xeda1_cb92_8642_4210, Shape::BlockOfSeven),
            (0xeda1_cb92_6842_4210, Shape::BlockOfSix),
        ] {
            assert_eq!(views(code).map(|it| Shape::of(&it)), [shape; 8], "{code:x}");
        }
    }

    #[test]
    fn a_chain_has_eight_links_or_is_a_block_of_six() {
        for (code, wanted) in [
            (0xedcb_789a_1112_0011, Some((128, false, true))),
            (0xeda0_cb90_8721_1111, Some((128, true, true))),
            (0xeda2_cb93_5621_1010, Some((512, true, false))),
            (0xedcb_009a_0011_0000, None),
            (0xfda2_cb93_5621_1010, None),
        ] {
            for board in views(code) {
                let chain = Chain::of(&board);
                let found = chain.map(|it| (it.smallest.value(), it.is_block, it.is_quick));
                assert_eq!(found, wanted, "{code:x}");
            }
        }
    }
}

//! What can be seen on a board: edges, neighbours and pairs.

use std::cmp::Reverse;

use crate::board::{Board, Cell, Direction, Size, Slide, Tile};
use crate::language::{Language, Localized};

/// A move that is tried on a board.
pub(super) struct Move {
    pub direction: Direction,
    slide: Slide,
}

impl Move {
    pub(super) fn new(before: &Board, direction: Direction) -> Self {
        let slide = before.slide(direction);
        Self { direction, slide }
    }

    pub(super) fn board(&self) -> &Board {
        &self.slide.board
    }

    /// Where the tile on a cell goes.
    pub(super) fn takes(&self, from: Cell) -> Cell {
        let motion = self.slide.motions.iter().find(|motion| motion.from == from);
        motion.map_or(from, |motion| motion.to)
    }

    /// Where the tiles on these cells came from.
    pub(super) fn origins(&self, cells: &[Cell]) -> Vec<Cell> {
        let motions = self.slide.motions.iter();
        let arrived = motions.filter(|motion| cells.contains(&motion.to));
        arrived.map(|motion| motion.from).collect()
    }

    /// Whether the tile on a cell does not merge.
    pub(super) fn keeps_whole(&self, from: Cell) -> bool {
        let mut motions = self.slide.motions.iter();
        motions.any(|motion| motion.from == from && !motion.merged)
    }
}

/// A sentence names a move by its direction.
impl Localized for Move {
    fn localized(&self, language: Language) -> String {
        self.direction.localized(language)
    }
}

/// Whether a cell touches no wall.
pub(super) fn is_inner(size: Size, cell: Cell) -> bool {
    (1..size.rows() - 1).contains(&cell.row) && (1..size.cols() - 1).contains(&cell.col)
}

pub(super) fn are_neighbours(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}

pub(super) fn cells_of(board: &Board, wanted: Tile) -> impl Iterator<Item = Cell> {
    board
        .tiles()
        .filter_map(move |(cell, tile)| (tile == wanted).then_some(cell))
}

/// Whether every cell beside this one holds a tile at least four times as large.
pub(super) fn is_buried(board: &Board, cell: Cell) -> bool {
    let value = |cell| board.get(cell).map_or(0, Tile::value);
    let cells = board.size().cells();
    let mut around = cells.filter(|&other| are_neighbours(cell, other));
    value(cell) > 0 && around.all(|other| value(other) >= 4 * value(cell))
}

/// The pairs that a move would merge, the largest first.
pub(super) fn pairs(board: &Board, direction: Direction) -> Vec<(Tile, [Cell; 2])> {
    let mut halves = board.slide(direction).motions;
    halves.retain(|motion| motion.merged);
    let pairs = halves.as_chunks().0.iter();
    let mut pairs: Vec<_> = pairs.map(|[a, b]| (a.tile, [a.from, b.from])).collect();
    pairs.sort_by_key(|&(tile, _)| Reverse(tile));
    pairs
}

/// The pairs that one move or another would merge, the largest first.
pub(super) fn ready_pairs(board: &Board) -> Vec<(Tile, [Cell; 2])> {
    let mut pairs = Direction::ALL.map(|way| pairs(board, way)).concat();
    pairs.sort_by_key(|&(tile, _)| Reverse(tile));
    pairs
}

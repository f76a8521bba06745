//! What can be seen on a board: corners, edges, neighbours and pairs.

use std::cmp::Reverse;

use crate::board::{Board, Cell, Direction, Size, Slide, Tile};
use crate::language::{Language, Localized};

pub(super) const CORNER: usize = 2;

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

    pub(super) fn free_cells(&self) -> usize {
        self.board().empty_cells().count()
    }
}

/// A sentence names a move by its direction.
impl Localized for Move {
    fn localized(&self, language: Language) -> String {
        self.direction.localized(language)
    }
}

/// The walls that a cell touches: 0 in the middle, 1 on an edge, [`CORNER`] in a corner.
pub(super) fn walls(size: Size, cell: Cell) -> usize {
    let is_end = |place: usize, length: usize| usize::from(place == 0 || place + 1 == length);
    is_end(cell.row, size.rows()) + is_end(cell.col, size.cols())
}

pub(super) fn are_neighbours(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}

pub(super) fn cells_of(board: &Board, wanted: Tile) -> impl Iterator<Item = Cell> {
    board
        .tiles()
        .filter_map(move |(cell, tile)| (tile == wanted).then_some(cell))
}

/// The tiles, the largest first; among equals, the one on most walls.
pub(super) fn by_size(board: &Board) -> Vec<(Cell, Tile)> {
    let mut tiles: Vec<_> = board.tiles().collect();
    tiles.sort_by_key(|&(cell, tile)| Reverse((tile, walls(board.size(), cell))));
    tiles
}

/// The most walls that one of the largest tiles touches.
pub(super) fn walls_of_largest(board: &Board) -> usize {
    let largest = by_size(board).into_iter().next();
    largest.map_or(0, |(cell, _)| walls(board.size(), cell))
}

/// Of the outer rows and columns through a cell, the one whose tiles sum to most, with its wall.
pub(super) fn home_line(board: &Board, through: Cell) -> Option<(Direction, Vec<Cell>)> {
    let size = board.size();
    let line = |is_in: &dyn Fn(&Cell) -> bool| size.cells().filter(is_in).collect::<Vec<_>>();
    let lines = [
        (Direction::Up, line(&|cell| cell.row == 0)),
        (Direction::Down, line(&|cell| cell.row + 1 == size.rows())),
        (Direction::Left, line(&|cell| cell.col == 0)),
        (Direction::Right, line(&|cell| cell.col + 1 == size.cols())),
    ];
    let sum = |cells: &[Cell]| -> u64 {
        let tiles = cells.iter().filter_map(|&cell| board.get(cell));
        tiles.map(Tile::value).sum()
    };
    let lines = lines
        .into_iter()
        .filter(|(_, cells)| cells.contains(&through));
    lines.max_by_key(|(_, cells)| sum(cells))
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

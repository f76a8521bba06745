//! A square board as the judge allows it, cheap to change and to copy.

use std::cmp::Ordering;

use crate::{Board, Direction};

/// The judge's limits: sides up to 20, and tiles up to 2^10.
pub const MAX_SIDE: usize = 20;
pub const MAX_EXPONENT: u8 = 10;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    pub side: usize,
    /// Exponents in reading order, with 0 for an empty cell.
    pub cells: Vec<u8>,
}

/// A grid with its right answer.
#[derive(Debug, Clone)]
pub struct Case {
    pub grid: Grid,
    pub expected: u64,
}

impl Case {
    /// The same case with a [symmetry](Grid::symmetry) of its grid.
    pub fn symmetry(&self, way: usize) -> Self {
        Self {
            grid: self.grid.symmetry(way),
            expected: self.expected,
        }
    }

    pub fn symmetries(&self) -> [Self; 8] {
        std::array::from_fn(|way| self.symmetry(way))
    }

    /// A short name: the CRC-32 of the input and the answer.
    pub fn fingerprint(&self) -> String {
        let text = format!("{}{}", self.grid.input(), self.expected);
        format!("{:08x}", crc32fast::hash(text.as_bytes()))
    }
}

/// The tile of an exponent, and 0 for an empty cell.
pub fn value(exponent: u8) -> u64 {
    (1 << exponent) & !1
}

impl Grid {
    /// The [symmetries](Self::symmetry) that turn a grid by 0 to 3 quarters.
    pub const TURNS: [u8; 4] = [0, 5, 3, 6];

    pub fn from_fn(side: usize, mut cell: impl FnMut(usize, usize) -> u8) -> Self {
        let mut cells = Vec::with_capacity(side * side);
        for row in 0..side {
            cells.extend((0..side).map(|col| cell(row, col)));
        }
        Self { side, cells }
    }

    pub fn at(&self, row: usize, col: usize) -> u8 {
        self.cells[row * self.side + col]
    }

    pub fn board(&self) -> Board {
        let values = |row: &[u8]| row.iter().copied().map(value).collect();
        let rows: Vec<Vec<u64>> = self.cells.chunks(self.side).map(values).collect();
        Board::from_rows(&rows).expect("a grid is a small square of small tiles")
    }

    /// What a solution reads.
    pub fn input(&self) -> String {
        format!("{}\n", self.board())
    }

    pub fn largest(&self) -> u8 {
        self.cells.iter().copied().fold(0, u8::max)
    }

    /// The sum of the tiles of `exponent` and up.
    pub fn sum_from(&self, exponent: u8) -> u64 {
        let large = self.cells.iter().filter(|&&cell| cell >= exponent);
        large.copied().map(value).sum()
    }

    /// Whether `moves` that merge each tile at most once could make the tile of `exponent`.
    pub fn might_make(&self, exponent: u8, moves: usize) -> bool {
        self.sum_from(exponent.saturating_sub(moves as u8)) >= value(exponent)
    }

    /// Whether the judge could ask about it.
    pub fn is_fair(&self) -> bool {
        (1..=MAX_SIDE).contains(&self.side) && (1..=MAX_EXPONENT).contains(&self.largest())
    }

    /// The index of the cell in `line` that is `step` cells from the wall.
    pub fn index(&self, direction: Direction, line: usize, step: usize) -> usize {
        let last = self.side - 1;
        match direction {
            Direction::Up => step * self.side + line,
            Direction::Down => (last - step) * self.side + line,
            Direction::Left => line * self.side + step,
            Direction::Right => line * self.side + last - step,
        }
    }

    /// The cells of a line, from the wall outward.
    pub fn line(&self, direction: Direction, line: usize) -> impl Iterator<Item = u8> {
        (0..self.side).map(move |step| self.cells[self.index(direction, line, step)])
    }

    /// The tiles of each line that has any, from the wall outward.
    pub fn lines(&self, direction: Direction) -> Vec<Vec<u8>> {
        let tiles = |line| self.line(direction, line).filter(|&cell| cell > 0);
        let lines = (0..self.side).map(|line| tiles(line).collect::<Vec<_>>());
        lines.filter(|tiles| !tiles.is_empty()).collect()
    }

    /// The grid turned or mirrored in one of eight ways, which all have the same answer. Way 0 is the
    /// grid itself. Its left wall stays on the left in ways 0 and 1, and goes to the right in 2 and 3,
    /// to the top in 4 and 5, and to the bottom in 6 and 7.
    pub fn symmetry(&self, way: usize) -> Self {
        let flip = |index, bit: usize| match way & bit {
            0 => index,
            _ => self.side - 1 - index,
        };
        Self::from_fn(self.side, |row, col| match way & 4 {
            0 => self.at(flip(row, 1), flip(col, 2)),
            _ => self.at(flip(col, 1), flip(row, 2)),
        })
    }

    /// A quarter turn.
    pub fn turned(&self, clockwise: bool) -> Self {
        self.symmetry(if clockwise { 5 } else { 6 })
    }

    /// The smallest square without its empty rows and columns, which bear on no answer.
    pub fn trimmed(&self) -> Self {
        let all = || 0..self.side;
        let row_has_tile = |&row: &usize| all().any(|col| self.at(row, col) > 0);
        let col_has_tile = |&col: &usize| all().any(|row| self.at(row, col) > 0);
        let rows: Vec<_> = all().filter(row_has_tile).collect();
        let cols: Vec<_> = all().filter(col_has_tile).collect();
        Self::from_fn(rows.len().max(cols.len()).max(1), |row, col| {
            let place = rows.get(row).zip(cols.get(col));
            place.map_or(0, |(&row, &col)| self.at(row, col))
        })
    }

    /// Every tile doubled or halved alike, so that the smallest has this exponent.
    pub fn with_smallest(&self, exponent: u8) -> Self {
        let smallest = self.smallest();
        Self::from_fn(self.side, |row, col| match self.at(row, col) {
            0 => 0,
            tile => tile - smallest + exponent,
        })
    }

    pub fn smallest(&self) -> u8 {
        let tiles = self.cells.iter().copied().filter(|&cell| cell > 0);
        tiles.min().unwrap_or(0)
    }

    pub fn tiles(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell > 0).count()
    }

    fn bulk(&self) -> (usize, usize, u64) {
        (self.side, self.tiles(), self.sum_from(1))
    }
}

/// The simpler grid is the lesser: by side, then by the number of tiles, then by their sum.
impl Ord for Grid {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.bulk().cmp(&other.bulk())).then_with(|| other.cells.cmp(&self.cells))
    }
}

impl PartialOrd for Grid {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

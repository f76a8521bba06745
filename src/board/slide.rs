//! The plain slide: the specification that every fast path is tested against.

use super::{Board, Cell, Direction, Size, Tile};

/// Where one tile went in a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// The tile as it was before the move.
    pub tile: Tile,
    /// Where it stood.
    pub from: Cell,
    /// Where it stopped; the same as `from` if it stayed.
    pub to: Cell,
    /// Whether it became half of a new tile at `to`.
    pub merged: bool,
}

/// The result of a move, before any new tile appears.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Slide {
    /// The board after the move.
    pub board: Board,
    /// The sum of the tiles that merges made.
    pub gained: u64,
    /// Whether the board changed.
    pub moved: bool,
    /// A motion for every tile: line by line, and within a line from the wall outward, so the
    /// two halves of a merge follow one another.
    #[serde(skip)]
    pub motions: Vec<Motion>,
}

impl Board {
    /// Moves every tile toward a wall, and reports where each went.
    #[must_use]
    pub fn slide(&self, direction: Direction) -> Slide {
        let mut board = self.clone();
        let mut motions: Vec<Motion> = Vec::new();
        let gained = board.slide_in_place(direction, |motion| {
            if let Some(first_half) = motions.last_mut().filter(|_| motion.merged) {
                first_half.merged = true;
            }
            motions.push(motion);
        });
        Slide {
            moved: board != *self,
            board,
            gained,
            motions,
        }
    }

    /// Makes several moves. The result has their whole gain, `moved` if any of them changed the
    /// board, and no motions.
    #[must_use]
    pub fn slide_all(&self, moves: &[Direction]) -> Slide {
        let (mut board, mut moved) = (self.clone(), false);
        let slide = |&direction| {
            board.slide_in_place(direction, |motion| moved |= motion.from != motion.to)
        };
        Slide {
            gained: moves.iter().map(slide).sum(),
            board,
            moved,
            motions: Vec::new(),
        }
    }

    /// The moves that would change the board, in order.
    pub fn legal_moves(&self) -> Vec<Direction> {
        let changes = |&direction: &Direction| self.can_slide(direction);
        Direction::ALL.into_iter().filter(changes).collect()
    }

    /// Whether a move would change the board: some tile has an empty cell or its equal before it.
    pub fn can_slide(&self, direction: Direction) -> bool {
        let (lines, length) = lines_and_length(self.size(), direction);
        let tile = |line, step| self.get(cell_from_wall(self.size(), direction, line, step));
        let can_step = |line, step| match (tile(line, step - 1), tile(line, step)) {
            (ahead, Some(tile)) => ahead.is_none_or(|ahead| ahead == tile),
            (_, None) => false,
        };
        (0..lines).any(|line| (1..length).any(|step| can_step(line, step)))
    }

    /// Slides and returns the score gained. Of a merge, only the second half is reported as merged.
    pub(crate) fn slide_in_place(
        &mut self,
        direction: Direction,
        mut report: impl FnMut(Motion),
    ) -> u64 {
        let size = self.size();
        let (lines, length) = lines_and_length(size, direction);
        let slide_line = |line| {
            let cell = |step| cell_from_wall(size, direction, line, step);
            self.slide_line(length, cell, &mut report)
        };
        (0..lines).map(slide_line).sum()
    }

    /// Slides the line of cells `cell(0)..cell(length)` toward `cell(0)`.
    fn slide_line(
        &mut self,
        length: usize,
        cell: impl Fn(usize) -> Cell,
        report: &mut impl FnMut(Motion),
    ) -> u64 {
        let mut gained = 0;
        // Everything before `write` is final. A merge steps past its tile, so none merges twice.
        let mut write = 0;
        for from in (0..length).map(&cell) {
            let Some(tile) = self.set(from, None) else {
                continue;
            };
            let waiting = self.get(cell(write));
            let merged = waiting == Some(tile);
            if waiting.is_some() && !merged {
                write += 1;
            }
            let to = cell(write);
            if merged {
                self.set(to, Some(tile.doubled()));
                gained += tile.doubled().value();
                write += 1;
            } else {
                self.set(to, Some(tile));
            }
            report(Motion {
                tile,
                from,
                to,
                merged,
            });
        }
        gained
    }
}

/// How many lines the tiles travel along, and how many cells each has.
fn lines_and_length(size: Size, direction: Direction) -> (usize, usize) {
    if direction.is_vertical() {
        (size.cols(), size.rows())
    } else {
        (size.rows(), size.cols())
    }
}

/// The cell of a line that is `step` cells from the wall.
fn cell_from_wall(size: Size, direction: Direction, line: usize, step: usize) -> Cell {
    let (row, col) = match direction {
        Direction::Up => (step, line),
        Direction::Down => (size.rows() - 1 - step, line),
        Direction::Left => (line, step),
        Direction::Right => (line, size.cols() - 1 - step),
    };
    Cell { row, col }
}

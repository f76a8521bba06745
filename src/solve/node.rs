//! A board during a search.
//!
//! The kernel always slides toward row 0, so a board is turned or flipped to suit each move. It is
//! never turned back: rotating or reflecting a board, or cutting off its empty edge, changes nothing
//! that it can make. A node only remembers which way it lies, so that its moves get their true names.

use super::kernel::{Kernel, SlideSummary};
use super::vector_board::VectorBoard;
use crate::board::{Board, ByDirection, Direction};

#[derive(Debug, Clone)]
pub(super) struct Node {
    pub vectors: VectorBoard,
    /// The real board's walls that the board's first row and first column lie against.
    pub first_row: Direction,
    first_column: Direction,
    /// What the move that led here did; nothing for the root.
    pub last_slide: SlideSummary,
}

/// The four boards that follow a node, by direction.
#[derive(Debug, Clone, Default)]
pub(super) struct Children {
    pub turned: VectorBoard,
    pub nodes: ByDirection<Node>,
}

/// The two axes of a node: that of its last move, and the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Along,
    Across,
}

/// For each [`Axis`], the slack after a move on it; `None` if the mass bound rules that move out.
pub(super) type Slacks = [Option<u64>; 2];

impl Default for Node {
    fn default() -> Self {
        Self {
            vectors: VectorBoard::default(),
            first_row: Direction::Up,
            first_column: Direction::Left,
            last_slide: SlideSummary::default(),
        }
    }
}

impl Node {
    pub(super) fn root(board: &Board) -> Self {
        Self {
            vectors: VectorBoard::new(board),
            ..Self::default()
        }
    }

    pub(super) fn axis_of(&self, direction: Direction) -> Axis {
        if direction.is_vertical() == self.first_row.is_vertical() {
            Axis::Along
        } else {
            Axis::Across
        }
    }

    /// The board with the lines of `axis` as its columns, and the walls of its first row and column.
    pub(super) fn facing<'a>(
        &'a self,
        axis: Axis,
        turned: &'a VectorBoard,
    ) -> (&'a VectorBoard, Direction, Direction) {
        match axis {
            Axis::Along => (&self.vectors, self.first_row, self.first_column),
            Axis::Across => (turned, self.first_column, self.first_row),
        }
    }

    /// Whether the child that repeats the last move is this board again: no tile merged.
    pub(super) fn is_unchanged_in(&self, child: &Self) -> bool {
        child.last_slide.tiles == self.last_slide.tiles
    }
}

impl Children {
    /// Transposes the parent, which must be done before any work on [`Axis::Across`].
    pub(super) fn turn(&mut self, kernel: Kernel, parent: &Node) {
        kernel.transpose(&parent.vectors, &mut self.turned);
    }

    /// What is left of the parent's `slack` after a move on each axis.
    #[inline(always)]
    pub(super) fn slacks(
        &self,
        kernel: Kernel,
        parent: &Node,
        slack: u64,
        threshold: u8,
    ) -> Slacks {
        if threshold == 0 {
            return [Some(slack); 2];
        }
        let unmerged = kernel.unmerged(&parent.vectors, &self.turned, threshold);
        unmerged.map(|tiles| slack.checked_sub(u64::from(tiles) << threshold))
    }

    /// Makes the two children on an axis.
    pub(super) fn slide(&mut self, kernel: Kernel, parent: &Node, axis: Axis) {
        let (source, toward, side) = parent.facing(axis, &self.turned);
        let [first, second] = &mut self.nodes.0.as_chunks_mut().0[toward as usize / 2];
        let (forward, backward) = match toward {
            Direction::Up | Direction::Left => (first, second),
            Direction::Down | Direction::Right => (second, first),
        };
        let slid = kernel.slide(source, &mut forward.vectors, &mut backward.vectors);
        for (child, wall) in [(forward, toward), (backward, toward.opposite())] {
            (child.first_row, child.first_column, child.last_slide) = (wall, side, slid);
        }
    }

    /// Makes one child, and its sibling on the same axis.
    pub(super) fn make(&mut self, kernel: Kernel, parent: &Node, direction: Direction) -> &Node {
        let axis = parent.axis_of(direction);
        if axis == Axis::Across {
            self.turn(kernel, parent);
        }
        self.slide(kernel, parent, axis);
        &self.nodes[direction]
    }
}

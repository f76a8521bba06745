//! The puzzle: the largest tile that at most K moves can make when no new tiles appear.
//!
//! Answers and move sequences are the same for every CPU, thread count and amount of memory.

// The solver asks one question again and again: can the tile T be made within K moves?
//
//     while a depth-first search finds a way to make twice the best tile so far:
//         best = twice the best
//     for k = 1, 2, 3, …:
//         if a search makes the best tile within k moves, that is the shortest way
//
// `inquiry` is that loop. `puzzle` makes a `query` of each question, and `search` answers it. There
// are 4^K sequences, so all else serves to skip boards or to make them quickly:
//
// - `bound` proves that T is out of reach from a board.
// - `table` notices a board that a better sequence has reached already.
// - `beam` guesses good sequences, so that the exact search need not find them.
// - `kernel` slides a whole board with vector instructions.
// - `sweep` makes the last few moves for 64 boards at once.
// - `threads` shares the tree of a hard question among the cores.

mod beam;
mod bound;
mod bundle;
mod daily;
mod inquiry;
mod kernel;
mod node;
mod path;
mod puzzle;
mod query;
mod remark;
mod search;
mod stack;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod vector_board;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use beam::Best;
pub use daily::{Attempt, DailyPuzzle, Outcome, PuzzleSitting, SolutionStep};
pub use inquiry::{Inquiry, Question, Share};
use kernel::Kernel;
use node::Node;
use path::Path;
pub use puzzle::Progress;
use puzzle::{Puzzle, Resources};
pub use remark::{Lane, MergeRule, Remark};
use stack::Stack;
use table::Table;

use crate::board::{Board, Direction, Tile};

/// With fewer moves than this, a search is over before a table would pay.
const MOVES_FOR_TABLE: usize = 6;

/// How much to find out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The largest tile, and some way to make it.
    Tile,
    /// The largest tile, and the shortest way to make it. This can take longer.
    ShortestMoves,
}

impl Progress {
    /// Moves that make `max_tile`, for a caller that may be ended before the search returns.
    pub fn moves(&self) -> Vec<Direction> {
        self.path.to_moves()
    }

    fn new(
        Best {
            exponent: best,
            path,
        }: Best,
        upper_bound: u8,
        nodes: u64,
    ) -> Self {
        let value = |exponent| Tile::from_exponent(exponent).map_or(0, Tile::value);
        Self {
            max_tile: value(best),
            upper_bound: value(upper_bound),
            nodes,
            path,
        }
    }
}

/// The answer to a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile found; 0 for an empty board.
    pub max_tile: u64,
    /// Moves that make it.
    pub moves: Vec<Direction>,
    /// No larger tile can be made. Equal to `max_tile` once that is proven.
    pub upper_bound: u64,
    /// Whether `moves` is known to be the shortest sequence that makes `max_tile`, and among those
    /// the first in the order U, D, L, R.
    pub shortest: bool,
    /// The boards that the exact search visited. With one thread it is the same in every run.
    pub nodes: u64,
}

impl Solution {
    /// Whether no sequence makes a tile above `max_tile`.
    pub fn is_proven(&self) -> bool {
        self.max_tile == self.upper_bound
    }
}

/// An exact solver. It is cheap to make, and keeps its memory from one board to the next.
#[derive(Debug)]
pub struct Solver {
    kernel: Kernel,
    threads: NonZeroUsize,
    memory: usize,
    table: Option<Table>,
    stack: Stack,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The most moves that are searched. With more, a solution may stay unproven.
    pub const MAX_MOVES: usize = Path::MAX_LEN;
    /// The usual cap on memory, in bytes.
    pub const DEFAULT_MEMORY: usize = 384 << 20;

    /// A solver that uses one thread, and the fastest instructions that the CPU has.
    pub fn new() -> Self {
        Self {
            kernel: Kernel::fastest(),
            threads: NonZeroUsize::MIN,
            memory: Self::DEFAULT_MEMORY,
            table: None,
            stack: Stack::default(),
        }
    }

    /// Shares a hard board among this many threads, or one for each core if that is fewer.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Caps what the table of visited boards and the beam take together. They ask for memory only
    /// as a board needs it, and where the system refuses, the search goes on with what it has.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            table: None,
            ..self
        }
    }

    /// Uses only the instructions that every CPU of this architecture has.
    #[doc(hidden)]
    #[must_use]
    pub fn portable(self) -> Self {
        Self {
            kernel: Kernel::Portable,
            ..self
        }
    }

    /// The largest tile within `moves` moves; 0 for an empty board.
    pub fn max_tile(&mut self, board: &Board, moves: usize) -> u64 {
        self.search(board, moves, Goal::Tile, |_| ControlFlow::Continue(()))
            .max_tile
    }

    /// The largest tile within `moves` moves, and the shortest way to make it.
    pub fn solve(&mut self, board: &Board, moves: usize) -> Solution {
        self.search(board, moves, Goal::ShortestMoves, |_| {
            ControlFlow::Continue(())
        })
    }

    /// Searches until `goal` is met or `report` breaks, and returns the best found. `report` runs
    /// on the calling thread, as often as thousands of times a second.
    pub fn search(
        &mut self,
        board: &Board,
        moves: usize,
        goal: Goal,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Solution {
        let root = Node::root(board);
        let (resources, stack) = self.resources(moves, Share::WHOLE);
        let inquiry = Inquiry::new(board, moves, goal);
        let mut puzzle = Puzzle::new(resources, &root, inquiry, &mut report);
        puzzle.solve(stack);
        Solution {
            nodes: puzzle.nodes,
            ..puzzle.inquiry.solution()
        }
    }

    /// Answers a share of one question of an [`Inquiry`] about this board, with moves that make the
    /// tile if it finds any. `report` gets the nodes so far, now and then and at the end.
    pub fn answer(
        &mut self,
        board: &Board,
        question: Question,
        share: Share,
        mut report: impl FnMut(u64),
    ) -> Option<Vec<Direction>> {
        let root = Node::root(board);
        let (resources, stack) = self.resources(question.moves, share);
        let mut inquiry = Inquiry::new(board, question.moves, Goal::Tile);
        // The beam aims just above the best tile.
        inquiry.best.exponent = question.target - 1;
        let mut go_on = |progress: Progress| {
            report(progress.nodes);
            ControlFlow::Continue(())
        };
        let mut puzzle = Puzzle::new(resources, &root, inquiry, &mut go_on);
        let (found, nodes) = (puzzle.answer(stack, question), puzzle.nodes);
        report(nodes);
        Some(found.continue_value()??.path.to_moves())
    }

    fn resources(&mut self, moves: usize, share: Share) -> (Resources<'_>, &mut Stack) {
        // Two thirds of the memory are the table's, and one third the beam's.
        if moves >= MOVES_FOR_TABLE && self.table.is_none() {
            self.table = Some(Table::new(self.memory / 3 * 2));
        }
        let table = self.table.as_mut().filter(|_| moves >= MOVES_FOR_TABLE);
        let beam_bytes = table.as_ref().map_or(0, |table| table.max_bytes() / 2);
        let resources = Resources {
            kernel: self.kernel,
            table: table.map(|table| table.emptied(moves)),
            threads: self.threads,
            beam_bytes,
            share,
        };
        (resources, &mut self.stack)
    }
}

//! Which questions solve a puzzle, and what their answers mean.

use std::collections::BTreeSet;

use super::beam::Best;
use super::bound::Masses;
use super::path::Path;
use super::query::Wanted;
use super::{Goal, Solution};
use crate::board::{Board, Direction, Tile};

/// "Can the tile `2^target` be made within so many moves?"
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Question {
    pub(super) target: u8,
    pub(super) moves: usize,
    pub(super) wanted: Wanted,
}

/// The questions that solve one puzzle. They climb to the largest tile, and then allow one move more at
/// a time, so that the first way found is the shortest.
///
/// [`Solver::search`](super::Solver::search) needs none of this. It is for solvers that cannot share
/// memory, as in a browser: each [answers](super::Solver::answer) a share of every question.
///
/// ```
/// use tilt2048::Board;
/// use tilt2048::solve::{Goal, Inquiry, Share, Solver};
///
/// let board = Board::from_rows(&[[2, 2, 4], [8, 0, 16]])?;
/// let mut inquiry = Inquiry::new(&board, 6, Goal::ShortestMoves);
/// while let Some(question) = inquiry.question() {
///     for share in Share::all(2) {
///         let found = Solver::new().answer(&board, question, share, |_nodes| {});
///         if inquiry.take(share, found.as_deref()) {
///             break;
///         }
///     }
/// }
/// assert_eq!(inquiry.solution().moves, Solver::new().solve(&board, 6).moves);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Inquiry {
    board: Board,
    pub(super) masses: Masses,
    moves: usize,
    goal: Goal,
    pub(super) best: Best,
    pub(super) upper_bound: u8,
    stage: Stage,
    /// The shares of the open question that are answered, and the first way that they found.
    answered: (BTreeSet<u8>, Option<Path>),
}

#[derive(Debug, Clone, Copy)]
enum Stage {
    Climbing,
    /// Fewer moves than this do not make the best tile.
    Shortening(usize),
}

/// One of several parts of a search, which together make all of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Share {
    index: u8,
    last: u8,
}

impl Share {
    pub(super) const WHOLE: Self = Self { index: 0, last: 0 };

    /// So many parts, but at least one.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        let last = count.saturating_sub(1);
        (0..=last).map(move |index| Self { index, last })
    }

    /// Subtrees are dealt by their paths, since each solver skips other ones, and by a hash, since their
    /// sizes follow a pattern.
    pub(super) fn has(self, subtree: Path) -> bool {
        let hash = subtree
            .rank()
            .reverse_bits()
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> 32;
        (hash * (u64::from(self.last) + 1)) >> 32 == u64::from(self.index)
    }
}

impl Inquiry {
    /// At first it knows only the board's largest tile, and a bound.
    pub fn new(board: &Board, moves: usize, goal: Goal) -> Self {
        let masses = Masses::of(board);
        Self {
            board: board.clone(),
            moves,
            goal,
            best: Best {
                exponent: masses.largest(),
                path: Path::default(),
            },
            upper_bound: masses.upper_bound(moves),
            masses,
            stage: Stage::Climbing,
            answered: Default::default(),
        }
    }

    /// The open question; `None` once the goal is met.
    pub fn question(&self) -> Option<Question> {
        let Best { exponent, path } = self.best;
        let moves = match self.stage {
            Stage::Climbing if exponent < self.upper_bound => {
                return Some(Question {
                    target: exponent + 1,
                    moves: self.moves.min(Path::MAX_LEN),
                    wanted: Wanted::Any,
                });
            }
            Stage::Climbing => 1,
            Stage::Shortening(moves) => moves,
        };
        (self.goal == Goal::ShortestMoves && moves <= path.len).then_some(Question {
            target: exponent,
            moves,
            wanted: Wanted::First,
        })
    }

    /// Takes what a solver gave for one share of the open question, and trusts it. Returns whether that
    /// settles the question, in which case the other shares' answers are no longer wanted.
    pub fn take(&mut self, share: Share, found: Option<&[Direction]>) -> bool {
        let Some(question) = self.question() else {
            return true;
        };
        let found = found.map(|moves| moves.iter().copied().fold(Path::default(), Path::then));
        let (shares, first) = &mut self.answered;
        shares.insert(share.index);
        *first = found.into_iter().chain(*first).min();
        let (first, are_all_in) = (*first, shares.len() > share.last.into());
        if !are_all_in && (first.is_none() || question.wanted == Wanted::First) {
            return false;
        }
        // A beam may have made a larger tile than was asked for.
        let best = first.map(|path| {
            let largest = self.board.slide_all(&path.to_moves()).board.max_tile();
            let exponent = largest.map_or(0, Tile::exponent);
            Best { exponent, path }
        });
        self.settle(question, best);
        true
    }

    /// What is known so far. It counts no nodes.
    pub fn solution(&self) -> Solution {
        let value = |exponent| Tile::from_exponent(exponent).map_or(0, Tile::value);
        Solution {
            max_tile: value(self.best.exponent),
            moves: self.best.path.to_moves(),
            upper_bound: value(self.upper_bound),
            shortest: self.goal == Goal::ShortestMoves && self.question().is_none(),
            nodes: 0,
        }
    }

    /// Takes the whole answer to a question.
    pub(super) fn settle(&mut self, question: Question, found: Option<Best>) {
        self.answered = Default::default();
        self.best = found.unwrap_or(self.best);
        match (question.wanted, found) {
            (Wanted::Any, Some(_)) => {}
            (Wanted::Any, None) => {
                // Every larger tile is out of reach too, unless there are more moves than were searched.
                if question.moves == self.moves {
                    self.upper_bound = self.best.exponent;
                }
                self.stage = Stage::Shortening(1);
            }
            (Wanted::First, _) => self.stage = Stage::Shortening(question.moves + 1),
        }
    }
}

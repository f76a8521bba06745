//! Known mistakes. A [`Model`] of a program with one or two of them predicts its answers.

pub mod catalogue;
mod describe;
mod divergence;
mod effort;
mod model;
mod pruned;
mod search;
mod slide;

pub use divergence::Parting;
pub use effort::Effort;
pub use model::Model;
pub use pruned::{Bound, Order, Pruning};
pub use search::best_sequences;
pub use slide::{SlideFlaw, slide};

use crate::Direction;

pub const EVERY: &[Direction] = &Direction::ALL;

/// One variant of a mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// The slide is wrong in some directions.
    Slide(SlideFlaw, &'static [Direction]),
    TooFewMoves(usize),
    TooManyMoves(usize),
    Missing(&'static [Direction]),
    /// The directions are tried in this order, on a board that is not put back.
    NotRestored(Leak, [Direction; 4]),
    LeftRotated(Rotation),
    /// It turns the board for each try, slides it one way and never turns back. For one try it
    /// takes the wrong one of the board's images, which are numbered as `Grid::images` has them.
    WrongTurn {
        slide: Direction,
        images: [u8; 4],
    },
    /// Only a move that changes the board counts.
    CountsRealMovesOnly(Start),
    /// Only tiles that a merge made count.
    CountsMergesOnly(Start),
    /// Some moves are never tried, for what the moves before them were.
    LeavesOut {
        moves: LeftOut,
        skips_idle: bool,
    },
    /// Branches are cut, and which ones depends on the order of the search.
    Prunes(Pruning, Order),
}

/// What the answer is before anything is recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Zero,
    Two,
    /// A 1×1 board has a special case, which is right.
    ZeroUnlessOneCell,
}

/// How one branch's changes reach the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leak {
    /// All calls work on one board.
    SharedBoard,
    /// All calls save the board to one backup.
    SharedBackup,
    /// Each call has its own copy, and makes all four moves on it.
    CopyPerCall,
}

/// A program that turns the board `i` times for its `i`th try, slides it one way, and skips an
/// idle move without turning the board back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rotation {
    /// The one way that it slides, in quarter turns from up.
    base: u8,
    clockwise: bool,
    /// Whether a deeper call gets the board still turned.
    passes_turned: bool,
    /// Whether a real move is undone from a copy, which also undoes the stray turns.
    restores_copy: bool,
}

/// The moves that a program leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeftOut {
    Repeat,
    Opposite,
    RepeatAndOpposite,
    /// Any but the first move again.
    Change,
    /// One that comes before the last move in this order, as in a list of combinations.
    Earlier([Direction; 4]),
    /// One that merges nothing, once this many in a row have merged nothing.
    Quiet(u8),
    /// One that makes no new largest tile, once this many in a row have made none.
    NoGrowth(u8),
}

/// The part of a program that a mistake is in. A model has at most one mistake in each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    Slide,
    Depth,
    Counting,
    Branching,
}

impl Mistake {
    /// The name that all variants of a mistake share.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slide(flaw, _) => flaw.name(),
            Self::TooFewMoves(_) => "too-few-moves",
            Self::TooManyMoves(_) => "too-many-moves",
            Self::Missing(_) | Self::WrongTurn { .. } => "missing-direction",
            Self::NotRestored(..) | Self::LeftRotated(_) => "board-not-restored",
            Self::CountsRealMovesOnly(_) | Self::CountsMergesOnly(_) => "start-tiles-ignored",
            Self::LeavesOut { moves, .. } => match moves {
                LeftOut::Quiet(_) | LeftOut::NoGrowth(_) => "stops-without-merge",
                _ => "moves-left-out",
            },
            Self::Prunes(Pruning::Visited { .. }, _) => "visited-ignores-depth",
            Self::Prunes(Pruning::Bound { .. }, _) => "wrong-bound",
            Self::Prunes(Pruning::IdleEndsLoop, _) => "idle-move-ends-loop",
        }
    }

    pub fn is_in_slide(self) -> bool {
        self.part() == Part::Slide
    }

    fn gist(self) -> Self {
        match self {
            Self::Prunes(pruning, _) => Self::Prunes(pruning.gist(), Order::Fixed(Direction::ALL)),
            other => other,
        }
    }

    fn part(self) -> Part {
        match self {
            Self::Slide(..) => Part::Slide,
            Self::TooFewMoves(_) | Self::TooManyMoves(_) => Part::Depth,
            Self::CountsRealMovesOnly(_) | Self::CountsMergesOnly(_) => Part::Counting,
            Self::Missing(_)
            | Self::NotRestored(..)
            | Self::LeftRotated(_)
            | Self::WrongTurn { .. }
            | Self::LeavesOut { .. }
            | Self::Prunes(..) => Part::Branching,
        }
    }
}

impl SlideFlaw {
    fn name(self) -> &'static str {
        match self {
            Self::ChainsForward
            | Self::CascadesBack
            | Self::ChainsAndCascades
            | Self::ChainsAcrossGap => "double-merge",
            Self::FarPairFirst => "merge-side",
            Self::GapBlocksMerge => "no-merge-across-gaps",
            Self::LeavesHoles => "no-slide-after-merge",
            Self::FarCellStays
            | Self::FarCellLost
            | Self::WallCellStays
            | Self::FirstLineStays
            | Self::LastLineStays => "edge-skipped",
            Self::OneMergeOnly => "one-merge-per-line",
            Self::MergesThroughTile => "merge-through-tile",
            Self::ComparesByTwos | Self::NeverMerges => "merge-missed",
        }
    }
}

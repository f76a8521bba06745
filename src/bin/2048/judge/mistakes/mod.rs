//! The catalogue of mistakes: each is a model of a wrong program, and predicts its answers.

mod describe;
mod search;
mod slide;

use tilt2048::Direction::{self, Down, Left, Right, Up};

pub use describe::Parting;
pub use search::{Effort, best_sequences};
use slide::SlideFlaw;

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
    /// Only a move that changes the board counts.
    CountsRealMovesOnly(Start),
    /// Only tiles that a merge made count.
    CountsMergesOnly(Start),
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

const EVERY: &[Direction] = &Direction::ALL;
/// The directions that tend to share their code.
const SOME: [&[Direction]; 8] = [
    &[Up],
    &[Down],
    &[Left],
    &[Right],
    &[Down, Right],
    &[Up, Left],
    &[Up, Down],
    &[Left, Right],
];
/// The limits of Baekjoon 12100 and 12094, which get mixed up.
const USUAL_LIMITS: [usize; 2] = [5, 10];

/// Every variant for a puzzle of `moves` moves, the commonest first.
pub fn catalogue(moves: usize) -> Vec<Mistake> {
    let mut all = vec![Mistake::TooManyMoves(moves + 1)];
    all.extend(moves.checked_sub(1).map(Mistake::TooFewMoves));
    all.extend(SlideFlaw::ALL.map(|flaw| Mistake::Slide(flaw, EVERY)));
    for start in [Start::Zero, Start::Two, Start::ZeroUnlessOneCell] {
        all.extend([
            Mistake::CountsRealMovesOnly(start),
            Mistake::CountsMergesOnly(start),
        ]);
    }
    all.extend(SOME.map(Mistake::Missing));
    for directions in SOME {
        all.extend(SlideFlaw::ALL.map(|flaw| Mistake::Slide(flaw, directions)));
    }
    for leak in [Leak::SharedBoard, Leak::SharedBackup, Leak::CopyPerCall] {
        all.extend(orders().map(|order| Mistake::NotRestored(leak, order)));
    }
    all.extend((0..32).map(|bits| {
        Mistake::LeftRotated(Rotation {
            base: bits & 3,
            clockwise: bits & 4 != 0,
            passes_turned: bits & 8 != 0,
            restores_copy: bits & 16 != 0,
        })
    }));
    all.extend(moves.checked_sub(2).map(Mistake::TooFewMoves));
    all.push(Mistake::TooManyMoves(moves + 2));
    for limit in USUAL_LIMITS
        .into_iter()
        .filter(|limit| limit.abs_diff(moves) > 2)
    {
        all.push(if limit < moves {
            Mistake::TooFewMoves(limit)
        } else {
            Mistake::TooManyMoves(limit)
        });
    }
    all
}

/// The 24 orders of the directions.
fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let order = |code: usize| [0, 2, 4, 6].map(|shift| Direction::ALL[(code >> shift) & 3]);
    (0..256)
        .map(order)
        .filter(|order| EVERY.iter().all(|direction| order.contains(direction)))
}

impl Mistake {
    /// The name that all variants of a mistake share.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slide(flaw, _) => match flaw {
                SlideFlaw::ChainsForward
                | SlideFlaw::CascadesBack
                | SlideFlaw::ChainsAndCascades => "double-merge",
                SlideFlaw::FarPairFirst => "merge-side",
                SlideFlaw::GapBlocksMerge => "no-merge-across-gaps",
                SlideFlaw::LeavesHoles => "no-slide-after-merge",
                SlideFlaw::FarCellStays
                | SlideFlaw::FarCellLost
                | SlideFlaw::WallCellStays
                | SlideFlaw::FirstLineStays
                | SlideFlaw::LastLineStays => "edge-skipped",
                SlideFlaw::OneMergeOnly => "one-merge-per-line",
                SlideFlaw::MergesThroughTile => "merge-through-tile",
            },
            Self::TooFewMoves(_) => "too-few-moves",
            Self::TooManyMoves(_) => "too-many-moves",
            Self::Missing(_) => "missing-direction",
            Self::NotRestored(..) | Self::LeftRotated(_) => "board-not-restored",
            Self::CountsRealMovesOnly(_) | Self::CountsMergesOnly(_) => "start-tiles-ignored",
        }
    }

    /// The flaw in this mistake's slide toward `direction`.
    fn flaw(self, direction: Direction) -> Option<SlideFlaw> {
        match self {
            Self::Slide(flaw, directions) if directions.contains(&direction) => Some(flaw),
            _ => None,
        }
    }
}

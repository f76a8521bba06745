//! What each known mistake is, and how a report names and describes it.

use super::slide::SlideFlaw;
use crate::judge::grid::Grid;
use crate::language::say;
use crate::{Direction, Language, Localized};

pub const EVERY: &[Direction] = &Direction::ALL;

/// One variant of a mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// The slide is wrong in some directions.
    Slide(SlideFlaw, &'static [Direction]),
    TooFewMoves(usize),
    TooManyMoves(usize),
    Missing(&'static [Direction]),
    /// The directions are tried on a board that is not put back.
    NotRestored(Leak, Order),
    /// A loop makes every sequence's moves on one board, or else each move of a queue.
    NeverCopied {
        order: [Direction; 4],
        is_queue: bool,
    },
    /// Only one branch reaches the answer. At each move it turns the board by this symmetry.
    KeepsOneBranch(Direction, u8),
    LeftRotated(Rotation),
    /// It turns the board for each try, slides it one way and never turns back. For one try it
    /// takes the wrong one of the board's symmetries, which are numbered as `Grid::symmetry` has them.
    WrongTurn {
        slide: Direction,
        symmetries: [u8; 4],
    },
    /// Only a move that changes the board counts.
    CountsRealMovesOnly(FirstAnswer),
    /// Only tiles that a merge made count.
    CountsMergesOnly(FirstAnswer),
    NeverUpdates(FirstAnswer),
    /// Only the boards after the last move count.
    CountsAtFullDepth(Lost),
    /// Only a part of the board counts. If the program has one slide, it looks at the board as that
    /// has turned it.
    CountsPart(Region, When, Option<Direction>),
    /// Some moves are never tried after certain others.
    LeavesOut {
        moves: LeftOut,
        skips_idle: bool,
    },
    /// Branches are cut, and which ones depends on the order of the search.
    Prunes(Pruning, Order),
}

/// What the answer is before anything is recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstAnswer {
    Zero,
    Two,
    /// A 1×1 board has a special case, which is right.
    ZeroUnlessOneCell,
    Largest,
}

/// What a program loses by counting only at full depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lost {
    /// Only a branch that another mistake ends early.
    Nothing,
    /// It goes breadth first, and ends a branch at a board that it has seen.
    SeenBoards,
    /// It counts the last move's merges, and no other tile.
    EarlierTiles,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    /// Python's `max(max(board))` takes the row that would come last in a dictionary.
    GreatestRow,
    LastRow,
    /// All but so many rows at the top, rows at the bottom, columns on the left and on the right.
    Without([u8; 4]),
}

/// When a program looks for the largest tile on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum When {
    AtFullDepth,
    Always,
    /// After that, it records the tiles that it merges.
    AtStart,
}

/// How one branch's changes reach the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leak {
    /// All calls work on one board.
    SharedBoard,
    /// A copy shares its rows with the original. These moves write into the rows, while the others,
    /// and a turn, make new ones.
    SharedRows(&'static [Direction]),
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
    pub base: u8,
    pub clockwise: bool,
    /// Whether a deeper call gets the board still turned.
    pub passes_turned: bool,
    /// Whether a real move is undone from a copy, which also undoes the stray turns.
    pub restores_copy: bool,
}

/// The moves that a program leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeftOut {
    Repeat,
    Opposite,
    /// One that comes before the last move in this order, as in a list of combinations.
    Earlier([Direction; 4]),
    /// One that merges nothing, once this many in a row have merged nothing.
    Quiet(u8),
}

/// How a program cuts branches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    /// A board that was seen is skipped, however many moves are left now.
    Visited {
        remembers: Remembered,
        /// Whether it also has the right bound.
        has_bound: bool,
    },
    Bound {
        bound: Bound,
        skips_idle: bool,
    },
    /// A move that changes nothing ends the loop over the directions.
    IdleEndsLoop,
}

/// The boards that go into the set of visited ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remembered {
    /// The boards that are reached with a move still left.
    Searched,
    Reached,
    /// Every board but the input.
    ReachedByAMove,
}

/// When a branch is cut, for its largest tile `top` and the moves `left`. The right bound is
/// `top × 2^left ≤ answer`. A bound that counts one move too few is not here, since it acts as
/// [`Mistake::TooFewMoves`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// `top × 2 × left ≤ answer`
    Linear,
    /// `top × n < answer`
    BehindAnswer(u8),
    /// `top × n <` the best at this depth
    BehindDepth(u8),
    /// `top ≤` the best at this depth
    NotAheadOfDepth,
    /// `top × 2 <` the best at the next depth
    BehindNextDepth,
}

/// The order in which a program tries the directions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Fixed([Direction; 4]),
    /// It turns the board for each try, has one slide, and never turns back.
    Turning {
        slide: Direction,
        clockwise: bool,
        turns_first: bool,
    },
}

impl Order {
    pub(super) fn direction(self, attempt: usize) -> Direction {
        match self {
            Self::Fixed(order) => order[attempt],
            Self::Turning { slide, .. } => slide,
        }
    }

    /// The board as it is turned before a try, or after all four; `None` if it is not turned then.
    pub(super) fn turned(self, grid: &Grid, attempt: usize) -> Option<Grid> {
        let Self::Turning {
            clockwise,
            turns_first,
            ..
        } = self
        else {
            return None;
        };
        (attempt != if turns_first { 4 } else { 0 }).then(|| grid.turned(clockwise))
    }
}

/// The part of a program that a mistake is in. A model has at most one mistake in each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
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
            Self::NotRestored(..) | Self::NeverCopied { .. } | Self::LeftRotated(_) => {
                "board-not-restored"
            }
            Self::CountsRealMovesOnly(_) | Self::CountsMergesOnly(_) => "start-tiles-ignored",
            Self::NeverUpdates(_) | Self::CountsAtFullDepth(_) | Self::KeepsOneBranch(..) => {
                "answer-not-updated"
            }
            Self::CountsPart(..) => "largest-tile-missed",
            Self::LeavesOut {
                moves: LeftOut::Quiet(_),
                ..
            } => "stops-without-merge",
            Self::LeavesOut { .. } => "moves-left-out",
            Self::Prunes(Pruning::Visited { .. }, _) => "visited-ignores-depth",
            Self::Prunes(Pruning::Bound { .. }, _) => "wrong-bound",
            Self::Prunes(Pruning::IdleEndsLoop, _) => "idle-move-ends-loop",
        }
    }

    pub fn is_in_slide(self) -> bool {
        self.part() == Part::Slide
    }

    /// One variant that stands for all those which differ only in details that no report tells.
    pub(super) fn family(self) -> Self {
        let pruning = match self {
            Self::Prunes(Pruning::Visited { .. }, _) => Pruning::Visited {
                remembers: Remembered::Searched,
                has_bound: false,
            },
            Self::Prunes(Pruning::Bound { bound, .. }, _) => Pruning::Bound {
                bound,
                skips_idle: true,
            },
            Self::Prunes(pruning, _) => pruning,
            other => return other,
        };
        Self::Prunes(pruning, Order::Fixed(Direction::ALL))
    }

    pub(super) fn part(self) -> Part {
        match self {
            Self::Slide(..) => Part::Slide,
            Self::TooFewMoves(_) | Self::TooManyMoves(_) => Part::Depth,
            Self::CountsRealMovesOnly(_)
            | Self::CountsMergesOnly(_)
            | Self::NeverUpdates(_)
            | Self::CountsAtFullDepth(_)
            | Self::CountsPart(..) => Part::Counting,
            Self::Missing(_)
            | Self::NotRestored(..)
            | Self::NeverCopied { .. }
            | Self::KeepsOneBranch(..)
            | Self::LeftRotated(_)
            | Self::WrongTurn { .. }
            | Self::LeavesOut { .. }
            | Self::Prunes(..) => Part::Branching,
        }
    }

    pub fn description(self, language: Language) -> String {
        let names = |some: &'static [Direction]| some.iter().map(|way| way.localized(language));
        match self {
            Self::Slide(flaw, EVERY) => flaw.description(language),
            Self::Slide(flaw, some) => {
                let and = |first, second| say!(language, mistake_list_and, first, second);
                let some = names(some).reduce(and).unwrap_or_default();
                let flaw = flaw.description(language);
                say!(language, mistake_some_directions, flaw, some)
            }
            Self::TooFewMoves(limit) => say!(language, mistake_too_few_moves, limit),
            Self::TooManyMoves(limit) => say!(language, mistake_too_many_moves, limit),
            Self::Missing(some) => {
                let or = |first, second| say!(language, mistake_list_or, first, second);
                let some = names(some).reduce(or).unwrap_or_default();
                say!(language, mistake_missing_direction, some)
            }
            Self::NotRestored(Leak::CopyPerCall, _) => say!(language, mistake_one_copy),
            Self::NotRestored(Leak::SharedBackup, _) => say!(language, mistake_one_backup),
            Self::KeepsOneBranch(..) => say!(language, mistake_one_branch),
            Self::NotRestored(..) | Self::NeverCopied { .. } => say!(language, mistake_shared_rows),
            Self::LeftRotated(_) => say!(language, mistake_left_rotated),
            Self::WrongTurn { .. } => say!(language, mistake_wrong_turn),
            Self::CountsRealMovesOnly(_) => say!(language, mistake_real_moves_only),
            Self::CountsMergesOnly(_) => say!(language, mistake_merges_only),
            Self::NeverUpdates(_) => say!(language, mistake_never_updates),
            Self::CountsAtFullDepth(_) => say!(language, mistake_full_depth),
            Self::CountsPart(Region::GreatestRow, ..) => say!(language, mistake_max_of_max),
            Self::CountsPart(..) => say!(language, mistake_edge_not_counted),
            Self::LeavesOut { moves, .. } => moves.description(language),
            Self::Prunes(Pruning::Visited { .. }, _) => say!(language, mistake_visited),
            Self::Prunes(Pruning::Bound { bound, .. }, _) => {
                let cut = bound.description(language);
                say!(language, mistake_bound, cut)
            }
            Self::Prunes(Pruning::IdleEndsLoop, _) => say!(language, mistake_idle_ends_loop),
        }
    }
}

impl Bound {
    pub const ALL: [Self; 7] = [
        Self::Linear,
        Self::BehindDepth(1),
        Self::NotAheadOfDepth,
        Self::BehindNextDepth,
        Self::BehindDepth(2),
        Self::BehindAnswer(1),
        Self::BehindAnswer(2),
    ];

    fn description(self, language: Language) -> String {
        let times = |factor: u8| match factor {
            1 => String::new(),
            _ => format!(" * {factor}"),
        };
        match self {
            Self::Linear => say!(language, mistake_bound_linear),
            Self::BehindAnswer(factor) => {
                say!(language, mistake_bound_behind_answer, times = times(factor))
            }
            Self::BehindDepth(factor) => {
                say!(language, mistake_bound_behind_depth, times = times(factor))
            }
            Self::NotAheadOfDepth => say!(language, mistake_bound_not_ahead),
            Self::BehindNextDepth => say!(language, mistake_bound_behind_next),
        }
    }
}

impl LeftOut {
    fn description(self, language: Language) -> String {
        match self {
            Self::Repeat => say!(language, mistake_no_repeat),
            Self::Opposite => say!(language, mistake_no_opposite),
            Self::Earlier(_) => say!(language, mistake_combinations),
            Self::Quiet(allowed) => say!(language, mistake_stops_without_merge, run = allowed + 1),
        }
    }
}

//! A wrong program, as far as its answers go.

use super::pruned::PrunedSearch;
use super::search::PlainSearch;
use super::slide::{SlideFlaw, slide};
use super::{Effort, Leak, Mistake, Part, Start};
use crate::Direction;
use crate::judge::grid::{Case, Grid, value};

/// A program with one mistake or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Model {
    first: Mistake,
    second: Option<Mistake>,
}

/// The best that a model has found.
pub(super) struct Found {
    pub exponent: u8,
    /// The moves that made it, where the program follows one sequence at a time.
    pub path: Vec<Direction>,
}

impl From<Mistake> for Model {
    fn from(first: Mistake) -> Self {
        Self {
            first,
            second: None,
        }
    }
}

impl Model {
    pub(super) fn of_two(first: Mistake, second: Mistake) -> Self {
        Self {
            first,
            second: Some(second),
        }
    }

    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        [self.first].into_iter().chain(self.second)
    }

    /// In alphabetical order, so that models compare by them.
    pub fn names(self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.mistakes().map(Mistake::name));
        names.sort_unstable();
        names
    }

    /// The same for models that differ only in details of a pruned search, which no report tells.
    pub fn gist(self) -> Self {
        Self {
            first: self.first.gist(),
            second: self.second.map(Mistake::gist),
        }
    }

    /// Its answer; `None` where that takes too much effort.
    pub fn answer(self, grid: &Grid, moves: usize, effort: &mut Effort) -> Option<u64> {
        Some(value(self.search(grid, moves, effort)?.exponent))
    }

    /// Whether it surely gets the case wrong.
    pub fn fails(self, case: &Case, moves: usize, effort: &mut Effort) -> bool {
        self.answer(&case.grid, moves, effort)
            .is_some_and(|answer| answer != case.expected)
    }

    pub(super) fn search(self, grid: &Grid, moves: usize, effort: &mut Effort) -> Option<Found> {
        effort.spend(grid)?;
        let limit = match self.in_part(Part::Depth) {
            Some(Mistake::TooFewMoves(limit) | Mistake::TooManyMoves(limit)) => limit,
            _ => moves,
        };
        let start = Found {
            exponent: self.first_answer(grid, limit),
            path: Vec::new(),
        };
        match self.in_part(Part::Branching) {
            Some(Mistake::Prunes(pruning, order)) => {
                PrunedSearch::new(self, pruning, order, limit, start, effort).run(grid)
            }
            Some(Mistake::NotRestored(leak @ (Leak::SharedBoard | Leak::SharedBackup), order)) => {
                PlainSearch::new(self, start, effort).run_on_one_board(grid, limit, leak, order)
            }
            _ => PlainSearch::new(self, start, effort).run(grid, limit),
        }
    }

    fn first_answer(self, grid: &Grid, moves: usize) -> u8 {
        let is_stuck = || {
            Direction::ALL
                .iter()
                .all(|&way| self.slide(grid, way).0 == *grid)
        };
        match self.in_part(Part::Counting) {
            Some(Mistake::CountsMergesOnly(start)) => start.exponent(grid),
            Some(Mistake::CountsRealMovesOnly(start)) if moves == 0 || is_stuck() => {
                start.exponent(grid)
            }
            // Such a program looks at the board after its moves, when the tile may be gone.
            _ if self.loses_tiles() && moves > 0 => 0,
            _ => grid.largest(),
        }
    }

    pub(super) fn in_part(self, part: Part) -> Option<Mistake> {
        self.mistakes().find(|mistake| mistake.part() == part)
    }

    pub(super) fn slide(self, grid: &Grid, direction: Direction) -> (Grid, u8) {
        let flaw = match self.in_part(Part::Slide) {
            Some(Mistake::Slide(flaw, some)) if some.contains(&direction) => Some(flaw),
            _ => None,
        };
        slide(grid, direction, flaw)
    }

    /// The exponent that it records for a move that led to `grid`, and `made` one by a merge.
    pub(super) fn counted(self, grid: &Grid, made: u8) -> u8 {
        match self.in_part(Part::Counting) {
            Some(_) => made,
            None => grid.largest(),
        }
    }

    /// Whether it could, by any way of searching, make a tile above `best` in `moves` moves.
    pub(super) fn might_beat(self, best: u8, grid: &Grid, moves: usize) -> bool {
        let doublings = match (self.in_part(Part::Slide), self.in_part(Part::Branching)) {
            (Some(Mistake::Slide(flaw, _)), _) if flaw.merges_twice() => best.into(),
            (_, Some(Mistake::NotRestored(..))) => (4 * moves).min(best.into()),
            _ => moves,
        };
        grid.might_make(best + 1, doublings)
    }

    pub(super) fn loses_tiles(self) -> bool {
        let slide = self.in_part(Part::Slide);
        matches!(slide, Some(Mistake::Slide(SlideFlaw::FarCellLost, _)))
    }
}

impl Start {
    fn exponent(self, grid: &Grid) -> u8 {
        match self {
            Self::Two => 1,
            Self::ZeroUnlessOneCell if grid.side == 1 => grid.largest(),
            Self::Zero | Self::ZeroUnlessOneCell => 0,
        }
    }
}

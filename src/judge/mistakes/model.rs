//! A wrong program: how it slides, and what it records.

use super::mistake::{EVERY, FirstAnswer, Mistake, Part};
use super::slide::{SlideFlaw, slide};
use crate::Direction;
use crate::judge::grid::Grid;

/// A program with one mistake or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Model {
    first: Mistake,
    second: Option<Mistake>,
}

/// The best that a model has found.
pub(super) struct Best {
    pub exponent: u8,
    /// The moves that made it, where the program follows one sequence at a time.
    pub path: Vec<Direction>,
}

impl Best {
    pub fn at_start(exponent: u8) -> Self {
        let path = Vec::new();
        Self { exponent, path }
    }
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

    /// The names of its mistakes, sorted so that two models can be compared by them.
    pub fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.mistakes().map(Mistake::name).collect();
        names.sort_unstable();
        names
    }

    /// The same model for all those whose mistakes are of the same families.
    pub fn family(self) -> Self {
        Self {
            first: self.first.family(),
            second: self.second.map(Mistake::family),
        }
    }

    pub(super) fn first_answer(self, grid: &Grid, moves: usize) -> u8 {
        let is_stuck = || EVERY.iter().all(|&way| self.slide(grid, way).0 == *grid);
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

    /// The exponent that it records after a move that led to `grid`. `made` is the largest that the
    /// move merged.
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

impl FirstAnswer {
    fn exponent(self, grid: &Grid) -> u8 {
        match self {
            Self::Two => 1,
            Self::ZeroUnlessOneCell if grid.side == 1 => grid.largest(),
            Self::Zero | Self::ZeroUnlessOneCell => 0,
        }
    }
}

/// A limit on work, counted in cells moved. A clock would make results depend on the machine.
pub struct Budget(u64);

impl Budget {
    pub fn millions(cells: u64) -> Self {
        Self(cells * 1_000_000)
    }

    /// Pays for trying the four moves on `grid`; `None` once nothing is left.
    pub(super) fn spend(&mut self, grid: &Grid) -> Option<()> {
        self.pay(4 * grid.cells.len() as u64)
    }

    /// Pays for the solver's work in drawing one fragile grid.
    pub fn spend_on_draw(&mut self, moves: usize) -> Option<()> {
        self.pay(if moves <= 16 { 20_000 } else { 500_000 })
    }

    fn pay(&mut self, cells: u64) -> Option<()> {
        self.0 = self.0.saturating_sub(cells);
        (self.0 > 0).then_some(())
    }
}

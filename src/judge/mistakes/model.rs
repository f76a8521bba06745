//! A wrong program: how it slides, and what it records.

use super::mistake::{EVERY, FirstAnswer, Lost, Mistake, Part, Region, When};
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
            Some(Mistake::CountsMergesOnly(start) | Mistake::NeverUpdates(start)) => {
                start.exponent(grid)
            }
            Some(Mistake::CountsRealMovesOnly(start)) if moves == 0 || is_stuck() => {
                start.exponent(grid)
            }
            _ if self.looks_late() && moves > 0 => 0,
            Some(Mistake::CountsPart(region, ..)) => region.largest(grid),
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
    pub(super) fn counted(self, grid: &Grid, made: u8, moves_left: usize) -> u8 {
        match self.in_part(Part::Counting) {
            _ if moves_left > 0 && self.looks_late() => 0,
            Some(Mistake::CountsPart(region, when, _)) if when != When::AtStart => {
                region.largest(grid)
            }
            Some(Mistake::CountsAtFullDepth(Lost::Nothing)) | None => grid.largest(),
            Some(_) => made,
        }
    }

    /// Whether it could, by any way of searching, make a tile above `best` in `moves` moves.
    pub(super) fn might_beat(self, best: u8, grid: &Grid, moves: usize) -> bool {
        match self.flaw() {
            Some(flaw) if flaw.copies_tiles() => usize::from(grid.largest()) + moves > best.into(),
            Some(flaw) if flaw.merges_twice() => grid.might_make(best + 1, best.into()),
            _ => grid.might_make(best + 1, moves),
        }
    }

    /// Whether only the boards after the last move count. A program that loses tiles is taken to
    /// look then, when the tile may be gone.
    pub(super) fn looks_late(self) -> bool {
        self.flaw() == Some(SlideFlaw::FarCellLost)
            || matches!(
                self.in_part(Part::Counting),
                Some(Mistake::CountsAtFullDepth(_) | Mistake::CountsPart(_, When::AtFullDepth, _))
            )
    }

    fn flaw(self) -> Option<SlideFlaw> {
        match self.in_part(Part::Slide)? {
            Mistake::Slide(flaw, _) => Some(flaw),
            _ => None,
        }
    }
}

impl FirstAnswer {
    fn exponent(self, grid: &Grid) -> u8 {
        match self {
            Self::Two => 1,
            Self::Largest => grid.largest(),
            Self::ZeroUnlessOneCell if grid.side == 1 => grid.largest(),
            Self::Zero | Self::ZeroUnlessOneCell => 0,
        }
    }
}

impl Region {
    fn largest(self, grid: &Grid) -> u8 {
        let rows = grid.cells.chunks(grid.side);
        let cells: Vec<&u8> = match self {
            Self::GreatestRow => rows.max().into_iter().flatten().collect(),
            Self::LastRow => rows.last().into_iter().flatten().collect(),
            Self::Without(margins) => {
                let [top, bottom, left, right] = margins.map(usize::from);
                let rows = rows.take(grid.side - bottom).skip(top);
                rows.flat_map(|row| row.iter().take(grid.side - right).skip(left))
                    .collect()
            }
        };
        cells.into_iter().copied().fold(0, u8::max)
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

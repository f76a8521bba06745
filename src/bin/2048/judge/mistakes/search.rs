//! What a program with a mistake would answer.

use std::collections::HashMap;

use tilt2048::Direction::{self, Down, Left, Right, Up};

use super::slide::{SlideFlaw, slide};
use super::{Leak, Mistake, Rotation, Start};
use crate::judge::grid::{Case, Grid, value};

/// A limit on work, counted in cells moved. A clock would make results depend on the machine.
pub struct Effort(u64);

impl Effort {
    pub fn millions(cells: u64) -> Self {
        Self(cells * 1_000_000)
    }

    /// Pays for trying the four moves on `grid`; `None` once nothing is left.
    fn spend(&mut self, grid: &Grid) -> Option<()> {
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

/// A board in a wrong program's search.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct TurnedGrid {
    pub grid: Grid,
    /// The quarter turns by which the program holds it turned.
    pub turns: u8,
}

pub(super) struct ModelMove {
    pub direction: Direction,
    pub to: TurnedGrid,
    /// The largest exponent that a merge made.
    made: u8,
}

pub(super) struct ModelSearch<'a> {
    mistake: Mistake,
    effort: &'a mut Effort,
    best: u8,
    path: Vec<Direction>,
    /// The moves that made the best tile, where the program follows one sequence at a time.
    pub best_path: Vec<Direction>,
    /// The most moves that were left when a position was searched.
    seen: HashMap<TurnedGrid, usize>,
    /// The board that a call leaves behind, by the board that it got and the moves left.
    left_behind: HashMap<(Grid, usize), Grid>,
}

impl Mistake {
    /// The answer of a program with this mistake; `None` where that takes too much effort.
    pub fn answer(self, grid: &Grid, moves: usize, effort: &mut Effort) -> Option<u64> {
        Some(value(self.search(grid, moves, effort)?.best))
    }

    /// Whether such a program surely gets the case wrong.
    pub fn fails(self, case: &Case, moves: usize, effort: &mut Effort) -> bool {
        self.answer(&case.grid, moves, effort)
            .is_some_and(|answer| answer != case.expected)
    }

    pub(super) fn search<'a>(
        self,
        grid: &Grid,
        moves: usize,
        effort: &'a mut Effort,
    ) -> Option<ModelSearch<'a>> {
        effort.spend(grid)?;
        let is_stuck = || {
            Direction::ALL
                .iter()
                .all(|&way| slide(grid, way, None).0 == *grid)
        };
        let best = match self {
            Self::CountsMergesOnly(start) => start.exponent(grid),
            Self::CountsRealMovesOnly(start) if moves == 0 || is_stuck() => start.exponent(grid),
            // Such a program looks at the board after its moves, when the tile may be gone.
            Self::Slide(SlideFlaw::FarCellLost, _) if moves > 0 => 0,
            _ => grid.largest(),
        };
        let mut search = ModelSearch {
            mistake: self,
            effort,
            best,
            path: Vec::new(),
            best_path: Vec::new(),
            seen: HashMap::new(),
            left_behind: HashMap::new(),
        };
        let start = TurnedGrid {
            grid: grid.clone(),
            turns: 0,
        };
        match self {
            Self::TooFewMoves(limit) | Self::TooManyMoves(limit) => search.branch(start, limit)?,
            Self::NotRestored(leak @ (Leak::SharedBoard | Leak::SharedBackup), order) => {
                search.on_one_board(start.grid, moves, leak, order)?;
            }
            _ => search.branch(start, moves)?,
        }
        Some(search)
    }

    /// The moves that such a program tries from a position.
    pub(super) fn steps(self, from: &TurnedGrid) -> Vec<ModelMove> {
        let step = |grid: &Grid, direction, turns| {
            let (grid, made) = slide(grid, direction, self.flaw(direction));
            ModelMove {
                direction,
                to: TurnedGrid { grid, turns },
                made,
            }
        };
        let mut steps: Vec<ModelMove> = Vec::with_capacity(4);
        match self {
            Self::NotRestored(_, order) => {
                for direction in order {
                    let grid = steps.last().map_or(&from.grid, |last| &last.to.grid);
                    steps.push(step(grid, direction, 0));
                }
            }
            Self::LeftRotated(rotation) => {
                let mut held = from.turns;
                for attempt in 0..4 {
                    let turns = (held + attempt) % 4;
                    let passed = if rotation.passes_turned { turns } else { held };
                    let next = step(&from.grid, rotation.direction(turns), passed);
                    if next.to.grid == from.grid {
                        held = turns;
                    } else {
                        held = if rotation.restores_copy {
                            from.turns
                        } else {
                            held
                        };
                        steps.push(next);
                    }
                }
            }
            _ => {
                let is_tried =
                    |way: &Direction| !matches!(self, Self::Missing(ways) if ways.contains(way));
                let tried = Direction::ALL.into_iter().filter(is_tried);
                steps.extend(tried.map(|direction| step(&from.grid, direction, 0)));
            }
        }
        steps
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

impl Rotation {
    fn direction(self, turns: u8) -> Direction {
        let turns = if self.clockwise { 4 - turns } else { turns };
        [Up, Right, Down, Left][usize::from((self.base + turns) % 4)]
    }
}

impl ModelSearch<'_> {
    fn branch(&mut self, from: TurnedGrid, moves: usize) -> Option<()> {
        if moves == 0 || !self.might_improve(&from.grid, moves) {
            return Some(());
        }
        let loses_tiles = matches!(self.mistake, Mistake::Slide(SlideFlaw::FarCellLost, _));
        // Where tiles get lost, more moves may give less.
        let covers = |&before: &usize| before == moves || (before > moves && !loses_tiles);
        if self.seen.get(&from).is_some_and(covers) {
            return Some(());
        }
        self.effort.spend(&from.grid)?;
        let steps = self.mistake.steps(&from);
        self.seen.insert(from, moves);
        for step in steps {
            self.path.push(step.direction);
            let counted = match self.mistake {
                Mistake::CountsMergesOnly(_) | Mistake::CountsRealMovesOnly(_) => step.made,
                _ if loses_tiles && moves > 1 => 0,
                _ => step.to.grid.largest(),
            };
            if counted > self.best {
                (self.best, self.best_path) = (counted, self.path.clone());
            }
            self.branch(step.to, moves - 1)?;
            self.path.pop();
        }
        Some(())
    }

    fn might_improve(&self, grid: &Grid, moves: usize) -> bool {
        let doublings = match self.mistake {
            Mistake::Slide(flaw, _) if flaw.merges_twice() => self.best.into(),
            Mistake::NotRestored(..) => (4 * moves).min(self.best.into()),
            _ => moves,
        };
        grid.might_make(self.best + 1, doublings)
    }

    /// Returns the board that the call leaves behind.
    fn on_one_board(
        &mut self,
        grid: Grid,
        moves: usize,
        leak: Leak,
        order: [Direction; 4],
    ) -> Option<Grid> {
        let call = (grid, moves);
        if moves == 0 || call.0.sum_from(1) < value(self.best + 1) {
            return Some(call.0);
        }
        if let Some(known) = self.left_behind.get(&call) {
            return Some(known.clone());
        }
        self.effort.spend(&call.0)?;
        let mut grid = call.0.clone();
        for direction in order {
            let (after, made) = slide(&grid, direction, None);
            self.best = self.best.max(made);
            // One backup serves the deepest calls, which nothing overwrites it under.
            if leak == Leak::SharedBoard || moves > 1 {
                grid = self.on_one_board(after, moves - 1, leak, order)?;
            }
        }
        self.left_behind.insert(call, grid.clone());
        Some(grid)
    }
}

/// How many sequences of `moves` real moves make the tile of `exponent` by the true rules.
pub fn best_sequences(grid: &Grid, moves: usize, exponent: u8) -> u64 {
    let mut layer = HashMap::from([(grid.clone(), 1u64)]);
    for left in (0..moves).rev() {
        let mut next = HashMap::new();
        for (grid, &ways) in &layer {
            for (after, _) in Direction::ALL.map(|direction| slide(grid, direction, None)) {
                if after != *grid && after.might_make(exponent, left) {
                    let count: &mut u64 = next.entry(after).or_default();
                    *count = count.saturating_add(ways);
                }
            }
        }
        layer = next;
    }
    layer.into_values().fold(0, u64::saturating_add)
}

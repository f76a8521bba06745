//! Searching, with the solver, for grids whose answer is fragile.

use super::grid_rng::GridRng;
use crate::judge::grid::{Case, Grid, MAX_SIDE};
use crate::judge::mistakes::{Effort, best_sequences};
use crate::solve::Solver;

/// Small grids that need more moves than this are too rare to look for.
const MOST_NEEDED: usize = 13;
/// Random grids looked at for one that needs every move.
const TRIES: usize = 40;

pub struct Hunter {
    pub rng: GridRng,
    pub moves: usize,
    solver: Solver,
}

impl Hunter {
    pub fn new(rng: GridRng, moves: usize) -> Self {
        Self {
            rng,
            moves,
            solver: Solver::new(),
        }
    }

    pub fn case(&mut self, grid: Grid) -> Case {
        let expected = self.answer_in(&grid, self.moves);
        Case { grid, expected }
    }

    pub fn answer_in(&mut self, grid: &Grid, moves: usize) -> u64 {
        self.solver.max_tile(&grid.board(), moves)
    }

    /// The largest side of a random grid.
    pub fn max_side(&self) -> usize {
        // With more moves, proving a large grid's answer takes too long.
        match self.moves {
            0..=10 => MAX_SIDE,
            11..=16 => 4,
            _ => 3,
        }
    }

    /// A side that leaves room for mistakes to show, and is still quick to search.
    pub fn usual_side(&mut self) -> usize {
        let sides = if self.moves <= 6 { 3..=5 } else { 4..=5 };
        self.rng.within(sides).min(self.max_side())
    }

    /// A grid whose answer, if one can be found, takes exactly `moves` moves.
    pub fn needing(&mut self, moves: usize, side: usize) -> Grid {
        let mut grid = self.candidate(side);
        for _ in 0..TRIES {
            if moves > MOST_NEEDED || self.needs(&grid, moves) {
                break;
            }
            grid = self.candidate(side);
        }
        grid
    }

    /// A grid that needs every move, and has as few best sequences as a short climb finds.
    pub fn fragile(&mut self, side: usize) -> Case {
        const CLIMB: usize = 24;
        // The last merge can be made from either side, so two sequences count as a single one.
        const FEWEST: u64 = 2;
        let mut best = (u64::MAX, self.needing(self.moves, side));
        let mut next = best.1.clone();
        let steps = if self.moves <= MOST_NEEDED { CLIMB } else { 0 };
        for _ in 0..steps {
            if self.needs(&next, self.moves) {
                let exponent = self.case(next.clone()).expected.ilog2() as u8;
                best = best.min((best_sequences(&next, self.moves, exponent), next));
            }
            if best.0 <= FEWEST {
                break;
            }
            next = self.rng.swap_two_cells(&best.1);
        }
        self.case(best.1)
    }

    /// A case that `is_wanted`, of the given side or else of a usual one.
    pub fn find(
        &mut self,
        side: Option<usize>,
        effort: &mut Effort,
        mut is_wanted: impl FnMut(&Case, &mut Effort) -> bool,
    ) -> Option<Case> {
        loop {
            let side = side.unwrap_or_else(|| self.usual_side());
            // A mistake loses an answer that is only just in reach, or wins one only just out of it.
            let grid = match self.rng.below(5) {
                0 => self.candidate(side),
                1 | 2 => self.needing(self.moves, side),
                _ => self.needing(self.moves + 1, side),
            };
            effort.spend_on_draw(self.moves)?;
            let case = self.case(grid);
            if is_wanted(&case, effort) {
                return Some(case);
            }
        }
    }

    /// A case that `is_wanted`, and is one of `grids` turned and perhaps changed a little.
    pub fn find_near(
        &mut self,
        grids: &[Grid],
        effort: &mut Effort,
        mut is_wanted: impl FnMut(&Case, &mut Effort) -> bool,
    ) -> Option<Case> {
        loop {
            let grid = grids.get(self.rng.below(grids.len().max(1)))?;
            let mut grid = grid.image(self.rng.below(8));
            for _ in 0..self.rng.below(3) {
                grid = self.rng.swap_two_cells(&grid);
            }
            effort.spend_on_draw(self.moves)?;
            let case = self.case(grid);
            if is_wanted(&case, effort) {
                return Some(case);
            }
        }
    }

    fn candidate(&mut self, side: usize) -> Grid {
        let area = side * side;
        if area == 1 || self.rng.below(3) == 0 {
            return self.rng.any(side);
        }
        let most = (2 * self.moves + 2).min(area);
        let pieces = self
            .rng
            .within((self.moves + 1).clamp(2, most.min(area - 1).max(2))..=most);
        self.rng.shattered(side, pieces)
    }

    fn needs(&mut self, grid: &Grid, moves: usize) -> bool {
        let board = grid.board();
        moves == 0 || self.solver.max_tile(&board, moves - 1) < self.solver.max_tile(&board, moves)
    }
}

//! Seeded random grids, and the search among them for those whose answer is easy to get wrong.

use std::ops::RangeInclusive;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::judge::grid::{Case, Grid, MAX_EXPONENT, MAX_SIDE};
use crate::judge::mistakes::{Budget, best_sequences};
use crate::solve::Solver;

/// Small grids that need more moves than this are too rare to look for.
const MOST_NEEDED: usize = 13;
/// Random grids looked at for one that needs every move.
const TRIES: usize = 40;

pub enum Purpose {
    Suite,
    Diagnosis,
    Awkward,
}

/// Makes cases for a puzzle of so many moves.
pub struct Generator {
    pub rng: GridRng,
    pub moves: usize,
    solver: Solver,
}

impl Generator {
    /// Each `purpose` draws its own numbers from one seed.
    pub fn new(seed: u64, purpose: Purpose, moves: usize) -> Self {
        let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
        Self {
            rng: GridRng(SplitMix64::seed_from_u64(scrambled ^ purpose as u64)),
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
        budget: &mut Budget,
        mut is_wanted: impl FnMut(&Case, &mut Budget) -> bool,
    ) -> Option<Case> {
        loop {
            let side = side.unwrap_or_else(|| self.usual_side());
            // A mistake loses an answer that is only just in reach, or wins one only just out of it.
            let grid = match self.rng.below(5) {
                0 => self.candidate(side),
                1 | 2 => self.needing(self.moves, side),
                _ => self.needing(self.moves + 1, side),
            };
            budget.spend_on_draw(self.moves)?;
            let case = self.case(grid);
            if is_wanted(&case, budget) {
                return Some(case);
            }
        }
    }

    /// A case that `is_wanted`, and is one of `grids` turned and perhaps changed a little.
    pub fn find_near(
        &mut self,
        grids: &[Grid],
        budget: &mut Budget,
        mut is_wanted: impl FnMut(&Case, &mut Budget) -> bool,
    ) -> Option<Case> {
        loop {
            let grid = grids.get(self.rng.below(grids.len().max(1)))?;
            let mut grid = grid.symmetry(self.rng.below(8));
            for _ in 0..self.rng.below(3) {
                grid = self.rng.swap_two_cells(&grid);
            }
            budget.spend_on_draw(self.moves)?;
            let case = self.case(grid);
            if is_wanted(&case, budget) {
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
        let fewest = (self.moves + 1).clamp(2, most.min(area - 1).max(2));
        let pieces = self.rng.within(fewest..=most);
        self.rng.shattered(side, pieces)
    }

    fn needs(&mut self, grid: &Grid, moves: usize) -> bool {
        let board = grid.board();
        moves == 0 || self.solver.max_tile(&board, moves - 1) < self.solver.max_tile(&board, moves)
    }
}

pub struct GridRng(SplitMix64);

impl GridRng {
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// A grid about `percent` full, and never empty.
    pub fn scatter(&mut self, side: usize, percent: usize, exponents: RangeInclusive<u8>) -> Grid {
        let exponents = usize::from(*exponents.start())..=usize::from(*exponents.end());
        let sure = (self.below(side), self.below(side));
        Grid::from_fn(side, |row, col| {
            if (row, col) == sure || self.below(100) < percent {
                self.within(exponents.clone()) as u8
            } else {
                0
            }
        })
    }

    /// A grid of any fullness, with tiles from a narrow range so that many can merge.
    pub fn any(&mut self, side: usize) -> Grid {
        let (percent, largest) = (self.within(30..=110), self.within(2..=6));
        self.scatter(side, percent, 1..=largest as u8)
    }

    /// One tile split into about `pieces`: to make it again, every one of them has to merge.
    fn shattered(&mut self, side: usize, pieces: usize) -> Grid {
        let mut cells = vec![MAX_EXPONENT; 2];
        for _ in 2..pieces {
            let index = self.below(cells.len());
            if cells[index] > 1 {
                cells[index] -= 1;
                cells.push(cells[index]);
            }
        }
        cells.resize(side * side, 0);
        for index in 1..cells.len() {
            cells.swap(index, self.below(index + 1));
        }
        Grid { side, cells }
    }

    /// The grid with empty rows and columns put in, so that its outer ones lie on the edges.
    pub fn spread(&mut self, grid: &Grid, side: usize) -> Grid {
        let mut sources = || {
            let mut sources: Vec<_> = (0..grid.side).map(Some).collect();
            while sources.len() < side {
                sources.insert(self.within(1..=sources.len().max(2) - 1), None);
            }
            sources
        };
        let (rows, cols) = (sources(), sources());
        Grid::from_fn(side, |row, col| {
            let source = rows[row].zip(cols[col]);
            source.map_or(0, |(row, col)| grid.at(row, col))
        })
    }

    pub fn swap_two_cells(&mut self, grid: &Grid) -> Grid {
        let mut grid = grid.clone();
        let area = grid.cells.len();
        grid.cells.swap(self.below(area), self.below(area));
        grid
    }
}

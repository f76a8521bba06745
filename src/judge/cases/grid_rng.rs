//! Seeded random grids.

use std::ops::RangeInclusive;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::judge::grid::{Grid, MAX_EXPONENT};

pub struct GridRng(SplitMix64);

impl GridRng {
    /// Each `purpose` draws its own numbers from one seed.
    pub fn new(seed: u64, purpose: u64) -> Self {
        let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
        Self(SplitMix64::seed_from_u64(scrambled ^ purpose))
    }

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
            let is_filled = (row, col) == sure || self.below(100) < percent;
            if is_filled {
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
    pub fn shattered(&mut self, side: usize, pieces: usize) -> Grid {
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
            let mut sources = Vec::from_iter((0..grid.side).map(Some));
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

//! Making a failing grid simpler: smallest side, then fewest and smallest tiles.

use std::collections::HashSet;

use anyhow::Result;

use super::cases::Generator;
use super::grid::{Case, Grid};
use super::mistakes::{Budget, Model};
use super::trial::{RunVerdict, Tester};

/// The runs of the program that shrinking may take.
const RUNS: usize = 1500;
/// Each timeout costs the whole time limit.
const RUNS_FOR_A_TIMEOUT: usize = 3;
/// Fresh grids tried at each small side, where no known mistake can say which would fail.
const FRESH: [usize; 4] = [2, 12, 80, 40];

/// A grid on which the program fails, and how it fails.
pub struct Failure {
    pub grid: Grid,
    pub verdict: RunVerdict,
}

impl Failure {
    /// Simple grids that are likely to fail as well. `model` predicts the program's answers.
    pub fn likely_alike(&self, model: Option<Model>, generator: &mut Generator) -> Vec<Grid> {
        match model {
            Some(model) => vec![simplest_for(model, generator, self.grid.clone())],
            None if self.verdict == RunVerdict::Timeout => Vec::new(),
            None => {
                let sides = (1..self.grid.side)
                    .zip(FRESH)
                    .flat_map(|(side, count)| vec![side; count]);
                let draw = |(index, side)| generator.needing(generator.moves + index % 2, side);
                distinct(sides.enumerate().map(draw).collect())
            }
        }
    }

    /// Tries the `likely` grids and then ever simpler ones, while it `has_time`. That leaves the
    /// simplest failure among the tester's trials. `on_simpler` hears of each that is found.
    pub fn shrink(
        self,
        likely: Vec<Grid>,
        tester: &mut impl Tester,
        generator: &mut Generator,
        mut has_time: impl FnMut() -> bool + Send,
        on_simpler: impl Fn(&Grid),
    ) -> Result<()> {
        let mut runs_left = match self.verdict {
            RunVerdict::Timeout => RUNS_FOR_A_TIMEOUT,
            _ => RUNS,
        };
        let mut first_failure = |mut grids: Vec<Grid>| {
            grids.retain(|grid| tester.trials().of(grid).is_none());
            let before = tester.trials().all().len();
            let in_time = grids.into_iter().take(runs_left).take_while(|_| has_time());
            let cases = in_time.map(|grid| generator.case(grid));
            let found = tester.run_until(cases, |trial| trial.verdict == self.verdict)?;
            let found = found.map(|trial| trial.case.grid.clone());
            runs_left -= tester.trials().all().len() - before;
            anyhow::Ok(found.inspect(&on_simpler))
        };
        let mut grid = first_failure(likely)?.unwrap_or(self.grid);
        while let Some(next) = first_failure(simpler(&grid))? {
            grid = next;
        }
        Ok(())
    }
}

/// The simplest grid found that a model gets wrong. It needs no run of the
/// program, so it can start afresh many times.
fn simplest_for(model: Model, generator: &mut Generator, failing: Grid) -> Grid {
    const STARTS: usize = 30;
    let moves = generator.moves;
    let fails = |case: &Case, budget: &mut Budget| model.fails(case, moves, budget);
    let descend = |mut grid: Grid, generator: &mut Generator, budget: &mut Budget| {
        while let Some(next) = simpler(&grid)
            .into_iter()
            .find(|next| fails(&generator.case(next.clone()), budget))
        {
            grid = next;
        }
        grid
    };
    let mut best = descend(failing, generator, &mut Budget::millions(50));
    for side in 1..=best.side.min(5) {
        let mut budget = Budget::millions(if side < 3 { 10 } else { 60 });
        for _ in 0..STARTS {
            let Some(case) = generator.find(Some(side), &mut budget, fails) else {
                break;
            };
            best = best.min(descend(case.grid, generator, &mut budget));
        }
        if best.side <= side {
            break;
        }
    }
    best
}

/// The fair grids one step simpler than `grid`, the boldest steps first.
fn simpler(grid: &Grid) -> Vec<Grid> {
    let mut steps = smaller_sides(grid);
    let has_tile = |&index: &usize| grid.cells[index] > 0;
    let tiles: Vec<usize> = (0..grid.cells.len()).filter(has_tile).collect();
    let changed = |indices: &[usize], change: &dyn Fn(u8) -> u8| {
        let mut grid = grid.clone();
        for &index in indices {
            grid.cells[index] = change(grid.cells[index]);
        }
        grid
    };
    steps.push(grid.with_smallest(1));
    let chunks = std::iter::successors(Some(tiles.len() / 2), |chunk| Some(chunk / 2));
    for chunk in chunks.take_while(|&chunk| chunk > 2).chain([1]) {
        steps.extend(tiles.chunks(chunk).map(|gone| changed(gone, &|_| 0)));
    }
    for floor in 1..grid.largest() {
        steps.push(changed(&tiles, &|tile| tile - u8::from(tile > floor)));
        steps.push(changed(&tiles, &|tile| tile - 1));
    }
    if tiles.len() <= 25 {
        // Two equal tiles give way to their sum.
        for (&kept, &gone) in tiles.iter().flat_map(|a| tiles.iter().map(move |b| (a, b))) {
            if kept != gone && grid.cells[kept] == grid.cells[gone] {
                let mut merged = changed(&[gone], &|_| 0);
                merged.cells[kept] += 1;
                steps.push(merged);
            }
        }
        steps.extend(tiles.chunks(1).map(|one| changed(one, &|tile| tile - 1)));
    }
    steps.retain(|step| step.is_fair() && step < grid);
    distinct(steps)
}

/// The grid without its empty lines, its corners, and the grid without one row and one column.
fn smaller_sides(grid: &Grid) -> Vec<Grid> {
    let side = grid.side;
    let mut grids = vec![grid.trimmed()];
    for kept in [side / 2, side * 3 / 4, side - 1] {
        let far = side - kept;
        for (top, left) in [(0, 0), (0, far), (far, 0), (far, far)] {
            grids.push(Grid::from_fn(kept, |row, col| {
                grid.at(top + row, left + col)
            }));
        }
    }
    let cuts = (0..side).flat_map(|row| (0..side).map(move |col| (row, col)));
    for (cut_row, cut_col) in cuts.filter(|(row, col)| side <= 5 || row == col) {
        let past = |index: usize, cut: usize| index + usize::from(index >= cut);
        grids.push(Grid::from_fn(side - 1, |row, col| {
            grid.at(past(row, cut_row), past(col, cut_col))
        }));
    }
    grids
}

fn distinct(mut grids: Vec<Grid>) -> Vec<Grid> {
    let mut seen = HashSet::new();
    grids.retain(|grid| seen.insert(grid.clone()));
    grids
}

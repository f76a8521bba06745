//! Making a failing grid simpler: smallest side, then fewest and smallest tiles.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::cases::Hunter;
use super::grid::{Case, Grid};
use super::mistakes::{Effort, Model};
use super::trial::Ruling;
use crate::cli::stress::Trials;

/// The runs of the program that shrinking may take.
const RUNS: usize = 1500;
/// Each timeout costs the whole time limit.
const RUNS_FOR_A_TIMEOUT: usize = 3;
/// Fresh grids tried at each small side, where no known mistake can say which would fail.
const FRESH: [usize; 4] = [2, 12, 80, 40];

pub struct Shrinking<'a> {
    pub verdict: Ruling,
    /// What predicts the program's answers, if anything does.
    pub model: Option<Model>,
    pub time: Duration,
    /// Hears of each simpler failure.
    pub report: &'a (dyn Fn(&Grid) + Sync),
}

impl Shrinking<'_> {
    /// Tries ever simpler grids on the program, which leaves the simplest failure in `trials`.
    /// Returns whether the time ran out.
    pub fn run(&self, trials: &mut Trials, hunter: &mut Hunter, failing: Grid) -> Result<bool> {
        (self.report)(&failing);
        let leads = self.leads(hunter, &failing);
        let (started, is_late) = (Instant::now(), AtomicBool::new(false));
        let mut runs_left = match self.verdict {
            Ruling::Timeout => RUNS_FOR_A_TIMEOUT,
            _ => RUNS,
        };
        let mut first_failure = |mut grids: Vec<Grid>| {
            grids.retain(|grid| trials.of(grid).is_none());
            let before = trials.log().len();
            let in_time = grids.into_iter().take(runs_left).take_while(|_| {
                is_late.store(started.elapsed() >= self.time, Relaxed);
                !is_late.load(Relaxed)
            });
            let cases = in_time.map(|grid| hunter.case(grid));
            let found = trials.until(cases, |trial| trial.verdict == self.verdict)?;
            let found = found.map(|trial| trial.case.grid.clone());
            runs_left -= trials.log().len() - before;
            anyhow::Ok(found.inspect(self.report))
        };
        let mut grid = first_failure(distinct(leads))?.unwrap_or(failing);
        while let Some(next) = first_failure(simpler(&grid))? {
            grid = next;
        }
        Ok(is_late.into_inner())
    }

    /// Simple grids that are likely to fail as well.
    fn leads(&self, hunter: &mut Hunter, failing: &Grid) -> Vec<Grid> {
        match self.model {
            Some(model) => vec![simplest_for(model, hunter, failing.clone())],
            None if self.verdict == Ruling::Timeout => Vec::new(),
            None => {
                let sides = (1..failing.side)
                    .zip(FRESH)
                    .flat_map(|(side, count)| vec![side; count]);
                let draw = |(index, side)| hunter.needing(hunter.moves + index % 2, side);
                sides.enumerate().map(draw).collect()
            }
        }
    }
}

/// The simplest grid found that a model gets wrong. It needs no run of the
/// program, so it can start afresh many times.
fn simplest_for(model: Model, hunter: &mut Hunter, failing: Grid) -> Grid {
    const STARTS: usize = 30;
    let moves = hunter.moves;
    let fails = |case: &Case, effort: &mut Effort| model.fails(case, moves, effort);
    let descend = |mut grid: Grid, hunter: &mut Hunter, effort: &mut Effort| {
        while let Some(next) = simpler(&grid)
            .into_iter()
            .find(|next| fails(&hunter.case(next.clone()), effort))
        {
            grid = next;
        }
        grid
    };
    let mut best = descend(failing, hunter, &mut Effort::millions(50));
    for side in 1..=best.side.min(5) {
        let mut effort = Effort::millions(if side < 3 { 10 } else { 60 });
        for _ in 0..STARTS {
            let Some(case) = hunter.find(Some(side), &mut effort, fails) else {
                break;
            };
            best = best.min(descend(case.grid, hunter, &mut effort));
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
    let tiles: Vec<usize> = (0..grid.cells.len())
        .filter(|&index| grid.cells[index] > 0)
        .collect();
    let changed = |indices: &[usize], change: &dyn Fn(u8) -> u8| {
        let mut grid = grid.clone();
        indices
            .iter()
            .for_each(|&index| grid.cells[index] = change(grid.cells[index]));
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
        steps.extend(
            tiles
                .iter()
                .map(|&index| changed(&[index], &|tile| tile - 1)),
        );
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

use std::ops::ControlFlow::Break;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pythonize::pythonize;
use tilt2048::solve::{Goal, Solver};

use crate::arguments::{self, Any, invalid, whole};
use crate::board::board_of;
use crate::watch::watched;

/// The fields of `2048 solve --json`.
#[pyfunction]
pub fn solve<'py>(
    board: &Any<'py>,
    moves: &Any<'_>,
    threads: Option<&Any<'_>>,
    time_limit: Option<f64>,
) -> PyResult<Any<'py>> {
    let (py, board) = (board.py(), board_of(board)?);
    let moves = whole(moves, "moves", 0..=Solver::MAX_MOVES as u64)? as usize;
    let mut solver = Solver::new().with_threads(arguments::threads(threads)?);
    let limit = time_limit.map(Duration::try_from_secs_f64).transpose();
    let limit =
        limit.map_err(|_| invalid("time_limit is a number of seconds, such as 10 or 0.5"))?;
    let started = Instant::now();
    let solution = watched(py, |watch| {
        Ok(solver.search(&board, moves, Goal::ShortestMoves, |_| {
            if limit.is_some_and(|limit| started.elapsed() >= limit) {
                return Break(());
            }
            watch.keep_going()
        }))
    })?;
    Ok(pythonize(py, &solution)?)
}

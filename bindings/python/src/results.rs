//! The statistics of many games.

use pyo3::prelude::*;
use pythonize::pythonize;
use tilt2048::{Comparison, Results};

use crate::arguments::{Any, invalid};

/// Each game's score and largest tile.
type Outcomes = Vec<(u64, u64)>;

/// The mean score, and its margin.
#[pyfunction]
pub fn summarise(games: Outcomes) -> (f64, Option<f64>) {
    let results: Results = games.into_iter().collect();
    (results.mean(), results.margin())
}

/// The fields of `2048 compare --json`, and its text.
#[pyfunction]
pub fn compare(py: Python<'_>, first: Outcomes, second: Outcomes) -> PyResult<(Any<'_>, String)> {
    let comparison = Comparison::new(&first.into_iter().collect(), &second.into_iter().collect());
    let comparison = comparison.ok_or_else(|| invalid("each player needs two games or more"))?;
    Ok((pythonize(py, &comparison)?, comparison.to_string()))
}

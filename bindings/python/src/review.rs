//! A review as plain data, for the class `Review`.

use pyo3::prelude::*;
use pyo3::types::PyList;
use pythonize::pythonize;
use tilt2048::Language::English;
use tilt2048::coach::{Assessment, GradedMove, Review};

use crate::arguments::Any;

/// The fields of `2048 review --summary --json`, with `moves`, `health` and the coach's sentences.
pub fn fields<'py>(py: Python<'py>, graded: &[GradedMove]) -> PyResult<Any<'py>> {
    let review: Review = graded.iter().map(Assessment::from).collect();
    let fields = pythonize(py, &review)?;
    let points = fields.get_item("turning_points")?.try_iter()?;
    for (fields, point) in points.zip(review.turning_points()) {
        let (fields, graded) = (fields?, &graded[point.turn - 1]);
        let marked: Vec<_> = graded
            .marked(None)
            .iter()
            .map(|it| (it.row, it.col))
            .collect();
        fields.set_item("gist", point.gist())?;
        fields.set_item("story", point.story(graded, English))?;
        fields.set_item("marked", marked)?;
    }
    let moves = PyList::empty(py);
    for graded in graded {
        moves.append(pythonize(py, graded)?)?;
        py.check_signals()?;
    }
    fields.set_item("moves", moves)?;
    fields.set_item("health", review.healths())?;
    let summary = format!(
        "{}. {} {}",
        review.headline(English),
        review.skill_and_luck(English),
        review.basis_sentence(English)
    );
    fields.set_item("summary", summary)?;
    Ok(fields)
}

#[pyfunction]
pub fn downsample(healths: Vec<f32>, points: usize) -> Vec<f32> {
    tilt2048::coach::downsample(&healths, points)
}

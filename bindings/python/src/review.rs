//! A review as plain data, for the class `Review`.

use pyo3::prelude::*;
use pyo3::types::PyList;
use pythonize::pythonize;
use tilt2048::Language::English;
use tilt2048::coach::{Assessment, GradedMove, Review};
use tilt2048::text::ReviewedMove;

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
        fields.set_item("story", graded.comment(English))?;
        fields.set_item("marked", marked)?;
    }
    let moves = PyList::empty(py);
    for (graded, outlook) in graded.iter().zip(review.outlooks()) {
        moves.append(pythonize(py, &ReviewedMove::new(graded, outlook))?)?;
        py.check_signals()?;
    }
    fields.set_item("moves", moves)?;
    let healths = review.moves().iter().map(Assessment::health_after);
    fields.set_item("health", healths.collect::<Vec<_>>())?;
    let story = review.story();
    let accuracy = format!(
        "{}. {}",
        review.headline(English),
        review.accuracy_note(English)
    );
    let sentences = [
        Some(story.to_string()),
        story.remedy(English),
        Some(accuracy),
    ];
    let summary = sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    fields.set_item("summary", summary)?;
    Ok(fields)
}

#[pyfunction]
pub fn downsample(figures: Vec<f64>, points: usize) -> Vec<f64> {
    tilt2048::coach::downsample(&figures, points)
}

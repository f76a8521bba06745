//! The coach's plots and phrases, for printed reports and for the full screen.

use super::{chart, glyphs, output};
use crate::Language::English;
use crate::ai::Basis;
use crate::coach::{Progress, Review, downsample};

/// The columns that an axis takes.
pub const AXIS: usize = 5;

/// A game's health from move to move, in at most `width` columns after the axis.
pub struct HealthPlot {
    /// Each line's piece of the axis, and its bars.
    pub lines: Vec<(&'static str, String)>,
    /// The number of each turning point, under its place.
    pub marks: String,
}

impl HealthPlot {
    pub fn new(review: &Review, width: usize, height: usize) -> Self {
        let moves = review.moves();
        let healths = downsample(&review.healths(), width);
        let healths: Vec<f64> = healths.into_iter().map(f64::from).collect();
        let axis = |row| match row {
            0 => "100 │",
            _ if row + 1 == height => "  0 │",
            _ => "    │",
        };
        let mut marks = vec![' '; healths.len()];
        for (number, point) in ('1'..).zip(review.turning_points()) {
            let place = (point.turn * marks.len() - 1) / moves.len();
            let free = (0..marks.len()).filter(|&column| marks[column] == ' ');
            if let Some(nearest) = free.min_by_key(|column| column.abs_diff(place)) {
                marks[nearest] = number;
            }
        }
        let bars = chart::bars_up_to(1.0, &healths, height);
        let marks: String = marks.into_iter().collect();
        Self {
            lines: (0..).map(axis).zip(bars).collect(),
            marks: " ".repeat(AXIS) + marks.trim_end(),
        }
    }
}

/// A bar for each game's accuracy, between the first figure and the last.
pub fn trend(progress: &Progress, width: usize) -> Option<String> {
    let &[first, .., last] = &progress.accuracies[..] else {
        return None;
    };
    // From a little under the lowest, so that a gain of a few points shows.
    let floor = progress.accuracies.iter().copied().fold(100.0, f64::min) - 5.0;
    let means = chart::column_means(&progress.accuracies, width);
    let heights: Vec<f64> = means.iter().map(|mean| mean - floor).collect();
    let bars = chart::bars(&heights, 1).concat();
    Some(format!("{first:.0}% {bars} {last:.0}%"))
}

/// A remark to follow a grade or a hint that rests only on a rule of thumb.
pub fn caveat(basis: Basis) -> &'static str {
    match basis {
        Basis::Exact | Basis::Network => "",
        _ => " (rule of thumb)",
    }
}

/// The trend, the accuracy and the advice, as lines to print, each after `indent`.
pub fn progress(progress: &Progress, indent: &str) -> String {
    let width = output::width().saturating_sub(indent.len() + 10).min(60);
    let mut lines = Vec::new();
    lines.extend(trend(progress, width).map(|trend| format!("{indent}{}", glyphs::fit(trend))));
    lines.push(output::indented(&progress.to_string(), indent));
    let advice = progress.advice(English);
    lines.extend(advice.map(|advice| output::indented(&advice, indent)));
    lines.join("\n")
}

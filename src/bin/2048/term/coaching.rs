//! The coach's plots and phrases, for printed reports and for the full screen.

use tilt2048::ai::Basis;
use tilt2048::coach::{Assessment, Progress, Review};

use super::output::grouped;
use super::{chart, explain, glyphs};

/// The columns that an axis takes.
pub const AXIS: usize = 5;

/// A game's health from move to move, in at most `width` columns after the axis.
pub struct Course {
    /// Each line's piece of the axis, and its bars.
    pub lines: Vec<(&'static str, String)>,
    /// The number of each turning point, under its place.
    pub marks: String,
}

impl Course {
    pub fn new(review: &Review, width: usize, height: usize) -> Self {
        let moves = review.moves();
        let after = |assessed: &Assessment| match assessed.was_last {
            true => 0.0,
            false => f64::from(assessed.health - assessed.loss),
        };
        // A mean would hide the dips, which are the point.
        let lowest = |moves: &[Assessment]| moves.iter().map(after).fold(1.0, f64::min);
        let healths = Vec::from_iter(chart::columns(moves, width).map(lowest));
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
        Self {
            lines: (0..)
                .map(axis)
                .zip(chart::bars_up_to(1.0, &healths, height))
                .collect(),
            marks: " ".repeat(AXIS) + String::from_iter(marks).trim_end(),
        }
    }
}

/// What the grades rest on, in a sentence.
pub fn basis(review: &Review) -> &'static str {
    match review.basis() {
        Basis::Exact => "Grades compare each move with perfect play.",
        Basis::Network => "Grades are the network's estimates, not proof.",
        _ => {
            "Here the engine has only a rule of thumb, so grades count just the exact risk of losing within 3 moves."
        }
    }
}

/// `Accuracy 61.2%`, and over how many moves where those are few.
pub fn accuracy(review: &Review) -> String {
    let accuracy = format!("Accuracy {:.1}%", review.accuracy());
    match (review.basis(), review.choices()) {
        (_, 0) => "No move could have gone wrong".to_owned(),
        (Basis::Heuristic, 1) => accuracy + " on 1 critical move",
        (Basis::Heuristic, count) => accuracy + &format!(" on {count} critical moves"),
        _ => accuracy,
    }
}

/// What skill and luck each did to the game's health, in a sentence.
pub fn skill_and_luck(review: &Review) -> String {
    let whole = |health: f64| grouped((100.0 * health.abs()).round() as u64);
    let luck = match review.luck() {
        0.005.. => format!("luck gave {}", whole(review.luck())),
        ..=-0.005 => format!("luck took {}", whole(review.luck())),
        _ => "luck was even".to_owned(),
    };
    format!(
        "Added up over the game, moves cost {} health, and {luck}.",
        whole(review.loss())
    )
}

/// A bar for each game's accuracy, between the first figure and the last.
pub fn trend(progress: &Progress, width: usize) -> Option<String> {
    let &[first, .., last] = &progress.accuracies[..] else {
        return None;
    };
    // From a little under the lowest, so that a gain of a few points shows.
    let floor = progress.accuracies.iter().copied().fold(100.0, f64::min) - 5.0;
    let heights = chart::column_means(&progress.accuracies, width)
        .into_iter()
        .map(|accuracy| accuracy - floor);
    let bars = chart::bars(&Vec::from_iter(heights), 1).concat();
    Some(format!("{first:.0}% {bars} {last:.0}%"))
}

/// What to add where the engine's word is worth less than usual.
pub fn caveat(basis: Basis) -> &'static str {
    match basis {
        Basis::Exact | Basis::Network => "",
        _ => " (rule of thumb)",
    }
}

/// The trend, the accuracy and the advice, as lines to print, each after `indent`.
pub fn progress(progress: &Progress, indent: &str) -> String {
    let trend = trend(
        progress,
        explain::width().saturating_sub(indent.len() + 10).min(60),
    );
    let trend = trend.map(|trend| format!("{indent}{}", glyphs::fit(trend)));
    let sentences = [Some(progress.to_string()), progress.advice()]
        .into_iter()
        .flatten();
    let paragraphs = sentences.map(|sentence| explain::paragraph(&sentence, indent));
    Vec::from_iter(trend.into_iter().chain(paragraphs)).join("\n")
}

//! The coach's plots and phrases, for printed reports and for the full screen.

use super::name::PROGRAM;
use super::output::grouped;
use super::{chart, glyphs, output};
use crate::Language::English;
use crate::ai::Basis;
use crate::coach::{Ladder, Progress, Reason, Review, Rung, downsample};
use crate::host::store::Course;

/// The columns that an axis takes.
pub const AXIS: usize = 6;
/// The columns of a turning point's mark, such as `[1]`.
const MARK: usize = 3;
const RUNG_BAR: usize = 10;

/// A game's outlook from move to move, in at most `width` columns after the axis.
pub struct OutlookPlot {
    /// Each line's piece of the axis, and its bars.
    pub lines: Vec<(&'static str, String)>,
    /// Each turning point's number in brackets, under its place.
    pub marks: String,
    /// The numbers of the first move and the last.
    pub scale: String,
}

impl OutlookPlot {
    /// `None` where the outlook is unknown.
    pub fn new(review: &Review, width: usize, height: usize) -> Option<Self> {
        let (outlooks, turns) = (review.plot(width), review.moves().len());
        let width = Some(outlooks.len()).filter(|&width| width > 0)?;
        let axis = |row| match row {
            0 => "100% │",
            _ if row + 1 == height => "  0% │",
            _ => "     │",
        };
        // From the right, so that a mark makes room for the later ones.
        let (mut marks, mut end) = (String::new(), AXIS + width);
        for (index, point) in review.turning_points().iter().enumerate().rev() {
            let middle = AXIS + (point.turn * width - 1) / turns;
            let start = (middle - 1).min(end.saturating_sub(MARK));
            marks = format!("{:1$}{marks}", format!("[{}]", index + 1), end - start);
            end = start;
        }
        let last = format!(" move {}", grouped(turns as u64));
        Some(Self {
            lines: (0..)
                .map(axis)
                .zip(chart::bars_up_to(1.0, &outlooks, height))
                .collect(),
            marks: " ".repeat(end) + marks.trim_end(),
            scale: format!(
                "{:AXIS$}move 1{last:>1$}",
                "",
                width.saturating_sub("move 1".len())
            ),
        })
    }
}

/// A rung's tile, and in how many games it was made.
pub fn rung(ladder: &Ladder, rung: &Rung) -> String {
    let (tile, made, games) = (rung.tile, rung.made, ladder.games());
    let goal = if tile == ladder.goal() {
        "  your goal"
    } else {
        ""
    };
    if games == 0 {
        return format!("{tile:>5}{goal}");
    }
    format!(
        "{tile:>5} {} {made} of {games}{goal}",
        output::bar(made as f64 / games as f64, RUNG_BAR)
    )
}

pub fn drills(course: &Course) -> String {
    format!(
        "`{PROGRAM} drill` sets you your own mistakes. {}",
        course.drills
    )
}

pub fn lesson_pointer(habit: Reason) -> String {
    format!(
        "The lesson for it takes a minute: `{PROGRAM} learn {}`.",
        habit.topic().name()
    )
}

/// A bar for each game's accuracy, between the first figure and the last.
pub fn trend(progress: &Progress, width: usize) -> Option<String> {
    let (&[first, .., last], true) = (&progress.accuracies[..], progress.is_in_order) else {
        return None;
    };
    // From a little under the lowest, so that a gain of a few points shows.
    let floor = progress.accuracies.iter().copied().fold(100.0, f64::min) - 5.0;
    let means = downsample(&progress.accuracies, width);
    let heights: Vec<f64> = means.iter().map(|mean| mean - floor).collect();
    let bars = chart::bars(&heights, 1).concat();
    Some(format!("{first:.0}% {bars} {last:.0}%"))
}

/// A remark to follow a hint that rests only on a rule of thumb.
pub fn caveat(basis: Basis) -> &'static str {
    match basis {
        Basis::Exact | Basis::Network | Basis::Room => "",
        _ => " (rule of thumb)",
    }
}

/// The trend, the accuracy and the habit to work on, as lines to print, each after `indent`.
pub fn progress(progress: &Progress, indent: &str) -> String {
    let width = output::width().saturating_sub(indent.len() + 10).min(60);
    let mut lines = Vec::new();
    lines.extend(trend(progress, width).map(|trend| format!("{indent}{}", glyphs::fit(trend))));
    lines.push(output::indented(&progress.to_string(), indent));
    if let Some((remedy, &(habit, _))) = progress.remedy(English).zip(progress.habits.first()) {
        lines.push(output::indented(
            &format!("{remedy} {}", lesson_pointer(habit)),
            indent,
        ));
    }
    lines.join("\n")
}

pub fn live_coach_notice(is_on: bool) -> &'static str {
    if is_on {
        "The coach will stop you before a real mistake. This game counts as assisted."
    } else {
        "The coach is off."
    }
}

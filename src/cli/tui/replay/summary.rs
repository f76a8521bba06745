//! The review of the whole game, as a card.

use super::{Replay, Reviewing};
use crate::Language::English;
use crate::cli::term::coaching::{AXIS, Course};
use crate::cli::term::output::{self, grouped};
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line, legend_line};
use crate::coach::Review;

const WIDEST: usize = 68;

pub fn card(replay: &Replay, selected: usize, (columns, rows): (u16, u16)) -> Card {
    let width = usize::from(columns)
        .saturating_sub(4)
        .clamp(AXIS + 1, WIDEST);
    let mut keys = vec![("Esc", "replay")];
    let (lines, focus) = match &replay.reviewing {
        Reviewing::Underway(done) => {
            let bar = output::bar(
                *done as f64 / replay.whole.turns().max(1) as f64,
                width.min(24),
            );
            (
                vec![
                    Line::new("Reviewing…", Tone::Plain),
                    Line::new(bar, Tone::Accent),
                ],
                0,
            )
        }
        Reviewing::Failed(cause) => (Line::paragraph(cause, Tone::Alert, width), 0),
        Reviewing::Done(review) => {
            if !review.turning_points().is_empty() {
                keys.insert(0, ("Enter", "show"));
            }
            lines(review, selected, width, (usize::from(rows) / 6).clamp(2, 6))
        }
    };
    Card {
        title: "Review".to_owned(),
        lines,
        focus,
        footer: legend_line(&keys),
    }
}

/// The lines, and which of them to keep in view.
fn lines(review: &Review, selected: usize, width: usize, plot_height: usize) -> (Vec<Line>, usize) {
    let mistakes = match review.mistakes() {
        1 => "1 mistake".to_owned(),
        count => format!("{} mistakes", grouped(count as u64)),
    };
    let mut lines = Line::paragraph(
        &format!("{}, {mistakes}", review.headline(English)),
        Tone::Strong,
        width,
    );
    lines.extend(Line::paragraph(
        &review.basis_sentence(English),
        Tone::Faint,
        width,
    ));
    lines.extend([
        Line::default(),
        Line::new("The game's health; 0 is lost", Tone::Faint),
    ]);
    let course = Course::new(review, width - AXIS, plot_height);
    lines.extend(
        course
            .lines
            .into_iter()
            .map(|(axis, bars)| Line::new(axis, Tone::Faint).then(bars, Tone::Plain)),
    );
    lines.push(Line::new(course.marks, Tone::Alert));

    let points = review.turning_points();
    let mut focus = lines.len() + selected;
    for (index, point) in points.iter().enumerate() {
        let text = format!(
            "{} Move {}: {}",
            index + 1,
            grouped(point.turn as u64),
            point.gist()
        );
        lines.push(match index == selected {
            true => Line::new(format!("› {text}"), Tone::Accent),
            false => Line::new(format!("  {text}"), Tone::Plain),
        });
    }
    if let Some((reason, _)) = review.habits().first() {
        lines.push(Line::default());
        lines.extend(Line::paragraph(
            &format!("Commonest mistake: {reason}. {}", reason.advice(English)),
            Tone::Plain,
            width,
        ));
    }
    if selected + 1 == points.len() && selected > 0 {
        // In a low window, this brings the advice into view.
        focus = lines.len() - 1;
    }
    (lines, focus)
}

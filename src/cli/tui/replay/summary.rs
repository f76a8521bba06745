//! The review of the whole game, as a card.

use super::{Replay, Reviewing};
use crate::Language::English;
use crate::cli::term::coaching::{AXIS, OutlookPlot};
use crate::cli::term::output::{self, counted, grouped};
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line};
use crate::coach::Review;

const WIDEST: usize = 72;

pub fn card(replay: &Replay, selected: usize, (columns, rows): (u16, u16)) -> Card {
    let room = usize::from(columns).saturating_sub(4);
    let width = room.clamp(AXIS + 1, WIDEST);
    let lines = match &replay.reviewing {
        Reviewing::Underway(done) => {
            let share = *done as f64 / replay.whole.turns().max(1) as f64;
            let bar = Line::new(output::bar(share, width.min(24)), Tone::Accent);
            vec![Line::new("Reviewing…", Tone::Plain), bar]
        }
        Reviewing::Failed(cause) => Line::paragraph(cause, Tone::Alert, width),
        Reviewing::Done(review) => return summary(review, selected, width, rows.into()),
    };
    Card::new("Review", lines, &[("Esc", "replay")])
}

fn summary(review: &Review, selected: usize, width: usize, rows: usize) -> Card {
    let paragraph = |text: &str, tone| Line::paragraph(text, tone, width);
    let (story, points) = (review.story(), review.turning_points());
    let mut lines = paragraph(&story.to_string(), Tone::Strong);
    lines.extend(
        story
            .remedy(English)
            .iter()
            .flat_map(|remedy| paragraph(remedy, Tone::Plain)),
    );
    lines.push(Line::default());
    if let Some(plot) = OutlookPlot::new(review, width - AXIS, (rows / 8).clamp(2, 6)) {
        lines.extend(paragraph(&Review::outlook_note(English), Tone::Faint));
        for (axis, bars) in plot.lines {
            lines.push(Line::new(axis, Tone::Faint).then(bars, Tone::Plain));
        }
        lines.push(Line::new(plot.marks, Tone::Alert));
    }

    let numbered = (1..).zip(&points);
    let mut choices: Vec<String> = numbered
        .map(|(number, point)| {
            format!(
                "[{number}] Move {}: {}",
                grouped(point.turn as u64),
                point.gist()
            )
        })
        .collect();
    choices.extend(
        story
            .habit
            .map(|habit| format!("Lesson: {}", habit.topic())),
    );
    let mut focus = lines.len() + selected;
    lines.extend(
        (0..)
            .zip(&choices)
            .map(|(index, text)| Line::choice(text, index == selected)),
    );
    lines.push(Line::default());
    let mut headline = review.headline(English);
    if review.rating().is_some() {
        headline += &format!(", {}", counted(review.mistakes(), "mistake"));
    }
    lines.extend(paragraph(&headline, Tone::Strong));
    lines.extend(paragraph(&review.accuracy_note(English), Tone::Faint));
    if selected + 1 == choices.len() && selected > 0 {
        // In a low window, this brings the accuracy into view.
        focus = lines.len() - 1;
    }
    let keys = [("Enter", "show"), ("Esc", "replay")];
    Card::new("Review", lines, &keys[usize::from(choices.is_empty())..]).focused_on(focus)
}

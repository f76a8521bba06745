//! The review of the whole game, as a card.

use super::{Replay, Reviewing};
use crate::Language::English;
use crate::cli::term::coaching::{AXIS, HealthPlot};
use crate::cli::term::output::{self, counted, grouped};
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line};
use crate::coach::Review;

const WIDEST: usize = 68;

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
    let mistakes = counted(review.mistakes(), "mistake");
    let headline = format!("{}, {mistakes}", review.headline(English));
    let mut lines = paragraph(&headline, Tone::Strong);
    lines.extend(paragraph(&review.basis_sentence(English), Tone::Faint));
    lines.push(Line::default());
    lines.push(Line::new("The game's health; 0 is lost", Tone::Faint));
    let plot = HealthPlot::new(review, width - AXIS, (rows / 6).clamp(2, 6));
    for (axis, bars) in plot.lines {
        lines.push(Line::new(axis, Tone::Faint).then(bars, Tone::Plain));
    }
    lines.push(Line::new(plot.marks, Tone::Alert));

    let points = review.turning_points();
    let mut focus = lines.len() + selected;
    for (index, point) in points.iter().enumerate() {
        let (number, turn) = (index + 1, grouped(point.turn as u64));
        let text = format!("{number} Move {turn}: {}", point.gist());
        lines.push(Line::choice(&text, index == selected));
    }
    if let Some((reason, _)) = review.habits().first() {
        let advice = format!("Commonest mistake: {reason}. {}", reason.advice(English));
        lines.push(Line::default());
        lines.extend(paragraph(&advice, Tone::Plain));
    }
    if selected + 1 == points.len() && selected > 0 {
        // In a low window, this brings the advice into view.
        focus = lines.len() - 1;
    }
    let keys = [("Enter", "show"), ("Esc", "replay")];
    Card::new("Review", lines, &keys[usize::from(points.is_empty())..]).focused_on(focus)
}

//! The score and the keys: in a panel beside the board, or in lines around it.

use super::canvas::{self, Canvas, Patch, ROUNDED};
use super::layout::{PANEL_ROWS, PANEL_WIDTH};
use super::{Line, Scene, digits, legend_line};
use crate::cli::tui::theme::Tone;

pub fn draw_beside(canvas: &mut Canvas, scene: &Scene, x: i32, top: i32, rows: i32) {
    let palette = scene.palette;
    digits::draw_title(canvas, x, 2 * top + 1, palette.text);
    for (row, (name, value)) in [(top + 5, &scene.score), (top + 8, &scene.gauge)] {
        let around = Patch::rows(x, row - 1, PANEL_WIDTH, 3);
        if palette.card == palette.page {
            canvas.outline(around, ROUNDED, palette.style(Tone::Faint));
        } else {
            canvas.fill(around.grown(0, -1), palette.card);
        }
        canvas.write(x + 2, row, &name.to_uppercase(), Tone::Faint);
        let value_x = x + PANEL_WIDTH - 2 - canvas::width(value);
        canvas.write(value_x, row, value, Tone::Strong);
    }
    if let Some((text, risen, tone)) = floating_points(scene) {
        let x = x + PANEL_WIDTH - 2 - canvas::width(&text);
        canvas.write(x, top + 3 - (risen * 3.0) as i32, &text, tone);
    }

    let bottom = top + (rows - 1).max(PANEL_ROWS);
    if let Some(remark) = &scene.remark {
        let lines = Line::paragraph(remark, Tone::Plain, PANEL_WIDTH as usize + 1);
        for (row, line) in (top + 10..bottom).zip(lines) {
            line.draw(canvas, x, row, PANEL_WIDTH + 1);
        }
        return;
    }

    let mut facts = vec![scene.title.clone(), scene.origin.clone()];
    facts.extend(scene.facts.iter().cloned());
    for (row, fact) in (top + 10..).zip(facts) {
        Line::new(fact, Tone::Faint).draw(canvas, x, row, PANEL_WIDTH + 1);
    }

    if let Some(clock) = scene.clock.map(|clock| clock.to_string()) {
        let x = x + PANEL_WIDTH - canvas::width(&clock);
        canvas.write(x, top + 12, &clock, Tone::Faint);
    }

    let first = bottom - scene.legend.len().div_ceil(2) as i32;
    for (row, pair) in (first..).zip(scene.legend.chunks(2)) {
        let columns = [(0, 13), (14, PANEL_WIDTH - 13)];
        for ((column, width), entry) in columns.into_iter().zip(pair.chunks(1)) {
            legend_line(entry).draw(canvas, x + column, row, width);
        }
    }
}

pub fn draw_around(canvas: &mut Canvas, scene: &Scene, board: Patch, caption_rows: i32) {
    let above = board.y / 2 - 1;
    let below = (board.y + board.height) / 2 + 1 + caption_rows;
    let width = board.width.max(34).min(canvas.width() - 2);
    let x = (canvas.width() - width) / 2;
    let reading = |(name, value): &(&str, String)| {
        Line::new(format!("{name} "), Tone::Faint).then(value, Tone::Strong)
    };
    let mut score = reading(&scene.score);
    if let Some((text, _, tone)) = floating_points(scene) {
        score = score.then(format!(" {text}"), tone);
    }
    score.draw(canvas, x, above, width);
    let gauge = reading(&scene.gauge);
    if score.width() + gauge.width() < width {
        gauge.draw(canvas, x + width - gauge.width(), above, width);
    }

    if let Some(clock) = scene.clock {
        let clock = Line::new(clock.to_string(), Tone::Faint);
        if 2 * score.width().max(gauge.width()) + clock.width() + 2 <= width {
            clock.draw(canvas, x + (width - clock.width()) / 2, above, width);
        }
    }

    // As many of the first keys as fit, and always the last two: quit and help.
    let (first, last) = scene.legend.split_at(scene.legend.len().saturating_sub(2));
    // A screen with a caption needs the room for its keys, and leaves the seed out.
    let seed = match scene.caption {
        Some(_) => String::new(),
        None => format!("  {}", scene.origin),
    };
    let with_seed = |count| legend_line(&[&first[..count], last].concat()).then(&seed, Tone::Faint);
    let choices = (0..=first.len()).rev().map(with_seed);
    let mut choices = choices.chain([legend_line(last)]);
    let legend = choices.find(|line| line.width() <= canvas.width());
    if let Some(line) = scene.warning().or(legend) {
        line.draw_centred(canvas, board, below);
    }
}

fn floating_points(scene: &Scene) -> Option<(String, f32, Tone)> {
    let (points, risen) = scene.floating_points?;
    let is_fading = risen >= 0.67;
    let tone = if is_fading { Tone::Faint } else { Tone::Accent };
    Some((format!("+{points}"), risen, tone))
}

//! Boxes of text over the game.

use super::canvas::{Canvas, Patch, ROUNDED};
use super::line::{Line, legend_line};
use crate::cli::tui::theme::Tone;

/// A dialog.
pub struct Card {
    title: Line,
    lines: Vec<Line>,
    /// Where the lines do not all fit, this one is kept in view.
    focus: usize,
    footer: Line,
}

impl Card {
    /// `keys` go in its footer, each with what it does.
    pub fn new(title: &str, lines: Vec<Line>, keys: &[(&str, &str)]) -> Self {
        Self {
            title: Line::new(format!(" {title} "), Tone::Accent),
            lines,
            focus: 0,
            footer: legend_line(keys),
        }
    }

    pub fn focused_on(self, focus: usize) -> Self {
        Self { focus, ..self }
    }

    /// How many lines a card shows in a window of `rows` rows.
    pub fn capacity(rows: u16) -> usize {
        usize::from(rows)
            .saturating_sub(2 + 2 * Self::padding(rows.into()) as usize)
            .max(1)
    }

    /// `scroll` after a step, kept within the lines that do not fit.
    pub fn scrolled(&self, scroll: usize, step: isize, rows: u16) -> usize {
        let hidden = self.lines.len().saturating_sub(Self::capacity(rows));
        scroll.min(hidden).saturating_add_signed(step).min(hidden)
    }

    fn padding(rows: i32) -> i32 {
        i32::from(rows >= 12)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let all = self.lines.iter().chain([&self.title, &self.footer]);
        let widest = all.map(Line::width).max().unwrap_or(0);
        let width = (widest + 6).min(canvas.width());
        let margin = ((width - widest) / 2).max(1);
        let shown = Self::capacity(canvas.buffer.area.height).min(self.lines.len());
        let padding = Self::padding(canvas.height());
        let rows = shown as i32 + 2 + 2 * padding;
        let x = (canvas.width() - width) / 2;
        let top = (canvas.height() - rows).max(0) / 2;
        let patch = Patch::rows(x, top, width, rows);
        canvas.clear(patch.grown(1, 0), palette.page);
        canvas.outline(patch, ROUNDED, palette.style(Tone::Faint));
        self.title.draw(canvas, x + 2, top, width - 3);

        let first = (self.focus + 1).clamp(shown, self.lines.len()) - shown;
        for (row, line) in (top + 1 + padding..).zip(&self.lines[first..first + shown]) {
            line.draw(canvas, x + margin, row, width - 2 * margin);
        }
        let bottom = top + rows - 1;
        if first > 0 {
            canvas.write(x + width - 1, top + 1, "▲", Tone::Accent);
        }
        if first + shown < self.lines.len() {
            canvas.write(x + width - 1, bottom - 1, "▼", Tone::Accent);
        }
        let footer_width = (self.footer.width() + 2).min(width - 2);
        let footer_x = x + (width - footer_width) / 2;
        canvas.clear(Patch::rows(footer_x, bottom, footer_width, 1), palette.page);
        self.footer
            .draw(canvas, footer_x + 1, bottom, footer_width - 1);
    }
}

/// Two lines across the middle of the board, for a win or the end.
pub struct Banner {
    /// The first words, which even the narrowest window shows.
    pub gist: &'static str,
    pub detail: String,
    pub keys: Vec<(String, &'static str)>,
}

impl Banner {
    fn headline(&self) -> Line {
        Line::new(self.gist, Tone::Accent).then(&self.detail, Tone::Plain)
    }

    pub(super) fn in_one_line(&self, room: i32) -> Line {
        let headline = self.headline().then("  ", Tone::Plain);
        let whole = headline.join(&legend_line(&self.keys));
        if whole.width() <= room {
            return whole;
        }
        let first_key = legend_line(&self.keys[..self.keys.len().min(1)]);
        let gist = Line::new(self.gist, Tone::Accent).then(" ", Tone::Plain);
        gist.join(&first_key)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, board: Patch) {
        let (headline, keys, palette) = (self.headline(), legend_line(&self.keys), canvas.palette);
        let width = headline.width().max(keys.width()) + 6;
        let top = board.middle_row() - 2;
        let x = (board.x + (board.width - width) / 2).max(0);
        let patch = Patch::rows(x, top, width, 4);
        canvas.clear(patch, palette.page);
        canvas.outline(patch, ROUNDED, palette.style(Tone::Accent));
        headline.draw_centred(canvas, patch, top + 1);
        keys.draw_centred(canvas, patch, top + 2);
    }
}

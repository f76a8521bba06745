//! Boxes of text over the game.

use super::Line;
use super::canvas::{Canvas, Patch, ROUNDED};
use crate::cli::tui::theme::{Palette, Tone};

/// A dialog.
pub struct Card {
    pub title: String,
    pub lines: Vec<Line>,
    /// Where the lines do not all fit, this one is kept in view.
    pub focus: usize,
    pub footer: Line,
}

impl Card {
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

    pub(super) fn draw(&self, canvas: &mut Canvas, palette: &Palette) {
        let title = Line::new(format!(" {} ", self.title), Tone::Accent);
        let widest = self
            .lines
            .iter()
            .chain([&title, &self.footer])
            .map(Line::width)
            .max();
        let width = (widest.unwrap_or(0) + 6).min(canvas.width());
        let margin = ((width - widest.unwrap_or(0)) / 2).max(1);
        let shown = self
            .lines
            .len()
            .min(Self::capacity(canvas.buffer.area.height));
        let padding = Self::padding(canvas.height());
        let rows = shown as i32 + 2 + 2 * padding;
        let (x, top) = (
            (canvas.width() - width) / 2,
            (canvas.height() - rows).max(0) / 2,
        );
        let patch = Patch::rows(x, top, width, rows);
        canvas.clear(patch.grown(1, 0), palette.page);
        canvas.outline(patch, ROUNDED, palette.style(Tone::Faint));
        title.draw(canvas, palette, x + 2, top, width - 3);

        let first = (self.focus + 1).clamp(shown, self.lines.len()) - shown;
        for (row, line) in (top + 1 + padding..).zip(&self.lines[first..first + shown]) {
            line.draw(canvas, palette, x + margin, row, width - 2 * margin);
        }
        let bottom = top + rows - 1;
        let more = [
            (first > 0, top + 1, "▲"),
            (first + shown < self.lines.len(), bottom - 1, "▼"),
        ];
        for (_, row, mark) in more.into_iter().filter(|&(is_more, ..)| is_more) {
            canvas.text(x + width - 1, row, mark, palette.style(Tone::Accent));
        }
        let footer_width = (self.footer.width() + 2).min(width - 2);
        let footer_x = x + (width - footer_width) / 2;
        canvas.clear(Patch::rows(footer_x, bottom, footer_width, 1), palette.page);
        self.footer
            .draw(canvas, palette, footer_x + 1, bottom, footer_width - 1);
    }
}

/// Two lines across the middle of the board, for a win or the end.
pub struct Banner {
    pub headline: Line,
    pub keys: Line,
    /// The gist, for the narrowest window.
    pub short: Line,
}

impl Banner {
    pub(super) fn in_one_line(&self, room: i32) -> Line {
        let both = self
            .headline
            .clone()
            .then("  ", Tone::Plain)
            .join(&self.keys);
        if both.width() <= room {
            both
        } else {
            self.short.clone()
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, palette: &Palette, board: Patch) {
        let width = self.headline.width().max(self.keys.width()) + 6;
        let top = board.middle_row() - 2;
        let x = (board.x + (board.width - width) / 2).max(0);
        let patch = Patch::rows(x, top, width, 4);
        canvas.clear(patch, palette.page);
        canvas.outline(patch, ROUNDED, palette.style(Tone::Accent));
        self.headline.draw_centred(canvas, palette, patch, top + 1);
        self.keys.draw_centred(canvas, palette, patch, top + 2);
    }
}

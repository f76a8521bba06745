//! The screen, as a pure function of a [`Scene`].

mod board;
mod canvas;
mod card;
mod digits;
mod layout;
mod line;
mod panel;

use canvas::{Canvas, Patch};
pub use card::{Banner, Card};
use layout::Layout;
pub use line::{Line, legend_line};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::animation::Sprite;
use super::theme::{Palette, Tone};
use crate::cli::term::glyphs::Glyphs;
use crate::{Cell, Clock, Direction, Game};

/// Room is kept for a caption of this many characters.
const CAPTION_LENGTH: i32 = 160;

/// Everything there is to see.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub palette: &'a Palette,
    pub glyphs: Glyphs,
    pub sprites: Vec<Sprite>,
    /// Points just gained, and how far they have risen, from 0 to 1.
    pub floating_points: Option<(u64, f32)>,
    /// The two figures in boxes, each with its name. The first is usually the score.
    pub score: (&'static str, String),
    pub gauge: (&'static str, String),
    /// What is played, such as `4x4 thirds`.
    pub title: String,
    /// Where the new tiles come from, such as `seed 7`.
    pub origin: String,
    pub clock: Option<Clock>,
    /// Up to three short lines about the game.
    pub facts: Vec<String>,
    /// Keys and what they do; the last two are never left out.
    pub legend: Vec<(String, &'static str)>,
    /// The wall to light up.
    pub arrow: Option<Direction>,
    /// The cells that the caption speaks of.
    pub marked: Vec<Cell>,
    pub status: Option<Line>,
    /// Sentences under the status. Room is kept for them even where they are empty.
    pub caption: Option<String>,
    /// What the coach says. It stands in the side panel, or in place of the caption if there is none.
    pub remark: Option<String>,
    /// Why the game is not being saved.
    pub trouble: Option<String>,
    pub banner: Option<Banner>,
    pub card: Option<Card>,
}

pub fn arrow(direction: Direction) -> String {
    format!("{} {direction}", glyph(direction))
}

pub fn glyph(direction: Direction) -> char {
    ['↑', '↓', '←', '→'][direction as usize]
}

impl Scene<'_> {
    pub fn render(&self, columns: u16, rows: u16) -> Buffer {
        let mut canvas = Canvas {
            buffer: Buffer::empty(Rect::new(0, 0, columns, rows)),
            palette: self.palette,
            glyphs: self.glyphs,
        };
        self.draw(&mut canvas);
        canvas.buffer
    }

    fn warning(&self) -> Option<Line> {
        let cause = self.trouble.as_ref()?;
        Some(Line::new(format!("Not saving: {cause}"), Tone::Alert))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (width, height) = (canvas.width(), canvas.height());
        let window = Patch::rows(0, 0, width, height);
        canvas.clear(window, self.palette.page);
        let board = self.game.board();
        let digits = board.max_value().to_string().len() as i32;
        // An outline needs room too.
        let digits = digits + i32::from(self.palette.is_mono());
        let layout =
            |spare: i32| Layout::new(board.size(), digits, self.glyphs, width, height - spare);
        // In a small window the caption gives way to the board, row by row.
        let needed = (CAPTION_LENGTH + width - 1) / width.max(1);
        let rows = needed.min(height / 4).max(2);
        let usual = if self.caption.is_some() { rows } else { 0 };
        let has_panel = layout(usual).is_ok_and(|layout| layout.panel.is_some());
        let wanted = if self.remark.is_some() && !has_panel {
            rows
        } else {
            usual
        };
        let caption_rows = (0..=wanted).rfind(|&spare| layout(spare).is_ok());
        let caption_rows = caption_rows.unwrap_or(0);
        match layout(caption_rows) {
            Ok(layout) => self.draw_game(canvas, &layout, caption_rows),
            Err((columns, rows)) => {
                let lines = ["Too small".to_owned(), format!("Needs {columns}x{rows}")];
                // A window of one row shows only the second line, which has the size.
                for (row, text) in (canvas.height() / 2 - 1..).zip(lines) {
                    Line::new(text, Tone::Strong).draw_centred(canvas, window, row);
                }
            }
        }
        if let Some(card) = &self.card {
            card.draw(canvas);
        }
    }

    fn draw_game(&self, canvas: &mut Canvas, layout: &Layout, caption_rows: i32) {
        let Layout { grid, panel, body } = *layout;
        board::draw(canvas, self, grid);
        if self.card.is_some() {
            // Words cut off by a dialog would only distract from it.
            return;
        }
        let (top, rows) = (body.y / 2, body.height / 2);
        match panel {
            Some((x, row)) => {
                panel::draw_beside(canvas, self, x, row, rows);
                if let Some(warning) = self.warning() {
                    warning.draw_centred(canvas, body, top - 1);
                }
            }
            None => panel::draw_around(canvas, self, body, caption_rows),
        }
        let mut status = self.status.clone();
        match &self.banner {
            Some(banner) if grid.pitch >= 3 => banner.draw(canvas, grid.patch()),
            // On a small board it would hide the tiles.
            Some(banner) => status = Some(banner.in_one_line(canvas.width())),
            None => {}
        }
        if let Some(status) = status {
            let under = self.caption.as_ref().map_or(grid.patch(), |_| body);
            status.draw_centred(canvas, under, top + rows);
        }
        let width = (canvas.width() - 2).min(CAPTION_LENGTH / 2) as usize;
        let caption = self
            .remark
            .as_ref()
            .filter(|_| panel.is_none())
            .or(self.caption.as_ref());
        let mut lines = Line::paragraph(caption.map_or("", String::as_str), Tone::Plain, width);
        if lines.len() > caption_rows as usize && caption_rows > 0 {
            // What does not fit runs on in the last row, which then ends in dots.
            let rest = lines.split_off(caption_rows as usize - 1);
            let run_on = |line: Line, next| line.then(" ", Tone::Plain).join(&next);
            lines.extend(rest.into_iter().reduce(run_on));
        }
        for (row, line) in (top + rows + 1..).zip(lines.iter().take(caption_rows as usize)) {
            line.draw_centred(canvas, body, row);
        }
    }
}

//! The screen, as a pure function of a [`Scene`].

mod board;
mod canvas;
mod card;
mod digits;
mod layout;
mod line;
mod panel;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tilt2048::ai::{Basis, Hint};
use tilt2048::{Direction, Game};

use super::animation::Sprite;
use super::theme::{Palette, Tone};
use crate::term::glyphs::Glyphs;
use canvas::{Canvas, Patch};
pub use card::{Banner, Card};
use layout::Layout;
pub use line::{Line, legend_line};

/// Everything there is to see.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub palette: &'a Palette,
    pub glyphs: Glyphs,
    pub sprites: Vec<Sprite>,
    /// Points just gained, and how far they have risen, from 0 to 1.
    pub floating_points: Option<(u64, f32)>,
    /// A name and a value to show beside the score.
    pub gauge: (&'static str, String),
    /// Up to three short lines about the game.
    pub facts: Vec<String>,
    /// Keys and what they do; the last two are never left out.
    pub legend: Vec<(String, &'static str)>,
    /// The wall to light up.
    pub arrow: Option<Direction>,
    pub status: Option<Line>,
    pub warning: Option<Line>,
    pub banner: Option<Banner>,
    pub card: Option<Card>,
}

pub fn arrow(direction: Direction) -> String {
    format!("{} {direction}", ['↑', '↓', '←', '→'][direction as usize])
}

/// What to add where the engine's word is worth less than usual.
pub fn caveat(hint: &Hint) -> &'static str {
    match hint.basis() {
        Basis::Exact | Basis::Network => "",
        _ => " (rule of thumb)",
    }
}

impl Scene<'_> {
    pub fn render(&self, columns: u16, rows: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        let canvas = &mut Canvas {
            buffer: &mut buffer,
            glyphs: self.glyphs,
        };
        let window = Patch::rows(0, 0, canvas.width(), canvas.height());
        canvas.clear(window, self.palette.page);
        let board = self.game.board();
        let digits = board.max_value().to_string().len() as i32;
        // An outline needs room too.
        let digits = digits + i32::from(self.palette.is_mono());
        match Layout::new(
            board.size(),
            digits,
            self.glyphs,
            canvas.width(),
            canvas.height(),
        ) {
            Ok(layout) => self.draw_game(canvas, &layout),
            Err((columns, rows)) => {
                let lines = ["Too small".to_owned(), format!("Needs {columns}x{rows}")];
                // In a single row, the size is what counts.
                for (row, text) in (canvas.height() / 2 - 1..).zip(lines) {
                    Line::new(text, Tone::Strong).draw_centred(canvas, self.palette, window, row);
                }
            }
        }
        if let Some(card) = &self.card {
            card.draw(canvas, self.palette);
        }
        buffer
    }

    fn draw_game(&self, canvas: &mut Canvas, &Layout { grid, panel, body }: &Layout) {
        board::draw(canvas, self, grid);
        if self.card.is_some() {
            // Words cut off by a dialog would only distract from it.
            return;
        }
        let (top, rows) = (body.y / 2, body.height / 2);
        match panel {
            Some((x, row)) => {
                panel::draw_beside(canvas, self, x, row, rows);
                if let Some(warning) = &self.warning {
                    warning.draw_centred(canvas, self.palette, body, top - 1);
                }
            }
            None => panel::draw_around(canvas, self, body),
        }
        let mut status = self.status.clone();
        match &self.banner {
            Some(banner) if grid.pitch >= 3 => banner.draw(canvas, self.palette, grid.patch()),
            // On a small board it would hide the tiles.
            Some(banner) => status = Some(banner.in_one_line(canvas.width())),
            None => {}
        }
        if let Some(status) = status {
            status.draw_centred(canvas, self.palette, grid.patch(), top + rows);
        }
    }
}

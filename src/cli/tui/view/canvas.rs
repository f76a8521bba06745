//! Drawing in pixels of half a character cell, which are about square. Everything is clipped.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::cli::term::glyphs::Glyphs;
use crate::cli::tui::theme::{Palette, Tone};

/// A rectangle of pixels: `x` counts columns, and `y` half rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// Whole character cells.
    pub fn rows(x: i32, row: i32, width: i32, rows: i32) -> Self {
        Self::new(x, 2 * row, width, 2 * rows)
    }

    pub fn middle_row(self) -> i32 {
        (self.y + self.height / 2).div_euclid(2)
    }

    /// The whole rows within it, or else the row that it lies in.
    fn in_whole_rows(self) -> Self {
        let first = (self.y + 1).div_euclid(2);
        let end = (self.y + self.height).div_euclid(2);
        match end - first {
            rows @ 1.. => Self::rows(self.x, first, self.width, rows),
            _ => Self::rows(self.x, self.middle_row(), self.width, self.height.min(1)),
        }
    }

    /// The patch with a margin on every side, which may be negative.
    pub fn grown(self, x: i32, y: i32) -> Self {
        let (width, height) = (self.width + 2 * x, self.height + 2 * y);
        Self::new(self.x - x, self.y - y, width, height)
    }
}

/// Corners in reading order, then the horizontal and the vertical.
pub type Border = [char; 6];
pub const ROUNDED: Border = ['╭', '╮', '╰', '╯', '─', '│'];
pub const HEAVY: Border = ['┏', '┓', '┗', '┛', '━', '┃'];
pub const DOUBLE: Border = ['╔', '╗', '╚', '╝', '═', '║'];

pub fn width(text: &str) -> i32 {
    text.width() as i32
}

pub struct Canvas<'a> {
    pub buffer: Buffer,
    pub palette: &'a Palette,
    /// ASCII has no half blocks, so there all fills take whole character cells.
    pub glyphs: Glyphs,
}

impl Canvas<'_> {
    pub fn width(&self) -> i32 {
        self.buffer.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.buffer.area.height.into()
    }

    /// `Color::Reset` paints in the terminal's own text colour.
    pub fn fill(&mut self, patch: Patch, colour: Color) {
        let patch = match self.glyphs {
            Glyphs::Unicode => patch,
            Glyphs::Ascii => patch.in_whole_rows(),
        };
        for y in patch.y..patch.y + patch.height {
            for x in patch.x..patch.x + patch.width {
                if let Some(cell) = self.cell(x, y.div_euclid(2)) {
                    paint_half(cell, y % 2 == 0, colour);
                }
            }
        }
    }

    /// Blanks the character cells of a patch of whole rows.
    pub fn clear(&mut self, patch: Patch, ground: Color) {
        for row in patch.y / 2..(patch.y + patch.height) / 2 {
            for x in patch.x..patch.x + patch.width {
                if let Some(cell) = self.cell(x, row) {
                    cell.reset();
                    cell.set_bg(ground);
                }
            }
        }
    }

    /// Draws a border on the outermost cells of a patch of whole rows.
    pub fn outline(&mut self, patch: Patch, border: Border, style: Style) {
        let [corners @ .., horizontal, vertical] = border;
        let (top, bottom) = (patch.y / 2, (patch.y + patch.height) / 2 - 1);
        let rule: String = (2..patch.width).map(|_| horizontal).collect();
        for (row, [left, right]) in [top, bottom].into_iter().zip(corners.as_chunks().0) {
            self.text(patch.x, row, &format!("{left}{rule}{right}"), style);
        }
        for row in top + 1..bottom {
            for x in [patch.x, patch.x + patch.width - 1] {
                self.text(x, row, &vertical.to_string(), style);
            }
        }
    }

    /// Writes text in one of the theme's tones, and returns the column after it.
    pub fn write(&mut self, x: i32, row: i32, text: &str, tone: Tone) -> i32 {
        self.text(x, row, text, self.palette.style(tone))
    }

    /// Writes text in any style, and returns the column after it.
    pub fn text(&mut self, mut x: i32, row: i32, text: &str, style: Style) -> i32 {
        for letter in text.chars().filter(|letter| letter.width() > Some(0)) {
            let glyph = self.glyphs.fit(letter);
            if let Some(cell) = self.cell(x, row) {
                cell.set_char(glyph).set_style(style);
            }
            x += letter.width().unwrap_or(1) as i32;
        }
        x
    }

    fn cell(&mut self, x: i32, row: i32) -> Option<&mut Cell> {
        self.buffer
            .cell_mut((u16::try_from(x).ok()?, u16::try_from(row).ok()?))
    }
}

fn paint_half(cell: &mut Cell, is_upper: bool, colour: Color) {
    if colour == Color::Reset {
        cell.set_char(match (cell.symbol(), is_upper) {
            ("█", _) | ("▄", true) | ("▀", false) => '█',
            (_, true) => '▀',
            (_, false) => '▄',
        });
        return;
    }
    let (upper, lower) = match (is_upper, cell.symbol()) {
        (true, "▄") => (colour, cell.fg),
        (true, _) => (colour, cell.bg),
        (false, _) => (cell.bg, colour),
    };
    cell.reset();
    cell.set_bg(upper);
    if lower != upper {
        cell.set_char('▄').set_fg(lower);
    }
}

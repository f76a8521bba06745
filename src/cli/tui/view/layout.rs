//! Where everything goes in a window of a given size.

use super::canvas::Patch;
use crate::Size;
use crate::cli::term::glyphs::Glyphs;

pub const PANEL_WIDTH: i32 = 24;
pub const PANEL_ROWS: i32 = 20;
const PANEL_GAP: i32 = 3;
/// The lines above and below the board need this much.
const MIN_WIDTH: i32 = 22;
const MAX_PITCH: i32 = 16;

/// The measures of a board, in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardLayout {
    size: Size,
    glyphs: Glyphs,
    /// Character rows from one tile to the next. At 1 the board is compact: it has no frame.
    pub pitch: i32,
    tile: (i32, i32),
    pub gap: (i32, i32),
    x: i32,
    row: i32,
}

impl BoardLayout {
    fn new(size: Size, glyphs: Glyphs, pitch: i32, min_tile_width: i32) -> Self {
        let gap = match pitch {
            1 => (1, 0),
            2 | 3 if glyphs == Glyphs::Unicode => (1, 1),
            _ => (2, 2),
        };
        let height = 2 * pitch - gap.1;
        // Character cells are a little more than twice as tall as wide.
        let width = (height + height / 8) | 1;
        Self {
            size,
            glyphs,
            pitch,
            tile: (width.max(min_tile_width), height),
            gap,
            x: 0,
            row: 0,
        }
    }

    fn frame(self) -> (i32, i32) {
        if self.pitch == 1 { (0, 0) } else { self.gap }
    }

    /// A board starts half a row down where that puts the numbers in the middle of their tiles.
    fn top_offset(self) -> i32 {
        (self.frame().1 + self.tile.1 / 2 + 1) % 2
    }

    /// The whole board.
    pub fn patch(self) -> Patch {
        let span = |count: usize, tile, gap, frame| count as i32 * (tile + gap) - gap + 2 * frame;
        Patch::new(
            self.x,
            2 * self.row + self.top_offset(),
            span(self.size.cols(), self.tile.0, self.gap.0, self.frame().0),
            span(self.size.rows(), self.tile.1, self.gap.1, self.frame().1),
        )
    }

    /// The character cells that the board touches.
    pub fn cells(self) -> Patch {
        let patch = self.patch();
        let rows = (self.top_offset() + patch.height + 1) / 2;
        Patch::rows(self.x, self.row, patch.width, rows)
    }

    /// A tile on a cell, or on its way between two.
    pub fn tile(self, row: f32, col: f32) -> Patch {
        let offset = |place: f32, pitch: i32| (place * pitch as f32).round() as i32;
        let down = match self.pitch {
            // Such a tile is barely taller than its text, and must move with it.
            1 | 2 => 2 * offset(row, self.pitch),
            _ if self.glyphs == Glyphs::Ascii => 2 * offset(row, self.pitch),
            _ => offset(row, 2 * self.pitch),
        };
        let x = self.x + self.frame().0 + offset(col, self.tile.0 + self.gap.0);
        let y = self.patch().y + self.frame().1 + down;
        Patch::new(x, y, self.tile.0, self.tile.1)
    }

    /// The largest grid within `width` columns and `rows` rows. Small tiles widen for `digits`.
    fn largest(size: Size, digits: i32, glyphs: Glyphs, width: i32, rows: i32) -> Option<Self> {
        let widths = [(digits + 1).clamp(5, 8), digits.clamp(4, 8), 4];
        // In whole rows, only these leave a tile a middle row for its number.
        let suits = |pitch: &i32| glyphs == Glyphs::Unicode || *pitch == 1 || pitch % 2 == 0;
        let pitches = (1..=MAX_PITCH).rev().filter(suits);
        let mut grids =
            pitches.flat_map(|pitch| widths.map(|min| Self::new(size, glyphs, pitch, min)));
        grids.find(|grid| grid.cells().width <= width && grid.cells().height <= 2 * rows)
    }
}

pub struct Layout {
    pub grid: BoardLayout,
    /// The column and row of the side panel. Without one, the score stands above the board.
    pub panel: Option<(i32, i32)>,
    /// Everything but the lines of text above and below.
    pub body: Patch,
}

impl Layout {
    /// The layout with the largest tiles, or else the columns and rows that are needed.
    pub fn new(
        size: Size,
        digits: i32,
        glyphs: Glyphs,
        width: i32,
        rows: i32,
    ) -> Result<Self, (i32, i32)> {
        let beside = PANEL_GAP + PANEL_WIDTH;
        let with_panel = BoardLayout::largest(size, digits, glyphs, width - beside - 2, rows - 2)
            .filter(|_| rows - 2 >= PANEL_ROWS);
        let alone = BoardLayout::largest(size, digits, glyphs, width, rows - 3)
            .filter(|_| width >= MIN_WIDTH);
        // The panel is worth somewhat smaller tiles, but not the compact form.
        let with_panel =
            with_panel.filter(|grid| alone.is_none_or(|alone| 4 * grid.pitch >= 3 * alone.pitch));
        let Some(grid) = with_panel.or(alone) else {
            let least = BoardLayout::new(size, glyphs, 1, 4).cells();
            return Err((least.width.max(MIN_WIDTH), least.height / 2 + 3));
        };
        let (board_width, board_rows) = (grid.cells().width, grid.cells().height / 2);
        let (body_width, body_rows, top) = match with_panel {
            Some(_) => {
                let body_rows = board_rows.max(PANEL_ROWS);
                (board_width + beside, body_rows, (rows - body_rows) / 2)
            }
            None => (board_width, board_rows, (rows - board_rows - 1) / 2),
        };
        let x = (width - body_width) / 2;
        let row = top + (body_rows - board_rows) / 2;
        Ok(Self {
            grid: BoardLayout { x, row, ..grid },
            panel: with_panel.map(|_| (x + board_width + PANEL_GAP, top)),
            body: Patch::rows(x, top, body_width, body_rows),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_fits_80_by_24_and_the_size_asked_for_is_exactly_enough() {
        let sides = (2..=16).flat_map(|rows| (2..=16).map(move |cols| (rows, cols)));
        for ((rows, cols), glyphs) in
            sides.flat_map(|sides| [(sides, Glyphs::Unicode), (sides, Glyphs::Ascii)])
        {
            let size = Size::new(rows, cols).unwrap();
            let body = Layout::new(size, 13, glyphs, 80, 24).unwrap().body;
            assert!(body.x >= 0 && body.x + body.width <= 80, "{size}");
            assert!(body.y >= 2 && body.y + body.height <= 46, "{size}");

            let (width, height) = Layout::new(size, 13, glyphs, 1, 1).err().unwrap();
            assert!(Layout::new(size, 13, glyphs, width, height).is_ok());
            assert!(Layout::new(size, 13, glyphs, width - 1, height).is_err());
            assert!(Layout::new(size, 13, glyphs, width, height - 1).is_err());
        }
    }
}

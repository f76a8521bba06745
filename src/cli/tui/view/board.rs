//! The board and its tiles.

use ratatui::style::{Color, Style};

use super::canvas::{Canvas, DOUBLE, HEAVY, Patch, ROUNDED};
use super::layout::BoardLayout;
use super::{Scene, digits};
use crate::cli::tui::animation::Sprite;
use crate::cli::tui::theme::Tone;
use crate::{Cell, Direction};

pub fn draw(canvas: &mut Canvas, scene: &Scene, grid: BoardLayout) {
    let palette = scene.palette;
    if !palette.is_mono() {
        canvas.fill(grid.patch(), palette.board);
        if let Some(direction) = scene.arrow.filter(|_| grid.pitch > 1) {
            canvas.fill(wall(grid.patch(), direction), palette.accent);
        }
    }
    let has_frames = !palette.is_mono() && grid.pitch > 1;
    let patch_of = |cell: Cell| grid.tile(cell.row as f32, cell.col as f32);
    for &cell in scene.marked.iter().filter(|_| has_frames) {
        canvas.fill(patch_of(cell).grown(grid.gap.0, grid.gap.1), palette.alert);
    }
    for cell in scene.game.board().size().cells() {
        let patch = patch_of(cell);
        if !palette.is_mono() {
            canvas.fill(patch, palette.empty);
        }
        // Where no gap shows the rows, a dot marks each cell.
        if palette.is_mono() || grid.pitch == 1 {
            let x = patch.x + (patch.width - 1) / 2;
            canvas.text(x, patch.middle_row(), "·", Style::new().fg(palette.faint));
        }
    }
    for &sprite in &scene.sprites {
        let patch = grid.tile(sprite.row, sprite.col);
        if palette.is_mono() {
            draw_outlined(canvas, sprite, patch, grid.pitch);
        } else {
            draw_solid(canvas, sprite, patch);
        }
    }
    for &cell in scene.marked.iter().filter(|_| !has_frames) {
        // Without gaps between tiles, only a mark right after a number is clearly its own.
        let (patch, tile) = (patch_of(cell), scene.game.board().get(cell));
        let digits = tile.map_or(1, |tile| tile.to_string().len() as i32);
        let offset = match grid.pitch {
            1 => (patch.width + digits.min(patch.width)) / 2,
            _ => patch.width - 1,
        };
        canvas.write(patch.x + offset, patch.middle_row(), "*", Tone::Alert);
    }
}

fn draw_solid(canvas: &mut Canvas, sprite: Sprite, patch: Patch) {
    let (face, _) = canvas.palette.tile(sprite.tile);
    let growth = |length: i32| (length as f32 * (sprite.scale - 1.0) / 2.0).round() as i32;
    canvas.fill(patch.grown(growth(patch.width), growth(patch.height)), face);
    if sprite.scale > 0.7 {
        digits::draw(canvas, patch, sprite.tile);
    }
}

/// Without colour, the weight of the outline tells small tiles from large.
fn draw_outlined(canvas: &mut Canvas, sprite: Sprite, patch: Patch, pitch: i32) {
    let middle = Patch::rows(patch.x, patch.middle_row(), patch.width, 1);
    let mut inside = middle;
    canvas.clear(middle, Color::Reset);
    if pitch >= 3 && sprite.scale > 0.7 {
        // An odd number of rows, so that the number is in the middle.
        let outline = middle.grown(i32::from(pitch > 3), (pitch - 1) / 2 * 2);
        let border = match sprite.tile.value() {
            ..16 => ROUNDED,
            16..512 => HEAVY,
            _ => DOUBLE,
        };
        canvas.clear(outline, Color::Reset);
        canvas.outline(outline, border, Style::new());
        inside = outline.grown(-1, -2);
    }
    digits::draw(canvas, inside, sprite.tile);
}

fn wall(board: Patch, direction: Direction) -> Patch {
    let (x, y, width, height) = (board.x, board.y, board.width, board.height);
    match direction {
        Direction::Up => Patch::new(x, y, width, 1),
        Direction::Down => Patch::new(x, y + height - 1, width, 1),
        Direction::Left => Patch::new(x, y, 1, height),
        Direction::Right => Patch::new(x + width - 1, y, 1, height),
    }
}

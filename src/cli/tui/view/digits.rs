//! The number on a tile, as large as the tile allows.

use ratatui::style::{Color, Style};

use super::canvas::{Canvas, Patch};
use crate::Tile;
use crate::cli::term::glyphs::Glyphs;

/// A font's rows; each holds the digits 0 to 9 with a `|` between them.
type Font = &'static [&'static str];

const PIXELS: Font = &[
    "###| # |###|###|# #|###|###|###|###|###",
    "# #|## |  #|  #|# #|#  |#  |  #|# #|# #",
    "# #| # |###|###|###|###|###|  #|###|###",
    "# #| # |#  |  #|  #|  #|# #|  #|# #|  #",
    "###|###|###|###|  #|###|###|  #|###|###",
];
const WIDE_LINES: Font = &[
    "┏━┓|╺┓ |┏━┓|┏━┓|╻ ╻|┏━╸|┏━┓|┏━┓|┏━┓|┏━┓",
    "┃ ┃| ┃ |┏━┛| ━┫|┗━┫|┗━┓|┣━┓|  ┃|┣━┫|┗━┫",
    "┗━┛|╺┻╸|┗━╸|┗━┛|  ╹|┗━┛|┗━┛|  ╹|┗━┛|┗━┛",
];
const NARROW_LINES: Font = &[
    "┏┓|╺┓|┏┓|┏┓|╻╻|┏╸|┏╸|┏┓|┏┓|┏┓",
    "┃┃| ┃|┏┛| ┫|┗┫|┗┓|┣┓| ┃|┣┫|┗┫",
    "┗┛| ╹|┗╸|┗┛| ╹|┗┛|┗┛| ╹|┗┛|╺┛",
];

/// Below this height in pixels, a tile's number is ordinary text.
const MIN_HEIGHT_FOR_LINES: i32 = 10;
/// Below this width, four digits of pixels would not fit.
const MIN_WIDTH_FOR_PIXELS: i32 = 17;

/// Draws `number` in the middle of `tile`.
pub fn draw(canvas: &mut Canvas, tile: Patch, number: Tile) {
    let (value, palette) = (number.value(), canvas.palette);
    let (face, ink) = palette.tile(number);
    let digits = value.to_string();
    let style = Style::new().fg(ink).bg(face).bold();
    // As on the web, short numbers are larger than long ones.
    let mut scales = (1..=tile.height / 10).rev();
    let has_fonts = canvas.glyphs == Glyphs::Unicode;
    if has_fonts
        && tile.width >= MIN_WIDTH_FOR_PIXELS
        && let Some(scale) = scales.find(|&scale| pixel_width(&digits, scale) + 2 <= tile.width)
    {
        return draw_pixels(canvas, tile, &digits, scale, palette.bold_digits(number));
    }
    let fits = |rows: &Vec<String>| {
        has_fonts
            && tile.height >= MIN_HEIGHT_FOR_LINES
            && rows[0].chars().count() as i32 <= tile.width
    };
    let big = [WIDE_LINES, NARROW_LINES].map(|font| spell(font, &digits));
    let big = big.into_iter().find(fits);
    let rows = big.unwrap_or_else(|| vec![label(value, tile.width)]);
    let x = tile.x + (tile.width - rows[0].chars().count() as i32) / 2;
    for (row, text) in (tile.middle_row() - rows.len() as i32 / 2..).zip(&rows) {
        canvas.text(x, row, text, style);
    }
}

/// The game's name, 15 pixels by 5.
pub fn draw_title(canvas: &mut Canvas, x: i32, y: i32, ink: Color) {
    let patch = Patch::new(x, y, 15, 5);
    if canvas.glyphs == Glyphs::Unicode {
        return draw_pixels(canvas, patch, "2048", 1, ink);
    }
    let style = Style::new().fg(ink).bold();
    canvas.text(x, patch.middle_row(), "2 0 4 8", style);
}

/// The number, or where it is too wide, the number of 1024s: `128K` for 131072. Never over 4 wide.
fn label(value: u64, width: i32) -> String {
    let units = (0..).zip(["", "K", "M", "G", "T", "P"]);
    let mut labels = units.map(|(power, unit)| format!("{}{unit}", value >> (10 * power)));
    labels
        .find(|label| label.len() as i32 <= width.max(4))
        .unwrap_or_default()
}

fn spell(font: Font, digits: &str) -> Vec<String> {
    let row = |row: &&str| {
        let glyph = |digit: u8| row.split('|').nth(usize::from(digit - b'0'));
        digits.bytes().filter_map(glyph).collect()
    };
    font.iter().map(row).collect()
}

/// The distance from one digit to the next.
fn pixel_pitch(scale: i32) -> i32 {
    3 * scale + (scale + 1) / 2
}

fn pixel_width(digits: &str, scale: i32) -> i32 {
    (digits.len() as i32 - 1) * pixel_pitch(scale) + 3 * scale
}

fn draw_pixels(canvas: &mut Canvas, tile: Patch, digits: &str, scale: i32, ink: Color) {
    let left = tile.x + (tile.width - pixel_width(digits, scale)) / 2;
    let top = tile.y + (tile.height - PIXELS.len() as i32 * scale) / 2;
    for (y, row) in (0..).zip(spell(PIXELS, digits)) {
        for (x, _) in (0..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#') {
            let across = x / 3 * pixel_pitch(scale) + x % 3 * scale;
            let pixel = Patch::new(left + across, top + y * scale, scale, scale);
            canvas.fill(pixel, ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_a_label_of_its_own_in_four_columns() {
        let labels: std::collections::HashSet<_> = (1..=50).map(|n| label(1 << n, 4)).collect();
        assert_eq!(labels.len(), 50);
        assert!(labels.iter().all(|label| (1..=4).contains(&label.len())));
        assert_eq!(label(131_072, 5), "128K");
        assert_eq!(label(131_072, 6), "131072");
    }
}

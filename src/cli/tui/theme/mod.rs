//! Themes, and what the terminal can show of them.

mod colour_depth;
mod colours;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub use colour_depth::ColourDepth;
use colours::Colours;
use ratatui::style::{Color, Style};

use crate::Tile;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Original,
    Dark,
    Colourblind,
    Mono,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Original, Self::Dark, Self::Colourblind, Self::Mono];

    /// The theme `steps` further on, going round.
    #[must_use]
    pub fn shifted(self, steps: isize) -> Self {
        Self::ALL[(self as isize + steps).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

impl FromStr for Theme {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_lowercase().replace(['-', ' '], "").as_str() {
            "original" => Ok(Self::Original),
            "dark" => Ok(Self::Dark),
            "colourblind" | "colorblind" => Ok(Self::Colourblind),
            "mono" | "monochrome" => Ok(Self::Mono),
            _ => Err("the themes are original, dark, colourblind and mono"),
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["original", "dark", "colourblind", "mono"][*self as usize])
    }
}

/// The job of a piece of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Accent,
    Alert,
}

/// A theme in the colours that the terminal has.
pub type Palette = Colours<Color>;

impl Palette {
    pub fn new(theme: Theme, depth: ColourDepth) -> Self {
        let exact = match (theme, depth) {
            (Theme::Mono, _) | (_, ColourDepth::None) => return colours::NONE,
            (_, ColourDepth::Sixteen) => return colours::SIXTEEN,
            (Theme::Original, ColourDepth::Indexed) => colours::ORIGINAL_INDEXED,
            (Theme::Original, _) => colours::ORIGINAL,
            (Theme::Dark, _) => colours::DARK,
            (Theme::Colourblind, _) => colours::COLOURBLIND,
        };
        let shown = |rgb: u32, taken: &[Color]| match depth {
            ColourDepth::True => Color::from_u32(rgb),
            _ => colour_depth::nearest_indexed(rgb, taken),
        };
        // Surfaces that differ in the theme must still differ once they are rounded.
        let mut surfaces: Vec<(u32, Color)> = Vec::new();
        let mut surface = |rgb: u32| {
            let others = surfaces.iter().filter(|&&(other, _)| other != rgb);
            let colour = shown(rgb, &others.map(|&(_, colour)| colour).collect::<Vec<_>>());
            surfaces.push((rgb, colour));
            colour
        };
        Self {
            page: surface(exact.page),
            board: surface(exact.board),
            empty: surface(exact.empty),
            tiles: exact
                .tiles
                .map(|(face, digits)| (surface(face), shown(digits, &[]))),
            bold_digits: exact.bold_digits.map(|digits| shown(digits, &[])),
            card: surface(exact.card),
            text: shown(exact.text, &[]),
            faint: shown(exact.faint, &[]),
            accent: shown(exact.accent, &[]),
            alert: shown(exact.alert, &[]),
        }
    }

    /// Without colours, tiles are drawn as outlines.
    pub fn is_mono(&self) -> bool {
        self.page == Color::Reset
    }

    /// The colours of a tile's face and of its digits.
    pub fn tile(&self, tile: Tile) -> (Color, Color) {
        self.tiles[usize::from(tile.exponent()).min(self.tiles.len()) - 1]
    }

    /// The colour of a tile's digits where they are drawn in pixels.
    pub fn bold_digits(&self, tile: Tile) -> Color {
        self.bold_digits
            .filter(|_| tile > Tile::FOUR)
            .unwrap_or(self.tile(tile).1)
    }

    pub fn style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new().fg(self.text),
            Tone::Strong => Style::new().fg(self.text).bold(),
            Tone::Faint => Style::new().fg(self.faint),
            Tone::Accent => Style::new().fg(self.accent).bold(),
            Tone::Alert => Style::new().fg(self.alert).bold(),
        }
    }
}

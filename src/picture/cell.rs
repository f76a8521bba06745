//! What one cell shows.

use super::areas::{Bounds, areas};
use super::digits::Model;
use super::pixels::{Colour, Picture, Raster, Rect, usual_colour};
use crate::board::Tile;

/// The least probability of a cell's content that leaves no doubt.
const SURE: f32 = 0.9;
/// The share of a cell that is looked at. The rest may be its border.
const INSIDE: f32 = 0.92;
/// A larger cell is looked at in a smaller copy.
const MOST_ROWS: f32 = 96.0;
/// A smaller change of colour is noise.
const FAINTEST_INK: f32 = 3.0;
const CLEAR_INK: f32 = 16.0;
/// As a share of the cell's height. Lower ink, such as a dot, is not blown up to a digit's size.
const LOWEST_LINE: f32 = 0.08;

#[derive(Debug, Clone, Copy)]
pub struct Seen {
    pub content: Option<Tile>,
    pub probability: f32,
    pub colour: Colour,
    /// Whether the edge of something larger, such as a dialog, runs through its middle.
    pub is_crossed: bool,
    /// Where its line of text is in the picture.
    pub ink: Option<Rect>,
}

impl Seen {
    pub fn is_sure(&self) -> bool {
        self.probability >= SURE && !self.is_crossed
    }

    pub fn is_sure_tile(&self) -> bool {
        self.content.is_some() && self.is_sure()
    }
}

pub fn look(picture: &Picture, cell: Rect, model: &Model) -> Seen {
    let inside = cell.map(|span| span.with_length(INSIDE * span.length - 3.0));
    let scale = (MOST_ROWS / inside[1].length).min(1.0);
    let sides @ [width, height] = inside.map(|span| (span.length * scale).round() as usize);
    let raster = picture.resample(inside, width, height);
    let Ink {
        marks,
        is_clear,
        is_crossed,
    } = Ink::of(&raster);
    let ink = line_of_text(marks, sides).map(|line| {
        // A change of colour belongs to the pixel before the ink.
        let pixels = |axis: usize| (line.first[axis] + 1).min(line.last[axis])..line.last[axis] + 1;
        [0, 1].map(|axis| inside[axis].part(pixels(axis), sides[axis]))
    });

    let lowest = LOWEST_LINE * cell[1].length;
    // Faint specks and patterns are the grain of an empty cell, unless they read as a tile.
    let is_grain = !is_clear && ink.is_some_and(|[_, down]| is_crossed || down.length < lowest);
    let mut readings = vec![(None, 1.0)];
    if let Some([across, down]) = ink {
        readings = model.read(picture, [across, down.with_length(down.length.max(lowest))]);
    }
    if is_grain {
        readings[0].1 = 1.0 - readings[1..].iter().map(|(_, it)| it).sum::<f32>();
    }
    let likeliest = readings.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    // Where nothing fits, the likeliest tile would be a wild guess.
    let (content, probability) = likeliest.filter(|it| it.1 > 0.001).unwrap_or_default();
    let colour = usual_colour(raster.pixels.into_iter());
    Seen {
        content,
        probability,
        colour,
        is_crossed: is_clear && is_crossed,
        ink: ink.filter(|_| !is_grain),
    }
}

struct Ink {
    /// The connected marks, without borders.
    marks: Vec<Bounds>,
    is_clear: bool,
    /// Whether a border runs through the middle.
    is_crossed: bool,
}

impl Ink {
    fn of(raster: &Raster) -> Self {
        let (width, height, changes) = (raster.width, raster.height, raster.changes());
        let middle = (height / 4..height - height / 4)
            .flat_map(|y| (width / 5..width - width / 5).map(move |x| [x, y]));
        let change = |[x, y]: [usize; 2]| changes[y * width + x];
        let strength = middle.clone().map(change).fold(0.0, f32::max);
        // Where the middle is plain, only clear ink elsewhere counts.
        let strength = if strength > FAINTEST_INK {
            strength
        } else {
            4.0 * CLEAR_INK
        };
        let threshold = FAINTEST_INK.max(0.3 * strength);
        let is_ink: Vec<bool> = changes.iter().map(|&change| change > threshold).collect();
        let is_border = |it: &Bounds| {
            let is_box = 10 * it.length(0) > 7 * width && 10 * it.length(1) > 7 * height;
            is_box || it.first[1] == 0 || it.last[1] + 2 >= height
        };
        let inked = areas(&is_ink, width).filter_map(|(bounds, is_ink)| is_ink.then_some(bounds));
        let mut marks: Vec<Bounds> = inked.filter(|it| !is_border(it)).collect();

        let pixels = middle
            .filter(|&place| change(place) > threshold)
            .map(Bounds::at);
        let crossing = pixels.filter(|&pixel| marks.iter().all(|mark| mark.gap(pixel) != [0, 0]));
        let crossing = crossing.reduce(Bounds::joined);
        marks.extend(crossing);
        Self {
            marks,
            is_clear: strength > CLEAR_INK,
            is_crossed: crossing.is_some(),
        }
    }
}

/// The tallest mark in the middle, or else the nearest to it, with those that stand in a line with it.
fn line_of_text(mut marks: Vec<Bounds>, sides: [usize; 2]) -> Option<Bounds> {
    let middle = Bounds::at(sides.map(|side| side / 2));
    let is_central = |mark: &Bounds| {
        let [across, down] = mark.gap(middle);
        5 * across < sides[0] && 8 * down < sides[1]
    };
    // Specks at the rim are noise from the cell's border.
    marks.retain(|mark| is_central(mark) || (mark.length(1) > 4 && mark.length(0) > 2));
    let tallest = marks
        .iter()
        .filter(|mark| is_central(mark))
        .max_by_key(|mark| mark.length(1));
    let nearest = marks
        .iter()
        .min_by_key(|mark| mark.gap(middle).iter().sum::<usize>());
    let mut line = *tallest.or(nearest)?;
    loop {
        // An outline may break where its curve is soft, as at the waist of an 8.
        let is_beside = |mark: &Bounds| {
            let [across, down] = mark.gap(line);
            4 * across <= 3 * line.length(1) && down <= 1 + line.length(1) / 6
        };
        let Some(index) = marks.iter().position(is_beside) else {
            return Some(line);
        };
        line = line.joined(marks.swap_remove(index));
    }
}

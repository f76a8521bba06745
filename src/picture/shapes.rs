//! The shapes in a picture that could be tiles or boards.
//!
//! A shape is a connected area in which the colour hardly changes, or a connected outline. What
//! counts as a change depends on the app and on JPEG's noise, so several thresholds are tried.

use super::areas::areas;
use super::pixels::{Picture, Rect, Span, coincide};

/// A larger picture is looked at in a smaller copy.
const MOST_PIXELS: usize = 700_000;
const SHORTEST_SIDE: usize = 12;
const MOST_SHAPES: usize = 1500;

/// The least change that is an outline, and how many pixels to thicken outlines by. Thickening
/// closes the frames that terminals draw with `|` and `-`.
const PASSES: [(f32, usize); 6] = [
    (2.5, 0),
    (6.0, 0),
    (14.0, 0),
    (35.0, 0),
    (35.0, 2),
    (35.0, 5),
];

/// The rectangle around each shape, the largest first.
pub fn shapes(picture: &Picture) -> Vec<Rect> {
    let sides = [picture.width, picture.height];
    let scale = (sides[0] * sides[1]).div_ceil(MOST_PIXELS);
    let scale = (scale - 1).isqrt() + 1;
    let [width, height] = sides.map(|side| side.div_ceil(scale));
    let whole = [width, height].map(|side| Span::between(0.0, (side * scale) as f32));
    let changes = picture.resample(whole, width, height).changes();

    let mut found: Vec<Rect> = Vec::new();
    for (threshold, thickening) in PASSES {
        let mut is_outline: Vec<bool> = changes.iter().map(|&it| it > threshold).collect();
        (0..thickening).for_each(|_| thicken(&mut is_outline, width));
        for (area, is_outline) in areas(&is_outline, width) {
            // An outline lies between two pixels, and is thicker than the edge that it marks.
            let growth = (2 * thickening + 1) as f32 * if is_outline { -1.0 } else { 1.0 };
            let rect = [0, 1].map(|axis| {
                let span =
                    Span::between(area.first[axis] as f32 + 0.5, area.last[axis] as f32 + 1.5);
                Span {
                    middle: span.middle * scale as f32,
                    length: (span.length + growth) * scale as f32,
                }
            });
            let [across, down] = rect.map(|span| span.length);
            if across.min(down) >= (SHORTEST_SIDE * scale) as f32
                && across.max(down) < 6.0 * across.min(down)
            {
                found.push(rect);
            }
        }
    }
    found.sort_by(|a, b| (b[0].length * b[1].length).total_cmp(&(a[0].length * a[1].length)));
    let mut distinct: Vec<Rect> = Vec::new();
    for rect in found {
        if distinct.len() < MOST_SHAPES && !distinct.iter().any(|&it| coincide(it, rect, 0.015)) {
            distinct.push(rect);
        }
    }
    distinct
}

/// Adds a pixel on every side.
fn thicken(mask: &mut [bool], width: usize) {
    fn spread(line: &mut [bool], distance: usize) {
        let before = line.to_vec();
        for (to, from) in [(0, distance), (distance, 0)] {
            let pairs = line[to..].iter_mut().zip(&before[from..]);
            pairs.for_each(|(it, neighbour)| *it |= neighbour);
        }
    }
    mask.chunks_mut(width).for_each(|row| spread(row, 1));
    spread(mask, width);
}

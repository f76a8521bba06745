//! Pictures, and parts of them at another scale.

use std::ops::Range;

use super::PictureError;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// How far apart two colours are, in the channel where they differ most.
pub fn difference(a: Colour, b: Colour) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| (a[channel] - b[channel]).abs());
    red.max(green).max(blue)
}

/// A stretch of one axis, in pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    pub middle: f32,
    pub length: f32,
}

/// Across, and then down.
pub type Rect = [Span; 2];

pub fn joined(a: Rect, b: Rect) -> Rect {
    let span = |a: Span, b: Span| Span::between(a.start().min(b.start()), a.end().max(b.end()));
    [span(a[0], b[0]), span(a[1], b[1])]
}

pub fn shifted(mut rect: Rect, axis: usize, by: f32) -> Rect {
    rect[axis].middle += by;
    rect
}

/// Whether each side of one is near that of the other, within a share of the first one's length.
pub fn coincide(a: Rect, b: Rect, share: f32) -> bool {
    a.iter().zip(b).all(|(a, b)| {
        let furthest = (a.middle - b.middle).abs() + (a.length - b.length).abs() / 2.0;
        furthest <= share * a.length + 1.0
    })
}

impl Span {
    pub fn between(start: f32, end: f32) -> Self {
        let (middle, length) = ((start + end) / 2.0, end - start);
        Self { middle, length }
    }

    pub fn start(self) -> f32 {
        self.middle - self.length / 2.0
    }

    pub fn end(self) -> f32 {
        self.middle + self.length / 2.0
    }

    pub fn with_length(self, length: f32) -> Self {
        Self { length, ..self }
    }

    /// The part of it that these pixels cover, if it is cut into `count` pixels.
    pub fn part(self, pixels: Range<usize>, count: usize) -> Self {
        let at = |pixel| self.start() + self.length * pixel as f32 / count as f32;
        Self::between(at(pixels.start), at(pixels.end))
    }

    /// The pixels that it covers of an axis with `count`, and the share of each in its mean.
    fn shares(self, count: usize) -> Vec<(usize, f32)> {
        // Less than a pixel is widened to one, which interpolates.
        let span = self.with_length(self.length.max(1.0));
        let (start, end) = (span.start(), span.end());
        let share = |pixel: isize| {
            let covered = end.min(pixel as f32 + 1.0) - start.max(pixel as f32);
            let nearest = pixel.clamp(0, count as isize - 1);
            (nearest as usize, covered / span.length)
        };
        (start.floor() as isize..end.ceil() as isize)
            .map(share)
            .collect()
    }
}

/// A screenshot, whose board [`read`](Self::read) finds.
#[derive(Clone)]
pub struct Picture {
    pub(super) width: usize,
    pub(super) height: usize,
    rgba: Vec<u8>,
}

impl Picture {
    /// The most pixels of a picture. An 8K screen has 33 million.
    pub const MAX_PIXELS: usize = 40_000_000;

    /// Refuses a size that is too large, before anything is decoded.
    pub fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
        if width.saturating_mul(height) > Self::MAX_PIXELS {
            return Err(PictureError::TooLarge { width, height });
        }
        Ok(())
    }

    /// Takes four bytes for each pixel, row by row: red, green, blue and opacity.
    pub fn from_rgba(width: usize, height: usize, mut rgba: Vec<u8>) -> Result<Self, PictureError> {
        Self::check_size(width, height)?;
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            let cause = format!("{} bytes for {width}×{height}", rgba.len());
            return Err(PictureError::Damaged(cause));
        }
        // Both black and white show against grey.
        for pixel in rgba.chunks_exact_mut(4).filter(|pixel| pixel[3] < 255) {
            let opacity = u16::from(pixel[3]);
            for channel in &mut pixel[..3] {
                *channel = ((u16::from(*channel) * opacity + 128 * (255 - opacity)) / 255) as u8;
            }
        }
        Ok(Self {
            width,
            height,
            rgba,
        })
    }

    pub(super) fn contains(&self, [across, down]: Rect) -> bool {
        let fits = |span: Span, count: usize| span.start() >= 0.0 && span.end() <= count as f32;
        fits(across, self.width) && fits(down, self.height)
    }

    /// A part of the picture at another size. Beyond the picture, its edge goes on.
    pub(super) fn resample(&self, [across, down]: Rect, width: usize, height: usize) -> Raster {
        let columns = (0..width).map(|x| across.part(x..x + 1, width).shares(self.width));
        let columns: Vec<_> = columns.collect();
        let mut pixels = vec![[0.0; 3]; width * height];
        for (y, means) in pixels.chunks_mut(width).enumerate() {
            for (row, row_share) in down.part(y..y + 1, height).shares(self.height) {
                let (row, _) = self.rgba[4 * self.width * row..].as_chunks::<4>();
                for (mean, shares) in means.iter_mut().zip(&columns) {
                    for &(column, share) in shares {
                        for (mean, value) in mean.iter_mut().zip(row[column]) {
                            *mean += f32::from(value) * share * row_share;
                        }
                    }
                }
            }
        }
        Raster {
            width,
            height,
            pixels,
        }
    }
}

/// A small picture to work on.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

impl Raster {
    /// For each pixel, how much the colour changes to the pixel on its right or the one below.
    pub fn changes(&self) -> Vec<f32> {
        let mut changes = vec![0.0; self.pixels.len()];
        for y in 0..self.height {
            let row = &self.pixels[y * self.width..][..self.width];
            let below = &self.pixels[(y + 1).min(self.height - 1) * self.width..];
            for (x, &colour) in row.iter().enumerate() {
                let right = row[(x + 1).min(self.width - 1)];
                changes[y * self.width + x] =
                    difference(colour, right).max(difference(colour, below[x]));
            }
        }
        changes
    }
}

/// The median of each channel.
pub fn usual_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    [0, 1, 2].map(|channel| median(colours.clone().map(|colour| colour[channel])))
}

/// 0 if there is no value.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() {
        return 0.0;
    }
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

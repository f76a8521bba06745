//! The model that reads a number: a small convolutional network, made by `models/digits`.
//!
//! It gives each narrow column of the number's picture a probability for each mark. A text's
//! probability is the sum over all ways to lay its marks on the columns, as in connectionist
//! temporal classification (Graves and others, 2006). The model knows digits and not tiles, so
//! a score such as 2046 makes every tile unlikely.

use wide::f32x8;

use super::pixels::{Picture, Raster, Rect};
use crate::board::Tile;

const WEIGHTS: &[u8] = include_bytes!("digits.bin");

// `models/digits/draw.py` has the same alphabet and the same cut.
const ALPHABET: &str = "_0123456789k?";
const NO_MARK: usize = 0;
const HEIGHT: usize = 24;
const MARGIN_ABOVE: f32 = 0.25;
const MARGIN_BESIDE: f32 = 0.4;
const STRETCH: f32 = 1.3;

/// The exponent of 1,048,576, the longest number that the model has seen.
const LARGEST_EXPONENT: u8 = 20;

pub struct Model {
    layers: Vec<Convolution>,
}

impl Model {
    pub fn built_in() -> Self {
        let (mut layers, mut bytes, mut inputs) = (Vec::new(), WEIGHTS, 3);
        while let Some((shape, rest)) = bytes.split_first_chunk() {
            let [rows, columns, stride, padding, outputs] = shape.map(usize::from);
            let length = 8 + rows * columns * inputs;
            let (own, rest) = rest.split_at(outputs * length);
            let filters = own.chunks(length).map(Filter::unpack).collect();
            layers.push(Convolution {
                rows,
                columns,
                stride,
                padding,
                filters,
            });
            (bytes, inputs) = (rest, outputs);
        }
        Self { layers }
    }

    /// The probability of each content of a cell whose ink lies in this rectangle. The empty cell
    /// comes first. What is missing to 1 is the probability of any other text.
    pub fn read(&self, picture: &Picture, [across, down]: Rect) -> Vec<(Option<Tile>, f32)> {
        let across = across.with_length(across.length + 2.0 * MARGIN_BESIDE * down.length);
        let down = down.with_length(down.length * (1.0 + 2.0 * MARGIN_ABOVE));
        let width = STRETCH * HEIGHT as f32 * across.length / down.length;
        let width = 16 * ((width / 16.0).round() as usize).clamp(2, 8);
        let mut features = Features::of(&picture.resample([across, down], width, HEIGHT));
        for (index, layer) in self.layers.iter().enumerate() {
            if index > 0 {
                features.values.iter_mut().for_each(|it| *it = it.max(0.0));
            }
            features = layer.apply(&features);
        }
        let columns: Vec<_> = features
            .values
            .chunks(ALPHABET.len())
            .map(softmax)
            .collect();
        let contents = (0..=LARGEST_EXPONENT).map(Tile::from_exponent);
        let chance = |content| {
            spellings(content)
                .iter()
                .map(|text| probability(text, &columns))
                .sum()
        };
        contents.map(|content| (content, chance(content))).collect()
    }
}

/// The ways in which apps write it.
fn spellings(content: Option<Tile>) -> Vec<String> {
    let Some(value) = content.map(Tile::value) else {
        return vec![String::new(), "0".to_owned()];
    };
    let mut texts = vec![value.to_string()];
    if value >= 1024 {
        texts.extend([format!("{}k", value / 1024), format!("{}k", value / 1000)]);
    }
    texts.dedup();
    texts
}

fn softmax(scores: &[f32]) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights = scores.iter().map(|score| libm::expf(score - top));
    let sum: f32 = weights.clone().sum();
    weights.map(|weight| weight / sum).collect()
}

/// A mark may span several columns, and two equal marks need a column with no mark between them.
fn probability(text: &str, columns: &[Vec<f32>]) -> f32 {
    let marks = text.chars().filter_map(|mark| ALPHABET.find(mark));
    let mut steps: Vec<usize> = marks.flat_map(|mark| [NO_MARK, mark]).collect();
    steps.push(NO_MARK);
    let mut reached = vec![0.0; steps.len()];
    reached[0] = 1.0;
    for column in columns {
        for step in (0..steps.len()).rev() {
            let may_skip = step >= 2 && steps[step] != steps[step - 2];
            let first = step.saturating_sub(if may_skip { 2 } else { 1 });
            reached[step] = reached[first..=step].iter().sum::<f32>() * column[steps[step]];
        }
    }
    reached.iter().rev().take(2).sum()
}

/// Row by row, the channels of each place.
struct Features {
    width: usize,
    height: usize,
    values: Vec<f32>,
}

impl Features {
    /// Takes out the colour and the contrast that the middle of the picture has.
    fn of(
        &Raster {
            width,
            height,
            ref pixels,
        }: &Raster,
    ) -> Self {
        let rows = pixels.chunks(width).take(height - 4).skip(4);
        let middle: Vec<_> = rows.flat_map(|row| &row[8..width - 8]).collect();
        let mean_of = |value: &dyn Fn(&[f32; 3]) -> f32| {
            middle.iter().map(|pixel| value(pixel)).sum::<f32>() / middle.len() as f32
        };
        let mean = [0, 1, 2].map(|channel| mean_of(&|pixel| pixel[channel]));
        let centred = |pixel: &[f32; 3]| [0, 1, 2].map(|channel| pixel[channel] - mean[channel]);
        let spread = mean_of(&|pixel| centred(pixel).iter().map(|it| it * it / 3.0).sum()).sqrt();
        let values = pixels.iter().flat_map(centred);
        let values = values
            .map(|it| (it / (spread + 2.0)).clamp(-4.0, 4.0))
            .collect();
        Self {
            width,
            height,
            values,
        }
    }
}

struct Convolution {
    rows: usize,
    columns: usize,
    stride: usize,
    /// Rows of zeroes above and below. The sides always have half a kernel's width.
    padding: usize,
    filters: Vec<Filter>,
}

impl Convolution {
    fn apply(&self, input: &Features) -> Features {
        let channels = input.values.len() / (input.width * input.height);
        let height = (input.height + 2 * self.padding - self.rows) / self.stride + 1;
        let width = input.width.div_ceil(self.stride);
        let mut values = Vec::with_capacity(width * height * self.filters.len());
        let mut window = vec![0.0; (self.rows * self.columns * channels).next_multiple_of(8)];
        for place in 0..width * height {
            let places = window
                .chunks_exact_mut(channels)
                .take(self.rows * self.columns);
            for (index, own) in places.enumerate() {
                let x = (place % width * self.stride + index % self.columns)
                    .wrapping_sub(self.columns / 2);
                let y =
                    (place / width * self.stride + index / self.columns).wrapping_sub(self.padding);
                if x < input.width && y < input.height {
                    own.copy_from_slice(
                        &input.values[(y * input.width + x) * channels..][..channels],
                    );
                } else {
                    own.fill(0.0);
                }
            }
            values.extend(self.filters.iter().map(|filter| filter.apply(&window)));
        }
        Features {
            width,
            height,
            values,
        }
    }
}

struct Filter {
    weights: Vec<f32x8>,
    bias: f32,
}

impl Filter {
    /// A scale, a bias, and a signed byte for each weight.
    fn unpack(bytes: &[u8]) -> Self {
        let (numbers, _) = bytes.as_chunks();
        let [scale, bias] = [numbers[0], numbers[1]].map(f32::from_le_bytes);
        let eight = |bytes: &[u8]| {
            let weight = |index| {
                bytes
                    .get(index)
                    .map_or(0.0, |it: &u8| f32::from(it.cast_signed()))
            };
            f32x8::from(std::array::from_fn(weight)) * scale
        };
        let weights = bytes[8..].chunks(8).map(eight).collect();
        Self { weights, bias }
    }

    fn apply(&self, window: &[f32]) -> f32 {
        let products = (window.as_chunks().0.iter().zip(&self.weights))
            .map(|(&it, &weights)| f32x8::from(it) * weights);
        products.fold(f32x8::ZERO, |sum, it| sum + it).reduce_add() + self.bias
    }
}

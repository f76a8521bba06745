//! Small plots in text.

use crate::cli::term::output::{FAINT, grouped};

const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Bars from 0 up, a column for each value, in `height` lines from the top.
pub fn bars(values: &[f64], height: usize) -> Vec<String> {
    let top = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    bars_up_to(top, values, height)
}

pub fn bars_up_to(top: f64, values: &[f64], height: usize) -> Vec<String> {
    let line = |row: usize| {
        let cell = |value: &f64| {
            let eighths = (value / top * 8.0 * height as f64).ceil() as usize;
            LEVELS[eighths.saturating_sub(8 * row).min(8)]
        };
        values.iter().map(cell).collect()
    };
    (0..height).rev().map(line).collect()
}

/// The columns that the axis of a [`plot`] takes.
pub const AXIS: usize = 11;

/// [`bars`] beside an axis.
pub fn plot(values: &[f64], height: usize) -> String {
    let lines =
        with_axis(values, height).map(|(axis, bars)| format!("{FAINT}{axis}{FAINT:#}{bars}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// Each line of a [`plot`], as its piece of the axis and its bars.
pub fn with_axis(values: &[f64], height: usize) -> impl Iterator<Item = (String, String)> {
    let top = values.iter().copied().fold(0.0, f64::max);
    let axis = move |row: usize| match row {
        0 => format!("{:>9} │", grouped(top.round() as u64)),
        _ => format!("{:>9} │", if row + 1 == height { "0" } else { "" }),
    };
    (0..).map(axis).zip(bars(values, height))
}

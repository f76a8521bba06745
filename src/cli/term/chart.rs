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

/// [`bars`] beside an axis.
pub fn plot(values: &[f64], height: usize) -> String {
    let top = values.iter().copied().fold(0.0, f64::max);
    let line = |(row, bars): (usize, String)| {
        let label = match row {
            0 => grouped(top.round() as u64),
            _ if row + 1 == height => "0".to_owned(),
            _ => String::new(),
        };
        format!("{FAINT}{label:>9} │{FAINT:#}{bars}")
    };
    let lines = bars(values, height).into_iter().enumerate().map(line);
    lines.collect::<Vec<_>>().join("\n")
}

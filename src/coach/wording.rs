//! Figures and places as the coach says them.

use std::fmt;
use std::time::Duration;

use crate::language::{Language, grouped, same_in_every_language, say};

/// A chance from 0 to 1 in whole percent. Only 0 is `0%`, and only 1 is `100%`.
///
/// ```
/// use tilt2048::coach::Percent;
///
/// assert_eq!([0.0, 0.001, 0.667, 0.999].map(|p| Percent(p).to_string()), ["0%", "<1%", "67%", ">99%"]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Percent(pub f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match 100.0 * self.0 {
            ..1e-9 => f.pad("0%"),
            ..=0.5 => f.pad("<1%"),
            percent @ ..99.5 => f.pad(&format!("{percent:.0}%")),
            ..99.999_999_9 => f.pad(">99%"),
            _ => f.pad("100%"),
        }
    }
}

/// A chance from 0 to 1 that is known exactly, such as `81.18%`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ExactPercent(pub f64);

impl fmt::Display for ExactPercent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.2}%", 100.0 * self.0))
    }
}

same_in_every_language!(Percent, ExactPercent);

/// A chance as `1 in 2,600`, to two figures, or in percent where it is not small.
pub(super) fn one_in(chance: f64, language: Language) -> String {
    if chance >= 0.1 {
        return Percent(chance).to_string();
    }
    let times = (1.0 / chance).min(1e6).round() as u64;
    let unit = 10_u64.pow(times.ilog10() - 1);
    match (times + unit / 2) / unit * unit {
        times @ ..1_000_000 => say!(language, figure_one_in, times = grouped(times)),
        _ => say!(language, figure_under_one_in_a_million),
    }
}

/// `0.25 s`, `4.2 s`, `42 s` or `3 min 5 s`.
pub(super) fn span(time: Duration, language: Language) -> String {
    let (seconds, whole) = (time.as_secs_f64(), time.as_secs_f64().round() as u64);
    let decimals = usize::from(seconds < 0.995) + usize::from(seconds < 9.95);
    let seconds = format!("{seconds:.decimals$}");
    match (whole / 60, whole % 60) {
        (0, _) => say!(language, figure_seconds, seconds),
        (minutes, rest) => say!(language, figure_minutes_and_seconds, minutes, rest),
    }
}

pub(super) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_time_is_told_to_two_figures_or_in_minutes() {
        let span = |ms| super::span(super::Duration::from_millis(ms), super::Language::English);
        assert_eq!(
            [250, 999, 4240, 42_400, 59_600, 185_000].map(span),
            ["0.25 s", "1.0 s", "4.2 s", "42 s", "1 min 0 s", "3 min 5 s"]
        );
    }

    #[test]
    fn a_small_chance_is_told_to_two_figures() {
        let told = [0.25, 0.099, 1.0 / 2649.0, 1.0 / 99_700.0, 0.0]
            .map(|chance| super::one_in(chance, super::Language::English));
        assert_eq!(
            told,
            [
                "25%",
                "1 in 10",
                "1 in 2,600",
                "1 in 100,000",
                "under 1 in a million"
            ]
        );
    }
}

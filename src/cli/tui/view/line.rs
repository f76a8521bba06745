use super::canvas::{self, Canvas, Patch};
use crate::cli::term::output;
use crate::cli::tui::theme::Tone;

/// A line of text in several tones.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Line(Vec<(String, Tone)>);

impl Line {
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self::default().then(text, tone)
    }

    #[must_use]
    pub fn then(mut self, text: impl Into<String>, tone: Tone) -> Self {
        self.0.push((text.into(), tone));
        self
    }

    pub fn join(mut self, other: &Self) -> Self {
        self.0.extend_from_slice(&other.0);
        self
    }

    /// An entry of a list, marked if it is the selected one.
    pub fn choice(text: &str, is_selected: bool) -> Self {
        if is_selected {
            Self::new(format!("› {text}"), Tone::Accent)
        } else {
            Self::new(format!("  {text}"), Tone::Plain)
        }
    }

    /// A text broken into lines of at most `width` columns.
    pub fn paragraph(text: &str, tone: Tone, width: usize) -> Vec<Self> {
        let lines = output::wrap(text, "", "", width);
        lines.lines().map(|line| Self::new(line, tone)).collect()
    }

    /// Keys in one column, and what they do in another.
    pub fn key_table<K: AsRef<str>>(entries: &[(K, &str)]) -> Vec<Self> {
        let lengths = entries
            .iter()
            .map(|(keys, _)| keys.as_ref().chars().count());
        let width = lengths.max().unwrap_or(0) + 2;
        let line = |(keys, meaning): &(K, &str)| {
            Self::new(format!("{:width$}", keys.as_ref()), Tone::Strong).then(*meaning, Tone::Plain)
        };
        entries.iter().map(line).collect()
    }

    pub(super) fn width(&self) -> i32 {
        self.0.iter().map(|(text, _)| canvas::width(text)).sum()
    }

    /// A line longer than `room` ends in `…`.
    pub(super) fn draw(&self, canvas: &mut Canvas, x: i32, row: i32, room: i32) {
        let mut next = x;
        for (text, tone) in &self.0 {
            let left = (x + room - next).max(0) as usize;
            let fitting: String = text.chars().take(left).collect();
            next = canvas.write(next, row, &fitting, *tone);
        }
        if self.width() > room {
            canvas.write(x + room - 1, row, "…", Tone::Faint);
        }
    }

    /// Centred on `under`, but kept within the window.
    pub(super) fn draw_centred(&self, canvas: &mut Canvas, under: Patch, row: i32) {
        let x = under.x + (under.width - self.width()) / 2;
        let x = x.min(canvas.width() - self.width()).max(0);
        self.draw(canvas, x, row, canvas.width() - x);
    }
}

/// Keys and what they do, side by side.
pub fn legend_line(entries: &[(impl AsRef<str>, &str)]) -> Line {
    let mut line = Line::default();
    for (index, (key, meaning)) in entries.iter().enumerate() {
        let gap = if index == 0 { "" } else { "  " };
        line = line
            .then(format!("{gap}{}", key.as_ref()), Tone::Strong)
            .then(format!(" {meaning}"), Tone::Faint);
    }
    line
}

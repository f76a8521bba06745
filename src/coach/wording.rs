//! Figures and places as the coach says them.

use std::fmt;

use crate::board::Cell;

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

pub(super) fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.col + 1)
}

pub(super) fn capitalised(text: impl fmt::Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

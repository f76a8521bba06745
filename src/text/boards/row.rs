//! A line of cells.

use super::cell::{self, Notation};
use super::grid::{flat_size, square};
use crate::board::Size;

/// The number in a field, 0 for an empty cell; `None` where nothing stands between separators.
type Field = Option<u64>;

pub(super) const SEPARATORS: [char; 3] = [',', ';', '|'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    /// Blank fields are empty cells, or padding at the end.
    Fields,
    /// Blank fields may also be mere white space.
    Tabs,
    /// A `|` at each end, which is a table's frame or an empty first and last cell.
    Framed,
}

/// The numbers on a line, not yet known to be tiles.
#[derive(Clone)]
pub(super) struct Row {
    pub fields: Vec<Field>,
    spacing: Spacing,
}

impl Row {
    /// The quick way for the judge's format: digits and spaces.
    pub fn parse_plain(text: &str) -> Option<Self> {
        let mut fields = Vec::with_capacity(Size::MAX_SIDE);
        let mut number: Field = None;
        for byte in text.bytes() {
            match byte {
                b'0'..=b'9' => number = Some(cell::append_digit(number.unwrap_or(0), byte)),
                b' ' if number.is_some() => fields.push(number.take()),
                b' ' => {}
                _ => return None,
            }
        }
        fields.extend(number.map(Some));
        let spacing = Spacing::Fields;
        Some(Self { fields, spacing })
    }

    /// Fails with the first word that is not a cell.
    pub fn parse(text: &str) -> Result<Self, String> {
        let barred = barred(text);
        let text = barred.as_deref().or(unbracketed(text)).unwrap_or(text);
        let text = ungrouped(text).replace('"', "");
        let trimmed = text.trim();
        let framed = trimmed.strip_prefix('|').and_then(|t| t.strip_suffix('|'));
        let (parts, spacing): (Vec<&str>, _) = match framed {
            Some(inner) => (inner.split(SEPARATORS).collect(), Spacing::Framed),
            None if text.contains(SEPARATORS) => {
                (text.split(SEPARATORS).collect(), Spacing::Fields)
            }
            None => (text.split('\t').collect(), Spacing::Tabs),
        };
        let mut fields = Vec::new();
        for part in parts {
            if part.trim().is_empty() {
                fields.push(None);
            }
            if let Some(number) = cell::grouped(part.trim()) {
                fields.push(Some(number));
                continue;
            }
            for word in part.split_whitespace() {
                fields.push(Some(cell::number(word).ok_or(word)?));
            }
        }
        Ok(Self { fields, spacing })
    }

    pub fn width(&self) -> usize {
        self.fields.len()
    }

    pub fn filled(&self) -> impl Iterator<Item = u64> + '_ {
        self.fields.iter().flatten().copied()
    }

    /// Every field as a cell.
    pub fn cells(&self) -> Vec<u64> {
        self.fields.iter().map(|field| field.unwrap_or(0)).collect()
    }

    /// Whether it is separators alone: a row of empty cells, or a spreadsheet's blank line.
    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    pub fn is_tabbed(&self) -> bool {
        self.spacing == Spacing::Tabs
    }

    /// Whether it is tabs alone, and not the right number for a row of `width`.
    pub fn is_white_space(&self, width: usize) -> bool {
        self.is_tabbed() && self.is_blank() && self.width() != width
    }

    /// Whether a board could have this row.
    pub fn could_be_cells(&self, notation: Notation) -> bool {
        self.filled().count() <= Size::MAX_SIDE && self.filled().all(|n| notation.is_cell(n))
    }

    /// Whether it is a size line or begins with one, and is no row of a board that has none.
    pub fn has_size(&self, notation: Notation) -> bool {
        let could_be_size = || self.lone_number().is_some() || self.side_and_cells().is_some();
        self.width() == 1 || (!self.could_be_cells(notation) && could_be_size())
    }

    /// The number of a line that could be a size line, perhaps padded with separators.
    pub fn lone_number(&self) -> Option<u64> {
        let mut filled = self.filled();
        let number = filled.next().filter(|_| filled.next().is_none());
        number.filter(|_| self.fields[0].is_some() || self.is_tabbed())
    }

    /// The cells, where there are exactly `width` fields.
    pub fn exactly(&self, width: usize) -> Option<Vec<u64>> {
        match self.width() {
            fields if fields == width => Some(self.cells()),
            fields if fields + 2 == width && self.spacing == Spacing::Framed => {
                Some([&[0], &self.cells()[..], &[0]].concat())
            }
            _ => None,
        }
    }

    /// The filled fields, where there are `width` and the blank ones are a margin or white space.
    pub fn compacted(&self, width: usize) -> Option<Vec<u64>> {
        let start = self.fields.iter().position(Option::is_some)?;
        let together = self.fields[start..].iter().take(width).all(Option::is_some);
        let fits = self.filled().count() == width && (together || self.is_tabbed());
        fits.then(|| self.filled().collect())
    }

    /// The cells of a row whose width a size line gave.
    pub fn fitted(&self, width: usize) -> Option<Vec<u64>> {
        let unpadded = || {
            let is_padded = self.fields.get(width..)?.iter().all(Option::is_none);
            is_padded.then(|| self.cells()[..width].to_vec())
        };
        self.exactly(width)
            .or_else(|| self.compacted(width).filter(|_| self.is_tabbed()))
            .or_else(unpadded)
    }

    /// The cells, where they are as many as a flat list has. A loop prints a separator after the last.
    pub fn flat(&self) -> Option<Vec<u64>> {
        let is_open =
            self.fields.last() == Some(&None) && self.filled().count() + 1 == self.width();
        let cells = flat_size(self.width())
            .or_else(|| flat_size(self.filled().count()).filter(|_| is_open))?;
        self.fitted(cells.area()).filter(|_| !self.is_blank())
    }

    /// The size and the cells, where the line is a side and then a whole board.
    pub fn side_and_cells(&self) -> Option<(Size, Vec<u64>)> {
        let size = square(self.filled().next()?).ok()?;
        let width = size.area() + 1;
        let cells = self.exactly(width).or_else(|| self.compacted(width))?;
        let is_whole = cells[0] != 0 && self.lone_number().is_none();
        is_whole.then(|| (size, cells[1..].to_vec()))
    }
}

/// The inside of a row printed as a list, `[2, 0, 4],`. One number in brackets is a heading.
pub(super) fn unbracketed(text: &str) -> Option<&str> {
    let list = text.trim().trim_end_matches(',');
    let inside = |(open, close)| list.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('{', '}'), ('(', ')')]
        .into_iter()
        .find_map(inside)
        .filter(|cells| cells.trim().contains([',', ' ']))
}

/// Writes `[ 2] [  ] [ 4]`, where each cell has its own brackets, with bars.
fn barred(text: &str) -> Option<String> {
    let cells = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let cells = cells.replace("] [", "|").replace("][", "|");
    let is_one = |cell: &str| !cell.trim().contains([' ', ',']);
    (cells.contains('|') && cells.split('|').all(is_one)).then(|| format!("|{cells}|"))
}

/// Writes `1,024` as `1024`, where anything but a comma parts it from its neighbours.
pub(super) fn ungrouped(text: &str) -> String {
    const ENDS: [char; 5] = [' ', '\t', '"', ';', '|'];
    let plain = |piece: &str| {
        let word = piece.trim_end_matches(ENDS);
        match cell::grouped(word) {
            Some(number) => format!("{number}{}", &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    text.split_inclusive(ENDS).map(plain).collect()
}

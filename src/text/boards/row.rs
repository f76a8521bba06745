//! A line of cells.

use super::report::Cause;
use crate::board::{Size, Tile};

/// The number in a field, 0 for an empty cell; `None` where nothing stands between separators.
pub(super) type Field = Option<u64>;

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
    style: Spacing,
}

impl Row {
    /// The quick way for the judge's format: digits and spaces.
    pub fn parse_plain(text: &str) -> Option<Self> {
        let mut fields = Vec::with_capacity(Size::MAX_SIDE);
        let mut number: Field = None;
        for byte in text.bytes() {
            match byte {
                b'0'..=b'9' => number = Some(append_digit(number.unwrap_or(0), byte)),
                b' ' if number.is_some() => fields.push(number.take()),
                b' ' => {}
                _ => return None,
            }
        }
        fields.extend(number.map(Some));
        let style = Spacing::Fields;
        Some(Self { fields, style })
    }

    /// Fails with the first word that is not a cell.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = unquote(text);
        let trimmed = text.trim();
        let framed = trimmed.strip_prefix('|').and_then(|t| t.strip_suffix('|'));
        let (parts, style): (Vec<&str>, _) = match framed {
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
            for word in part.split_whitespace() {
                fields.push(Some(cell(word).ok_or(word)?));
            }
        }
        Ok(Self { fields, style })
    }

    pub fn filled(&self) -> impl Iterator<Item = u64> + '_ {
        self.fields.iter().flatten().copied()
    }

    /// Whether it is separators alone: a row of empty cells, or a spreadsheet's blank line.
    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    pub fn is_tabbed(&self) -> bool {
        self.style == Spacing::Tabs
    }

    /// The number of a line that could be a size line, perhaps padded with separators.
    pub fn lone_number(&self) -> Option<u64> {
        let mut filled = self.filled();
        let number = filled.next().filter(|_| filled.next().is_none());
        number.filter(|_| self.fields[0].is_some() || self.is_tabbed())
    }

    /// The fields, where there are exactly `width`.
    pub fn exactly(&self, width: usize) -> Option<Vec<Field>> {
        match self.fields.len() {
            length if length == width => Some(self.fields.clone()),
            length if length + 2 == width && self.style == Spacing::Framed => {
                Some([&[None], &self.fields[..], &[None]].concat())
            }
            _ => None,
        }
    }

    /// The filled fields, where there are `width` and the blank ones are a margin or white space.
    pub fn compacted(&self, width: usize) -> Option<Vec<Field>> {
        let start = self.fields.iter().position(Option::is_some)?;
        let together = self.fields[start..].iter().take(width).all(Option::is_some);
        let fits = self.filled().count() == width && (together || self.is_tabbed());
        fits.then(|| self.filled().map(Some).collect())
    }

    /// The cells of a row whose width a size line gave.
    pub fn fitted(&self, width: usize) -> Option<Vec<Field>> {
        let unpadded = || {
            let (cells, padding) = self.fields.split_at_checked(width)?;
            padding.iter().all(Option::is_none).then(|| cells.to_vec())
        };
        self.exactly(width)
            .or_else(|| self.compacted(width).filter(|_| self.is_tabbed()))
            .or_else(unpadded)
    }

    /// The side and the cells of a whole board on one line.
    pub fn one_line_board(&self) -> Option<(Size, Vec<Field>)> {
        let side = usize::try_from(self.filled().next()?).ok()?;
        let size = Size::new(side, side).ok()?;
        let width = size.area() + 1;
        let fields = self.exactly(width).or_else(|| self.compacted(width))?;
        let whole = fields[0].is_some() && self.lone_number().is_none();
        whole.then(|| (size, fields[1..].to_vec()))
    }

    /// Whether a board could have this row.
    pub fn could_be_cells(&self) -> bool {
        self.filled().count() <= Size::MAX_SIDE && self.filled().all(is_cell)
    }
}

/// Appends the tiles that `fields` stand for.
pub(super) fn push_tiles(fields: &[Field], cells: &mut Vec<Option<Tile>>) -> Result<(), Cause> {
    for (col, field) in fields.iter().enumerate() {
        let tile = field.filter(|&value| value != 0).map(Tile::new).transpose();
        cells.push(tile.map_err(|cause| Cause::Tile { col, cause })?);
    }
    Ok(())
}

pub(super) fn is_cell(value: u64) -> bool {
    value == 0 || Tile::new(value).is_ok()
}

/// The number that a word stands for. One too long for a `u64` stays too large for any use.
pub(super) fn cell(word: &str) -> Option<u64> {
    if matches!(word, "." | "-" | "_") {
        return Some(0);
    }
    // Spreadsheets and numpy write whole numbers as `4.0`, `4.` or `1.024e+03`.
    if word.contains("e+") || word.contains("E+") {
        let number: f64 = word.parse().ok()?;
        return (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
    }
    let (digits, fraction) = word.split_once('.').unwrap_or((word, ""));
    let whole = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && fraction.bytes().all(|byte| byte == b'0');
    whole.then(|| digits.bytes().fold(0, append_digit))
}

fn append_digit(number: u64, digit: u8) -> u64 {
    let digit = u64::from(digit - b'0');
    number.saturating_mul(10).saturating_add(digit)
}

/// Drops CSV quotes, and the commas of a quoted `"1,024"`.
fn unquote(text: &str) -> String {
    let is_grouped = |part: &str| part.split(',').skip(1).all(|group| group.len() == 3);
    let plain = |(index, part): (usize, &str)| {
        if index % 2 == 1 && is_grouped(part) && cell(&part.replace(',', "")).is_some_and(is_cell) {
            part.replace(',', "")
        } else {
            part.to_owned()
        }
    };
    text.split('"').enumerate().map(plain).collect()
}

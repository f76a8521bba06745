//! The ways in which a cell and a line of cells are written.

use crate::board::{Size, SizeError, Tile};

/// What the numbers of a board stand for. In both, 0 is an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Tiles,
    /// 1 for the tile 2, and 11 for 2048.
    Exponents,
}

impl Notation {
    /// The tile's value. One that is too large stays too large.
    pub fn value(self, number: u64) -> u64 {
        match (self, number) {
            (Self::Tiles, _) | (_, 0) => number,
            (Self::Exponents, _) => 1 << number.min(63),
        }
    }

    pub fn is_cell(self, number: u64) -> bool {
        number == 0 || Tile::new(self.value(number)).is_ok()
    }
}

/// The number that a word stands for. One too long for a `u64` stays too large for any use.
pub fn number(word: &str) -> Option<u64> {
    let empty = || matches!(word, "." | "-" | "_" | "NaN" | "nan" | "<NA>").then_some(0);
    whole(word)
        .or_else(empty)
        .or_else(|| scientific(word))
        .or_else(|| abbreviated(word))
}

/// `4`, or as spreadsheets and numpy write it, `4.0` or `4.`.
fn whole(word: &str) -> Option<u64> {
    let (digits, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_whole = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && fraction.bytes().all(|byte| byte == b'0');
    is_whole.then(|| digits.bytes().fold(0, append_digit))
}

/// `1.024e+03`
fn scientific(word: &str) -> Option<u64> {
    let number: f64 = word.contains('+').then(|| word.parse().ok())??;
    (word.contains(['e', 'E']) && number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// `32k` or `1M`. Players call 65536 `64k`, `65k` and `66k`.
fn abbreviated(word: &str) -> Option<u64> {
    let (count, unit) = word.split_at_checked(word.len().checked_sub(1)?)?;
    let power = match unit {
        "k" | "K" => 1,
        "m" | "M" => 2,
        _ => return None,
    };
    let count = whole(count).filter(|&count| count > 0)?;
    let (binary, decimal) = (1024_u64.pow(power), 1000_u64.pow(power));
    let names = |tile: &u64| {
        let rounded = (tile + decimal / 2) / decimal;
        *tile >= binary && [tile / binary, tile / decimal, rounded].contains(&count)
    };
    (10..64).map(|exponent| 1 << exponent).find(names)
}

/// A tile with its thousands marked off, `1,024`, `1.024` or `1 024`. None can be read as two cells.
pub fn grouped(word: &str) -> Option<u64> {
    const MARKS: [char; 3] = [',', '.', ' '];
    let word = word.strip_suffix(".00").unwrap_or(word);
    let (_, groups) = word.split_once(MARKS)?;
    let is_grouped = groups.split(MARKS).all(|group| group.len() == 3);
    let number = whole(&word.replace(MARKS, ""))?;
    (is_grouped && number > 1000 && number.is_power_of_two()).then_some(number)
}

fn append_digit(number: u64, digit: u8) -> u64 {
    let digit = u64::from(digit - b'0');
    number.saturating_mul(10).saturating_add(digit)
}

/// The square board that a flat list of so many cells stands for. Four cells are more often a row.
pub fn flat_size(cells: usize) -> Option<Size> {
    let size = square(cells.isqrt() as u64).ok();
    size.filter(|size| cells > 4 && size.area() == cells)
}

pub fn square(side: u64) -> Result<Size, SizeError> {
    let side = usize::try_from(side).map_err(|_| SizeError::OutOfRange)?;
    Size::new(side, side)
}

/// The number in a field, 0 for an empty cell; `None` where nothing stands between separators.
type Field = Option<u64>;

pub const SEPARATORS: [char; 3] = [',', ';', '|'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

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
pub struct Row {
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
                b'0'..=b'9' => number = Some(append_digit(number.unwrap_or(0), byte)),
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
        let text = &text.trim_end_matches(" +").replace("\\n\"", "\"");
        let barred = barred(text);
        let text = barred.as_deref().unwrap_or_else(|| unwrapped(text));
        let text = ungrouped(text).replace(QUOTES, "");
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
            if let Some(number) = grouped(part.trim()) {
                fields.push(Some(number));
                continue;
            }
            for word in part.split_whitespace() {
                fields.push(Some(number(word).ok_or(word)?));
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

    /// Whether a board could have this row.
    pub fn could_be_cells(&self, notation: Notation) -> bool {
        self.filled().count() <= Size::MAX_SIDE && self.filled().all(|n| notation.is_cell(n))
    }

    /// Whether it is a size line or begins with one, and is no row of a board that has none.
    pub fn has_size(&self, notation: Notation) -> bool {
        let has_side = || self.side_and_cells().is_some() && self.score(notation).is_none();
        let could_be_size = || self.lone_number().is_some() || has_side();
        self.width() == 1 || (!self.could_be_cells(notation) && could_be_size())
    }

    /// The size, where the line could be its rows and columns: `3 4`.
    pub fn size_pair(&self) -> Option<Size> {
        let ([Some(rows), Some(cols)], padding) = self.fields.split_first_chunk()? else {
            return None;
        };
        let size = Size::new((*rows).try_into().ok()?, (*cols).try_into().ok()?).ok();
        size.filter(|_| padding.iter().all(Option::is_none))
    }

    /// The last number, where the line could be a flat list and a score. No score is odd.
    pub fn score(&self, notation: Notation) -> Option<u64> {
        let fields = self.fields.strip_suffix(&[None]).unwrap_or(&self.fields);
        let (last, cells) = fields.split_last()?;
        flat_size(cells.len())?;
        last.filter(|last| last % 2 == 0 && cells.iter().flatten().all(|&n| notation.is_cell(n)))
    }

    pub fn drop_score(&mut self) {
        self.fields.pop_if(|padding| padding.is_none());
        self.fields.pop();
    }

    /// Whether it is 0, 1, 2, … or 1, 2, 3, …
    pub fn counts_columns(&self) -> bool {
        self.filled().nth(1).is_some() && counts(self.filled().map(Some))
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

    /// The filled fields, where there are `width` and the blank ones are padding or white space.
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

    /// Whether it could be the first row of such a board, or all its cells.
    pub fn could_begin(&self, size: Size) -> bool {
        self.fitted(size.cols()).is_some() || self.fitted(size.area()).is_some()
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

/// Whether they are 0, 1, 2, … or 1, 2, 3, …
pub fn counts(mut numbers: impl Iterator<Item = Field>) -> bool {
    let first = numbers.next().flatten().filter(|&first| first < 2);
    first.is_some_and(|first| numbers.zip(first + 1..).all(|(it, next)| it == Some(next)))
}

/// The inside of a row that is a list or a string: `[2, 0, 4],` or `"2 0 4" +`. One number in
/// brackets is a heading, and one in quotes is a field of CSV.
fn unwrapped(text: &str) -> &str {
    let mut chars = text.trim().trim_end_matches([',', ';']).chars();
    let (ends, cells) = (chars.next().zip(chars.next_back()), chars.as_str());
    let is_wrapped = match ends {
        Some(('[', ']') | ('{', '}') | ('(', ')')) => !cells.contains(['[', '{', '(']),
        Some((open, close)) if open == close && QUOTES.contains(&open) => {
            !cells.contains(QUOTES) && grouped(cells).is_none()
        }
        _ => false,
    };
    if is_wrapped && cells.trim_matches(' ').contains([',', ' ', '\t']) {
        return unwrapped(cells);
    }
    text
}

/// Writes `[ 2] [  ] [ 4]`, where each cell has its own brackets, with bars.
fn barred(text: &str) -> Option<String> {
    let cells = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let cells = cells.replace("] [", "|").replace("][", "|");
    let is_one = |cell: &str| !cell.trim().contains([' ', ',']);
    (cells.contains('|') && cells.split('|').all(is_one)).then(|| format!("|{cells}|"))
}

/// Writes `1,024` as `1024`, where anything but a comma parts it from its neighbours.
pub fn ungrouped(text: &str) -> String {
    const ENDS: [char; 5] = [' ', '\t', '"', ';', '|'];
    let plain = |piece: &str| {
        let word = piece.trim_end_matches(ENDS);
        match grouped(word) {
            Some(number) => format!("{number}{}", &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    text.split_inclusive(ENDS).map(plain).collect()
}

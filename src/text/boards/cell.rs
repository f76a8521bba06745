//! The ways in which a cell is written.

use crate::board::Tile;

/// What the numbers of a board stand for. In both, 0 is an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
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
pub(super) fn number(word: &str) -> Option<u64> {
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
        let counts = [
            tile / binary,
            tile / decimal,
            (tile + decimal / 2) / decimal,
        ];
        *tile >= binary && counts.contains(&count)
    };
    (10..64).map(|exponent| 1 << exponent).find(names)
}

/// A tile with its thousands marked off, `1,024`, `1.024` or `1 024`. None can be read as two cells.
pub(super) fn grouped(word: &str) -> Option<u64> {
    const MARKS: [char; 3] = [',', '.', ' '];
    let word = word.strip_suffix(".00").unwrap_or(word);
    let (_, groups) = word.split_once(MARKS)?;
    let is_grouped = groups.split(MARKS).all(|group| group.len() == 3);
    let number = whole(&word.replace(MARKS, ""))?;
    (is_grouped && number > 1000 && number.is_power_of_two()).then_some(number)
}

pub(super) fn append_digit(number: u64, digit: u8) -> u64 {
    let digit = u64::from(digit - b'0');
    number.saturating_mul(10).saturating_add(digit)
}

use std::ops::{Index, IndexMut};

use crate::language::{Language, Localized, display_in_english, say};

/// The wall that the tiles travel toward. Directions sort, and are numbered from 0, in the order
/// up, down, left, right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

/// A text that is not a list of moves.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ParseMovesError {
    found: String,
}

impl Localized for ParseMovesError {
    fn localized(&self, language: Language) -> String {
        say!(language, not_a_move, found = format!("{:?}", self.found))
    }
}

display_in_english!(ParseMovesError);

impl Direction {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// Moves as `LLUR`.
    pub fn letters(moves: &[Self]) -> String {
        moves.iter().map(|direction| direction.letter()).collect()
    }

    /// Whether this is up or down.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The direction toward the facing wall.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Reads letters (`LLUR`), words (`left,up`) or digits (`2203`), in any letter case.
    pub fn parse_moves(text: &str) -> Result<Vec<Self>, ParseMovesError> {
        let mut moves = Vec::new();
        for word in text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()) {
            let is_named = |direction: &Self| direction.word().eq_ignore_ascii_case(word);
            let read = match Self::ALL.into_iter().find(is_named) {
                Some(direction) => Some(vec![direction]),
                None => word.chars().map(Self::from_char).collect(),
            };
            moves.extend(read.ok_or_else(|| ParseMovesError {
                found: word.chars().take(40).collect(),
            })?);
        }
        Ok(moves)
    }

    fn from_char(c: char) -> Option<Self> {
        match c.to_ascii_uppercase() {
            'U' | '0' => Some(Self::Up),
            'D' | '1' => Some(Self::Down),
            'L' | '2' => Some(Self::Left),
            'R' | '3' => Some(Self::Right),
            _ => None,
        }
    }

    const fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

/// `up`, `down`, `left` or `right`.
impl Localized for Direction {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Up => say!(language, direction_up),
            Self::Down => say!(language, direction_down),
            Self::Left => say!(language, direction_left),
            Self::Right => say!(language, direction_right),
        }
    }
}

display_in_english!(Direction);

/// A value for each direction.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ByDirection<T>(pub [T; 4]);

impl<T> ByDirection<T> {
    #[inline]
    pub(crate) fn from_fn(value: impl FnMut(Direction) -> T) -> Self {
        Self(Direction::ALL.map(value))
    }

    #[inline]
    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> ByDirection<U> {
        ByDirection(self.0.map(change))
    }

    /// In the order U, D, L, R.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Direction, &T)> {
        let pair = |(index, value)| (Direction::ALL[index], value);
        self.0.iter().enumerate().map(pair)
    }
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    #[inline]
    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    #[inline]
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}

impl ByDirection<Option<f64>> {
    /// The largest value, or 0 if none is larger.
    pub(crate) fn most(&self) -> f64 {
        self.0.into_iter().flatten().fold(0.0, f64::max)
    }
}

impl<T: PartialOrd> ByDirection<Option<T>> {
    /// The direction of the largest value, the first among equals; `None` if there is no value.
    pub(crate) fn best(&self) -> Option<Direction> {
        let mut best = Direction::Up;
        for other in Direction::ALL {
            if self[other] > self[best] {
                best = other;
            }
        }
        self[best].is_some().then_some(best)
    }
}

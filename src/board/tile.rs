use std::fmt;
use std::num::NonZeroU8;

use crate::language::{Language, Localized, display_in_english, same_in_every_language, say};

/// A tile: a power of two, from 2 up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

/// Why a number is not a tile.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// The number is not one of 2, 4, 8 and so on.
    NotAPowerOfTwo(u64),
    /// The number is above [`Tile::MAX_INPUT`].
    TooLarge,
}

impl Localized for TileError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::NotAPowerOfTwo(number) => say!(language, tile_not_a_power_of_two, number),
            Self::TooLarge => say!(language, tile_too_large, limit = Tile::MAX_INPUT),
        }
    }
}

display_in_english!(TileError);
same_in_every_language!(Tile);

impl Tile {
    /// The tile 2.
    pub const TWO: Self = Self::from_exponent(1).unwrap();
    /// The tile 4.
    pub const FOUR: Self = Self::from_exponent(2).unwrap();
    /// The largest tile that a board may start with, 2^40. Merges can go higher, but a whole
    /// board of these sums to 2^50, so nothing overflows.
    pub const MAX_INPUT: Self = Self::from_exponent(40).unwrap();

    /// The tile that shows `value`.
    pub fn new(value: u64) -> Result<Self, TileError> {
        if value > Self::MAX_INPUT.value() {
            return Err(TileError::TooLarge);
        }
        let tile = Self::from_exponent(value.trailing_zeros() as u8);
        tile.filter(|_| value.is_power_of_two())
            .ok_or(TileError::NotAPowerOfTwo(value))
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.0.get()
    }

    /// The power of two: 1 for the tile 2, 11 for 2048.
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// Exponent 0 is an empty cell.
    pub(crate) const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent) {
            Some(exponent) => Some(Self(exponent)),
            None => None,
        }
    }

    pub(crate) const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.value(), f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

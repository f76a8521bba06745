use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Odds;
use crate::board::{Size, Tile, TileError};
use crate::language::{Language, Localized, display_in_english, say};

/// A named rule set: how a game opens, and its usual odds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Odds of 2:1. One of the two opening tiles is always a 2.
    #[default]
    Thirds,
    /// The web original: odds of 9:1, and two ordinary opening tiles.
    Classic,
}

/// A text that names no rule set.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseRulesError;

impl Localized for ParseRulesError {
    fn localized(&self, language: Language) -> String {
        say!(language, unknown_rules)
    }
}

display_in_english!(ParseRulesError);

impl Rules {
    /// The rules under which a board is valued when nothing says what game it is from. Nearly every
    /// such board is from the web original or a copy of it.
    pub const ASSUMED: Self = Self::Classic;

    pub(crate) const ALL: [Self; 2] = [Self::Thirds, Self::Classic];

    /// The odds that go with these rules.
    pub const fn odds(self) -> Odds {
        match self {
            Self::Thirds => Odds::THIRDS,
            Self::Classic => Odds::CLASSIC,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Thirds => "thirds",
            Self::Classic => "classic",
        }
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(ParseRulesError)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Everything but the seed that decides a game. Start from [`Setup::new`] and change its fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The board's size; its sides must be within [`Setup::SIDES`].
    pub size: Size,
    /// The rules, which decide the opening.
    pub rules: Rules,
    /// The odds of every ordinary new tile.
    pub odds: Odds,
    /// The tile that wins.
    pub target: Tile,
}

/// Why a game cannot start.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is outside [`Setup::SIDES`].
    Size(Size),
    /// The starting board is empty.
    NoTiles,
    /// The target, or a tile on the starting board, is too large.
    Tile(TileError),
}

impl Localized for SetupError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Size(size) => say!(language, setup_size, size),
            Self::NoTiles => say!(language, setup_no_tiles),
            Self::Tile(cause) => cause.localized(language),
        }
    }
}

display_in_english!(SetupError);

impl From<TileError> for SetupError {
    fn from(cause: TileError) -> Self {
        Self::Tile(cause)
    }
}

impl Setup {
    /// The sides that a game's board may have.
    pub const SIDES: RangeInclusive<usize> = 2..=16;

    /// A 4×4 game to 2048 under `rules`, with their odds.
    pub const fn new(rules: Rules) -> Self {
        Self {
            size: Size::STANDARD,
            rules,
            odds: rules.odds(),
            target: const { Tile::from_exponent(11).unwrap() },
        }
    }

    pub(crate) fn check(self) -> Result<Self, SetupError> {
        Tile::new(self.target.value())?;
        let sides = [self.size.rows(), self.size.cols()];
        if sides.iter().all(|side| Self::SIDES.contains(side)) {
            Ok(self)
        } else {
            Err(SetupError::Size(self.size))
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

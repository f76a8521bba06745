use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use crate::board::Tile;
use crate::language::{Language, Localized, display_in_english, say};

/// The odds of a new tile being a 2 against a 4, in lowest terms. Written `A:B`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Odds {
    twos: u64,
    fours: u64,
}

/// Why something is not odds.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// The text is not two whole numbers around a colon.
    Malformed,
    /// Both numbers are 0.
    BothZero,
    /// The sum of the numbers does not fit 64 bits.
    TooLarge,
}

impl Localized for OddsError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Malformed => say!(language, odds_malformed),
            Self::BothZero => say!(language, odds_both_zero),
            Self::TooLarge => say!(language, odds_too_large),
        }
    }
}

display_in_english!(OddsError);

impl Odds {
    /// Whether these odds are nearer to one than to another.
    pub(crate) fn is_nearer(self, to: Self, than: Self) -> bool {
        let distance = |other: Self| (self.chance_of_four() - other.chance_of_four()).abs();
        distance(to) < distance(than)
    }

    pub(super) const THIRDS: Self = Self { twos: 2, fours: 1 };
    pub(super) const CLASSIC: Self = Self { twos: 9, fours: 1 };

    /// Odds of `twos` to `fours`. One of them may be 0.
    pub fn new(twos: u64, fours: u64) -> Result<Self, OddsError> {
        twos.checked_add(fours).ok_or(OddsError::TooLarge)?;
        match greatest_common_divisor(twos, fours) {
            0 => Err(OddsError::BothZero),
            divisor => Ok(Self {
                twos: twos / divisor,
                fours: fours / divisor,
            }),
        }
    }

    /// The chance, from 0 to 1, that a new tile is a 4.
    pub fn chance_of_four(self) -> f64 {
        self.fours as f64 / self.outcomes() as f64
    }

    /// The tiles that can appear, each with its chance.
    pub(crate) fn new_tiles(self) -> impl Iterator<Item = (Tile, f64)> {
        let four = self.chance_of_four();
        let tiles = [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)];
        tiles.into_iter().filter(|&(_, chance)| chance > 0.0)
    }

    /// How many equally likely outcomes there are.
    pub(super) fn outcomes(self) -> u64 {
        self.twos + self.fours
    }

    pub(super) fn tile(self, outcome: u64) -> Tile {
        if outcome < self.twos {
            Tile::TWO
        } else {
            Tile::FOUR
        }
    }

    pub(super) fn allow(self, tile: Tile) -> bool {
        (tile == Tile::TWO && self.twos > 0) || (tile == Tile::FOUR && self.fours > 0)
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    match b {
        0 => a,
        _ => greatest_common_divisor(b, a % b),
    }
}

impl FromStr for Odds {
    type Err = OddsError;

    fn from_str(text: &str) -> Result<Self, OddsError> {
        let number = |text: &str| match text.trim().parse::<u64>() {
            Ok(number) => Ok(number),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(OddsError::TooLarge),
            Err(_) => Err(OddsError::Malformed),
        };
        let (twos, fours) = text.split_once(':').ok_or(OddsError::Malformed)?;
        Self::new(number(twos)?, number(fours)?)
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{}", self.twos, self.fours))
    }
}

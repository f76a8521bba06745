use std::fmt;
use std::str::FromStr;

/// What a network learns to tell from a board after a move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The score still to come. It must be learnt anew for each set of large tiles.
    #[default]
    Score,
    /// The risk of losing soon, which looks alike at every stage of a game.
    Risk,
}

impl FromStr for Objective {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "score" => Ok(Self::Score),
            "risk" => Ok(Self::Risk),
            _ => Err("a network learns either score or risk"),
        }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["score", "risk"][*self as usize])
    }
}

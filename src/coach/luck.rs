use std::fmt;

use super::wording::place;
use crate::ai::Future;
use crate::game::Spawn;

/// A tile that does this share of the harm of another is about as bad.
const ABOUT_AS_BAD: f64 = 0.75;

/// What a new tile did, against the average of all that could have come.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    /// The tile.
    pub spawn: Spawn,
    /// What it gave (above 0) or took, in the unit of [`Grade::loss`](crate::ai::Grade::loss).
    pub gain: f64,
    /// The chance of a tile about as far from the average, or further, on the same side.
    pub chance: f64,
    /// Whether it left no move.
    pub is_fatal: bool,
}

impl Luck {
    /// `None` unless the tile is one of the futures.
    pub(super) fn of(spawn: Spawn, futures: &[Future]) -> Option<Self> {
        let own = futures.iter().find(|future| future.spawn == spawn)?;
        // By differences, so that tiles that are all alike give exactly 0.
        let share = |other: &Future| other.chance * (own.health - other.health);
        let gain: f64 = futures.iter().map(share).sum();
        let is_alike = |other: &&Future| {
            (gain + other.health - own.health) * gain >= ABOUT_AS_BAD * gain * gain
        };
        Some(Self {
            spawn,
            gain: gain.clamp(-1.0, 1.0),
            chance: futures
                .iter()
                .filter(is_alike)
                .map(|future| future.chance)
                .sum(),
            is_fatal: own.board.legal_moves().is_empty(),
        })
    }
}

/// A sentence.
impl fmt::Display for Luck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The new {} at {} ",
            self.spawn.tile,
            place(self.spawn.cell)
        )?;
        let (kind, quality) = match self.gain {
            0.0 => return write!(f, "was no better or worse than the average."),
            0.0.. => ("was good luck", "good"),
            _ if self.is_fatal => ("ended the game", "bad"),
            _ => ("was bad luck", "bad"),
        };
        write!(f, "{kind}: a tile that {quality} comes ")?;
        match (1.0 / self.chance, (3.0 * self.chance).round()) {
            (times @ 1.8.., _) => write!(f, "about 1 time in {times:.0}."),
            (_, ..=2.0) => write!(f, "about 2 times in 3."),
            _ => write!(f, "nearly every time."),
        }
    }
}

use crate::ai::Future;
use crate::game::Spawn;
use crate::language::{Language, Localized, display_in_english, say};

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
    /// The luck of `spawn` among all the tiles that could have come; `None` if it is not one of
    /// them.
    pub(super) fn of(spawn: Spawn, futures: &[Future]) -> Option<Self> {
        let own = futures.iter().find(|future| future.spawn == spawn)?;
        // Summing the differences gives exactly 0 when all tiles are equally good.
        let share = |other: &Future| other.chance * (own.health - other.health);
        let gain: f64 = futures.iter().map(share).sum();
        let is_alike = |other: &&Future| {
            (gain + other.health - own.health) * gain >= ABOUT_AS_BAD * gain * gain
        };
        let alike = futures.iter().filter(is_alike);
        Some(Self {
            spawn,
            gain: gain.clamp(-1.0, 1.0),
            chance: alike.map(|future| future.chance).sum(),
            is_fatal: own.board.legal_moves().is_empty(),
        })
    }
}

/// What the tile did, in a sentence.
impl Localized for Luck {
    fn localized(&self, language: Language) -> String {
        let (tile, place) = (self.spawn.tile, self.spawn.cell);
        let often = match (1.0 / self.chance, (3.0 * self.chance).round()) {
            (times @ 1.8.., _) => say!(language, luck_one_time_in, times = format!("{times:.0}")),
            (_, ..=2.0) => say!(language, luck_two_times_in_three),
            _ => say!(language, luck_nearly_every_time),
        };
        let effect = match self.gain {
            0.0 => say!(language, luck_even),
            0.0.. => say!(language, luck_good, often),
            _ if self.is_fatal => say!(language, luck_fatal, often),
            _ => say!(language, luck_bad, often),
        };
        say!(language, luck_sentence, tile, place, effect)
    }
}

display_in_english!(Luck);

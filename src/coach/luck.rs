use super::View;
use crate::ai::Future;
use crate::board::Board;
use crate::game::Spawn;
use crate::language::{Language, say};

/// A tile that does this share of the harm of another is about as bad.
const ABOUT_AS_BAD: f64 = 0.75;
/// A player must reckon with a tile that comes more often than this.
const RARE: f64 = 0.2;

/// With more free cells than a 4×4 board can have, no one tile matters much, and trying them all is slow.
pub(super) fn new_tile_matters(after: &Board) -> bool {
    after.empty_cells().count() <= 15
}

/// What a new tile did, against the average of all that could have come.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    /// The tile.
    pub spawn: Spawn,
    /// What it gave (above 0) or took, in the unit of [`Advice::loss`](super::Advice::loss).
    pub gain: f64,
    /// The chance of a tile about as far from the average, or further, on the same side.
    pub chance: f64,
    /// Whether it left no move.
    pub is_fatal: bool,
}

impl Luck {
    /// The luck of `spawn` among the tiles that could have come. It is none unless that is one of them.
    pub(super) fn of(spawn: Spawn, futures: &[Future], view: View) -> Self {
        let health = |future| view.replies(future).most();
        let all: Vec<_> = futures.iter().map(|it| (it.chance, health(it))).collect();
        let Some(index) = futures.iter().position(|future| future.spawn == spawn) else {
            return Self {
                spawn,
                gain: 0.0,
                chance: 1.0,
                is_fatal: false,
            };
        };
        let (_, own) = all[index];
        // Summing the differences gives exactly 0 when all tiles are equally good.
        let gain: f64 = all
            .iter()
            .map(|(chance, other)| chance * (own - other))
            .sum();
        let is_alike = |other: f64| (gain + other - own) * gain >= ABOUT_AS_BAD * gain * gain;
        let alike = all.iter().filter(|&&(_, other)| is_alike(other));
        Self {
            spawn,
            gain: gain.clamp(-1.0, 1.0),
            chance: alike.map(|(chance, _)| chance).sum(),
            is_fatal: futures[index].board.legal_moves().is_empty(),
        }
    }

    pub(super) fn is_rare(&self) -> bool {
        self.chance <= RARE
    }

    /// What a rare tile did, in a sentence.
    pub(super) fn sentence(&self, language: Language) -> String {
        let (tile, place) = (self.spawn.tile, self.spawn.cell);
        let often = say!(
            language,
            luck_one_time_in,
            times = format!("{:.0}", 1.0 / self.chance)
        );
        let effect = match self.gain {
            0.0.. => say!(language, luck_good, often),
            _ if self.is_fatal => say!(language, luck_fatal, often),
            _ => say!(language, luck_bad, often),
        };
        say!(language, luck_sentence, tile, place, effect)
    }
}

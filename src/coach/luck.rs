use super::wording::place;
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
impl Localized for Luck {
    fn localized(&self, language: Language) -> String {
        let (tile, place) = (self.spawn.tile, place(self.spawn.cell, language));
        let often = match (1.0 / self.chance, (3.0 * self.chance).round()) {
            (times @ 1.8.., _) => say!(
                language,
                "about 1 time in {times:.0}",
                "약 {times:.0}번에 1번"
            ),
            (_, ..=2.0) => say!(language, "about 2 times in 3", "약 3번에 2번"),
            _ => say!(language, "nearly every time", "거의 매번"),
        };
        let effect = match self.gain {
            0.0 => say!(
                language,
                "was no better or worse than the average",
                "평균보다 좋지도 나쁘지도 않았습니다",
            ),
            0.0.. => say!(
                language,
                "was good luck: a tile that good comes {often}",
                "행운이었습니다. 그만큼 좋은 타일은 {often} 나옵니다",
            ),
            _ if self.is_fatal => say!(
                language,
                "ended the game: a tile that bad comes {often}",
                "게임을 끝냈습니다. 그만큼 나쁜 타일은 {often} 나옵니다",
            ),
            _ => say!(
                language,
                "was bad luck: a tile that bad comes {often}",
                "불운이었습니다. 그만큼 나쁜 타일은 {often} 나옵니다",
            ),
        };
        say!(
            language,
            "The new {tile} at {place} {effect}.",
            "{place}에 새로 나온 {tile} 타일은 {effect}.",
        )
    }
}

display_in_english!(Luck);

//! What a comparison of two moves can find, and the sentence for each.

use super::wording::Percent;
use crate::ai::CERTAIN_TILES;
use crate::board::{Direction, Tile};
use crate::language::{Language, say};

/// Something that is true after the move played, and not after the better one. Chances are held as
/// they are told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Fact {
    InstantLoss(Risks),
    DeadEnd(Risks),
    LeavesCorner(Tile),
    ForcedMove {
        chance: String,
        tile: Tile,
        from_corner: bool,
    },
    /// The line is the one along that wall.
    OpensRow {
        wall: Direction,
        tile: Tile,
    },
    StaysInMiddle(Tile),
    LeavesEdge(Tile),
    BuriesTile(Tile),
    PartsPair(Tile),
    Crowds {
        free: usize,
        tile: Tile,
        better_free: usize,
    },
    MissedCorner(Tile),
    PartsChain {
        smaller: Tile,
        larger: Tile,
    },
    MissedChain {
        smaller: Tile,
        larger: Tile,
    },
    MissedPair(Tile),
}

/// The chance of a loss after each move. The better one may have none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Risks {
    played: String,
    better: Option<String>,
}

impl Risks {
    pub(super) fn new(played: f64, better: Option<f64>) -> Self {
        let told = |chance| Percent(chance).to_string();
        Self {
            played: told(played),
            better: better.map(told),
        }
    }

    fn told(&self, language: Language) -> (&str, String) {
        let none = || say!(language, fact_no_risk);
        (&self.played, self.better.clone().unwrap_or_else(none))
    }
}

impl Fact {
    pub(super) fn sentence(&self, better: Direction, language: Language) -> String {
        match self {
            Self::InstantLoss(risks) => {
                let (risk, less) = risks.told(language);
                say!(language, fact_instant_loss, risk, better, less)
            }
            Self::DeadEnd(risks) => {
                let (risk, less) = risks.told(language);
                say!(
                    language,
                    fact_dead_end,
                    certain_tiles = CERTAIN_TILES,
                    risk,
                    better,
                    less
                )
            }
            Self::LeavesCorner(tile) => say!(language, fact_leaves_corner, tile, better),
            Self::ForcedMove {
                chance,
                tile,
                from_corner,
            } => say!(
                language,
                fact_forced_move,
                chance,
                tile,
                from_corner,
                better
            ),
            Self::OpensRow { wall, tile } => say!(language, fact_opens_row, wall, tile, better),
            Self::StaysInMiddle(tile) => say!(language, fact_stays_in_middle, tile, better),
            Self::LeavesEdge(tile) => say!(language, fact_leaves_edge, tile, better),
            Self::BuriesTile(tile) => say!(language, fact_buries_tile, tile, better),
            Self::PartsPair(tile) => say!(language, fact_parts_pair, tile, better),
            Self::Crowds {
                free,
                tile,
                better_free,
            } => say!(language, fact_crowds, free, tile, better, better_free),
            Self::MissedCorner(tile) => say!(language, fact_missed_corner, tile, better),
            Self::PartsChain { smaller, larger } => {
                say!(language, fact_parts_chain, smaller, larger, better)
            }
            Self::MissedChain { smaller, larger } => {
                say!(language, fact_missed_chain, smaller, larger, better)
            }
            Self::MissedPair(tile) => say!(language, fact_missed_pair, tile, better),
        }
    }
}

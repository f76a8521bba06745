//! What a search says of each move, and the *health* that follows from it.
//!
//! Health is how well a game stands, from 0 (lost) to 1, on one scale all through the game. The coach
//! grades a move, and measures the luck of a new tile, by what it does to the health.
//!
//! | The engine knows | Health is |
//! | --- | --- |
//! | the risk of losing soon | 1 minus the fourth root of that risk |
//! | the score to come | that score, as a share of a whole game's |
//! | a rule of thumb | the exact chance to outlast the next few tiles |

use libm::{expm1, pow};

use super::danger::{CERTAIN_TILES, dangers};
use super::hazards::Hazards;
use super::hint::Basis;
use crate::board::{Board, ByDirection, Direction};
use crate::game::{Odds, Spawn};

/// The engine rescues nearly any early board, so its risk hardly leaves 0 there. Under this root,
/// multiplying a small risk still counts, and multiplying a large one counts for more.
const ROOT: f64 = 4.0;

/// On a large board with much room, little depends on one move, and what the network sees between moves
/// is mostly its own error. So that counts in full only while the free cells are few: at most 4 on 3×5,
/// 3 on 4×5, and 2 from 5×6 up.
const TIGHT_TIMES_AREA: f64 = 60.0;
const LEAST_TIGHT: f64 = 2.0;

/// A figure for each move; `None` for an idle one.
pub(super) type ByMove = ByDirection<Option<f64>>;

/// What a search found, before it is put in a user's terms.
#[derive(Debug, Clone, Copy)]
pub(super) enum Appraisal {
    /// The score to come with perfect play, and the chance to make the goal if a table has it.
    Exact {
        values: ByMove,
        chances: Option<ByMove>,
    },
    /// A network's estimate of the score to come.
    Scores(ByMove),
    /// From a network of the risk of losing soon.
    Hazards(Hazards),
    /// The risks of a large board, which include its tolls.
    Risks(ByMove),
    /// How tidy the board stays.
    Heuristic(ByMove),
}

impl Appraisal {
    pub(super) fn basis(&self) -> Basis {
        match self {
            Self::Exact { .. } => Basis::Exact,
            Self::Scores(_) | Self::Hazards(_) => Basis::Network,
            Self::Risks(_) => Basis::Room,
            Self::Heuristic(_) => Basis::Heuristic,
        }
    }

    pub(super) fn best(&self) -> Option<Direction> {
        match self {
            Self::Exact { values, .. } | Self::Scores(values) | Self::Heuristic(values) => {
                values.best()
            }
            Self::Risks(risks) => risks.map(|risk| Some(-risk?)).best(),
            Self::Hazards(hazards) => hazards.best,
        }
    }

    /// `whole_game` is the score that counts as a health of 1.
    pub(super) fn healths(&self, board: &Board, odds: Odds, whole_game: f64) -> ByMove {
        match self {
            Self::Exact { values, .. } | Self::Scores(values) => {
                values.map(|value| Some(value? / whole_game))
            }
            Self::Hazards(hazards) => hazards
                .near()
                .map(|hazard| Some(health_of(-expm1(-hazard?)))),
            Self::Risks(risks) => {
                let healths = risks.map(|risk| Some(health_of(risk?)));
                let (best, room) = (healths.most(), board.empty_cells().count() as f64);
                let tight = (TIGHT_TIMES_AREA / board.size().area() as f64).max(LEAST_TIGHT);
                let trust = (tight / room).min(1.0).powi(2);
                healths.map(|health| Some(best - trust * (best - health?)))
            }
            Self::Heuristic(_) => {
                dangers(board, odds, CERTAIN_TILES).map(|danger| Some(1.0 - danger?))
            }
        }
    }
}

pub(crate) fn health_of(risk: f64) -> f64 {
    1.0 - pow(risk.min(1.0), 1.0 / ROOT)
}

pub(crate) fn risk_of(health: f64) -> f64 {
    pow(1.0 - health, ROOT)
}

/// A tile that can come after a move, and how things stand if it does.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Future {
    pub spawn: Spawn,
    pub chance: f64,
    pub board: Board,
    /// The health after each reply.
    pub healths: ByMove,
}

impl Future {
    /// The health after the best reply, or 0 if the game is over.
    pub fn health(&self) -> f64 {
        self.healths.most()
    }
}

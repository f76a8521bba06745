//! What a network of the risk guards against, which depends on the size of the board.

use libm::expf;

use super::sizes::Scale;
use crate::board::Size;

/// A loss or a toll counts 1/500 less for each move that it lies ahead.
pub const DISCOUNT: f32 = 1.0 - 1.0 / 500.0;
/// The toll of a full board. That of an empty one is e^6, or about 400, times less.
const GREATEST_TOLL: f32 = 0.005;
const TOLL_STEEPNESS: f32 = 6.0;

#[derive(Debug, Clone)]
pub enum Aim {
    /// The risk is that of losing soon.
    Survival,
    /// A small board is always lost soon, so its risk is about the score. A board with a risk of 0.25
    /// will still score three quarters of the ceiling.
    Score {
        /// More than any board is worth.
        ceiling: f32,
        /// Scales how close to the best a move must be for a search to follow it.
        doubt: f32,
        /// The share of its effort that a game spends on each move; `None` if that follows the risk.
        /// It is fixed on 3×4, where a board that is worth little may be a few moves from a 4096.
        stake: Option<f32>,
    },
    /// A good player hardly ever loses on a large board, so losses teach too little. Each move there
    /// also costs a *toll*: a small made-up risk, which grows as the board fills. `tolls` has one for
    /// each number of empty cells.
    Room { tolls: Vec<f32> },
}

impl Aim {
    pub fn new(scale: Scale, size: Size) -> Self {
        let area = size.area();
        let toll = |empty| GREATEST_TOLL * expf(-TOLL_STEEPNESS * empty as f32 / area as f32);
        match scale {
            // The closer the ceiling is to what a game is worth, the finer the values are.
            Scale::Small if area == 9 => Self::Score {
                ceiling: 5700.0,
                doubt: 1.3,
                stake: None,
            },
            Scale::Small => Self::Score {
                ceiling: 81_920.0,
                doubt: 0.9,
                stake: Some(0.5),
            },
            Scale::Standard => Self::Survival,
            Scale::Large => Self::Room {
                tolls: (0..=area).map(toll).collect(),
            },
        }
    }

    /// What a risk is multiplied by for each move that it lies ahead.
    #[inline]
    pub fn discount(&self) -> f32 {
        match self {
            Self::Survival | Self::Room { .. } => DISCOUNT,
            Self::Score { .. } => 1.0,
        }
    }
}

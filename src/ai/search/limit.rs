//! How far a search goes.

use crate::ai::network::sizes::Scale;
use crate::board::Size;
use crate::game::Odds;

/// The deepest search, in moves of the player.
pub const MAX_DEPTH: u32 = 6;
pub const MAX_EFFORT: u32 = 1_000_000;

/// In a game, a risky board uses more of its effort than a safe one, and more 4s make boards riskier.
/// So those odds get a lower effort, which keeps the time for a move about the same.
pub(super) fn usual_effort(size: Size, odds: Odds) -> u32 {
    match Scale::of(size) {
        Some(Scale::Small) if size.area() == 9 => 900,
        Some(Scale::Small) => 720,
        // A narrow board is crowded all game long, so it uses more of its effort too.
        Some(Scale::Large) if size.area() < 25 => 300,
        Some(Scale::Large) => 600,
        _ if odds.chance_of_four() < 0.2 => 650,
        _ => 300,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// Whatever suits the board and the network.
    Usual,
    /// This many of the player's moves.
    Depth(u32),
    /// Until it has valued about this many boards.
    Effort(u32),
}

impl Limit {
    /// The limit for each of the `count` boards that can come one move later, such that together they
    /// cost about as much as one search with this limit.
    pub fn one_move_on(self, count: usize, size: Size, odds: Odds) -> Self {
        let share = |effort: u32| Self::Effort(effort / count.max(1) as u32 + 1);
        match self {
            Self::Usual => share(usual_effort(size, odds)),
            Self::Effort(effort) => share(effort),
            Self::Depth(depth) => Self::Depth(depth.max(2) - 1),
        }
    }
}

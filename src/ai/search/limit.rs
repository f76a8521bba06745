use crate::game::Odds;

/// The deepest search, in moves of the player.
pub(in crate::ai) const MAX_DEPTH: u32 = 6;
pub(in crate::ai) const MAX_EFFORT: u32 = 1_000_000;

/// With more 4s, boards are riskier and take more of their effort. So the effort is less, for about
/// the same time a move.
pub(super) fn usual_effort(odds: Odds) -> u32 {
    if odds.chance_of_four() < 0.2 {
        650
    } else {
        300
    }
}

/// How far a search goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ai) enum Limit {
    /// Whatever suits the board and the network.
    Usual,
    /// This many of the player's moves.
    Depth(u32),
    /// Until it has valued about this many boards.
    Effort(u32),
}

impl Limit {
    /// What each of `count` boards gets, one move on from a board that got this.
    pub(in crate::ai) fn one_move_on(self, count: usize, odds: Odds) -> Self {
        let share = |effort: u32| Self::Effort(effort / count.max(1) as u32 + 1);
        match self {
            Self::Usual => share(usual_effort(odds)),
            Self::Effort(effort) => share(effort),
            Self::Depth(depth) => Self::Depth(depth.max(2) - 1),
        }
    }
}

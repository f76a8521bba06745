use super::{Marks, Setup};

/// How a game stands: all that a list of games shows, and all that ranks it. It comes from
/// [`Sitting::standing`](crate::Sitting::standing), and can be stored apart from the turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The size, rules, odds and target.
    pub setup: Setup,
    /// The seed of the new tiles.
    pub seed: u64,
    /// The help that the player had.
    pub marks: Marks,
    /// The turns played and not undone.
    pub turns: usize,
    /// The score.
    pub score: u64,
    /// The number on the largest tile.
    pub max_tile: u64,
    /// Whether the player made the target tile. Starting with it is no win.
    pub won: bool,
    /// Whether no move is left.
    pub over: bool,
}

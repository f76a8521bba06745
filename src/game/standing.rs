use std::fmt;
use std::time::Duration;

use super::{Marks, Milestones, Setup};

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
    /// The playing time; `None` for a game that was not timed from its start.
    pub time: Option<Duration>,
    /// When it made each large tile.
    pub milestones: Milestones,
}

impl Standing {
    /// Whether the game may have milestones that were not stored with it, as in older releases.
    /// [Resuming](crate::Sitting::resume) it finds them.
    pub fn may_lack_milestones(&self) -> bool {
        self.max_tile >= Milestones::FIRST_TILE && self.milestones.is_empty()
    }
}

/// A playing time as `4:05` or `1:04:05`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock(pub Duration);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, seconds) = (self.0.as_secs() / 60, self.0.as_secs() % 60);
        f.pad(&match minutes / 60 {
            0 => format!("{minutes}:{seconds:02}"),
            hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
        })
    }
}

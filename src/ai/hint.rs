use std::fmt;

use super::calibration::Threat;
use super::danger::dangers;
use super::health::{ByMove, Future, health_of, risk_of};
use super::locked::{Lock, LockError};
use super::network::NetworkError;
use crate::board::{Board, ByDirection, Direction, Tile};
use crate::game::Odds;

/// What the engine thinks of each move from one board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    pub(super) values: ByDirection<Option<f64>>,
    /// This cannot be read from the values, since two moves that differ can round to the same one.
    pub(super) best: Option<Direction>,
    pub(super) basis: Basis,
    pub(super) odds: Odds,
    pub(super) goal: Tile,
    pub(super) chances: Option<ByDirection<Option<f64>>>,
    pub(super) threat: Option<Threat>,
    pub(super) dangers: ByDirection<Option<f64>>,
    pub(super) healths: ByDirection<Option<f64>>,
    /// The margin of error, as a share of the best health.
    pub(super) relative_error: f64,
    /// The score that counts as a health of 1, where health comes from the score.
    pub(super) whole_game: f64,
    pub(super) locked: Option<Tile>,
    /// Whether its healths come from a risk of losing.
    pub(super) is_of_risk: bool,
}

/// What the values of a [`Hint`] rest on, from the strongest to the weakest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// Every future was searched: a value is the mean score still to come with perfect play. With a
    /// [locked](Hint::locked) tile, it is the chance.
    Exact,
    /// A trained network's estimate of the score still to come.
    Network,
    /// A trained network for large boards: a value rates how roomy the board stays, from 0 to 1000.
    Room,
    /// A rule of thumb: a value is how tidy the board stays, from 0 to 1000.
    Heuristic,
}

/// Why there is no hint.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The caller's callback broke off the search.
    #[error("the search was stopped")]
    Stopped,
    /// The board needs a built-in network, which could not be loaded, as when memory is short.
    #[error("cannot load the built-in network: {0}")]
    Network(NetworkError),
    /// A part of the [`ExactTable`](super::ExactTable) is damaged, or could not be read.
    #[error("cannot read the table of perfect play: {0}")]
    Table(std::io::Error),
    /// The board needs a table, which could not be built.
    #[error("cannot build the table of perfect play: {0}")]
    NoTable(std::io::Error),
    /// The endgame cannot be solved.
    #[error(transparent)]
    Lock(LockError),
}

impl Hint {
    pub(super) fn of_locked(board: &Board, locks: &[Lock], odds: Odds, chances: ByMove) -> Self {
        let tile = locks.first().map_or(Tile::TWO, |lock| lock.tile());
        let most = chances.most();
        // Of moves that are sure to win, one that does so at once comes first.
        let merges = |way| locks.iter().any(|lock| lock.is_merged_by(board, way));
        Self {
            values: chances,
            best: ByDirection::from_fn(|way| Some((chances[way]?, merges(way)))).best(),
            basis: Basis::Exact,
            odds,
            goal: tile.doubled(),
            chances: Some(chances),
            threat: None,
            dangers: dangers(board, odds, 1),
            // A move is graded by the share of the chance that it keeps.
            healths: chances.map(|chance| Some(if most > 0.0 { chance? / most } else { chance? })),
            relative_error: 0.0,
            whole_game: 1.0,
            locked: Some(tile),
            is_of_risk: false,
        }
    }

    /// The tile whose merge the chances are about, in a hint from
    /// [`Engine::locked_hint`](super::Engine::locked_hint).
    pub fn locked(&self) -> Option<Tile> {
        self.locked
    }

    /// The move of the highest value, the first of U, D, L, R among true equals; `None` if stuck.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// A move's value; `None` if it changes nothing. Values compare only within one hint.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction]
    }

    /// The odds of new tiles that its figures assume.
    pub fn odds(&self) -> Odds {
        self.odds
    }

    /// The tile that [`Hint::chance`] is about.
    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// The chance, from 0 to 1, that the engine makes the goal after this move. `None` if the move
    /// changes nothing, or the hint's basis gives no chances.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        self.chances?[direction]
    }

    /// The exact chance, from 0 to 1, that the game is over right after this move's new tile. `None`
    /// if the move changes nothing.
    pub fn danger(&self, direction: Direction) -> Option<f64> {
        self.dangers[direction]
    }

    /// What the chance of the best move was worked out from. `None` if there is no move, or the hint
    /// does not come from a network of the risk.
    pub fn threat(&self) -> Option<Threat> {
        self.threat
    }

    pub(crate) fn health(&self, direction: Direction) -> Option<f64> {
        self.healths[direction]
    }

    /// How far apart two healths may be when the moves are really as good as each other.
    pub(crate) fn margin_of_error(&self) -> f64 {
        self.relative_error * self.healths.most()
    }

    /// The health of a board after a move, from the tiles that can come.
    pub(crate) fn health_before(&self, futures: &[Future]) -> f64 {
        let mean = |of: fn(f64) -> f64| {
            let share = |future: &Future| future.chance * of(future.health());
            futures.iter().map(share).sum()
        };
        if self.is_of_risk() {
            health_of(mean(risk_of))
        } else {
            mean(|health| health)
        }
    }

    pub(crate) fn is_of_risk(&self) -> bool {
        self.is_of_risk
    }

    pub(crate) fn has_chances(&self) -> bool {
        self.chances.is_some()
    }

    /// What the values rest on.
    pub fn basis(&self) -> Basis {
        self.basis
    }
}

/// `exact`, `network`, `room` or `heuristic`.
impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["exact", "network", "room", "heuristic"][*self as usize])
    }
}

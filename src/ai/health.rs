//! Health: how well a game stands, from 0 (lost) to 1, on one scale all through the game. What a move
//! or a new tile does to it is the unit of the coach's grades and of luck.
//!
//! | The engine knows | Health is |
//! | --- | --- |
//! | the risk of losing soon | 1 less a root of that risk |
//! | the score to come | that score, as a share of a whole game's |
//! | a rule of thumb | the exact chance to outlast the next few tiles |

use std::ops::ControlFlow::{self, Continue};

use libm::{expm1, pow};

use super::danger::{CERTAIN_TILES, dangers, least_danger, new_tiles};
use super::engine::{Appraisal, Engine};
use super::hint::{Basis, Hint, HintError};
use super::search::Limit;
use crate::board::{Board, ByDirection, Direction, Size};
use crate::game::{Rules, Setup, Spawn, opening};

/// The engine rescues nearly any early board, so its risk hardly leaves 0 there. Under this root,
/// multiplying a small risk still counts, and multiplying a large one counts for more.
const ROOT: f64 = 4.0;

fn of_hazard(hazard: f64) -> f64 {
    1.0 - pow(-expm1(-hazard), 1.0 / ROOT)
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
    pub health: f64,
    /// The move that has this health. `None` where the game is over, or only a rule of thumb could say.
    pub reply: Option<Direction>,
}

impl Engine {
    /// Every tile that can come after a move, judged alike. `hint` is for the board before the move.
    pub(crate) fn futures(
        &mut self,
        hint: &Hint,
        after: &Board,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Vec<Future>, HintError> {
        let tiles = Vec::from_iter(new_tiles(after, self.odds));
        let limit = self.limit.one_move_on(tiles.len(), self.odds);
        let judge = |(spawn, chance, board)| {
            let (reply, health) = if hint.basis == Basis::Heuristic {
                let danger = least_danger(&board, self.odds, CERTAIN_TILES - 1);
                (None, 1.0 - danger)
            } else {
                let appraisal = self.appraise(&board, limit, keep_going)?;
                let healths = self.healths(&appraisal, &board, hint.whole_game);
                let reply = healths.best();
                (reply, reply.and_then(|reply| healths[reply]).unwrap_or(0.0))
            };
            Ok(Future {
                spawn,
                chance,
                board,
                health,
                reply,
            })
        };
        tiles.into_iter().map(judge).collect()
    }

    pub(super) fn healths(
        &self,
        appraisal: &Appraisal,
        board: &Board,
        whole_game: f64,
    ) -> ByDirection<Option<f64>> {
        match appraisal {
            Appraisal::Hazards(_, hazards) => hazards.map(|hazard| Some(of_hazard(hazard?))),
            Appraisal::Values(hint) if hint.basis == Basis::Heuristic => {
                dangers(board, self.odds, CERTAIN_TILES).map(|danger| Some(1.0 - danger?))
            }
            Appraisal::Values(hint) => hint.values.map(|value| Some(value? / whole_game)),
        }
    }

    /// The score that is a health of 1, where health is a score: the value of an opening.
    pub(super) fn whole_game(&mut self, like: &Appraisal, size: Size) -> Result<f64, HintError> {
        if !matches!(like, Appraisal::Values(hint) if hint.basis != Basis::Heuristic) {
            return Ok(1.0);
        }
        let odds = self.odds;
        let board = opening(
            Setup {
                size,
                odds,
                ..Setup::new(Rules::Classic)
            },
            0,
        );
        let limit = match self.limit {
            Limit::Depth(_) => Limit::Depth(1),
            _ => Limit::Effort(1),
        };
        let values = match self.appraise(&board, limit, &mut || Continue(()))? {
            Appraisal::Values(hint) => hint.values,
            Appraisal::Hazards(..) => ByDirection::default(),
        };
        Ok(values.0.into_iter().flatten().fold(1.0, f64::max))
    }
}

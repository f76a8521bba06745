use std::ops::ControlFlow;

use super::{Advice, Assessment, GradedMove, PlayedMove, Review, View};
use crate::ai::{Engines, HintError, Lock};
use crate::board::{Board, Tile};
use crate::game::{Game, Odds};

/// Advises and grades on any board, from any number of threads. Each method's `keep_going` stops it
/// by breaking.
pub struct Coach {
    /// The engines that it asks.
    pub engines: Engines,
    /// Whom it judges moves for.
    pub view: View,
}

impl Coach {
    /// The move to make. `goal` is as in [`Engine::with_goal`](crate::ai::Engine::with_goal).
    pub fn advise(
        &self,
        board: &Board,
        odds: Odds,
        goal: Option<Tile>,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<Advice, HintError> {
        let hint = self.engines.hint(board, odds, goal, keep_going)?;
        Ok(Advice::new(board.clone(), hint, self.view))
    }

    /// The move that is likeliest to merge `tile`, while that and all larger tiles stay in place.
    pub fn advise_locked(
        &self,
        board: &Board,
        odds: Odds,
        tile: Tile,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<Advice, HintError> {
        let locks = Lock::all(board, tile).map_err(HintError::Lock)?;
        let hint = self.engines.locked_hint(board, &locks, odds, keep_going)?;
        Ok(Advice::new(board.clone(), hint, self.view))
    }

    /// What it thinks of a move.
    pub fn grade(
        &self,
        played: &PlayedMove,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        self.engines
            .ask(played.board.size(), played.odds, &keep_going, |engine| {
                played.clone().grade_in(self.view, engine, &keep_going)
            })
    }

    /// Whether it would give the game this review, as far as a few of its moves can show. That tells
    /// if a kept review is out of date.
    pub fn agrees_with(
        &self,
        review: &Review,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<bool, HintError> {
        let length = review.moves().len();
        for turn in [1, length / 2, length].into_iter().chain(review.worst(2)) {
            if let Some(played) = PlayedMove::at(game, turn) {
                let fresh = Assessment::from(&self.grade(&played, &keep_going)?);
                if review.moves().get(turn - 1) != Some(&fresh) {
                    return Ok(false);
                }
            }
        }
        Ok(length == game.turns())
    }
}

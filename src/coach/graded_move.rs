use std::ops::ControlFlow;

use crate::ai::{Engine, Grade, Hint, HintError};
use crate::board::{Board, Direction};
use crate::game::Game;

/// A move of a game that is yet to be graded. Moves can be graded apart, on any thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayedMove {
    turn: usize,
    board: Board,
    played: Direction,
}

/// A move, and what the engine thinks of it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GradedMove {
    /// Its number, from 1.
    pub turn: usize,
    /// The board that it was made on.
    pub board: Board,
    /// The move.
    pub played: Direction,
    /// What each move from that board was worth.
    pub hint: Hint,
    /// How it compares with the best of them.
    pub grade: Grade,
}

impl PlayedMove {
    /// The moves that lead to the game's board, in order.
    pub fn all(game: &Game) -> impl ExactSizeIterator<Item = Self> + use<> {
        let mut game = game.clone();
        (0..game.turns()).map(move |earlier| {
            game.seek(earlier);
            Self {
                turn: earlier + 1,
                board: game.board().clone(),
                played: game.history()[earlier].direction,
            }
        })
    }

    /// Grades it with an engine, which should have the game's odds. `keep_going` is as in
    /// [`Engine::try_hint`].
    pub fn grade(
        self,
        engine: &mut Engine,
        keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        let hint = engine.try_hint(&self.board, keep_going)?;
        let grade = hint.grade(self.played);
        Ok(GradedMove {
            turn: self.turn,
            board: self.board,
            played: self.played,
            hint,
            grade: grade.expect("a game holds no idle move, and every other move has a value"),
        })
    }
}

impl GradedMove {
    /// How things stood before the move: the value of the best one, or 0 if that is less.
    pub fn outlook(&self) -> f64 {
        let best = self.hint.best().and_then(|best| self.hint.value(best));
        best.unwrap_or(0.0).max(0.0)
    }
}

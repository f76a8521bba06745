use std::ops::ControlFlow::Continue;

use super::{PlayedMove, Review};
use crate::ai::{Basis, Engine, HintError, Verdict};
use crate::board::{Board, Direction};
use crate::game::{Game, Odds, Setup};

const DAY: i64 = 86_400;
/// The days until an exercise comes back, by how many times in a row it has been solved.
const DAYS_AWAY: [i64; 6] = [0, 1, 3, 7, 21, 60];
const MOST_PER_GAME: usize = 5;
/// Exercises from the engine's play are at least this far apart, so that they are not alike.
const TURNS_BETWEEN_EXERCISES: usize = 20;
const MOST_ENGINE_TURNS: usize = 5000;

/// A board to find a good move on, and how that has gone. Times are Unix seconds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// The board, as it stood in its game.
    pub board: Board,
    /// The odds of that game.
    pub odds: Odds,
    /// How many times in a row it has been solved.
    pub streak: u32,
    /// When it should next be set.
    pub due: i64,
}

impl Exercise {
    /// An exercise that has never been set.
    pub fn new(board: Board, odds: Odds) -> Self {
        Self {
            board,
            odds,
            streak: 0,
            due: i64::MAX,
        }
    }

    /// Whether it has never been answered.
    pub fn is_new(&self) -> bool {
        self.due == i64::MAX
    }

    /// The worst few mistakes of a game, the worst first.
    pub fn from_mistakes(game: &Game, review: &Review) -> Vec<Self> {
        let worst = review.worst(MOST_PER_GAME).into_iter();
        let mistakes = worst.filter(|&turn| review.moves()[turn - 1].is_mistake());
        let moves = mistakes.filter_map(|turn| PlayedMove::at(game, turn));
        moves
            .map(|played| Self::new(played.board, played.odds))
            .collect()
    }

    /// Up to `count` boards from the engine's own games, on which most moves are mistakes. The
    /// engine should have the setup's odds.
    pub fn from_engine(
        engine: &mut Engine,
        setup: Setup,
        seed: u64,
        count: usize,
    ) -> Result<Vec<Self>, HintError> {
        let (mut found, mut next_turn) = (Vec::new(), 0);
        let Ok(mut game) = Game::new(setup, seed) else {
            return Ok(found);
        };
        while found.len() < count && game.turns() < MOST_ENGINE_TURNS {
            let hint = engine.try_hint(game.board(), || Continue(()))?;
            let Some(best) = hint.best().filter(|_| hint.basis() != Basis::Heuristic) else {
                break;
            };
            let grades = Direction::ALL.into_iter().filter_map(|way| hint.grade(way));
            let mistakes = grades.clone().filter(|it| it.verdict >= Verdict::Mistake);
            let good = grades.filter(|it| it.verdict <= Verdict::Good);
            if game.turns() >= next_turn && mistakes.count() >= 2 && good.count() == 1 {
                found.push(Self::new(game.board().clone(), setup.odds));
                next_turn = game.turns() + TURNS_BETWEEN_EXERCISES;
            }
            game.play(best);
        }
        Ok(found)
    }

    pub(super) fn answered(&mut self, is_right: bool, now: i64) {
        self.streak = if is_right {
            self.streak.saturating_add(1)
        } else {
            0
        };
        let days = DAYS_AWAY[(self.streak as usize).min(DAYS_AWAY.len() - 1)];
        // A little early, so that someone who drills at about the same hour each day finds it due.
        self.due = now.saturating_add((days * DAY - DAY / 4).max(0));
    }
}

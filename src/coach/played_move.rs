use std::ops::ControlFlow;
use std::time::Duration;

use super::{GradedMove, Luck, Reason, comparison};
use crate::ai::{Basis, Engine, Engines, Future, Hint, HintError, Verdict};
use crate::board::{Board, Direction};
use crate::game::{Game, Odds, Spawn, Turn};

/// How many new tiles a feared line has at most.
const FEARED_TILES: usize = 2;

/// A move that is yet to be graded. Moves can be graded apart, on any thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayedMove {
    pub(super) turn: usize,
    pub(super) board: Board,
    pub(super) odds: Odds,
    /// This move always changes the board.
    pub(super) played: Direction,
    pub(super) spawn: Option<Spawn>,
    pub(super) thinking_time: Option<Duration>,
}

impl PlayedMove {
    /// The moves that lead to the game's board, in order.
    pub fn all(game: &Game) -> impl ExactSizeIterator<Item = Self> + use<> {
        let mut game = game.clone();
        (0..game.turns()).map(move |earlier| Self::after(&mut game, earlier))
    }

    /// The move of this number, from 1, if the game's history has one.
    pub fn at(game: &Game, turn: usize) -> Option<Self> {
        let is_in_history = (1..=game.history().len()).contains(&turn);
        is_in_history.then(|| Self::after(&mut game.clone(), turn - 1))
    }

    fn after(game: &mut Game, earlier: usize) -> Self {
        game.seek(earlier);
        let Turn { direction, spawn } = game.history()[earlier];
        Self {
            turn: earlier + 1,
            board: game.board().clone(),
            odds: game.setup().odds,
            played: direction,
            spawn: Some(spawn),
            thinking_time: game.thinking_time(earlier + 1),
        }
    }

    /// Its number, from 1.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Grades it with an engine, which should have the game's odds. `keep_going` is as in
    /// [`Engine::try_hint`].
    pub fn grade(
        self,
        engine: &mut Engine,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        let hint = engine.try_hint(&self.board, &mut keep_going)?;
        let graded = hint.best().zip(hint.grade(self.played));
        let (best, grade) = graded.expect("the move is not idle, so it has a value");
        let after = self.board.slide_all(&[self.played]).board;
        let futures = engine.futures(&hint, &after, &mut keep_going)?;

        let is_flawed = grade.verdict >= Verdict::Inaccuracy;
        // A rule of thumb may be wrong about the better move, so with it only the dangers count.
        let reasons = match (is_flawed, hint.basis()) {
            (false, _) => &[Reason::InstantLoss][..],
            (true, Basis::Heuristic) => &[Reason::InstantLoss, Reason::DeadEnd],
            (true, _) => &Reason::ALL,
        };
        let findings = comparison::findings(&self.board, self.odds, [self.played, best], reasons);
        let luck = self.spawn.and_then(|spawn| Luck::of(spawn, &futures));
        let feared = if is_flawed && findings.is_empty() {
            feared_line(engine, &hint, futures, &mut keep_going)?
        } else {
            Vec::new()
        };
        Ok(GradedMove {
            turn: self.turn,
            board: self.board,
            played: self.played,
            best,
            hint,
            grade,
            luck,
            findings,
            feared,
            thinking_time: self.thinking_time,
        })
    }
}

impl Engines {
    /// As [`PlayedMove::grade`], with the engine that suits the move.
    pub fn grade(
        &self,
        played: &PlayedMove,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        self.ask(played.board.size(), played.odds, &keep_going, |engine| {
            played.clone().grade(engine, &keep_going)
        })
    }
}

/// The tile that does most harm for its chance, the best reply to it, and so on.
fn feared_line(
    engine: &mut Engine,
    hint: &Hint,
    mut futures: Vec<Future>,
    keep_going: &mut dyn FnMut() -> ControlFlow<()>,
) -> Result<Vec<(Spawn, Option<Direction>)>, HintError> {
    let mut line = Vec::new();
    while let Some(worst) = most_harmful(&futures) {
        line.push((worst.spawn, worst.reply));
        let Some(reply) = worst.reply.filter(|_| line.len() < FEARED_TILES) else {
            break;
        };
        futures = engine.futures(hint, &worst.board.slide_all(&[reply]).board, keep_going)?;
    }
    Ok(line)
}

fn most_harmful(futures: &[Future]) -> Option<&Future> {
    let top = futures.iter().map(|it| it.health).fold(0.0, f64::max);
    let harm = |future: &Future| future.chance * (top - future.health);
    futures.iter().max_by(|a, b| harm(a).total_cmp(&harm(b)))
}

use std::ops::ControlFlow;
use std::time::Duration;

use super::comparison::Comparison;
use super::grade::INACCURACY;
use super::luck::new_tile_matters;
use super::outlook::Prospect;
use super::{Advice, GradedMove, Luck, View};
use crate::ai::{Basis, Engine, Future, HintError, Lock};
use crate::board::{Board, Direction, Tile};
use crate::game::{Game, Odds, Spawn, Turn};

/// How many turns a feared line has at most.
const FEARED_TURNS: usize = 3;

/// A move that is yet to be graded. Moves can be graded apart, on any thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayedMove {
    turn: usize,
    pub(super) board: Board,
    pub(super) odds: Odds,
    /// This move always changes the board.
    played: Direction,
    spawn: Option<Spawn>,
    thinking_time: Option<Duration>,
    /// With a tile here, the move is graded by the exact chance of merging that in its place.
    pub(super) locked: Option<Tile>,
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

    /// A move that is only being considered, so it gets no new tile; `None` if it changes nothing.
    pub fn considered(game: &Game, played: Direction) -> Option<Self> {
        Self::on_board(
            game.turns() + 1,
            game.board().clone(),
            game.setup().odds,
            played,
        )
    }

    /// The same for a bare board. `turn` is the move's number.
    pub fn on_board(turn: usize, board: Board, odds: Odds, played: Direction) -> Option<Self> {
        board.can_slide(played).then_some(Self {
            turn,
            board,
            odds,
            played,
            spawn: None,
            thinking_time: None,
            locked: None,
        })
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
            locked: None,
        }
    }

    /// Its number, from 1.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Grades it for a person, with an engine that should have the game's odds. `keep_going` is as in
    /// [`Engine::try_hint`].
    pub fn grade(
        self,
        engine: &mut Engine,
        keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        self.grade_in(View::Person, engine, keep_going)
    }

    pub(super) fn grade_in(
        self,
        view: View,
        engine: &mut Engine,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        if let Some(tile) = self.locked {
            let locks = Lock::all(&self.board, tile).map_err(HintError::Lock)?;
            let hint = engine.locked_hint(&self.board, &locks, keep_going)?;
            let advice = Advice::new(self.board, hint, view);
            return Ok(GradedMove::by_advice(self.turn, self.played, advice));
        }
        let (played, hint) = (self.played, engine.try_hint(&self.board, &mut keep_going)?);
        let after = self.board.slide_all(&[played]).board;
        let advice = Advice::new(self.board, hint, view);
        let judged = advice.direction().zip(advice.shortfall(played));
        let (better, shortfall) = judged.expect("the move is not idle, so it has a value");
        let futures = if new_tile_matters(&after) {
            engine.futures(&hint, &after, &mut keep_going)?
        } else {
            Vec::new()
        };

        let is_flawed = shortfall >= INACCURACY;
        let is_estimated = is_flawed && hint.basis() != Basis::Heuristic;
        let comparison = || Comparison::new(&advice, played, better);
        let findings = if is_estimated {
            comparison().causes(shortfall, engine, &mut keep_going)?
        } else if is_flawed {
            comparison().dangers()
        } else if hint.danger(played) > hint.danger(better) {
            comparison().instant_loss().into_iter().collect()
        } else {
            Vec::new()
        };
        let luck = self
            .spawn
            .map(|spawn| Luck::of(spawn, &futures, advice.view()));
        let came = futures
            .iter()
            .find(|future| Some(future.spawn) == self.spawn);
        let prospect = came.and_then(|future| Prospect::new(&advice, played, future));
        let feared = if is_estimated && findings.is_empty() {
            feared_line(played, futures, advice.view(), |after| {
                engine.futures(&hint, after, &mut keep_going)
            })?
        } else {
            Vec::new()
        };
        Ok(GradedMove {
            luck,
            findings,
            feared,
            thinking_time: self.thinking_time,
            prospect,
            ..GradedMove::by_advice(self.turn, played, advice)
        })
    }
}

/// The move with the tile that does most harm for its chance, the best reply with its own, and so on.
fn feared_line(
    mut direction: Direction,
    mut futures: Vec<Future>,
    view: View,
    mut futures_of: impl FnMut(&Board) -> Result<Vec<Future>, HintError>,
) -> Result<Vec<(Turn, Board)>, HintError> {
    let mut line = Vec::new();
    while let Some(worst) = most_harmful(&futures) {
        line.push((
            Turn {
                direction,
                spawn: worst.spawn,
            },
            worst.board.clone(),
        ));
        let Some(reply) = view
            .replies(worst)
            .best()
            .filter(|_| line.len() < FEARED_TURNS)
        else {
            break;
        };
        (direction, futures) = (reply, futures_of(&worst.board.slide_all(&[reply]).board)?);
    }
    Ok(line)
}

fn most_harmful(futures: &[Future]) -> Option<&Future> {
    let top = futures.iter().map(Future::health).fold(0.0, f64::max);
    let harm = |future: &Future| future.chance * (top - future.health());
    futures.iter().max_by(|a, b| harm(a).total_cmp(&harm(b)))
}

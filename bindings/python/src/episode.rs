//! What an environment knows of one game, beside its position.

use pyo3::prelude::*;
use tilt2048::ai::{QuickBoard, QuickGame};
use tilt2048::{Board, Direction, Game, Setup, Size};

use crate::arguments::invalid;

/// The exponents, the seed, the turns, the score, the steps, and whether it has ended.
pub type KeptPosition = (Vec<u8>, u64, usize, u64, u64, bool);
/// The rows that it was started from if any, its actions, and its idle steps in a row.
pub type KeptPast = (Option<Vec<Vec<u64>>>, Vec<u8>, u64);

/// The steps, and the idle steps in a row, that cut an episode short.
#[derive(Clone, Copy)]
pub struct Limits {
    pub steps: Option<u64>,
    pub idle_steps: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Episode {
    pub has_ended: bool,
    /// Whether it has sat out a step since its end. Its mask is then all 0.
    pub is_waiting: bool,
    /// Idle moves count too.
    steps: u64,
    /// How many steps there had been at the last move that changed the board.
    last_turn: u64,
    start: Option<Box<Board>>,
    moves: Vec<Direction>,
}

pub fn started(setup: Setup, seed: u64, start: Option<&Board>) -> PyResult<Game> {
    let game = match start {
        Some(board) => Game::from_board(setup, seed, board.clone(), 0),
        None => Game::new(setup, seed),
    };
    game.map_err(invalid)
}

impl Episode {
    /// Begins anew, and keeps the room for its moves.
    pub fn restart(&mut self, start: Option<&Board>) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.clear();
        *self = Self {
            moves,
            start: start.cloned().map(Box::new),
            ..Self::default()
        };
    }

    /// Notes that the step changed the board.
    #[inline]
    pub fn add_turn(&mut self, direction: Direction) {
        self.moves.push(direction);
        self.last_turn = self.steps + 1;
    }

    /// Counts the step, and says whether it cut the game short.
    #[inline]
    pub fn end_step(&mut self, is_over: bool, limits: Limits) -> bool {
        self.steps += 1;
        let is_met = |limit: Option<u64>, steps| limit.is_some_and(|most| steps >= most);
        let is_stalled = !is_over && is_met(limits.idle_steps, self.steps - self.last_turn);
        let is_cut = is_stalled || is_met(limits.steps, self.steps);
        self.has_ended = is_over || is_cut;
        is_cut
    }

    /// The game with its whole history, which is played again for that.
    pub fn replayed(&self, setup: Setup, now: &QuickGame) -> PyResult<Game> {
        if self.moves.len() != now.turns() {
            return Err(invalid("this game began in a release that kept no moves"));
        }
        let mut game = started(setup, now.seed(), self.start.as_deref())?;
        for &direction in &self.moves {
            game.play(direction);
        }
        Ok(game)
    }

    pub fn kept(&self, size: Size, now: &QuickGame) -> (KeptPosition, KeptPast) {
        let mut cells = vec![0; size.area()];
        now.board().write_exponents(&mut cells);
        let (seed, turns, score) = (now.seed(), now.turns(), now.score());
        let start = self.start.as_deref().map(Board::to_rows);
        let actions = self.moves.iter().map(|&it| it as u8).collect();
        (
            (cells, seed, turns, score, self.steps, self.has_ended),
            (start, actions, self.steps - self.last_turn),
        )
    }

    pub fn resume(
        setup: Setup,
        position: KeptPosition,
        past: KeptPast,
    ) -> PyResult<(Self, QuickGame)> {
        let ((cells, seed, turns, score, steps, has_ended), (start, actions, idle_steps)) =
            (position, past);
        if cells.len() != setup.size.area() || idle_steps > steps {
            return Err(invalid("the pickled environment is damaged"));
        }
        let board = QuickBoard::from_exponents(setup.size, &cells).map_err(invalid)?;
        let start = start.map(|rows| Board::from_rows(&rows).map(Box::new));
        let direction = |&action| Direction::ALL[usize::from(action & 3u8)];
        let episode = Self {
            has_ended,
            is_waiting: false,
            steps,
            last_turn: steps - idle_steps,
            start: start.transpose().map_err(invalid)?,
            moves: actions.iter().map(direction).collect(),
        };
        Ok((
            episode,
            QuickGame::resume(board, setup.odds, seed, turns, score),
        ))
    }
}

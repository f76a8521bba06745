//! One game of an environment.

use pyo3::prelude::*;
use tilt2048::ai::{QuickBoard, QuickGame};
use tilt2048::{Board, Direction, Game, Setup, Size};

use crate::arguments::invalid;

/// The exponents, the seed, the turns, the score, the steps, and whether it has ended.
pub type KeptPosition = (Vec<u8>, u64, usize, u64, u64, bool);
/// The rows that it was started from if any, its actions, and its idle steps in a row.
pub type KeptPast = (Option<Vec<Vec<u64>>>, Vec<u8>, u64);

/// What cuts an episode short.
#[derive(Clone, Copy)]
pub struct Limits {
    pub steps: Option<u64>,
    pub idle_steps: Option<u64>,
}

#[derive(Clone)]
pub struct Episode {
    pub game: QuickGame,
    pub legal: [bool; 4],
    pub has_ended: bool,
    /// Idle moves count too.
    steps: u64,
    /// Those in a row, up to now.
    idle_steps: u64,
    start: Option<Box<Board>>,
    moves: Vec<Direction>,
}

fn started(setup: Setup, seed: u64, start: Option<&Board>) -> PyResult<Game> {
    let game = match start {
        Some(board) => Game::from_board(setup, seed, board.clone(), 0),
        None => Game::new(setup, seed),
    };
    game.map_err(invalid)
}

impl Episode {
    pub fn new(setup: Setup, seed: u64, start: Option<&Board>) -> PyResult<Self> {
        let game = QuickGame::new(&started(setup, seed, start)?);
        Ok(Self {
            legal: game.board().legal(),
            game,
            has_ended: false,
            steps: 0,
            idle_steps: 0,
            start: start.cloned().map(Box::new),
            moves: Vec::new(),
        })
    }

    /// Starts the game that follows this one, and keeps the room for its moves.
    pub fn start_next(&mut self, setup: Setup) -> PyResult<()> {
        let mut moves = std::mem::take(&mut self.moves);
        moves.clear();
        *self = Self {
            moves,
            ..Self::new(setup, self.next_seed(), None)?
        };
        Ok(())
    }

    pub fn next_seed(&self) -> u64 {
        Game::seed_after(self.game.seed())
    }

    pub fn exponents(&self, size: Size) -> Vec<u8> {
        let mut cells = vec![0; size.area()];
        self.game.board().write_exponents(&mut cells);
        cells
    }

    /// The reward, and whether the game is over or cut short.
    #[inline]
    pub fn step(&mut self, direction: Direction, limits: Limits) -> (f64, bool, bool) {
        let gained = self.game.play(direction);
        if gained.is_some() {
            self.moves.push(direction);
        }
        self.steps += 1;
        self.idle_steps = if gained.is_some() {
            0
        } else {
            self.idle_steps + 1
        };
        self.legal = self.game.board().legal();
        let is_over = self.legal == [false; 4];
        let is_stalled = !is_over
            && limits
                .idle_steps
                .is_some_and(|most| self.idle_steps >= most);
        let is_cut = is_stalled || limits.steps.is_some_and(|most| self.steps >= most);
        self.has_ended = is_over || is_cut;
        (gained.unwrap_or(0) as f64, is_over, is_cut)
    }

    /// The game with its whole history, which is played again for that.
    pub fn replayed(&self, setup: Setup) -> PyResult<Game> {
        if self.moves.len() != self.game.turns() {
            return Err(invalid("this game began in a release that kept no moves"));
        }
        let mut game = started(setup, self.game.seed(), self.start.as_deref())?;
        self.moves
            .iter()
            .for_each(|&direction| _ = game.play(direction));
        Ok(game)
    }

    pub fn kept(&self, size: Size) -> (KeptPosition, KeptPast) {
        let (game, cells) = (&self.game, self.exponents(size));
        let position = (
            cells,
            game.seed(),
            game.turns(),
            game.score(),
            self.steps,
            self.has_ended,
        );
        let actions = self
            .moves
            .iter()
            .map(|&direction| direction as u8)
            .collect();
        (
            position,
            (
                self.start.as_deref().map(Board::to_rows),
                actions,
                self.idle_steps,
            ),
        )
    }

    pub fn resume(setup: Setup, position: KeptPosition, past: KeptPast) -> PyResult<Self> {
        let ((cells, seed, turns, score, steps, has_ended), (start, actions, idle_steps)) =
            (position, past);
        if cells.len() != setup.size.area() {
            return Err(invalid("the pickled environment is damaged"));
        }
        let board = QuickBoard::from_exponents(setup.size, &cells).map_err(invalid)?;
        let start = start.map(|rows| Board::from_rows(&rows).map(Box::new));
        Ok(Self {
            legal: board.legal(),
            game: QuickGame::resume(board, setup.odds, seed, turns, score),
            has_ended,
            steps,
            idle_steps,
            start: start.transpose().map_err(invalid)?,
            moves: actions
                .iter()
                .map(|&it| Direction::ALL[usize::from(it & 3)])
                .collect(),
        })
    }
}

//! The game: rules, seeded new tiles, a history with undo, and how games are marked and ranked.

mod marks;
mod odds;
mod position;
mod ranking;
mod setup;
mod sitting;
mod spawn;
mod standing;
mod turn;

use crate::board::{Board, Direction, Tile};
pub use marks::Marks;
pub use odds::{Odds, OddsError};
use position::Position;
pub use ranking::{Ranking, Statistics};
pub use setup::{ParseRulesError, Rules, Setup, SetupError};
pub use sitting::{Sitting, Undo};
pub use spawn::Spawn;
pub(crate) use spawn::{TurnRng, opening};
pub use standing::Standing;
pub use turn::{Turn, TurnError};

/// A position is kept this many turns apart, so that undo and seek never replay a whole game.
const CHECKPOINT_INTERVAL: usize = 64;

/// A game of 2048 with its whole history: a list of turns and a cursor.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: u64,
    has_custom_start: bool,
    history: Vec<Turn>,
    /// The positions after 0, 1, 2... intervals of `history`.
    checkpoints: Vec<Position>,
    turns: usize,
    now: Position,
}

impl Game {
    /// Opens a game with two tiles.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let board = opening(setup.check()?, seed);
        Ok(Self {
            has_custom_start: false,
            ..Self::from_board(setup, seed, board, 0)?
        })
    }

    /// Starts from any board and score. The board's size replaces the setup's.
    pub fn from_board(
        setup: Setup,
        seed: u64,
        board: Board,
        score: u64,
    ) -> Result<Self, SetupError> {
        let size = board.size();
        Tile::new(board.max_tile().ok_or(SetupError::NoTiles)?.value())?;
        let now = Position { board, score };
        Ok(Self {
            setup: Setup { size, ..setup }.check()?,
            seed,
            has_custom_start: true,
            history: Vec::new(),
            checkpoints: vec![now.clone()],
            turns: 0,
            now,
        })
    }

    /// The size, rules, odds and target.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The seed of the new tiles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The score now.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// The board and score that the game began with, if it came from [`Game::from_board`].
    pub fn custom_start(&self) -> Option<(&Board, u64)> {
        let start = &self.checkpoints[0];
        self.has_custom_start.then_some((&start.board, start.score))
    }

    /// How many turns have been played and not undone.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Every turn. The first [`Game::turns`] lead to the board now; the rest can be redone.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    /// Whether the target tile, or a larger one, is on the board.
    pub fn is_won(&self) -> bool {
        self.board().max_tile() >= Some(self.setup.target)
    }

    /// Whether no move would change the board.
    pub fn is_over(&self) -> bool {
        self.board().legal_moves().is_empty()
    }

    /// Makes a move and adds a new tile; `None` if the move changes nothing.
    ///
    /// The move that was last undone counts as a redo. Any other drops the undone turns.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        if let Some(&undone) = self.history.get(self.turns)
            && undone.direction == direction
        {
            self.redo();
            return Some(undone);
        }
        let slid = self.slid(direction)?;
        let spawn = TurnRng::new(self.seed, self.turns + 1).spawn(&slid, self.setup.odds)?;
        let turn = Turn { direction, spawn };
        self.push(turn);
        Some(turn)
    }

    /// Plays a turn whose new tile is given, as in a stored game, and drops the undone turns.
    pub fn play_turn(&mut self, turn: Turn) -> Result<(), TurnError> {
        let Spawn { cell, tile } = turn.spawn;
        let slid = self
            .slid(turn.direction)
            .ok_or(TurnError::Idle(turn.direction))?;
        if !slid.size().contains(cell) || slid.get(cell).is_some() {
            return Err(TurnError::NotEmpty(cell));
        }
        if !self.setup.odds.allow(tile) {
            return Err(TurnError::ImpossibleTile(tile));
        }
        self.push(turn);
        Ok(())
    }

    /// Takes back a turn; `false` if there is none.
    pub fn undo(&mut self) -> bool {
        self.turns > 0 && self.seek(self.turns - 1)
    }

    /// Plays an undone turn again; `false` if there is none.
    pub fn redo(&mut self) -> bool {
        self.seek(self.turns + 1)
    }

    /// Undoes or redoes until `turns` have been played; `false` if the history is shorter.
    pub fn seek(&mut self, turns: usize) -> bool {
        if turns > self.history.len() {
            return false;
        }
        let checkpoint = turns / CHECKPOINT_INTERVAL;
        if !(checkpoint * CHECKPOINT_INTERVAL..=turns).contains(&self.turns) {
            self.now = self.checkpoints[checkpoint].clone();
            self.turns = checkpoint * CHECKPOINT_INTERVAL;
        }
        for &turn in &self.history[self.turns..turns] {
            self.now.advance(turn);
        }
        self.turns = turns;
        true
    }

    /// Drops the turns that could be redone.
    pub fn clear_redo(&mut self) {
        self.history.truncate(self.turns);
        self.checkpoints
            .truncate(self.turns / CHECKPOINT_INTERVAL + 1);
    }

    fn slid(&self, direction: Direction) -> Option<Board> {
        let mut board = self.board().clone();
        board.slide_in_place(direction, |_| {});
        (board != *self.board()).then_some(board)
    }

    fn push(&mut self, turn: Turn) {
        self.clear_redo();
        self.history.push(turn);
        self.now.advance(turn);
        self.turns += 1;
        if self.turns.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.now.clone());
        }
    }
}

//! The game: rules, seeded new tiles, a history with undo, and how games are marked and ranked.

mod daily;
mod marks;
mod milestones;
mod odds;
mod ranking;
mod results;
mod setup;
mod sitting;
mod spawn;
mod standing;
mod turn;
mod waypoints;

use std::time::Duration;

pub use daily::{Daily, ParseDailyError};
pub use marks::Marks;
pub use milestones::{Milestone, Milestones};
pub use odds::{Odds, OddsError};
pub use ranking::{Ranking, Reached, Statistics};
pub use results::{Comparison, Results};
pub use setup::{ParseRulesError, Rules, Setup, SetupError};
pub use sitting::{Sitting, Undo};
pub use spawn::Spawn;
pub(crate) use spawn::{MixedSeed, TurnRng, opening};
pub use standing::{Clock, Standing};
pub use turn::{Turn, TurnError};
use waypoints::{Score, Waypoints};

use crate::board::{Board, Direction, Motion, Tile};

/// A game of 2048 with its whole history: a list of turns and a cursor.
///
/// Playing, undoing and seeking allocate nothing, apart from the growth of the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: u64,
    custom_start: Option<(Board, u64)>,
    history: Vec<Turn>,
    /// The thinking times that are known, each with the number of its turn, in order.
    times: Vec<(usize, Duration)>,
    waypoints: Waypoints,
    turns: usize,
    board: Board,
    score: Score,
}

impl Game {
    /// Opens a game with two tiles.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let board = opening(setup.check()?, seed);
        Ok(Self {
            custom_start: None,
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
        let score = Score {
            total: score,
            gained: 0,
        };
        let mut waypoints = Waypoints::default();
        waypoints.push(&board, score);
        Ok(Self {
            setup: Setup { size, ..setup }.check()?,
            seed,
            custom_start: Some((board.clone(), score.total)),
            history: Vec::new(),
            times: Vec::new(),
            waypoints,
            turns: 0,
            board,
            score,
        })
    }

    /// A game from this board and score on, whose new tiles come from another seed. A search can
    /// play on in it, while a clone would show it the real game's future.
    pub fn fork(&self, seed: u64) -> Result<Self, SetupError> {
        // The game's own seed would bring the real tiles, if no move has been made.
        let seed = if seed == self.seed {
            Self::seed_after(seed)
        } else {
            seed
        };
        Self::from_board(self.setup, seed, self.board.clone(), self.score())
    }

    /// The size, rules, odds and target.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The seed of the new tiles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The seed of the game that follows the game of `seed`, where no other is given. Unlike
    /// `seed + 1`, it does not lead into the games that follow a nearby seed.
    pub fn seed_after(seed: u64) -> u64 {
        spawn::scramble(!seed)
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The score now.
    pub fn score(&self) -> u64 {
        self.score.total
    }

    /// What the latest turn added to the score; 0 before the first.
    pub fn gained(&self) -> u64 {
        self.score.gained
    }

    /// The board and score that the game began with, if it came from [`Game::from_board`].
    pub fn custom_start(&self) -> Option<(&Board, u64)> {
        let (board, score) = self.custom_start.as_ref()?;
        Some((board, *score))
    }

    /// Whether its seed gave every new tile so far, so that anyone can play the same ones.
    pub fn follows_seed(&self) -> bool {
        let mut again = self.clone();
        again.seek(0);
        again.clear_redo();
        let mut turns = self.history[..self.turns].iter();
        turns.all(|&turn| again.play(turn.direction) == Some(turn))
    }

    /// How many turns have been played and not undone.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Every turn. The first [`Game::turns`] lead to the board now; the rest can be redone.
    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    /// How long the turn of this number, from 1, was thought about, if the game's source said so.
    pub fn thinking_time(&self, turn: usize) -> Option<Duration> {
        let index = self.times.binary_search_by_key(&turn, |&(turn, _)| turn);
        Some(self.times[index.ok()?].1)
    }

    /// Whether the target tile, or a larger one, is on the board.
    pub fn is_won(&self) -> bool {
        self.board().max_tile() >= Some(self.setup.target)
    }

    /// Whether no move would change the board.
    pub fn is_over(&self) -> bool {
        let is_legal = |direction| self.board.can_slide(direction);
        !Direction::ALL.into_iter().any(is_legal)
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
        if !self.slide(direction) {
            return None;
        }
        // A move that changes the board leaves a cell empty.
        let spawn = TurnRng::new(self.seed, self.turns + 1).spawn(&self.board, self.setup.odds)?;
        let turn = Turn { direction, spawn };
        self.complete(turn);
        Some(turn)
    }

    /// Plays a turn whose new tile is given, as in a stored game, and drops the undone turns.
    pub fn play_turn(&mut self, turn: Turn) -> Result<(), TurnError> {
        let Spawn { cell, tile } = turn.spawn;
        if !self.slide(turn.direction) {
            return Err(TurnError::Idle(turn.direction));
        }
        let error = if !self.setup.size.contains(cell) || self.board.get(cell).is_some() {
            TurnError::NotEmpty(cell)
        } else if !self.setup.odds.allow(tile) {
            TurnError::ImpossibleTile(tile)
        } else {
            self.complete(turn);
            return Ok(());
        };
        self.replay_from_waypoint(self.turns);
        Err(error)
    }

    /// As [`Game::play_turn`], with the turn's [thinking time](Game::thinking_time) if it is known.
    pub fn play_timed_turn(&mut self, turn: Turn, time: Option<Duration>) -> Result<(), TurnError> {
        self.play_turn(turn)?;
        self.times.extend(time.map(|time| (self.turns, time)));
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
        if (turns - turns % waypoints::INTERVAL..=turns).contains(&self.turns) {
            self.replay(turns);
        } else {
            self.replay_from_waypoint(turns);
        }
        true
    }

    /// Drops the turns that could be redone.
    pub fn clear_redo(&mut self) {
        self.history.truncate(self.turns);
        let timed = self.times.partition_point(|&(turn, _)| turn <= self.turns);
        self.times.truncate(timed);
        self.waypoints.truncate(self.turns, self.setup.size.area());
    }

    /// The first half of a turn. Returns whether the board changed.
    fn slide(&mut self, direction: Direction) -> bool {
        let mut moved = false;
        let note = |motion: Motion| moved |= motion.from != motion.to;
        let gained = self.board.slide_in_place(direction, note);
        if moved {
            let total = self.score.total.saturating_add(gained);
            self.score = Score { total, gained };
        }
        moved
    }

    /// The second half of a new turn.
    fn complete(&mut self, turn: Turn) {
        self.board.set(turn.spawn.cell, Some(turn.spawn.tile));
        self.clear_redo();
        self.history.push(turn);
        self.turns += 1;
        if self.turns.is_multiple_of(waypoints::INTERVAL) {
            self.waypoints.push(&self.board, self.score);
        }
    }

    fn replay_from_waypoint(&mut self, turns: usize) {
        self.score = self.waypoints.restore(turns, &mut self.board);
        self.turns = turns - turns % waypoints::INTERVAL;
        self.replay(turns);
    }

    /// Goes on through the history until `turns` have been played.
    fn replay(&mut self, turns: usize) {
        while self.turns < turns {
            let Turn { direction, spawn } = self.history[self.turns];
            self.slide(direction);
            self.board.set(spawn.cell, Some(spawn.tile));
            self.turns += 1;
        }
    }
}

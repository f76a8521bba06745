//! Whole games played by the engine. At a set depth they are the very games that following its
//! hints would give.

use std::ops::ControlFlow;

use super::engine::Engine;
use super::hint::{Basis, HintError};
use super::packed::Packed;
use super::search::Limit;
use crate::board::{Board, Direction};
use crate::game::{Game, Setup, SetupError, TurnRng, opening};

/// A game that the engine played.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The seed of its new tiles.
    pub seed: u64,
    /// The final score.
    pub score: u64,
    /// The final board.
    pub board: Board,
    /// Every move. Played in a [`Game`](crate::Game) with the same seed, they give this game.
    pub moves: Vec<Direction>,
    /// The weakest that any of its moves rested on.
    pub basis: Basis,
}

/// Plays whole games, faster than [`Engine::hint`] and a [`Game`](crate::Game) would.
#[derive(Debug)]
pub struct Autoplay {
    engine: Engine,
    setup: Setup,
    start: Option<(Board, u64)>,
    max_turns: usize,
}

impl Autoplay {
    /// Games of this setup, played by this engine, which should have the same odds.
    pub fn new(engine: Engine, setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            engine,
            setup: setup.check()?,
            start: None,
            max_turns: usize::MAX,
        })
    }

    /// Starts each game from this board and score.
    pub fn with_start(mut self, board: Board, score: u64) -> Result<Self, SetupError> {
        self.setup = Game::from_board(self.setup, 0, board.clone(), score)?.setup();
        self.start = Some((board, score));
        Ok(self)
    }

    /// Ends each game after this many turns. On large boards the engine may never lose.
    #[must_use]
    pub fn with_max_turns(mut self, max_turns: usize) -> Self {
        self.max_turns = max_turns;
        self
    }

    /// [`Autoplay::try_play`] without the cause of a failure.
    pub fn play(
        &mut self,
        seed: u64,
        keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Option<Outcome> {
        self.try_play(seed, keep_going).ok()
    }

    /// Plays the game of `seed`. `keep_going` is asked during and after each search, and abandons
    /// the game by breaking.
    pub fn try_play(
        &mut self,
        seed: u64,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Outcome, HintError> {
        let start = self.start.clone();
        let (board, score) = start.unwrap_or_else(|| (opening(self.setup, seed), 0));
        let mut game = Outcome {
            seed,
            score,
            board,
            moves: Vec::new(),
            basis: Basis::Exact,
        };
        self.engine.forget();
        self.play_packed(&mut game)?;
        while game.moves.len() < self.max_turns {
            let (best, basis) = self.engine.next_move(&game.board, &mut keep_going)?;
            game.basis = game.basis.max(basis);
            let Some(direction) = best else { break };
            let gained = game.board.slide_in_place(direction, |_| {});
            game.score = game.score.saturating_add(gained);
            game.moves.push(direction);
            let mut rng = TurnRng::new(seed, game.moves.len());
            if let Some(spawn) = rng.spawn(&game.board, self.setup.odds) {
                game.board.set(spawn.cell, Some(spawn.tile));
            }
            keep_going().continue_value().ok_or(HintError::Stopped)?;
        }
        Ok(game)
    }

    /// At depth 1 the plain board would cost more than the choice of move. So play without it
    /// for as long as the tiles fit.
    fn play_packed(&mut self, game: &mut Outcome) -> Result<(), HintError> {
        let Some(mut board) =
            Packed::new(&game.board).filter(|_| self.engine.limit == Limit::Depth(1))
        else {
            return Ok(());
        };
        let search = self.engine.network_search()?;
        let (view, mut tile_sum) = (search.view(), board.tile_sum());
        game.basis = Basis::Network;
        let mut scratch = Default::default();
        while game.moves.len() < self.max_turns && tile_sum < Packed::SUM_LIMIT {
            let seen = if tile_sum < search.plain_sums() {
                Some((board, tile_sum))
            } else {
                search
                    .seen(board.exponents())
                    .map(|seen| (seen, seen.tile_sum()))
            };
            let Some((direction, mut after)) =
                seen.and_then(|(seen, sum)| view.best_move(seen, sum, &mut scratch))
            else {
                break;
            };
            if seen != Some((board, tile_sum)) {
                after = board.slides()[direction];
            }
            game.score = game.score.saturating_add(after.gained.into());
            game.moves.push(direction);
            let (place, tile) = TurnRng::new(game.seed, game.moves.len())
                .roll(after.board.empty_cells(), self.setup.odds);
            board = after.board.with_tile(place, tile);
            tile_sum += tile.value() as u32;
        }
        game.board = board.to_board();
        Ok(())
    }
}

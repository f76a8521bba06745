//! The games that a trainer plays. Each depends on its seed and the network alone.
//!
//! A game is mostly easy boards, and is lost on a few hard ones. So a lost game is restarted from an
//! earlier board, and the hard ones get more of the training. The network learns after each
//! *episode*, which is a whole game, a restart, or a stretch of either.

use super::learning::{End, Learner, Trainable, Visit};
use crate::ai::network::risk::{RiskView, SUM_LIMIT};
use crate::ai::network::score::ScoreNetwork;
use crate::ai::network::weights::DenseWeights;
use crate::ai::packed::Packed;
use crate::game::{Odds, Setup, TurnRng, opening};

/// A restart shorter than this is the last.
const SHORTEST_RESTART: usize = 16;
/// The risk is learnt in episodes, each over this much growth of the sum of the tiles.
const EPISODE_SUM: u32 = 2048;
/// After a loss, this many episodes practise the stage, and one more goes on with the game.
const PRACTICE_EPISODES: usize = 3;
/// Each of those episodes starts from a board this many moves before the loss.
const MOVES_BACK: std::ops::Range<usize> = 125..1125;
const MOST_LOSSES: usize = 20;
/// Few real games get far past 32768, so only this many tenths of the restarted ones are let go on.
const TENTHS_GOING_ON: u64 = 3;

/// A game that a trainer has played and learnt from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TrainingGame {
    /// Its score, without restarts.
    pub score: u64,
    /// Its largest tile, without restarts.
    pub max_tile: u64,
    /// The moves learnt from, restarts included.
    pub moves: u64,
}

/// Plays one game, with its restarts.
pub(super) struct Player<'a, N> {
    network: N,
    learner: Learner<'a>,
    odds: Odds,
    opening: Packed,
    rng: TurnRng,
    /// The boards of the latest episode.
    path: Vec<Visit>,
    /// The largest exponent at the end of that episode.
    largest: u8,
    moves: u64,
}

impl Player<'_, &ScoreNetwork> {
    /// Restarts a lost game from its middle, and then that restart from its middle, and so on.
    pub(super) fn learn_score(mut self) -> TrainingGame {
        self.play(self.opening, self.opening.tile_sum(), u32::MAX);
        let mut game = self.result(&self.path);
        while self.learner.method.restarts && self.path.len() >= SHORTEST_RESTART {
            self.play_on(self.path[self.path.len() / 2], u32::MAX);
        }
        game.moves = self.moves;
        game
    }
}

impl Player<'_, RiskView<'_, DenseWeights>> {
    /// Goes back a little after each loss, so that the deadly stages get most of the training.
    pub(super) fn learn_risk(mut self) -> TrainingGame {
        let end = self.play(self.opening, self.opening.tile_sum(), EPISODE_SUM);
        let mut line = self.path.clone();
        let mut end = self.go_on(&mut line, end, SUM_LIMIT);
        let mut game = self.result(&line);
        let last_sum = if self.rng.below(10) < TENTHS_GOING_ON {
            SUM_LIMIT
        } else {
            (1 << 15) + EPISODE_SUM
        };
        for _ in 0..MOST_LOSSES {
            if !self.learner.method.restarts || end != End::Lost {
                break;
            }
            for _ in 0..PRACTICE_EPISODES {
                let from = line[self.step_back(line.len())];
                self.play_on(from, from.tile_sum + EPISODE_SUM);
            }
            line.truncate(self.step_back(line.len()) + 1);
            end = self.go_on(&mut line, End::Open, last_sum);
        }
        game.moves = self.moves;
        game
    }

    /// Adds episodes to a game until it is lost or its tiles sum to `last_sum`.
    fn go_on(&mut self, line: &mut Vec<Visit>, mut end: End, last_sum: u32) -> End {
        while let Some(&last) = line
            .last()
            .filter(|last| end == End::Open && last.tile_sum < last_sum)
        {
            end = self.play_on(last, last_sum.min(last.tile_sum + EPISODE_SUM));
            line.extend(&self.path[1..]);
        }
        end
    }

    fn step_back(&mut self, length: usize) -> usize {
        let back = MOVES_BACK.start + self.rng.below(MOVES_BACK.len() as u64) as usize;
        length.saturating_sub(back)
    }
}

impl<'a, N: Trainable> Player<'a, N> {
    pub(super) fn new(network: N, learner: Learner<'a>, setup: Setup, seed: u64) -> Self {
        Self {
            network,
            learner,
            odds: setup.odds,
            opening: Packed::new(&opening(setup, seed)).unwrap_or_default(),
            rng: TurnRng::new(seed, 1),
            path: Vec::new(),
            largest: 0,
            moves: 0,
        }
    }

    /// `line` has the boards of the game, which the latest episode ended.
    fn result(&self, line: &[Visit]) -> TrainingGame {
        TrainingGame {
            score: line.iter().map(|visit| u64::from(visit.after.gained)).sum(),
            max_tile: 1 << self.largest,
            moves: self.moves,
        }
    }

    /// An episode that opens with a board met before.
    fn play_on(&mut self, from: Visit, last_sum: u32) -> End {
        self.path.clear();
        self.path.push(from);
        let (board, tile_sum) = self.with_new_tile(from);
        self.play(board, tile_sum, last_sum)
    }

    /// Plays until the game is lost or its tiles sum to `last_sum`, and learns from that.
    fn play(&mut self, mut board: Packed, mut tile_sum: u32, last_sum: u32) -> End {
        let mut scratch = Default::default();
        let end = loop {
            let Some((_, after)) = self.network.best_move(board, tile_sum, &mut scratch) else {
                break End::Lost;
            };
            let visit = Visit { after, tile_sum };
            self.path.push(visit);
            if tile_sum >= last_sum {
                break End::Open;
            }
            (board, tile_sum) = self.with_new_tile(visit);
        };
        self.largest = board.exponents().into_iter().fold(0, u8::max);
        self.moves += self.path.len() as u64;
        self.learner.learn(self.network, &self.path, end);
        end
    }

    fn with_new_tile(&mut self, visit: Visit) -> (Packed, u32) {
        let (place, tile) = self.rng.roll(visit.after.board.empty_cells(), self.odds);
        (
            visit.after.board.with_tile(place, tile),
            visit.tile_sum + tile.value() as u32,
        )
    }
}

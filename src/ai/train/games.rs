//! The games that a trainer plays. Each depends on its seed and the network alone.
//!
//! A game is mostly easy boards, and is lost on a few hard ones. So a lost game is restarted from an
//! earlier board, and the hard ones get more of the training. The network learns after each
//! *episode*, which is a whole game, a restart, or a stretch of either.

use std::ops::Range;

use super::learning::{End, Learner, Trainable, Visit};
use crate::ai::fast_board::FastBoard;
use crate::ai::network::risk::{RiskNetwork, SUM_LIMIT};
use crate::ai::network::score::ScoreNetwork;
use crate::ai::network::sizes::Scale;
use crate::ai::network::weights::DenseWeights;
use crate::board::{ByDirection, Size};
use crate::game::{Odds, Setup, TurnRng, opening};

/// A restart shorter than this is the last.
const SHORTEST_RESTART: usize = 16;
/// The risk is learnt in episodes, each over this much growth of the sum of the tiles.
const EPISODE_SUM: u32 = 2048;
/// After a loss, this many episodes practise the stage, and one more goes on with the game.
const PRACTICE_EPISODES: usize = 3;
/// A detour lasts until the sum of the tiles has grown by this much for each cell.
const DETOUR_SUM_PER_CELL: u32 = 4;
/// Few real games get far past 32768, so only this many tenths of the restarted ones are let go on.
const TENTHS_GOING_ON: u64 = 3;

/// How a network of the risk practises, which depends on how long its games are.
struct Practice {
    /// After a loss, play goes back by a number of moves in this range.
    moves_back: Range<usize>,
    most_losses: usize,
    /// Detours add this many moves for each ten of the game.
    detour_tenths: u64,
    /// A game is not played beyond this sum of the tiles.
    last_sum: u32,
}

impl Practice {
    fn on(size: Size) -> Self {
        let (moves_back, most_losses, detour_tenths) = match (size.rows(), size.cols()) {
            (3, 3) => (12..112, 1, 5),
            (3, 4) => (40..340, 10, 2),
            (4, 4) => (125..1125, 20, 0),
            _ => (125..1125, 20, 3),
        };
        Self {
            moves_back,
            most_losses,
            detour_tenths,
            // A roomy board is never in trouble, so it learns the largest tiles from the other sizes.
            last_sum: if size.area() > 30 { 1 << 14 } else { SUM_LIMIT },
        }
    }
}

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
pub(super) struct Player<'a, N: Trainable> {
    network: N,
    learner: Learner<'a>,
    odds: Odds,
    size: Size,
    practice: Practice,
    opening: N::Board,
    pub rng: TurnRng,
    /// The boards of the latest episode.
    path: Vec<Visit<N::Board>>,
    /// The board at the end of that episode.
    last: N::Board,
    pub moves: u64,
}

impl Player<'_, ScoreNetwork> {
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

impl<B: FastBoard> Player<'_, RiskNetwork<B, DenseWeights>> {
    /// Goes back a little after each loss, so that the deadly stages get most of the training.
    pub(super) fn learn_risk(mut self) -> TrainingGame {
        let end = self.play(self.opening, self.opening.tile_sum(), EPISODE_SUM);
        let mut line = self.path.clone();
        let mut end = self.go_on(&mut line, end, self.practice.last_sum);
        let mut game = self.result(&line);
        let last_sum = if self.rng.below(10) < TENTHS_GOING_ON {
            SUM_LIMIT
        } else {
            (1 << 15) + EPISODE_SUM
        };
        let last_sum = last_sum.min(self.practice.last_sum);
        for _ in 0..self.practice.most_losses {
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
        self.take_detours(&line);
        game.moves = self.moves;
        game
    }

    /// Adds episodes to a game until it is lost or its tiles sum to `last_sum`.
    fn go_on(&mut self, line: &mut Vec<Visit<B>>, mut end: End, last_sum: u32) -> End {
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
        let range = &self.practice.moves_back;
        let back = range.start + self.rng.below(range.len() as u64) as usize;
        length.saturating_sub(back)
    }
}

impl<'a, N: Trainable> Player<'a, N> {
    pub(super) fn new(network: N, learner: Learner<'a>, setup: Setup, seed: u64) -> Self {
        Self {
            network,
            learner,
            odds: setup.odds,
            size: setup.size,
            practice: Practice::on(setup.size),
            opening: N::Board::new(&opening(setup, seed)).unwrap_or_default(),
            rng: TurnRng::new(seed, 1),
            path: Vec::new(),
            last: N::Board::default(),
            moves: 0,
        }
    }

    /// `line` has the boards of the game, which the latest episode ended.
    fn result(&self, line: &[Visit<N::Board>]) -> TrainingGame {
        TrainingGame {
            score: line.iter().map(|visit| u64::from(visit.after.gained)).sum(),
            max_tile: self.last.to_board().max_value(),
            moves: self.moves,
        }
    }

    /// Good play never meets the untidy boards that people make, so it learns nothing of them. A
    /// detour spoils a board of the game, and plays on from there.
    fn take_detours(&mut self, line: &[Visit<N::Board>]) {
        if !self.learner.method.restarts {
            return;
        }
        let last_move = self.moves + self.moves * self.practice.detour_tenths / 10;
        while self.moves < last_move {
            // Half are from early in the game, since people seldom get far.
            let from = if self.rng.below(2) == 0 {
                self.rng.below(line.len() as u64) as usize
            } else {
                self.mostly_small(line.len())
            };
            let (board, _) = self.with_new_tile(line[from]);
            let board = self.spoil(board);
            let last_sum = board.tile_sum() + DETOUR_SUM_PER_CELL * self.size.area() as u32;
            self.play_from(board, last_sum, |_, _| true);
            // Even one that is stuck at once must count, or this might never end.
            self.moves += 1;
        }
    }

    /// Swaps some tiles, and makes some random moves, short of losing.
    fn spoil(&mut self, board: N::Board) -> N::Board {
        let (mut exponents, area) = (board.to_board().exponents(), self.size.area());
        for _ in 0..self.mostly_small(area) {
            let [a, b] = [0; 2].map(|_| self.rng.below(area as u64) as usize);
            exponents.swap(a, b);
        }
        let mut board = N::Board::from_exponents(self.size, &exponents).unwrap_or(board);
        let mut alive = board;
        // Many people rock between two moves. On a large board, that builds a slope unlike any other.
        let rocks = Scale::of(self.size) == Some(Scale::Large) && self.rng.below(2) == 0;
        for _ in 0..self.mostly_small(area * area / 2) {
            let slides = board.slides().0;
            if slides.iter().all(|after| after.board == board) {
                break;
            }
            alive = board;
            let [up, _, left, _] = slides;
            let after = if rocks && (up.board != board || left.board != board) {
                [up, left][self.rng.below(2) as usize]
            } else {
                slides[self.rng.below(4) as usize]
            };
            if after.board != board {
                (board, _) = self.with_new_tile(Visit { after, tile_sum: 0 });
            }
        }
        alive
    }

    /// A number below `bound`, each of whose doublings is about as likely.
    fn mostly_small(&mut self, bound: usize) -> usize {
        let halvings = self.rng.below(u64::from(bound.ilog2()) + 1);
        self.rng.below(bound as u64 >> halvings) as usize
    }

    /// An episode that opens with a board met before.
    fn play_on(&mut self, from: Visit<N::Board>, last_sum: u32) -> End {
        self.path.clear();
        self.path.push(from);
        let (board, tile_sum) = self.with_new_tile(from);
        self.play(board, tile_sum, last_sum)
    }

    /// Plays until the game is lost or its tiles sum to `last_sum`, and learns from that.
    fn play(&mut self, board: N::Board, tile_sum: u32, last_sum: u32) -> End {
        self.play_keeping(|_, _| true, board, tile_sum, last_sum)
    }

    /// An episode that opens with a new board, and takes moves whose boards are `wanted` where it can.
    pub(super) fn play_from(
        &mut self,
        board: N::Board,
        last_sum: u32,
        wanted: impl Fn(N::Board, u32) -> bool,
    ) {
        self.path.clear();
        self.play_keeping(wanted, board, board.tile_sum(), last_sum);
    }

    fn play_keeping(
        &mut self,
        wanted: impl Fn(N::Board, u32) -> bool,
        mut board: N::Board,
        mut tile_sum: u32,
        last_sum: u32,
    ) -> End {
        let mut scratch = ByDirection::default();
        let end = loop {
            let is_wanted = |after| wanted(after, tile_sum);
            let best = self
                .network
                .best_move_among(is_wanted, board, tile_sum, &mut scratch)
                .or_else(|| self.network.best_move(board, tile_sum, &mut scratch));
            let Some((_, after)) = best else {
                break End::Lost;
            };
            let visit = Visit { after, tile_sum };
            self.path.push(visit);
            if tile_sum >= last_sum {
                break End::Open;
            }
            (board, tile_sum) = self.with_new_tile(visit);
        };
        self.last = board;
        self.moves += self.path.len() as u64;
        self.learner.learn(&self.network, &self.path, end);
        end
    }

    fn with_new_tile(&mut self, visit: Visit<N::Board>) -> (N::Board, u32) {
        let (place, tile) = self.rng.roll(visit.after.board.empty_cells(), self.odds);
        (
            visit.after.board.with_tile(place, tile),
            visit.tile_sum + tile.value() as u32,
        )
    }
}

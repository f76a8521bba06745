//! The games that a trainer plays. Each depends on its seed and the network alone.

use super::learning::{End, Visit};
use super::{Method, Trainer, TrainingGame};
use crate::ai::network::{Objective, RISK_SUM_LIMIT, Side, View};
use crate::ai::packed::Packed;
use crate::game::{Odds, Setup, TurnRng, opening};

/// A replay shorter than this is the last.
const SHORTEST_REPLAY: usize = 16;
/// The risk is learnt in episodes, each over this much growth of the sum of the tiles.
const EPISODE_SUM: u32 = 2048;
/// After a loss, this many episodes practise the stage, and one more goes on with the game.
const DRILLS: usize = 3;
/// Each starts from a board this many moves before the loss.
const MOVES_BACK: std::ops::Range<usize> = 125..1125;
const MOST_LOSSES: usize = 20;
/// A game that has been lost goes past 32768 only this often, in tenths. Few real games do.
const TENTHS_GOING_ON: u64 = 3;

/// One game, with its restarts.
struct Player<'a> {
    trainer: &'a Trainer,
    method: Method,
    view: View<'a>,
    odds: Odds,
    rng: TurnRng,
    /// The boards of the latest episode.
    path: Vec<Visit>,
    /// The largest exponent at its end.
    largest: u8,
    moves: u64,
}

impl Trainer {
    /// Plays a game and its restarts, learning as it goes.
    pub(super) fn study(&self, method: Method, seed: u64) -> TrainingGame {
        let is_mixed = (TurnRng::new(!seed, 0).below(1000) as f32) < 1000.0 * method.mix;
        let (side, odds) = match self.network.mixed_odds.filter(|_| is_mixed) {
            Some(odds) => (Side::Mixed, odds),
            None => (Side::Main, self.network.odds),
        };
        let start = Packed::new(&opening(
            Setup {
                odds,
                ..self.setup()
            },
            seed,
        ))
        .unwrap_or_default();
        let mut player = Player {
            trainer: self,
            method,
            view: self.network.view(side),
            odds,
            rng: TurnRng::new(seed, 1),
            path: Vec::new(),
            largest: 0,
            moves: 0,
        };
        let game = match player.view.objective {
            Objective::Score => player.study_score(start),
            Objective::Risk => player.study_risk(start),
        };
        TrainingGame {
            moves: player.moves,
            ..game
        }
    }
}

impl Player<'_> {
    /// Takes a lost game up again from its middle, so that late boards are met more.
    fn study_score(&mut self, start: Packed) -> TrainingGame {
        self.play(start, start.tile_sum(), u32::MAX);
        let game = self.outcome(&self.path);
        while self.method.restarts && self.path.len() >= SHORTEST_REPLAY {
            self.play_on(self.path[self.path.len() / 2], u32::MAX);
        }
        game
    }

    /// Goes back a little after each loss, so that the deadly stages get most of the training.
    fn study_risk(&mut self, start: Packed) -> TrainingGame {
        let end = self.play(start, start.tile_sum(), EPISODE_SUM);
        let mut line = self.path.clone();
        let mut end = self.go_on(&mut line, end, RISK_SUM_LIMIT);
        let game = self.outcome(&line);
        let last_sum = match self.rng.below(10) < TENTHS_GOING_ON {
            true => RISK_SUM_LIMIT,
            false => (1 << 15) + EPISODE_SUM,
        };
        for _ in 0..MOST_LOSSES {
            if !self.method.restarts || end != End::Lost {
                break;
            }
            for _ in 0..DRILLS {
                let from = line[self.step_back(line.len())];
                self.play_on(from, from.tile_sum + EPISODE_SUM);
            }
            line.truncate(self.step_back(line.len()) + 1);
            end = self.go_on(&mut line, End::Open, last_sum);
        }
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

    fn outcome(&self, line: &[Visit]) -> TrainingGame {
        TrainingGame {
            score: line.iter().map(|visit| u64::from(visit.after.gained)).sum(),
            max_tile: 1 << self.largest,
            moves: 0,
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
            let Some((_, after)) = self.view.best_move(board, tile_sum, &mut scratch) else {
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
        self.trainer.learn(self.view, self.method, &self.path, end);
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

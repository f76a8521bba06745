//! Temporal-coherence learning of afterstate values by self-play.

mod checkpoint;
mod prune;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::thread;
use std::{io, iter};

use wide::{f32x8, i32x8};

use super::network::{FAMILIAR, Features, Network, POINTS_PER_UNIT, SYMMETRIES, Tuples};
use super::packed::{Afterstate, Packed};
use crate::game::{Odds, Rules, Setup, TurnRng, opening};
use crate::memory::{Density, ZeroedArray, prefetch};

/// A replay shorter than this is the last.
const SHORTEST_REPLAY: usize = 16;
/// The median largest tile of this many games is what the network is familiar with.
const RECENT_GAMES: usize = 500;

/// How to learn. Start from the default and change its fields.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Method {
    /// The λ of TD(λ), from 0 to 1: how far back a surprise reaches.
    pub lambda: f32,
    /// The learning rate, from 0 to 1, which coherence scales down for each weight.
    pub rate: f32,
    /// Whether a lost game is taken up again from its middle, so that late boards are met more.
    pub restarts: bool,
    /// Game i has the seed `seed + i`.
    pub seed: u64,
    /// With more than one thread, a run cannot be repeated exactly.
    pub threads: NonZeroUsize,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            lambda: 0.5,
            rate: 1.0,
            restarts: true,
            seed: 0,
            threads: NonZeroUsize::MIN,
        }
    }
}

/// A game that a trainer has played and learnt from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrainingGame {
    /// Its score, without restarts.
    pub score: u64,
    /// Its largest tile, without restarts.
    pub max_tile: u64,
    /// The moves learnt from, restarts included.
    pub moves: u64,
}

/// A network in training.
#[derive(Debug)]
pub struct Trainer {
    network: Network,
    /// For each weight two `f32`s: the sum of its errors, and the sum of their sizes.
    coherence: ZeroedArray<AtomicU64>,
    games: AtomicU64,
}

impl Trainer {
    /// The memory that training needs for each weight.
    pub const BYTES_PER_WEIGHT: usize = 10;

    /// Starts from nothing. Fails only for lack of memory.
    pub fn new(tuples: Tuples, rules: Rules, odds: Odds) -> io::Result<Self> {
        Self::from_network(Network::untrained(tuples, rules, odds, Density::Dense)?)
    }

    /// Trains a network further, counting games from 0. Fails only for lack of memory.
    pub fn from_network(network: Network) -> io::Result<Self> {
        Ok(Self {
            coherence: ZeroedArray::new(network.weights.len(), Density::Dense)?,
            network,
            games: AtomicU64::new(0),
        })
    }

    /// The games learnt from so far.
    pub fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// The rules and odds of the games that it plays.
    pub fn setup(&self) -> Setup {
        Setup {
            odds: self.network.odds,
            ..Setup::new(self.network.rules)
        }
    }

    /// Plays its further games under other rules and odds.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules, odds: Odds) -> Self {
        (self.network.rules, self.network.odds) = (rules, odds);
        self
    }

    /// Plays and learns from `games` more games, or until `report` breaks. `report` runs on the
    /// calling thread, and may save a checkpoint. Fails only if a thread cannot start.
    pub fn train(
        &self,
        method: Method,
        games: u64,
        mut report: impl FnMut(TrainingGame) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let first_seed = method.seed.wrapping_add(self.games());
        let started = AtomicU64::new(0);
        let next_seed = || {
            let number = started.fetch_add(1, Relaxed);
            (number < games).then(|| first_seed.wrapping_add(number))
        };
        thread::scope(|scope| {
            // Dropping the receiver is what stops the workers.
            let (sender, finished) = sync_channel(16);
            for _ in 0..method.threads.get() {
                let sender = sender.clone();
                let work = move || {
                    iter::from_fn(next_seed)
                        .try_for_each(|seed| sender.send(self.study(method, seed)))
                };
                thread::Builder::new().spawn_scoped(scope, work)?;
            }
            drop(sender);
            let mut recent_tiles = Vec::new();
            let _ = finished.into_iter().try_for_each(|game| {
                self.games.fetch_add(1, Relaxed);
                self.note_largest_tile(&mut recent_tiles, game.max_tile);
                report(game)
            });
            Ok(())
        })
    }

    fn note_largest_tile(&self, recent: &mut Vec<u64>, tile: u64) {
        recent.push(tile);
        if recent.len() == RECENT_GAMES {
            let median = recent.select_nth_unstable(RECENT_GAMES / 2).1.ilog2() as u8;
            self.network
                .familiar
                .store(median.clamp(*FAMILIAR.start(), *FAMILIAR.end()), Relaxed);
            recent.clear();
        }
    }

    /// Plays a game and its restarts, learning after each.
    fn study(&self, method: Method, seed: u64) -> TrainingGame {
        let mut rng = TurnRng::new(seed, 1);
        let mut path = Vec::new();
        let start = Packed::new(&opening(self.setup(), seed)).unwrap_or_default();
        let end = self.play_out(start, &mut rng, &mut path);
        let mut game = TrainingGame {
            score: path.iter().map(|after| u64::from(after.gained)).sum(),
            max_tile: 1 << end.exponents().into_iter().fold(0, u8::max),
            moves: 0,
        };
        loop {
            self.learn(method, &path);
            game.moves += path.len() as u64;
            if !method.restarts || path.len() < SHORTEST_REPLAY {
                return game;
            }
            let middle = path[path.len() / 2];
            path.clear();
            path.push(middle);
            self.play_out(
                self.with_new_tile(middle.board, &mut rng),
                &mut rng,
                &mut path,
            );
        }
    }

    /// Plays to the end, adding each afterstate to `path`, and returns the stuck board.
    fn play_out(&self, mut board: Packed, rng: &mut TurnRng, path: &mut Vec<Afterstate>) -> Packed {
        let mut scratch = Default::default();
        while let Some((_, after)) = self.network.best_move(board, &mut scratch) {
            path.push(after);
            board = self.with_new_tile(after.board, rng);
        }
        board
    }

    fn with_new_tile(&self, board: Packed, rng: &mut TurnRng) -> Packed {
        let (place, tile) = rng.roll(board.empty_cells(), self.network.odds);
        board.with_tile(place, tile)
    }

    /// Moves each afterstate's value toward its λ-return, from the last to the first.
    fn learn(&self, method: Method, path: &[Afterstate]) {
        const AHEAD: usize = 2;
        let network = &self.network;
        let mut window = [Features::default(); AHEAD + 1];
        let fetch = |step: usize, window: &mut [Features; AHEAD + 1]| {
            let features = &mut window[step % (AHEAD + 1)];
            network.locate(path[step].board, features);
            for &index in network.in_use(features).as_flattened() {
                prefetch(&self.coherence, index as usize);
            }
        };
        for step in path.len().saturating_sub(AHEAD)..path.len() {
            fetch(step, &mut window);
        }
        let mut target = 0.0;
        for (step, after) in path.iter().enumerate().rev() {
            if let Some(coming) = step.checked_sub(AHEAD) {
                fetch(coming, &mut window);
            }
            let features = &window[step % (AHEAD + 1)];
            let before = network.value(features);
            let places = network.in_use(features);
            let value = before
                + self.adjust(
                    places,
                    target - before,
                    method.rate,
                    after.board.0 ^ step as u64,
                );
            target = after.gained as f32 + method.lambda * target + (1.0 - method.lambda) * value;
        }
    }

    /// Shares an error among weights, and returns how far their sum moved. A weight whose errors
    /// keep their sign learns at the full rate; one whose errors cancel has settled, and slows.
    fn adjust(&self, features: &[[u32; SYMMETRIES]], error: f32, rate: f32, noise: u64) -> f32 {
        /// Changes are worked out to this many binary places.
        const PLACES: i32 = 12;
        const NOISE_STEP: i32 = 0x9e37_79b9_u32 as i32;
        let (weights, coherence) = (&*self.network.weights, &*self.coherence);
        let error = error.clamp(-1e6, 1e6);
        let count = (features.len() * SYMMETRIES) as f32;
        let share = error * rate / f32::from(POINTS_PER_UNIT) * (1 << PLACES) as f32 / count;
        let noise = (noise.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as i32;
        let mut noise = i32x8::splat(noise)
            + i32x8::from([1, 2, 3, 4, 5, 6, 7, 8].map(|lane| NOISE_STEP.wrapping_mul(lane)));
        let mut moved = i32x8::splat(0);
        for places in features {
            let (mut signed, mut absolute) = ([0.0; SYMMETRIES], [0.0; SYMMETRIES]);
            for (lane, &place) in places.iter().enumerate() {
                let sums = &coherence[place as usize];
                let bits = sums.load(Relaxed);
                signed[lane] = f32::from_bits(bits as u32) + error;
                absolute[lane] = f32::from_bits((bits >> 32) as u32) + error.abs();
                sums.store(
                    u64::from(signed[lane].to_bits()) | u64::from(absolute[lane].to_bits()) << 32,
                    Relaxed,
                );
            }
            // 0/0 is NaN, which converts to 0.
            let exact = (f32x8::splat(share) * f32x8::from(signed).abs() / f32x8::from(absolute))
                .trunc_int();
            // Rounded at random, so that changes of less than a unit still add up.
            let fractions = noise >> (32 - PLACES) & i32x8::splat((1 << PLACES) - 1);
            let changes: i32x8 = (exact + fractions) >> PLACES;
            noise += i32x8::splat(NOISE_STEP.wrapping_mul(8));
            moved += changes;
            for (&place, change) in places.iter().zip(changes.to_array()) {
                // Two threads may overwrite each other's change; that costs less than a lock would.
                let weight = &weights[place as usize];
                let changed = i32::from(weight.load(Relaxed)) + change;
                weight.store(
                    changed.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
                    Relaxed,
                );
            }
        }
        moved.reduce_add() as f32 * f32::from(POINTS_PER_UNIT)
    }
}

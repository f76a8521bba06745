//! Learning by self-play: `games` decides what is played, and `learning` what comes of it.

mod files;
mod games;
mod learning;
mod prune;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::sync_channel;
use std::{io, iter, thread};

use super::network::{FAMILIAR, Header, Network, Objective, Shape, Tuples};
use crate::game::{Odds, Rules, Setup};
use crate::memory::{Density, ZeroedArray};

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
    /// The share of its past errors that a weight forgets at each update, from 0 to 1. Forgetting
    /// keeps its rate up while play improves, but hides how much it is used, which pruning goes by.
    pub forget: f32,
    /// Whether a lost game is taken up again from an earlier board, so that late boards are met more.
    pub restarts: bool,
    /// The share of games played at the odds of [`Trainer::mix_in`], from 0 to 1.
    pub mix: f32,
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
            forget: 0.0,
            restarts: true,
            mix: 0.0,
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
    /// Whether the weights with no errors so far are held as they are.
    is_pruned: bool,
}

impl Trainer {
    /// The memory that training needs for each weight.
    pub const BYTES_PER_WEIGHT: usize = 10;

    /// Starts a network of the score from nothing. Fails only for lack of memory.
    pub fn new(tuples: Tuples, rules: Rules, odds: Odds) -> io::Result<Self> {
        let objective = Objective::Score;
        Self::with_shape(Shape { tuples, objective }, rules, odds)
    }

    /// Starts any network from nothing. Fails only for lack of memory.
    pub fn with_shape(shape: Shape, rules: Rules, odds: Odds) -> io::Result<Self> {
        Self::from_network(Network::untrained(
            Header::new(shape, rules, odds),
            Density::Dense,
        )?)
    }

    /// Trains a network further, counting games from 0. Fails only for lack of memory.
    pub fn from_network(network: Network) -> io::Result<Self> {
        let network = network.into_trainable()?;
        Ok(Self {
            coherence: ZeroedArray::new(network.weights.len(), Density::Dense)?,
            network,
            games: AtomicU64::new(0),
            is_pruned: false,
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

    /// Lets a network of the risk learn a second set of odds, starting from what it knows of the
    /// first. Returns whether it can: a network of the score has room for one only.
    pub fn mix_in(&mut self, odds: Odds) -> bool {
        let network = &mut self.network;
        if network.shape.objective == Objective::Score {
            return false;
        }
        if network.mixed_odds.replace(odds).is_none() {
            let (main, mixed) = network.weights.split_at(network.shape.own_len());
            for (main, mixed) in main.iter().zip(mixed) {
                mixed.store(main.load(Relaxed), Relaxed);
            }
        }
        true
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
            if self.network.shape.objective == Objective::Score {
                let familiar = median.clamp(*FAMILIAR.start(), *FAMILIAR.end());
                self.network.familiar.store(familiar, Relaxed);
            }
            recent.clear();
        }
    }
}

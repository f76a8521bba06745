//! A network in training, with all that it has learnt so far.

use std::str::FromStr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI16, AtomicU64};
use std::{fmt, io};

use super::games::{Player, TrainingGame};
use super::learning::{Learner, Method};
use crate::ai::network::file::{Header, Kind};
use crate::ai::network::risk::{Head, RiskNetwork};
use crate::ai::network::score::{LARGEST_KNOWN, ScoreNetwork};
use crate::ai::network::tuples::Tuples;
use crate::ai::network::weights::DenseWeights;
use crate::game::{Odds, Setup, TurnRng};
use crate::memory::{Density, ZeroedArray};

/// A network of the score knows the tiles up to the median largest tile of this many games.
const RECENT_GAMES: usize = 500;

/// Which kind of network to train.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Objective {
    #[default]
    Score,
    Risk,
}

/// What a user chooses for a new network, and cannot change later.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    pub tuples: Tuples,
    pub objective: Objective,
}

#[derive(Debug)]
pub struct Trainer {
    tuples: Tuples,
    /// The rules and odds of the games that it plays.
    pub setup: Setup,
    pub(super) network: Trainee,
    /// For each weight two `f32`s: the sum of its errors, and above it the sum of their sizes.
    pub(super) coherence: ZeroedArray<AtomicU64>,
    pub(super) games: u64,
    /// Whether the weights with no errors so far are held at 0.
    pub(super) is_pruned: bool,
}

#[derive(Debug)]
pub(super) enum Trainee {
    Score(ScoreNetwork),
    Risk(RiskNetwork<DenseWeights>),
}

impl Shape {
    pub fn weight_count(&self) -> usize {
        self.untrained(Setup::default()).weight_count()
    }

    pub(super) fn of(header: Header) -> Self {
        Self {
            tuples: header.tuples,
            objective: match header.kind {
                Kind::Score { .. } => Objective::Score,
                Kind::Risk { .. } => Objective::Risk,
            },
        }
    }

    fn untrained(&self, setup: Setup) -> Header {
        let largest_known = *LARGEST_KNOWN.start();
        Header {
            tuples: self.tuples.clone(),
            setup,
            kind: match self.objective {
                Objective::Score => Kind::Score { largest_known },
                Objective::Risk => Kind::Risk { mixed_odds: None },
            },
        }
    }
}

impl Trainer {
    /// The memory that training needs for each weight.
    pub const BYTES_PER_WEIGHT: usize = size_of::<AtomicI16>() + size_of::<AtomicU64>();

    /// Starts a network from nothing. Fails only for lack of memory.
    pub fn untrained(shape: &Shape, setup: Setup) -> io::Result<Self> {
        Self::with_zero_weights(&shape.untrained(setup))
    }

    pub(super) fn with_zero_weights(header: &Header) -> io::Result<Self> {
        let (tuples, count) = (&header.tuples, header.weight_count());
        let weights = DenseWeights::zeroed(count, Density::Dense)?;
        Ok(Self {
            tuples: tuples.clone(),
            setup: header.setup,
            network: match header.kind {
                Kind::Score { largest_known } => {
                    Trainee::Score(ScoreNetwork::new(tuples, largest_known, weights))
                }
                Kind::Risk { mixed_odds } => {
                    Trainee::Risk(RiskNetwork::new(tuples, mixed_odds, weights))
                }
            },
            coherence: ZeroedArray::new(count, Density::Dense)?,
            games: 0,
            is_pruned: false,
        })
    }

    /// The games counted so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Gives a network of the risk a second set of odds to learn, starting from what it knows of
    /// the first. Returns whether it can: a network of the score has room for one only.
    pub fn mix_in(&mut self, odds: Odds) -> bool {
        let Trainee::Risk(network) = &mut self.network else {
            return false;
        };
        if network.mixed_odds.replace(odds).is_none() {
            let [main, mixed] =
                [Head::Main, Head::Mixed].map(|head| &network.weights.0[network.layout.head(head)]);
            for (main, mixed) in main.iter().zip(mixed) {
                mixed.store(main.load(Relaxed), Relaxed);
            }
        }
        true
    }

    /// Plays the game of `seed` with its restarts, and learns from it. Hand the result to
    /// [`Trainer::count`] afterwards.
    pub fn play(&self, method: Method, seed: u64) -> TrainingGame {
        let learner = Learner {
            method,
            weights: self.weights(),
            coherence: &self.coherence,
            is_pruned: self.is_pruned,
        };
        match &self.network {
            Trainee::Score(network) => {
                Player::new(network, learner, self.setup, seed).learn_score()
            }
            Trainee::Risk(network) => {
                let is_mixed = (TurnRng::new(!seed, 0).below(1000) as f32) < 1000.0 * method.mix;
                let (head, odds) = match network.mixed_odds {
                    Some(odds) if is_mixed => (Head::Mixed, odds),
                    _ => (Head::Main, self.setup.odds),
                };
                let setup = Setup { odds, ..self.setup };
                Player::new(network.view(head), learner, setup, seed).learn_risk()
            }
        }
    }

    /// Counts games that it has played. From their tiles, a network of the score also learns which
    /// is the largest tile that it knows well.
    pub fn count(&mut self, games: &[TrainingGame]) {
        self.games += games.len() as u64;
        if let Trainee::Score(network) = &mut self.network
            && let Some(recent) = games.as_chunks::<RECENT_GAMES>().0.last()
        {
            let mut tiles = recent.map(|game| game.max_tile);
            let median = tiles.select_nth_unstable(RECENT_GAMES / 2).1.ilog2() as u8;
            network.largest_known = median.clamp(*LARGEST_KNOWN.start(), *LARGEST_KNOWN.end());
        }
    }

    pub(super) fn weights(&self) -> &[AtomicI16] {
        match &self.network {
            Trainee::Score(network) => &network.weights.0,
            Trainee::Risk(network) => &network.weights.0,
        }
    }

    pub(super) fn header(&self) -> Header {
        Header {
            tuples: self.tuples.clone(),
            setup: self.setup,
            kind: match self.network {
                Trainee::Score(ScoreNetwork { largest_known, .. }) => Kind::Score { largest_known },
                Trainee::Risk(RiskNetwork { mixed_odds, .. }) => Kind::Risk { mixed_odds },
            },
        }
    }
}

impl FromStr for Objective {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "score" => Ok(Self::Score),
            "risk" => Ok(Self::Risk),
            _ => Err("a network learns either score or risk"),
        }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["score", "risk"][*self as usize])
    }
}

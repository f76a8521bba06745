//! A network in training, with all that it has learnt so far.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI16, AtomicU64};

use super::games::{Player, TrainingGame};
use super::learning::{Learner, Method};
use super::shape::Shape;
use crate::ai::byte_board::ByteBoard;
use crate::ai::exact::ExactTable;
use crate::ai::fast_board::FastBoard;
use crate::ai::network::file::{Header, Kind};
use crate::ai::network::layout::Head;
use crate::ai::network::risk::RiskNetwork;
use crate::ai::network::score::{LARGEST_KNOWN, ScoreNetwork};
use crate::ai::network::sizes::Scale;
use crate::ai::network::weights::DenseWeights;
use crate::ai::packed::Packed;
use crate::board::Size;
use crate::game::{Odds, Setup, TurnRng};
use crate::memory::{Density, ZeroedArray};

/// A network of the score knows the tiles up to the median largest tile of this many games.
const RECENT_GAMES: usize = 500;

#[derive(Debug)]
pub struct Trainer {
    pub(super) header: Header,
    weights: Arc<DenseWeights>,
    /// For each weight two `f32`s: the sum of its errors, and above it the sum of their sizes.
    pub(super) coherence: ZeroedArray<AtomicU64>,
    pub(super) games: u64,
    /// A game of their size and odds also learns from these.
    pub teachers: Vec<ExactTable>,
    /// Whether the weights with no errors so far are held at 0.
    pub(super) is_pruned: bool,
}

impl Trainer {
    /// The memory that training needs for each weight.
    pub const BYTES_PER_WEIGHT: usize = size_of::<AtomicI16>() + size_of::<AtomicU64>();

    /// Starts a network from nothing, in a shape that has been [checked](Shape::check). Fails only for lack of memory.
    pub fn untrained(shape: &Shape, setup: Setup) -> io::Result<Self> {
        Self::with_zero_weights(&shape.untrained(setup))
    }

    pub(super) fn with_zero_weights(header: &Header) -> io::Result<Self> {
        let count = header.weight_count();
        Ok(Self {
            header: header.clone(),
            weights: DenseWeights::zeroed(count, Density::Dense)?.into(),
            coherence: ZeroedArray::new(count, Density::Dense)?,
            games: 0,
            teachers: Vec::new(),
            is_pruned: false,
        })
    }

    /// The rules and odds of the games that it plays.
    pub fn setup(&self) -> Setup {
        self.header.setup
    }

    pub fn set_setup(&mut self, setup: Setup) {
        self.header.setup = setup;
    }

    pub fn shape(&self) -> Shape {
        Shape::of(self.header.clone())
    }

    /// The games counted so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Gives a network of the risk a second set of odds to learn, starting from what it knows of
    /// the first. Returns whether it can: a network of the score has room for one only.
    pub fn mix_in(&mut self, odds: Odds) -> bool {
        let Kind::Risk { mixed_odds } = &mut self.header.kind else {
            return false;
        };
        if mixed_odds.replace(odds).is_none() {
            let [main, mixed] =
                [Head::Main, Head::Mixed].map(|head| &self.weights()[self.header.head(head)]);
            for (main, mixed) in main.iter().zip(mixed) {
                mixed.store(main.load(Relaxed), Relaxed);
            }
        }
        true
    }

    /// Plays the game of `seed` with its restarts, and learns from it. Hand the result to
    /// [`Trainer::count`] afterwards.
    pub fn play(&self, method: Method, seed: u64) -> TrainingGame {
        match self.header.sizes.scale() {
            Scale::Standard => self.play_on::<Packed>(method, seed),
            Scale::Small | Scale::Large => self.play_on::<ByteBoard>(method, seed),
        }
    }

    fn play_on<B: FastBoard>(&self, method: Method, seed: u64) -> TrainingGame {
        let (header, sizes) = (&self.header, self.header.sizes.all());
        let is_mixed = (TurnRng::new(!seed, 0).below(1000) as f32) < 1000.0 * method.mix;
        let (head, odds) = match header.kind {
            Kind::Risk {
                mixed_odds: Some(odds),
            } if is_mixed => (Head::Mixed, odds),
            _ => (Head::Main, header.setup.odds),
        };
        let size = sizes[(seed % sizes.len() as u64) as usize];
        let setup = Setup {
            size,
            odds,
            ..header.setup
        };
        let learner = Learner {
            method,
            weights: self.weights(),
            coherence: &self.coherence,
            is_pruned: self.is_pruned,
            teacher: self.teachers.iter().find(|table| table.serves(size, odds)),
        };
        if header.is_of_risk() {
            let network = RiskNetwork::<B, _>::new(header, &self.weights, size, head);
            let mut game = Player::new(network, learner, setup, seed).learn_risk();
            if size == Size::STANDARD && method.blocks > 0 {
                let network = RiskNetwork::<Packed, _>::new(header, &self.weights, size, head);
                game.moves +=
                    Player::new(network, learner, setup, !seed).learn_blocks(method.blocks);
            }
            game
        } else {
            Player::new(
                ScoreNetwork::new(header, &self.weights),
                learner,
                setup,
                seed,
            )
            .learn_score()
        }
    }

    /// Counts games that it has played. From their tiles, a network of the score also learns which
    /// is the largest tile that it knows well.
    pub fn count(&mut self, games: &[TrainingGame]) {
        self.games += games.len() as u64;
        if let Kind::Score { largest_known } = &mut self.header.kind
            && let Some(recent) = games.as_chunks::<RECENT_GAMES>().0.last()
        {
            let mut tiles = recent.map(|game| game.max_tile);
            let median = tiles.select_nth_unstable(RECENT_GAMES / 2).1.ilog2() as u8;
            *largest_known = median.clamp(*LARGEST_KNOWN.start(), *LARGEST_KNOWN.end());
        }
    }

    pub(super) fn weights(&self) -> &[AtomicI16] {
        &self.weights.0
    }
}

//! How far each weight moves: TD(λ), with a learning rate for each weight by temporal coherence.
//!
//! A weight whose errors all have one sign is still wrong, and one whose errors cancel out has
//! settled. So each weight keeps the sum of its errors and the sum of their sizes, and their ratio,
//! from 0 to 1, scales its learning rate (Jaśkowski, 2018).

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI16, AtomicU64};

use wide::{f32x8, i32x8};

use super::shape::{Objective, Shape};
use crate::ai::exact::ExactTable;
use crate::ai::fast_board::{Afterstate, FastBoard};
use crate::ai::network::aim::Aim;
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::risk::{LOGITS_PER_UNIT, RiskNetwork, UNITS_PER_BIAS, slope};
use crate::ai::network::score::{POINTS_PER_UNIT, ScoreNetwork};
use crate::ai::network::sizes::Scale;
use crate::ai::network::tuples::{Features, SYMMETRIES};
use crate::ai::network::weights::DenseWeights;
use crate::memory::prefetch;

/// An error in the risk becomes one in the logit when it is divided by the logistic function's
/// slope. This is added to the slope, which is nearly 0 on a very safe or a hopeless board.
const LEAST_SLOPE: f32 = 0.04;
const BIAS_RATE: f32 = 0.01;
const LEAST_USUAL_RATE: f32 = 0.1;
/// A teacher's value makes up this share of a target. Perfect play gets out of nearly any mess, so its
/// values alone would not show an imperfect player which boards are tidy.
const TEACHER_SHARE: f32 = 0.1;

/// How to learn.
#[derive(Debug, Clone, Copy, PartialEq)]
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
    /// The share of games that train the mixed head, from 0 to 1.
    pub mix: f32,
    /// How many episodes from a 2×3 block follow each game, for a network of the risk on 4×4.
    pub blocks: u32,
}

impl Method {
    /// The best that is known for a network of this shape, once it has played so many games.
    pub fn usual(shape: &Shape, games: u64) -> Self {
        // The rate is full for about the first minute on two cores, and then falls.
        let (lambda, games_at_full_rate) = match (shape.sizes.scale(), shape.sizes.all()[0].area())
        {
            (Scale::Small, 9) => (0.3, 20_000.0),
            (Scale::Small, _) => (0.5, 4000.0),
            (Scale::Standard, _) => (0.6, 2000.0),
            (Scale::Large, _) => (0.5, 1000.0),
        };
        let rate = (games_at_full_rate / games as f32)
            .sqrt()
            .clamp(LEAST_USUAL_RATE, 1.0);
        let (lambda, rate, forget) = match (shape.objective, shape.sizes.scale()) {
            (Objective::Score, _) => (0.5, 1.0, 0.0),
            (Objective::Risk, Scale::Large) => (lambda, rate, 0.0),
            (Objective::Risk, _) => (lambda, rate, 0.0005),
        };
        Self {
            lambda,
            rate,
            forget,
            restarts: true,
            mix: 0.0,
            blocks: 0,
        }
    }
}

/// A board after a move.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit<B> {
    pub after: Afterstate<B>,
    pub tile_sum: u32,
}

/// How an episode ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Lost,
    Open,
}

/// What learning changes, and how.
#[derive(Clone, Copy)]
pub(super) struct Learner<'a> {
    pub method: Method,
    pub weights: &'a [AtomicI16],
    pub coherence: &'a [AtomicU64],
    pub is_pruned: bool,
    pub teacher: Option<&'a ExactTable>,
}

/// One board's turn to learn.
pub(super) struct Update<'a> {
    /// What the move to the board gained.
    reward: f32,
    tile_sum: u32,
    places: &'a [[u32; SYMMETRIES]],
    /// The board's value now.
    before: f32,
    /// The value that it should move toward.
    target: f32,
    /// Decides how changes of less than a unit are rounded.
    noise: u64,
}

/// The part of learning in which the two kinds of network differ.
pub(super) trait Trainable: Evaluator {
    /// The value of a board with this score to come, if its values are about the score.
    fn value_of(&self, score: f32) -> Option<f32>;

    /// Moves a board's value toward its target, and returns the target for the board before it.
    fn update(&self, learner: &Learner, update: Update) -> f32;
}

impl Trainable for ScoreNetwork {
    fn value_of(&self, score: f32) -> Option<f32> {
        Some(score)
    }

    #[inline]
    fn update(&self, learner: &Learner, update: Update) -> f32 {
        let Update { before, target, .. } = update;
        let value = before + learner.adjust(&update, target - before, POINTS_PER_UNIT);
        let lambda = learner.method.lambda;
        update.reward + lambda * target + (1.0 - lambda) * value
    }
}

impl<B: FastBoard> Trainable for RiskNetwork<B, DenseWeights> {
    fn value_of(&self, score: f32) -> Option<f32> {
        match self.aim {
            Aim::Score { ceiling, .. } => Some(score / ceiling - 1.0),
            Aim::Survival | Aim::Room { .. } => None,
        }
    }

    /// Values are minus the risk, while the weights add up to its logit, hence the signs.
    #[inline]
    fn update(&self, learner: &Learner, update: Update) -> f32 {
        let Update { before, target, .. } = update;
        let Method { lambda, rate, .. } = learner.method;
        let slope = slope(before);
        let error = (before - target) / (slope + LEAST_SLOPE);
        let value = before - slope * learner.adjust(&update, error, LOGITS_PER_UNIT);
        let bias = self.bias_place(update.tile_sum);
        learner.adjust_bias(bias, error * rate, update.noise);
        let ahead = update.reward + lambda * target + (1.0 - lambda) * value.clamp(-1.0, 0.0);
        self.discount() * ahead.max(Self::LOST)
    }
}

impl Learner<'_> {
    /// Updates each board of an episode, from the last to the first.
    pub(super) fn learn<N: Trainable>(&self, network: &N, path: &[Visit<N::Board>], end: End) {
        /// Memory is asked for this many boards before it is needed.
        const AHEAD: usize = 2;
        let mut window = <[Features; AHEAD + 1]>::default();
        let fetch = |step: usize, window: &mut [Features; AHEAD + 1]| {
            let features = &mut window[step % (AHEAD + 1)];
            network.locate(path[step].after.board, features);
            for &index in features.all().as_flattened() {
                prefetch(self.coherence, index as usize);
            }
        };
        for step in path.len().saturating_sub(AHEAD)..path.len() {
            fetch(step, &mut window);
        }
        // The last board of an open episode has nothing to learn from, and is its own target.
        let mut target = (end == End::Lost).then_some(N::LOST);
        for (step, visit) in path.iter().enumerate().rev() {
            if let Some(coming) = step.checked_sub(AHEAD) {
                fetch(coming, &mut window);
            }
            let features = &window[step % (AHEAD + 1)];
            let before = network.value(features, visit.tile_sum);
            let update = Update {
                reward: network.reward(&visit.after),
                tile_sum: visit.tile_sum,
                places: features.all(),
                before,
                target: self.with_teacher(network, visit, target.unwrap_or(before)),
                noise: visit.after.board.hash() ^ step as u64,
            };
            target = Some(network.update(self, update));
        }
    }

    fn with_teacher<N: Trainable>(&self, network: &N, visit: &Visit<N::Board>, target: f32) -> f32 {
        let score = self
            .teacher
            .and_then(|table| table.score_after(&visit.after.board.to_board()));
        match score.and_then(|score| network.value_of(score)) {
            Some(exact) => target + TEACHER_SHARE * (exact - target),
            None => target,
        }
    }

    fn adjust_bias(&self, place: usize, error: f32, noise: u64) {
        let exact = error * (BIAS_RATE / LOGITS_PER_UNIT / UNITS_PER_BIAS as f32);
        let fraction = (noise.wrapping_mul(0xd6e8_feb8_6659_fd93) >> 48) as i32;
        add(
            &self.weights[place],
            ((exact * 65_536.0) as i32 + fraction) >> 16,
        );
    }

    /// Shares an error among a board's weights, and returns how far their sum moved. `unit` is what
    /// one unit of a weight is worth.
    fn adjust(&self, update: &Update, error: f32, unit: f32) -> f32 {
        /// Changes are worked out to this many binary places.
        const PLACES: i32 = 12;
        const NOISE_STEP: i32 = 0x9e37_79b9_u32 as i32;
        let (weights, coherence) = (self.weights, self.coherence);
        let (features, memory) = (update.places, 1.0 - self.method.forget);
        let error = error.clamp(-1e6, 1e6);
        let count = (features.len() * SYMMETRIES) as f32;
        let share = error * self.method.rate / unit * (1 << PLACES) as f32 / count;
        let noise = (update.noise.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as i32;
        let mut noise = i32x8::splat(noise)
            + i32x8::from([1, 2, 3, 4, 5, 6, 7, 8].map(|lane| NOISE_STEP.wrapping_mul(lane)));
        let mut moved = i32x8::splat(0);
        for places in features {
            let (mut signed, mut absolute) = ([0.0; SYMMETRIES], [0.0; SYMMETRIES]);
            for (lane, &place) in places.iter().enumerate() {
                let sums = &coherence[place as usize];
                let bits = sums.load(Relaxed);
                let error = select_unpredictable(self.is_pruned & (bits == 0), 0.0, error);
                signed[lane] = f32::from_bits(bits as u32) * memory + error;
                absolute[lane] = f32::from_bits((bits >> 32) as u32) * memory + error.abs();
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
                add(&weights[place as usize], change);
            }
        }
        moved.reduce_add() as f32 * unit
    }
}

/// Two threads may overwrite each other's change; that costs less than a lock would.
#[inline]
fn add(weight: &AtomicI16, change: i32) {
    let changed = i32::from(weight.load(Relaxed)) + change;
    weight.store(
        changed.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
        Relaxed,
    );
}

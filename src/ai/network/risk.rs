//! The network of the risk: the sum of a board's weights is the logit of the risk of losing soon.
//!
//! A crowded board is dangerous in the same way whether its largest tile is 2048 or 16384. So the
//! long tuples, of more than four cells, see tiles from 1024 up by their rank: the largest, the
//! second largest, and so on. What they learn at one stage of a game then serves every other.
//!
//! Some stages are still deadlier than others. So the network adds one more weight, a bias, which
//! is chosen by the sum of the tiles.
//!
//! On other sizes, the risk is of something else. [`Aim`] says what.

use std::sync::Arc;

use super::aim::Aim;
use super::evaluator::Evaluator;
use super::file::Header;
use super::layout::Head;
use super::sizes::Scale;
use super::tuples::Features;
use super::weights::Weights;
use crate::ai::fast_board::{Afterstate, FastBoard};
use crate::board::Size;

pub const LOGITS_PER_UNIT: f32 = 1.0 / 16_384.0;
/// A bias needs more range than one weight among many, so its unit is this many times as large.
pub const UNITS_PER_BIAS: i32 = 8;
/// The network knows boards whose tiles sum to less than this, which leaves room to make a 65536.
pub const SUM_LIMIT: u32 = (1 << 16) + 1024;

/// The next bias takes over when the sum of the tiles has grown by this much.
pub const SUM_PER_BIAS: u32 = 16;

/// The network as one of its heads plays one size. Its value is minus the risk.
#[derive(Debug)]
pub(in crate::ai) struct RiskNetwork<B: FastBoard, W> {
    weights: Arc<W>,
    locator: B::Locator,
    pub aim: Aim,
    first_bias: usize,
    bias_period: u32,
}

/// The biases of a size start again when the sum of the tiles has grown by this much.
const fn bias_period(scale: Scale) -> u32 {
    match scale {
        Scale::Small => 1 << 14,
        Scale::Standard => 1 << 17,
        // So many sizes could not each learn every stage.
        Scale::Large => 1 << 12,
    }
}

pub fn biases_per_size(scale: Scale) -> usize {
    (bias_period(scale).min(SUM_LIMIT) / SUM_PER_BIAS) as usize
}

impl<B: FastBoard, W: Weights> RiskNetwork<B, W> {
    /// The size is one of the header's.
    pub fn new(header: &Header, weights: &Arc<W>, size: Size, head: Head) -> Self {
        let (scale, nth) = (
            header.sizes.scale(),
            header.sizes.position(size).unwrap_or(0),
        );
        Self {
            weights: Arc::clone(weights),
            locator: B::locator(size, &header.tables(head)),
            aim: Aim::new(scale, size),
            first_bias: header.biases(head).start + nth * biases_per_size(scale),
            bias_period: bias_period(scale),
        }
    }

    /// Between 0 and 1, and never either.
    #[inline]
    fn risk(&self, features: &Features, tile_sum: u32) -> f32 {
        let bias = i32::from(self.weights.bias(self.bias_place(tile_sum)));
        let logit = (self.weights.sum(features) + bias * UNITS_PER_BIAS) as f32 * LOGITS_PER_UNIT;
        1.0 / (1.0 + exp(-logit.clamp(-16.0, 16.0)))
    }

    #[inline]
    pub fn bias_place(&self, tile_sum: u32) -> usize {
        let within_period = tile_sum.min(SUM_LIMIT - 1) & (self.bias_period - 1);
        self.first_bias + (within_period / SUM_PER_BIAS) as usize
    }
}

impl<B: FastBoard, W: Weights> Evaluator for RiskNetwork<B, W> {
    type Board = B;

    const LOST: f32 = -1.0;
    const LEAST_ALIVE: f32 = -1.0;

    #[inline]
    fn discount(&self) -> f32 {
        self.aim.discount()
    }

    #[inline]
    fn reward(&self, after: &Afterstate<B>) -> f32 {
        match &self.aim {
            Aim::Survival => 0.0,
            Aim::Score { ceiling, .. } => after.gained as f32 / ceiling,
            Aim::Room { tolls } => -tolls[after.board.empty_cells()],
        }
    }

    #[inline]
    fn doubt(&self, value: f32) -> f32 {
        match self.aim {
            Aim::Score { doubt, .. } => doubt * slope(value),
            Aim::Survival | Aim::Room { .. } => slope(value),
        }
    }

    fn stake(&self, value: f32) -> f32 {
        match self.aim {
            Aim::Score { stake, .. } => stake.unwrap_or(2.4 * slope(value)),
            Aim::Survival => 4.0 * slope(value),
            // Tolls alone make a fair risk, so only a large one is worth much search.
            Aim::Room { .. } => (2.0 * value * value).min(1.0),
        }
    }

    #[inline]
    fn locate(&self, board: B, features: &mut Features) {
        board.locate(&self.locator, features);
        self.weights.prefetch(features);
    }

    #[inline]
    fn value(&self, features: &Features, tile_sum: u32) -> f32 {
        -self.risk(features, tile_sum)
    }
}

/// How much the risk changes with its logit. It is greatest, a quarter, at a risk of a half.
#[inline]
pub fn slope(value: f32) -> f32 {
    -value * (1.0 + value)
}

/// Within a few millionths for a power from -16 to 16. The system's `exp` is slower, and may differ
/// from machine to machine.
#[inline]
fn exp(power: f32) -> f32 {
    let twos = power * std::f32::consts::LOG2_E;
    let whole = (twos + 127.0) as u32;
    let part = twos - (whole as f32 - 127.0);
    let of_part = 1.0
        + part * (0.693_044_8 + part * (0.241_280_2 + part * (0.052_242_45 + part * 0.013_426_68)));
    f32::from_bits(whole << 23) * of_part
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_exp_is_close_and_rises_with_every_unit() {
        let powers = (-16 << 14..16 << 14).map(|units| units as f32 * LOGITS_PER_UNIT);
        for power in powers {
            assert!((exp(power) / power.exp() - 1.0).abs() < 1e-5, "{power}");
            assert!(exp(power) < exp(power + LOGITS_PER_UNIT), "{power}");
        }
    }
}

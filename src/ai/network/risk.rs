//! The network of the risk: the sum of a board's weights is the logit of the risk of losing soon.
//!
//! A crowded board is dangerous in the same way whether its largest tile is 2048 or 16384. So the
//! long tuples, of more than four cells, see tiles from 1024 up by their rank: the largest, the
//! second largest, and so on. What they learn at one stage of a game then serves every other.
//!
//! Some stages are still deadlier than others. So the network adds one more weight, a bias, which
//! is chosen by the sum of the tiles.
//!
//! One network can serve two sets of odds. Each set has a *head* of its own, and the two share the
//! long tuples. The weights lie in this order:
//!
//! ```text
//! | short tuples | biases | short tuples | biases | long tuples |
//! |       main head       |      mixed head       |   shared    |
//! ```

use std::ops::Range;

use super::evaluator::Evaluator;
use super::kernel::Locator;
use super::tuples::{Features, TupleTable, Tuples, table_len};
use super::weights::Weights;
use crate::ai::packed::{Afterstate, Packed};
use crate::game::Odds;

pub const LOGITS_PER_UNIT: f32 = 1.0 / 16_384.0;
/// A bias needs more range than one weight among many, so its unit is this many times as large.
pub const UNITS_PER_BIAS: i32 = 8;
/// A loss counts 1/500 less for each move that it lies ahead.
pub const DISCOUNT: f32 = 1.0 - 1.0 / 500.0;
/// The network knows boards whose tiles sum to less than this, which leaves room to make a 65536.
pub const SUM_LIMIT: u32 = (1 << 16) + 1024;

const MOST_CELLS_OF_SHORT_TUPLE: usize = 4;
/// The next bias takes over when the sum of the tiles has grown by this much.
const SUM_PER_BIAS: u32 = 16;
const BIASES: usize = (SUM_LIMIT / SUM_PER_BIAS) as usize;

/// `W` holds the weights: all of them for training, and only those that are not 0 for play.
#[derive(Debug)]
pub struct RiskNetwork<W> {
    /// The odds of the mixed head, if that has been trained.
    pub mixed_odds: Option<Odds>,
    pub weights: W,
    pub layout: RiskLayout,
    locators: [Locator; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Head {
    Main,
    Mixed,
}

/// Where the heads and the shared weights lie.
#[derive(Debug, Clone, Copy)]
pub struct RiskLayout {
    head_len: usize,
    shared_len: usize,
}

/// The network as one of its heads sees it. Its value is minus the risk.
#[derive(Debug)]
pub struct RiskView<'a, W> {
    pub weights: &'a W,
    pub locator: &'a Locator,
    first_bias: usize,
}

fn short_tuples(tuples: &Tuples) -> impl Iterator<Item = &[u8]> {
    let cells = tuples.cells();
    cells.filter(|cells| cells.len() <= MOST_CELLS_OF_SHORT_TUPLE)
}

fn long_tuples(tuples: &Tuples) -> impl Iterator<Item = &[u8]> {
    let cells = tuples.cells();
    cells.filter(|cells| cells.len() > MOST_CELLS_OF_SHORT_TUPLE)
}

impl RiskLayout {
    pub fn new(tuples: &Tuples) -> Self {
        Self {
            head_len: short_tuples(tuples).map(table_len).sum::<usize>() + BIASES,
            shared_len: long_tuples(tuples).map(table_len).sum(),
        }
    }

    pub fn head(self, head: Head) -> Range<usize> {
        let start = head as usize * self.head_len;
        start..start + self.head_len
    }

    /// These come last, so their end is the number of weights.
    pub fn shared(self) -> Range<usize> {
        let start = 2 * self.head_len;
        start..start + self.shared_len
    }
}

impl<W> RiskNetwork<W> {
    pub fn new(tuples: &Tuples, mixed_odds: Option<Odds>, weights: W) -> Self {
        let layout = RiskLayout::new(tuples);
        let long = TupleTable::in_a_row(long_tuples(tuples), layout.shared().start);
        let locators = [Head::Main, Head::Mixed].map(|head| {
            let short = TupleTable::in_a_row(short_tuples(tuples), layout.head(head).start);
            Locator::new(&short, &long)
        });
        Self {
            mixed_odds,
            weights,
            layout,
            locators,
        }
    }

    /// The head whose odds are nearest to `wanted`.
    pub fn nearest_head(&self, main_odds: Odds, wanted: Odds) -> Head {
        let distance = |own: Odds| (own.chance_of_four() - wanted.chance_of_four()).abs();
        match self.mixed_odds {
            Some(mixed) if distance(mixed) < distance(main_odds) => Head::Mixed,
            _ => Head::Main,
        }
    }

    #[inline]
    pub fn view(&self, head: Head) -> RiskView<'_, W> {
        RiskView {
            weights: &self.weights,
            locator: &self.locators[head as usize],
            first_bias: self.layout.head(head).end - BIASES,
        }
    }
}

impl<W: Weights> RiskView<'_, W> {
    /// Between 0 and 1, and never either.
    #[inline]
    pub fn risk(self, features: &Features, tile_sum: u32) -> f32 {
        let bias = i32::from(self.weights.bias(self.bias_place(tile_sum)));
        let units = self.weights.sum(self.locator, features) + bias * UNITS_PER_BIAS;
        let logit = units as f32 * LOGITS_PER_UNIT;
        1.0 / (1.0 + exp(-logit.clamp(-16.0, 16.0)))
    }

    pub fn bias_place(self, tile_sum: u32) -> usize {
        self.first_bias + (tile_sum.min(SUM_LIMIT - 1) / SUM_PER_BIAS) as usize
    }
}

impl<W: Weights> Evaluator for RiskView<'_, W> {
    const LOST: f32 = -1.0;
    const LEAST_ALIVE: f32 = -1.0;
    const DISCOUNT: f32 = DISCOUNT;

    #[inline]
    fn reward(_: Afterstate) -> f32 {
        0.0
    }

    #[inline]
    fn locate(self, board: Packed, features: &mut Features) {
        self.locator.locate(board, features);
        self.weights.prefetch(self.locator, features);
    }

    #[inline]
    fn value(self, features: &Features, tile_sum: u32) -> f32 {
        -self.risk(features, tile_sum)
    }
}

// Deriving these two would ask that the weights can be copied.
impl<W> Copy for RiskView<'_, W> {}
impl<W> Clone for RiskView<'_, W> {
    fn clone(&self) -> Self {
        *self
    }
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

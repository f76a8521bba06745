//! The network of the score: the sum of a board's weights is the score still to come.
//!
//! It plays 4×4 only. It sees every tile as it is, so it must learn each set of large tiles anew.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::evaluator::Evaluator;
use super::file::Header;
use super::kernel::PackedLocator;
use super::layout::Head;
use super::tuples::Features;
use super::weights::{DenseWeights, Weights};
use crate::ai::fast_board::Afterstate;
use crate::ai::packed::Packed;

pub const POINTS_PER_UNIT: f32 = 4.0;
/// The largest tile that such a network knows is one from 2048 to 16384.
pub const LARGEST_KNOWN: RangeInclusive<u8> = 11..=14;

#[derive(Debug)]
pub struct ScoreNetwork {
    weights: Arc<DenseWeights>,
    locator: PackedLocator,
}

impl ScoreNetwork {
    pub fn new(header: &Header, weights: &Arc<DenseWeights>) -> Self {
        Self {
            weights: Arc::clone(weights),
            locator: PackedLocator::new(&header.tables(Head::Main)),
        }
    }
}

impl Evaluator for ScoreNetwork {
    type Board = Packed;

    const LOST: f32 = 0.0;
    const LEAST_ALIVE: f32 = 1.0;

    fn discount(&self) -> f32 {
        1.0
    }

    #[inline]
    fn reward(&self, after: &Afterstate<Packed>) -> f32 {
        after.gained as f32
    }

    #[inline]
    fn doubt(&self, value: f32) -> f32 {
        0.4 * value
    }

    fn stake(&self, _: f32) -> f32 {
        1.0
    }

    #[inline]
    fn locate(&self, board: Packed, features: &mut Features) {
        self.locator.locate(board, features);
        self.weights.prefetch(features);
    }

    #[inline]
    fn value(&self, features: &Features, _: u32) -> f32 {
        self.weights.sum(features) as f32 * POINTS_PER_UNIT
    }
}

//! The network of the score: the sum of a board's weights is the score still to come.
//!
//! It has one table for each tuple, and they lie one after another. It sees every tile as it is, so
//! it must learn each set of large tiles anew.

use std::ops::RangeInclusive;

use super::evaluator::Evaluator;
use super::kernel::Locator;
use super::tuples::{Features, TupleTable, Tuples};
use super::weights::{DenseWeights, Weights};
use crate::ai::packed::{Afterstate, Packed};

pub const POINTS_PER_UNIT: f32 = 4.0;
/// The range of [`ScoreNetwork::largest_known`]: the tiles 2048 to 16384.
pub const LARGEST_KNOWN: RangeInclusive<u8> = 11..=14;

#[derive(Debug)]
pub struct ScoreNetwork {
    /// The exponent of the largest tile that it has met often in training. A search halves larger
    /// tiles where it can.
    pub largest_known: u8,
    pub weights: DenseWeights,
    pub locator: Locator,
}

impl ScoreNetwork {
    pub fn new(tuples: &Tuples, largest_known: u8, weights: DenseWeights) -> Self {
        Self {
            largest_known,
            weights,
            locator: Locator::new(&tables(tuples), &[]),
        }
    }
}

pub fn tables(tuples: &Tuples) -> Vec<TupleTable<'_>> {
    TupleTable::in_a_row(tuples.cells(), 0)
}

impl Evaluator for &ScoreNetwork {
    const LOST: f32 = 0.0;
    const LEAST_ALIVE: f32 = 1.0;
    const DISCOUNT: f32 = 1.0;

    #[inline]
    fn reward(after: Afterstate) -> f32 {
        after.gained as f32
    }

    #[inline]
    fn locate(self, board: Packed, features: &mut Features) {
        self.locator.locate(board, features);
        self.weights.prefetch(&self.locator, features);
    }

    #[inline]
    fn value(self, features: &Features, _: u32) -> f32 {
        self.weights.sum(&self.locator, features) as f32 * POINTS_PER_UNIT
    }
}

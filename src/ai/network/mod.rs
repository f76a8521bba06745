//! The n-tuple network, which judges a 4×4 board without any search.
//!
//! A table with a value for every board would be far too large. So the network looks at a few small
//! groups of cells, called tuples, such as the top row or a 2×3 block. Each tuple has a table with
//! a weight for every way to fill its cells, and the network adds up the weights that a board picks:
//!
//! ```text
//! sum = 0
//! for each tuple:
//!     for each of the board's 8 rotations and reflections:
//!         sum += the tuple's table[the tiles on the tuple's cells]
//! ```
//!
//! The board is always one after a move and before its new tile, so the best move is the one whose
//! board has the best sum. There are two kinds of network. In [`score`] the sum is the score still
//! to come, and in [`risk`] it gives the risk of losing soon. Both are an [`Evaluator`], which is
//! all that a search by depth needs.
//!
//! Speed is set by how many weights the CPU's caches hold, so a weight is a whole number of 16 bits.
//! Whole numbers also have the same sum on every machine.
//!
//! [`Evaluator`]: evaluator::Evaluator

pub(super) mod evaluator;
pub(super) mod file;
mod kernel;
pub(super) mod risk;
pub(super) mod score;
pub(super) mod tuples;
pub(super) mod weights;

use std::io::Read;
use std::sync::Arc;

pub use file::NetworkError;
use file::{Copying, Kind, check_network, open_network, read_field, read_weights};
use parking_lot::Mutex;
use risk::{RiskLayout, RiskNetwork};
use score::ScoreNetwork;
use weights::{DenseWeights, SparseWeights};

use crate::game::Odds;
use crate::memory::Density;

/// With fewer than one weight in this many set, huge pages would mostly hold zeros.
const DENSE_SHARE: usize = 256;

/// An n-tuple network: from a 4×4 board after a move, it estimates the score still to come or the
/// risk of losing.
#[derive(Debug)]
pub struct Network {
    /// The odds that it was trained at.
    pub(super) odds: Odds,
    pub(super) kind: AnyNetwork,
}

#[derive(Debug)]
pub(super) enum AnyNetwork {
    Score(Arc<ScoreNetwork>),
    Risk(Arc<RiskNetwork<SparseWeights>>),
}

impl Network {
    /// Reads a network that `2048 train` wrote. The whole file is checked before any memory is
    /// taken for its weights.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        let (mut file, mut set) = (Copying::new(file), 0);
        let header = check_network(&mut file, |_, _, _| set += 1)?;
        let density = if set > header.weight_count() / DENSE_SHARE {
            Density::Dense
        } else {
            Density::Sparse
        };
        Self::unpack(&file.copy, density)
    }

    /// The network that ships with the crate, unpacked on first use. A failure is not remembered:
    /// there may be more memory the next time.
    pub(super) fn embedded() -> Result<Arc<Self>, NetworkError> {
        static EMBEDDED: Mutex<Option<Arc<Network>>> = Mutex::new(None);
        let file = include_bytes!("embedded.net");
        let mut embedded = EMBEDDED.lock();
        let network = match embedded.take() {
            Some(network) => network,
            None => Arc::new(Self::unpack(file, Density::Sparse)?),
        };
        Ok(Arc::clone(embedded.insert(network)))
    }

    /// `file` is known to be sound.
    fn unpack(file: &[u8], density: Density) -> Result<Self, NetworkError> {
        let (header, rounding, mut body) = open_network(file)?;
        let tuples = &header.tuples;
        let kind = match header.kind {
            Kind::Score { largest_known } => {
                let weights = DenseWeights::zeroed(header.weight_count(), density)?;
                read_weights(&mut body, &header, rounding, |place, weight| {
                    weights.set(place, weight);
                })?;
                AnyNetwork::Score(ScoreNetwork::new(tuples, largest_known, weights).into())
            }
            Kind::Risk { mixed_odds } => {
                let (layout, shared) = (RiskLayout::new(tuples), read_field(&mut body, "shared")?);
                let mut weights = SparseWeights::new(layout.shared(), shared)?;
                read_weights(&mut body, &header, rounding, |place, weight| {
                    weights.push(place, weight);
                })?;
                AnyNetwork::Risk(RiskNetwork::new(tuples, mixed_odds, weights).into())
            }
        };
        let odds = header.setup.odds;
        Ok(Self { odds, kind })
    }
}

//! Tile downgrading (Guei, Chen and Wu, 2022). Where a value is missing below the largest tile,
//! halving every tile above the gap keeps the board's order and its pairs. A late board then looks
//! like an earlier one, which the network knows far better, and tiles past 32768 fit a packed cell.

use super::limit::MAX_DEPTH;
use crate::ai::network::{Network, Objective, RISK_SUM_LIMIT};
use crate::ai::packed::Packed;

/// Closing a lower gap would let the next few new tiles make merges that are not really there.
const LOWEST_GAP: u32 = 4;
/// Room for the tiles that appear during a search.
const SEARCH_ROOM: u32 = 4 * MAX_DEPTH;

/// The board with its large tiles brought down to those that a network knows. `None` if it has no
/// gap to close, and is too large for the network as it is.
pub(super) fn downgraded(mut exponents: [u8; 16], network: &Network) -> Option<Packed> {
    let limit = u64::from(match network.shape.objective {
        Objective::Score => Packed::SUM_LIMIT - SEARCH_ROOM,
        Objective::Risk => RISK_SUM_LIMIT,
    });
    let sum = |exponents: [u8; 16]| exponents.iter().map(|exponent| 1 << exponent).sum::<u64>();
    let mut present = exponents
        .iter()
        .fold(1u64, |set, exponent| set | 1 << exponent);
    while present.ilog2() > network.familiar().into() || sum(exponents) >= limit {
        let missing = !present & ((1 << present.ilog2()) - 1);
        let Some(gap) = missing.checked_ilog2().filter(|&gap| gap >= LOWEST_GAP) else {
            break;
        };
        exponents = exponents.map(|exponent| exponent - u8::from(exponent > gap as u8));
        present = (present >> (gap + 1) << gap) | (present & ((1 << gap) - 1));
    }
    Packed::from_exponents(exponents).filter(|_| sum(exponents) < limit)
}

//! Tile downgrading (Guei, Chen and Wu, 2022). Where a value is missing below the largest tile,
//! halving every tile above the gap keeps the board's order and its pairs. A late board then looks
//! like an earlier one, which the network knows far better, and tiles past 32768 fit a packed cell.

use crate::ai::packed::Packed;

/// Closing a lower gap would let the next few new tiles make merges that are not really there.
const LOWEST_GAP: u32 = 4;
/// Room for the tiles that appear during a search.
const SEARCH_ROOM: u64 = 4 * super::MAX_DEPTH as u64;

/// The board with its largest exponent brought down toward `familiar`. `None` if it is so close
/// to making a 65536 that a packed board could not follow.
pub(in crate::ai) fn downgraded(mut exponents: [u8; 16], familiar: u8) -> Option<Packed> {
    let mut present = exponents
        .iter()
        .fold(1u64, |set, exponent| set | 1 << exponent);
    while present.ilog2() > familiar.into() {
        let missing = !present & ((1 << present.ilog2()) - 1);
        let Some(gap) = missing.checked_ilog2().filter(|&gap| gap >= LOWEST_GAP) else {
            break;
        };
        exponents = exponents.map(|exponent| exponent - u8::from(exponent > gap as u8));
        present = (present >> (gap + 1) << gap) | (present & ((1 << gap) - 1));
    }
    let sum: u64 = exponents.iter().map(|exponent| 1 << exponent).sum();
    Packed::from_exponents(exponents).filter(|_| sum + SEARCH_ROOM < Packed::SUM_LIMIT)
}

//! Tile downgrading (Guei, Chen and Wu, 2022), which makes a late board look like an earlier one.
//!
//! A board with 32768, 16384 and 2048 has no 8192. Halving every tile above that gap gives 16384,
//! 8192 and 2048. The tiles keep their order and their pairs, so the same moves are good. But the
//! network has met such boards far more often, and tiles past 32768 now fit a packed cell.

/// Closing a lower gap would let the next few new tiles make merges that are not really there.
const LOWEST_GAP: u32 = 4;

/// The boards that a network knows.
#[derive(Debug, Clone, Copy)]
pub(super) struct KnownBoards {
    /// Larger tiles are brought down where there is a gap to close.
    pub largest_exponent: u8,
    /// The tiles must sum to less than this.
    pub sum_limit: u32,
}

impl KnownBoards {
    /// A board whose tiles sum to less than this is never downgraded.
    pub(super) fn least_downgraded_sum(self) -> u32 {
        (2 << self.largest_exponent) - 16
    }

    /// Brings a board's large tiles down, and returns whether its sum is then small enough.
    pub(super) fn downgrade(self, exponents: &mut [u8]) -> bool {
        let mut present = exponents
            .iter()
            .fold(1u64, |set, exponent| set | 1 << exponent);
        while present.ilog2() > self.largest_exponent.into() || !self.fits(exponents) {
            let missing = !present & ((1 << present.ilog2()) - 1);
            let Some(gap) = missing.checked_ilog2().filter(|&gap| gap >= LOWEST_GAP) else {
                break;
            };
            for exponent in &mut *exponents {
                *exponent -= u8::from(*exponent > gap as u8);
            }
            present = (present >> (gap + 1) << gap) | (present & ((1 << gap) - 1));
        }
        self.fits(exponents)
    }

    pub(super) fn fits(self, exponents: &[u8]) -> bool {
        let sum: u64 = exponents.iter().map(|exponent| 1 << exponent).sum();
        sum < self.sum_limit.into()
    }
}

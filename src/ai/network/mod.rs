//! The n-tuple network: its shape, its weights and its file.

mod error;
pub(super) mod file;
mod kernel;
pub(super) mod numbers;
mod tuples;

use std::hint::select_unpredictable;
use std::io;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicI16, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::packed::{Afterstate, Packed};
use crate::board::{ByDirection, Direction};
use crate::game::{Odds, Rules};
use crate::memory::{Density, ZeroedArray, prefetch};
pub use error::NetworkError;
pub(super) use kernel::Features;
use kernel::Locator;
pub(super) use tuples::SYMMETRIES;
pub use tuples::{Tuples, TuplesError};

/// Weights are 16-bit multiples of this. Speed is decided by how many of them the CPU's caches
/// hold, and whole numbers sum to the same on every machine.
pub(super) const POINTS_PER_UNIT: u16 = 4;

/// The exponents that a network can count as the largest it knows well.
pub(super) const FAMILIAR: RangeInclusive<u8> = 11..=14;

/// An n-tuple network: it estimates the score still to come from a 4×4 board after a move.
#[derive(Debug)]
pub struct Network {
    pub(super) tuples: Tuples,
    pub(super) rules: Rules,
    pub(super) odds: Odds,
    pub(super) familiar: AtomicU8,
    /// Atomic because threads train it together, without locks.
    pub(super) weights: ZeroedArray<AtomicI16>,
    locator: Locator,
}

impl Network {
    pub(super) fn untrained(
        tuples: Tuples,
        rules: Rules,
        odds: Odds,
        density: Density,
    ) -> io::Result<Self> {
        Ok(Self {
            weights: ZeroedArray::new(tuples.weights(), density)?,
            locator: Locator::new(&tuples),
            tuples,
            rules,
            odds,
            familiar: AtomicU8::new(*FAMILIAR.start()),
        })
    }

    /// The network that ships with the crate, unpacked on first use. A failure is not remembered:
    /// there may be more memory the next time.
    pub(super) fn embedded() -> Result<Arc<Self>, NetworkError> {
        static EMBEDDED: Mutex<Option<Arc<Network>>> = Mutex::new(None);
        let mut embedded = EMBEDDED.lock().unwrap_or_else(PoisonError::into_inner);
        let network = match &*embedded {
            Some(network) => Arc::clone(network),
            None => Arc::new(Self::unpack(
                include_bytes!("embedded.net"),
                Density::Sparse,
            )?),
        };
        Ok(Arc::clone(embedded.insert(network)))
    }

    /// The exponent of the largest tile that it knows well.
    pub(super) fn familiar(&self) -> u8 {
        self.familiar.load(Relaxed)
    }

    /// The first of the best moves with no search; `None` on a stuck board.
    #[inline]
    pub(super) fn best_move(
        &self,
        board: Packed,
        scratch: &mut ByDirection<Features>,
    ) -> Option<(Direction, Afterstate)> {
        let slides = board.slides();
        // Which moves are legal, and which is best, is too random for branches.
        let (mut legal, mut count) = ([Direction::Up; 4], 0);
        for (choice, after) in slides.iter() {
            legal[count] = choice;
            count += usize::from(after.board != board);
        }
        for &choice in &legal[..count] {
            self.locate(slides[choice].board, &mut scratch[choice]);
        }
        let (mut best, mut best_value) = (Direction::Up, f32::MIN);
        for &choice in &legal[..count] {
            let value = slides[choice].gained as f32 + self.value(&scratch[choice]);
            best = select_unpredictable(value > best_value, choice, best);
            best_value = best_value.max(value);
        }
        (count > 0).then(|| (best, slides[best]))
    }

    /// Finds a board's weights and starts loading them. Locate several before taking a `value`.
    #[inline]
    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        self.locator.locate(board, features);
        let weights = &*self.weights;
        for indices in self.in_use(features) {
            for &index in indices {
                prefetch(weights, index as usize);
            }
        }
    }

    #[inline]
    pub(super) fn value(&self, features: &Features) -> f32 {
        let weights = &*self.weights;
        let mut sum = 0i32;
        for indices in self.in_use(features) {
            for &index in indices {
                sum += i32::from(weights[index as usize].load(Relaxed));
            }
        }
        sum as f32 * f32::from(POINTS_PER_UNIT)
    }

    pub(super) fn in_use<'a>(&self, features: &'a Features) -> &'a [[u32; 8]] {
        &features[..self.locator.tuples()]
    }
}

//! The n-tuple network: its shape, its weights and its file.

mod error;
mod evaluator;
pub(super) mod file;
mod header;
mod kernel;
pub(super) mod numbers;
mod objective;
mod shape;
mod tuples;
mod weights;

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI16, AtomicU8};
use std::sync::{Arc, Mutex, PoisonError};

pub use error::NetworkError;
pub(super) use evaluator::{DISCOUNT, LOGITS_PER_UNIT, POINTS_PER_UNIT, UNITS_PER_BIAS, View};
pub(super) use header::{FAMILIAR, Header, read_field};
pub(super) use kernel::Features;
use kernel::Locator;
pub use objective::Objective;
pub use shape::Shape;
pub(super) use shape::{RISK_SUM_LIMIT, Side};
pub(super) use tuples::SYMMETRIES;
pub use tuples::{Tuples, TuplesError};
use weights::Slots;

use crate::game::{Odds, Rules};
use crate::memory::{Density, ZeroedArray};

/// An n-tuple network: from a 4×4 board after a move, it estimates the score still to come or the
/// risk of losing.
#[derive(Debug)]
pub struct Network {
    pub(super) shape: Shape,
    pub(super) rules: Rules,
    pub(super) odds: Odds,
    /// The odds of its second side, if that has been trained.
    pub(super) mixed_odds: Option<Odds>,
    pub(super) familiar: AtomicU8,
    /// Atomic because threads train it together, without locks.
    pub(super) weights: ZeroedArray<AtomicI16>,
    /// With these, `weights` leaves out the shared weights that are 0, and cannot be trained.
    slots: Option<Slots>,
    /// For each side: its locator, and where its biases start.
    sides: [(Locator, usize); 2],
}

impl Network {
    /// A network with every weight 0.
    pub(super) fn untrained(header: Header, density: Density) -> io::Result<Self> {
        let weights = ZeroedArray::new(header.shape.weights(), density)?;
        Ok(Self::with_weights(header, weights, None))
    }

    fn with_weights(header: Header, weights: ZeroedArray<AtomicI16>, slots: Option<Slots>) -> Self {
        let shape = header.shape;
        let side = |side| (Locator::new(&shape.tables(side)), shape.bias_start(side));
        Self {
            sides: [Side::Main, Side::Mixed].map(side),
            shape,
            rules: header.rules,
            odds: header.odds,
            mixed_odds: header.mixed_odds,
            familiar: header.familiar.into(),
            weights,
            slots,
        }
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

    /// The same network with room for every weight, as training needs it.
    pub(super) fn into_trainable(self) -> io::Result<Self> {
        let Some(slots) = &self.slots else {
            return Ok(self);
        };
        let whole = Self::untrained(self.header(), Density::Dense)?;
        let (shared_start, absent) = (self.shape.shared_start(), self.weights.len() as u32 - 1);
        for (place, weight) in whole.weights.iter().enumerate() {
            let slot = match place < shared_start {
                true => place,
                false => slots.find(place as u32, absent) as usize,
            };
            weight.store(self.weights[slot].load(Relaxed), Relaxed);
        }
        Ok(whole)
    }

    pub(super) fn header(&self) -> Header {
        Header {
            shape: self.shape.clone(),
            rules: self.rules,
            odds: self.odds,
            mixed_odds: self.mixed_odds,
            familiar: self.familiar(),
        }
    }

    /// The exponent of the largest tile that it knows well.
    pub(super) fn familiar(&self) -> u8 {
        self.familiar.load(Relaxed)
    }

    /// The side whose odds are nearest.
    pub(super) fn side_for(&self, odds: Odds) -> Side {
        let distance = |own: Odds| (own.chance_of_four() - odds.chance_of_four()).abs();
        match self.mixed_odds {
            Some(mixed) if distance(mixed) < distance(self.odds) => Side::Mixed,
            _ => Side::Main,
        }
    }

    #[inline]
    pub(super) fn view(&self, side: Side) -> View<'_> {
        let (locator, bias_start) = &self.sides[side as usize];
        View {
            objective: self.shape.objective,
            weights: &self.weights,
            slots: self.slots.as_ref(),
            locator,
            bias_start: *bias_start,
        }
    }
}

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use super::kernel::{Features, Locator, sum};
use super::objective::Objective;
use super::shape::{RISK_SUM_LIMIT, SUM_PER_BIAS};
use super::tuples::SYMMETRIES;
use super::weights::Slots;
use crate::ai::packed::{Afterstate, Packed};
use crate::board::{ByDirection, Direction};
use crate::memory::prefetch;

/// Weights are 16-bit multiples of these. Speed is decided by how many of them the CPU's caches
/// hold, and whole numbers sum to the same on every machine.
pub(in crate::ai) const POINTS_PER_UNIT: f32 = 4.0;
pub(in crate::ai) const LOGITS_PER_UNIT: f32 = 1.0 / 16_384.0;
/// A bias needs more range than one weight among many.
pub(in crate::ai) const UNITS_PER_BIAS: i32 = 8;

/// In the risk, a loss counts this much less for each move that it lies ahead.
pub(in crate::ai) const DISCOUNT: f32 = 1.0 - 1.0 / 500.0;

/// A network as it is for one set of odds.
#[derive(Debug, Clone, Copy)]
pub(in crate::ai) struct View<'a> {
    pub objective: Objective,
    pub(super) weights: &'a [AtomicI16],
    pub(super) slots: Option<&'a Slots>,
    pub(super) locator: &'a Locator,
    pub(super) bias_start: usize,
}

impl View<'_> {
    /// The first of the best moves with no search; `None` on a stuck board.
    #[inline]
    pub(in crate::ai) fn best_move(
        &self,
        board: Packed,
        tile_sum: u32,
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
            let value = self.reward(slides[choice]) + self.value(&scratch[choice], tile_sum);
            best = select_unpredictable(value > best_value, choice, best);
            best_value = best_value.max(value);
        }
        (count > 0).then(|| (best, slides[best]))
    }

    /// Finds a board's weights and starts loading them. Locate several before taking a `value`.
    #[inline]
    pub(in crate::ai) fn locate(&self, board: Packed, features: &mut Features) {
        self.locator.locate(board, features);
        // Beside tables that see ranks, the others are small, and stay in the cache.
        let (unranked, ranked) = self.locator.split(features);
        let places = if ranked.is_empty() { unranked } else { ranked };
        for places in places {
            match self.slots {
                Some(slots) => places.iter().for_each(|&place| slots.prefetch(place)),
                None => places
                    .iter()
                    .for_each(|&place| prefetch(self.weights, place as usize)),
            }
        }
    }

    /// What a move itself is worth.
    #[inline]
    pub(in crate::ai) fn reward(&self, after: Afterstate) -> f32 {
        match self.objective {
            Objective::Score => after.gained as f32,
            Objective::Risk => 0.0,
        }
    }

    /// More is better: the score still to come, or the risk below zero.
    #[inline]
    pub(in crate::ai) fn value(&self, features: &Features, tile_sum: u32) -> f32 {
        match self.objective {
            Objective::Score => self.total(features) as f32 * POINTS_PER_UNIT,
            Objective::Risk => -self.risk(features, tile_sum),
        }
    }

    /// The value of a lost game.
    pub(in crate::ai) fn value_of_loss(&self) -> f32 {
        match self.objective {
            Objective::Score => 0.0,
            Objective::Risk => -1.0,
        }
    }

    /// Between 0 and 1, and never either.
    #[inline]
    pub(in crate::ai) fn risk(&self, features: &Features, tile_sum: u32) -> f32 {
        let bias = i32::from(self.weights[self.bias_place(tile_sum)].load(Relaxed));
        let logit = (self.total(features) + bias * UNITS_PER_BIAS) as f32 * LOGITS_PER_UNIT;
        1.0 / (1.0 + exp(-logit.clamp(-16.0, 16.0)))
    }

    pub(in crate::ai) fn bias_place(&self, tile_sum: u32) -> usize {
        self.bias_start + (tile_sum.min(RISK_SUM_LIMIT - 1) / SUM_PER_BIAS) as usize
    }

    pub(in crate::ai) fn in_use<'f>(&self, features: &'f Features) -> &'f [[u32; SYMMETRIES]] {
        &features[..self.locator.tuples()]
    }

    #[inline]
    fn total(&self, features: &Features) -> i32 {
        match self.slots {
            None => sum(self.weights, self.in_use(features), |place| place),
            Some(slots) => self.locator.sum_with_slots(self.weights, slots, features),
        }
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

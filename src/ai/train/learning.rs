//! TD(λ) with temporal coherence, backward over an episode.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use wide::{f32x8, i32x8};

use super::{Method, Trainer};
use crate::ai::network::{
    DISCOUNT, Features, LOGITS_PER_UNIT, Objective, POINTS_PER_UNIT, SYMMETRIES, UNITS_PER_BIAS,
    View,
};
use crate::ai::packed::Afterstate;
use crate::memory::prefetch;

/// An error in the risk is divided by the logistic function's slope, plus this.
const LEAST_SLOPE: f32 = 0.04;
const BIAS_RATE: f32 = 0.01;

/// A board after a move.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub after: Afterstate,
    pub tile_sum: u32,
}

/// How an episode ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Lost,
    Open,
}

#[derive(Clone, Copy)]
struct Pace {
    rate: f32,
    /// What one unit of a weight is worth.
    unit: f32,
    /// The share of its sums that a weight keeps at each update.
    memory: f32,
}

impl Trainer {
    /// Moves each board's value toward its λ-return, from the last to the first.
    pub(super) fn learn(&self, view: View, method: Method, path: &[Visit], end: End) {
        const AHEAD: usize = 2;
        let mut window = [Features::default(); AHEAD + 1];
        let fetch = |step: usize, window: &mut [Features; AHEAD + 1]| {
            let features = &mut window[step % (AHEAD + 1)];
            view.locate(path[step].after.board, features);
            for &index in view.in_use(features).as_flattened() {
                prefetch(&self.coherence, index as usize);
            }
        };
        for step in path.len().saturating_sub(AHEAD)..path.len() {
            fetch(step, &mut window);
        }
        let (lambda, rate, memory) = (method.lambda, method.rate, 1.0 - method.forget);
        let mut target = (end == End::Lost).then_some(view.value_of_loss());
        for (step, &Visit { after, tile_sum }) in path.iter().enumerate().rev() {
            if let Some(coming) = step.checked_sub(AHEAD) {
                fetch(coming, &mut window);
            }
            let features = &window[step % (AHEAD + 1)];
            let (before, places) = (view.value(features, tile_sum), view.in_use(features));
            let (wanted, noise) = (target.unwrap_or(before), after.board.0 ^ step as u64);
            target = Some(match view.objective {
                Objective::Score => {
                    let pace = Pace {
                        rate,
                        unit: POINTS_PER_UNIT,
                        memory,
                    };
                    let value = before + self.adjust(places, wanted - before, pace, noise);
                    after.gained as f32 + lambda * wanted + (1.0 - lambda) * value
                }
                Objective::Risk => {
                    let pace = Pace {
                        rate,
                        unit: LOGITS_PER_UNIT,
                        memory,
                    };
                    let slope = -before * (1.0 + before);
                    let error = (before - wanted) / (slope + LEAST_SLOPE);
                    let value = before - slope * self.adjust(places, error, pace, noise);
                    self.adjust_bias(view.bias_place(tile_sum), error * rate, noise);
                    DISCOUNT * (lambda * wanted + (1.0 - lambda) * value.clamp(-1.0, 0.0))
                }
            });
        }
    }

    fn adjust_bias(&self, place: usize, error: f32, noise: u64) {
        let exact = error * (BIAS_RATE / LOGITS_PER_UNIT / UNITS_PER_BIAS as f32);
        let fraction = (noise.wrapping_mul(0xd6e8_feb8_6659_fd93) >> 48) as i32;
        add(
            &self.network.weights[place],
            ((exact * 65_536.0) as i32 + fraction) >> 16,
        );
    }

    /// Shares an error among weights, and returns how far their sum moved. A weight whose errors
    /// keep their sign learns at the full rate; one whose errors cancel has settled, and slows.
    fn adjust(&self, features: &[[u32; SYMMETRIES]], error: f32, pace: Pace, noise: u64) -> f32 {
        /// Changes are worked out to this many binary places.
        const PLACES: i32 = 12;
        const NOISE_STEP: i32 = 0x9e37_79b9_u32 as i32;
        let (weights, coherence) = (&*self.network.weights, &*self.coherence);
        let error = error.clamp(-1e6, 1e6);
        let count = (features.len() * SYMMETRIES) as f32;
        let share = error * pace.rate / pace.unit * (1 << PLACES) as f32 / count;
        let noise = (noise.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as i32;
        let mut noise = i32x8::splat(noise)
            + i32x8::from([1, 2, 3, 4, 5, 6, 7, 8].map(|lane| NOISE_STEP.wrapping_mul(lane)));
        let mut moved = i32x8::splat(0);
        for places in features {
            let (mut signed, mut absolute) = ([0.0; SYMMETRIES], [0.0; SYMMETRIES]);
            for (lane, &place) in places.iter().enumerate() {
                let sums = &coherence[place as usize];
                let bits = sums.load(Relaxed);
                let error = select_unpredictable(self.is_pruned & (bits == 0), 0.0, error);
                signed[lane] = f32::from_bits(bits as u32) * pace.memory + error;
                absolute[lane] = f32::from_bits((bits >> 32) as u32) * pace.memory + error.abs();
                sums.store(
                    u64::from(signed[lane].to_bits()) | u64::from(absolute[lane].to_bits()) << 32,
                    Relaxed,
                );
            }
            // 0/0 is NaN, which converts to 0.
            let exact = (f32x8::splat(share) * f32x8::from(signed).abs() / f32x8::from(absolute))
                .trunc_int();
            // Rounded at random, so that changes of less than a unit still add up.
            let fractions = noise >> (32 - PLACES) & i32x8::splat((1 << PLACES) - 1);
            let changes: i32x8 = (exact + fractions) >> PLACES;
            noise += i32x8::splat(NOISE_STEP.wrapping_mul(8));
            moved += changes;
            for (&place, change) in places.iter().zip(changes.to_array()) {
                add(&weights[place as usize], change);
            }
        }
        moved.reduce_add() as f32 * pace.unit
    }
}

/// Two threads may overwrite each other's change; that costs less than a lock would.
#[inline]
fn add(weight: &AtomicI16, change: i32) {
    let changed = i32::from(weight.load(Relaxed)) + change;
    weight.store(
        changed.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
        Relaxed,
    );
}

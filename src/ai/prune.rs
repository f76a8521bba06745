//! Which weights a small file keeps. A dropped weight reads as 0, and the shorter tuples that
//! overlap its own still give an estimate.

use std::sync::atomic::Ordering::Relaxed;

use super::train::Trainer;

impl Trainer {
    /// How much dropping a weight would hurt, as a rank: its square, times how much it was used.
    pub(super) fn importance(&self, place: usize) -> u16 {
        let weight = f32::from(self.network.weights[place].load(Relaxed));
        let usage = f32::from_bits((self.coherence[place].load(Relaxed) >> 32) as u32);
        // The bits of positive floats sort as the floats do.
        ((weight * weight * (usage + 1.0)).to_bits() >> 16) as u16
    }

    /// The lowest importance that leaves at most `keep` weights at or above it.
    pub(super) fn importance_cutoff(&self, keep: usize) -> u16 {
        let mut counts = vec![0usize; 1 << 16];
        for place in 0..self.network.weights.len() {
            counts[usize::from(self.importance(place))] += 1;
        }
        let mut above = 0;
        let too_many = counts.iter().rposition(|count| {
            above += count;
            above > keep
        });
        too_many.map_or(0, |rank| (rank as u16).saturating_add(1))
    }
}

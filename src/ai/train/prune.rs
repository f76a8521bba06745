//! Which weights a small file keeps. A dropped weight reads as 0, and the shorter tuples that
//! overlap its own still give an estimate.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::Trainer;
use crate::ai::network::Objective;

/// The weights in 4 KiB of memory, which a reader pays for if any one of them is kept.
const PAGE: usize = 2048;
const KEPT_PER_PAGE: usize = 200;
const FEWEST_PAGES: usize = 1024;

impl Trainer {
    /// Sets all but about `keep` weights to 0, and holds them there for as long as this trainer
    /// lives, so that the others learn to do without them.
    pub fn prune(&mut self, keep: usize) {
        let is_kept = self.most_important(keep);
        for (place, weight) in self.network.weights.iter().enumerate() {
            let sums = &self.coherence[place];
            if !is_kept(place) && (weight.load(Relaxed), sums.load(Relaxed)) != (0, 0) {
                weight.store(0, Relaxed);
                sums.store(0, Relaxed);
            }
        }
        drop(is_kept);
        self.is_pruned = true;
    }

    /// Picks the pages that matter most, and in them at most `keep` weights.
    pub(super) fn most_important(&self, keep: usize) -> impl Fn(usize) -> bool {
        let weights = self.network.weights.len();
        let places = |page: usize| -> Range<usize> { page * PAGE..weights.min((page + 1) * PAGE) };
        let worth = |page| {
            places(page)
                .map(|place| f64::from(self.importance(place)))
                .sum()
        };
        let mut pages: Vec<(f64, usize)> = (0..weights.div_ceil(PAGE))
            .map(|page| (worth(page), page))
            .collect();
        pages.sort_by(|a, b| b.0.total_cmp(&a.0));

        // A network of the risk is read into a list without gaps.
        let kept_pages = match self.network.shape.objective {
            Objective::Score => FEWEST_PAGES.max(keep / KEPT_PER_PAGE),
            Objective::Risk => pages.len(),
        };
        let mut is_page_kept = vec![false; pages.len()];
        let mut counts = vec![0usize; 1 << 16];
        for &(_, page) in pages.iter().take(kept_pages) {
            is_page_kept[page] = true;
            places(page).for_each(|place| counts[self.rank(place)] += 1);
        }
        let mut above = 0;
        let first_dropped = counts.iter().rposition(|count| {
            above += count;
            above > keep
        });
        let shared_start = self.network.shape.shared_start();
        move |place| {
            place < shared_start
                || is_page_kept[place / PAGE] && Some(self.rank(place)) > first_dropped
        }
    }

    /// How much dropping a weight would hurt: its square, times how much it was used.
    fn importance(&self, place: usize) -> f32 {
        let weight = f32::from(self.network.weights[place].load(Relaxed));
        let usage = f32::from_bits((self.coherence[place].load(Relaxed) >> 32) as u32);
        let least_usage = match self.network.shape.objective {
            Objective::Score => 1.0,
            Objective::Risk => 1e-3,
        };
        weight * weight * (usage + least_usage)
    }

    /// The bits of positive floats sort as the floats do.
    fn rank(&self, place: usize) -> usize {
        self.importance(place).to_bits() as usize >> 16
    }
}

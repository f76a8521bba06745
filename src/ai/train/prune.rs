//! Chooses the weights that a small file keeps. A dropped weight reads as 0, and the shorter tuples
//! that overlap its own tuple still give an estimate.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::trainer::Trainer;
use crate::ai::network::file::Kind;

/// The weights in 4 KiB. A network of the score takes that much memory if any one of them is kept.
const PAGE: usize = 2048;
const KEPT_PER_PAGE: usize = 200;
const FEWEST_PAGES: usize = 1024;

impl Trainer {
    /// Sets all but about `keep` weights to 0, and holds them there for as long as this trainer
    /// lives, so that the others learn to do without them.
    pub fn prune(&mut self, keep: usize) {
        let is_kept = self.most_important(keep);
        for (place, weight) in self.weights().iter().enumerate() {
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
        let weights = self.weights().len();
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

        // A network of the risk is read into a list without gaps, so its pages cost nothing.
        let kept_pages = if self.header.is_of_risk() {
            pages.len()
        } else {
            FEWEST_PAGES.max(keep / KEPT_PER_PAGE)
        };
        let always_kept = self.header.shared().start;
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
        move |place| {
            place < always_kept
                || is_page_kept[place / PAGE] && Some(self.rank(place)) > first_dropped
        }
    }

    /// How much dropping a weight would hurt: its square, times how much it was used.
    fn importance(&self, place: usize) -> f32 {
        let weight = f32::from(self.weights()[place].load(Relaxed));
        let usage = f32::from_bits((self.coherence[place].load(Relaxed) >> 32) as u32);
        let least_usage = match self.header.kind {
            Kind::Score { .. } => 1.0,
            Kind::Risk { .. } => 1e-3,
        };
        weight * weight * (usage + least_usage)
    }

    /// The top 16 bits of the importance, which sort as it does because it is never negative.
    fn rank(&self, place: usize) -> usize {
        self.importance(place).to_bits() as usize >> 16
    }
}

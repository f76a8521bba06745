//! The search of a program that cuts branches by what it has seen before. What it cuts depends on
//! the order of its moves, so the model makes them in that order.

use rustc_hash::FxHashMap;

use super::mistake::{Bound, Order, Pruning, Remembered};
use super::model::{Best, Budget, Model};
use crate::judge::grid::{Grid, value};

pub(super) struct PrunedSearch<'a> {
    model: Model,
    pruning: Pruning,
    order: Order,
    limit: usize,
    budget: &'a mut Budget,
    best: Best,
    /// The largest exponent that the tiles sum to, past which nothing can change the answer.
    ceiling: u8,
    best_at_depth: Vec<u64>,
    /// The depths at which each board was searched, as bits.
    seen: FxHashMap<Grid, u128>,
}

impl Bound {
    fn compares_depths(self) -> bool {
        matches!(
            self,
            Self::BehindDepth(_) | Self::NotAheadOfDepth | Self::BehindNextDepth
        )
    }

    /// `best_at` starts at this depth.
    fn cuts(self, top: u64, left: usize, answer: u64, best_at: &[u64]) -> bool {
        match self {
            Self::Linear => top * 2 * left as u64 <= answer,
            Self::BehindAnswer(factor) => top * u64::from(factor) < answer,
            Self::BehindDepth(factor) => top * u64::from(factor) < best_at[0],
            Self::NotAheadOfDepth => top <= best_at[0],
            Self::BehindNextDepth => top * 2 < best_at[1],
        }
    }
}

fn doubled(tile: u64, times: usize) -> u64 {
    tile << times.min(32)
}

impl<'a> PrunedSearch<'a> {
    pub(super) fn new(
        model: Model,
        pruning: Pruning,
        order: Order,
        limit: usize,
        best: Best,
        budget: &'a mut Budget,
    ) -> Self {
        Self {
            model,
            pruning,
            order,
            limit,
            budget,
            best,
            ceiling: 0,
            best_at_depth: vec![0; limit + 1],
            seen: FxHashMap::default(),
        }
    }

    pub(super) fn run(mut self, grid: &Grid) -> Option<Best> {
        self.ceiling = grid.sum_from(1).max(1).ilog2() as u8;
        self.visit(grid, 0)?;
        Some(self.best)
    }

    fn visit(&mut self, grid: &Grid, depth: usize) -> Option<()> {
        if self.best.exponent >= self.ceiling || self.is_cut(grid, depth) {
            return Some(());
        }
        self.budget.spend(grid)?;
        let mut held = grid.clone();
        for attempt in 0..4 {
            held = self.order.turned(&held, attempt).unwrap_or(held);
            let (after, made) = self.model.slide(&held, self.order.direction(attempt));
            match self.pruning {
                Pruning::IdleEndsLoop if after == held => break,
                Pruning::Bound { skips_idle, .. } if skips_idle && after == held => continue,
                _ => {}
            }
            let counted = self.model.counted(&after, made, self.limit - depth - 1);
            self.best.exponent = self.best.exponent.max(counted);
            self.visit(&after, depth + 1)?;
        }
        Some(())
    }

    fn is_cut(&mut self, grid: &Grid, depth: usize) -> bool {
        let (left, top) = (self.limit - depth, value(grid.largest()));
        let answer = value(self.best.exponent);
        let is_hopeless = doubled(top, left) <= answer;
        let cannot_beat = || !self.model.might_beat(self.best.exponent, grid, left);
        match self.pruning {
            Pruning::Visited {
                remembers,
                has_bound,
            } => {
                let is_done = left == 0 || (has_bound && is_hopeless);
                let is_marked = match remembers {
                    Remembered::Searched => !is_done,
                    Remembered::Reached => true,
                    Remembered::ReachedByAMove => depth > 0,
                };
                (is_marked && self.is_repeat(grid, 0)) || is_done
            }
            _ if left == 0 => true,
            Pruning::IdleEndsLoop => cannot_beat() || self.is_repeat(grid, depth),
            Pruning::Bound { bound, .. } => {
                // The program may search what is skipped here, but learns nothing from it that
                // cuts a better branch. Its cuts only widen, so a repeat finds nothing new.
                let is_useless = if bound.compares_depths() {
                    is_hopeless
                } else {
                    cannot_beat()
                };
                let best_at = &mut self.best_at_depth[depth..];
                if is_useless || bound.cuts(top, left, answer, best_at) {
                    return true;
                }
                best_at[0] = best_at[0].max(top);
                self.is_repeat(grid, depth)
            }
        }
    }

    /// Marks the board at a depth, and tells whether it was marked there before.
    fn is_repeat(&mut self, grid: &Grid, depth: usize) -> bool {
        let depths = self.seen.entry(grid.clone()).or_default();
        let before = *depths;
        *depths |= 1 << depth;
        *depths == before
    }
}

//! Where each of a network's weights lies.
//!
//! A network of the score has a table for each tuple, one after another. A network of the risk
//! serves two sets of odds. Each has its *own* weights: tables for the short tuples, then biases.
//! After both come the tables of the long tuples, which they *share*.

use super::objective::Objective;
use super::tuples::{Tuples, WeightLayout, table_len};

/// In a network of the risk, a tuple with more cells than this is long.
const SHORT: usize = 4;
/// Each bias serves this much of the sum of the tiles.
pub(super) const SUM_PER_BIAS: u32 = 16;
/// A network of the risk knows boards up to this sum, which leaves room to make a 65536.
pub(in crate::ai) const RISK_SUM_LIMIT: u32 = (1 << 16) + 1024;
const BIASES: usize = (RISK_SUM_LIMIT / SUM_PER_BIAS) as usize;

/// All that decides how many weights a network has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    /// The groups of cells that it looks at.
    pub tuples: Tuples,
    /// What it learns.
    pub objective: Objective,
}

/// Which of two sets of odds a network of the risk is asked about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ai) enum Side {
    Main,
    Mixed,
}

pub(super) struct TupleTable<'a> {
    pub cells: &'a [u8],
    pub layout: WeightLayout,
    /// Whether it sees tiles from 1024 up by their rank, so that it serves every stage of a game.
    pub is_ranked: bool,
}

impl Shape {
    /// How many weights the network has.
    pub fn weights(&self) -> usize {
        match self.objective {
            Objective::Score => self.tuples.weights(),
            Objective::Risk => self.tuples.weights() + self.own_len() + BIASES,
        }
    }

    /// How many weights each side has of its own.
    pub(in crate::ai) fn own_len(&self) -> usize {
        let short = self.tuples.cells().filter(|cells| cells.len() <= SHORT);
        match self.objective {
            Objective::Score => 0,
            Objective::Risk => short.map(table_len).sum::<usize>() + BIASES,
        }
    }

    pub(in crate::ai) fn shared_start(&self) -> usize {
        2 * self.own_len()
    }

    pub(super) fn bias_start(&self, side: Side) -> usize {
        ((side as usize + 1) * self.own_len()).saturating_sub(BIASES)
    }

    /// Those that see ranks come last.
    pub(super) fn tables(&self, side: Side) -> Vec<TupleTable<'_>> {
        let mut starts = [side as usize * self.own_len(), self.shared_start()];
        let table = |cells| {
            let is_ranked = self.objective == Objective::Risk && <[u8]>::len(cells) > SHORT;
            let start = &mut starts[usize::from(is_ranked)];
            let layout = WeightLayout::of_tuple(*start, cells);
            *start += table_len(cells);
            TupleTable {
                cells,
                layout,
                is_ranked,
            }
        };
        let mut tables: Vec<_> = self.tuples.cells().map(table).collect();
        tables.sort_by_key(|table| table.is_ranked);
        tables
    }

    /// The parts in which a file lists the weights.
    pub(super) fn file_parts(&self) -> Vec<WeightLayout> {
        match self.objective {
            Objective::Score => self
                .tables(Side::Main)
                .iter()
                .map(|table| table.layout)
                .collect(),
            Objective::Risk => vec![WeightLayout::in_order(self.weights())],
        }
    }
}

//! Where a network's weights lie.
//!
//! A network of the score has a table for each tuple, one after another. A network of the risk can
//! serve two sets of odds. Each set has a *head* of its own, and the two share the long tuples:
//!
//! ```text
//! | short tuples | biases | short tuples | biases | long tuples |
//! |       main head       |      mixed head       |   shared    |
//! ```
//!
//! On a large board a tuple is laid at every place, and has a table for each kind of place.

use std::ops::Range;

use super::file::{Header, Kind};
use super::risk::biases_per_size;
use super::sizes::Scale;
use super::tuples::{MAX_WEIGHTS, TupleTable, extent, table_len, word};
use crate::board::Size;
use crate::game::Odds;

/// On a large board, a tuple lies against the top wall or not, and against the left wall or not.
pub const KINDS_OF_PLACE: usize = 4;
const MOST_CELLS_OF_SHORT_TUPLE: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Head {
    Main,
    Mixed,
}

/// The tables that one head reads.
pub struct Tables<'a> {
    /// These are small, so they stay in the CPU's caches, and are never pruned.
    pub short: Vec<TupleTable<'a>>,
    pub long: Vec<TupleTable<'a>>,
    /// Whether the long tuples see large tiles by their rank.
    pub is_ranked: bool,
}

/// Why a network's sizes, tuples and kind do not go together.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("only a network for 4x4 can learn the score")]
    ScoreOnOtherSize,
    #[error(
        "the tuple {tuple} does not fit {size}: cells are numbered as on 4x4, so the second row begins with 4"
    )]
    DoesNotFit { tuple: String, size: Size },
    #[error(
        "a network is limited to 2^31 weights, and on a large board each tuple has {KINDS_OF_PLACE} tables"
    )]
    TooManyWeights,
}

impl Header {
    pub fn tables(&self, head: Head) -> Tables<'_> {
        let in_a_row = |is_short, start| {
            TupleTable::in_a_row(self.tuples_where(is_short), start, self.tables_per_tuple())
        };
        Tables {
            short: in_a_row(true, self.head(head).start),
            long: in_a_row(false, self.shared().start),
            is_ranked: self.is_of_risk(),
        }
    }

    /// The head that was trained for the nearest odds.
    pub fn head_for(&self, odds: Odds) -> Head {
        match self.kind {
            Kind::Risk {
                mixed_odds: Some(mixed),
            } if odds.is_nearer(mixed, self.setup.odds) => Head::Mixed,
            _ => Head::Main,
        }
    }

    pub fn head(&self, head: Head) -> Range<usize> {
        let len = self.len_where(true) + self.bias_count();
        head as usize * len..(head as usize + 1) * len
    }

    pub fn biases(&self, head: Head) -> Range<usize> {
        let end = self.head(head).end;
        end - self.bias_count()..end
    }

    pub fn shared(&self) -> Range<usize> {
        let start = self.head(Head::Mixed).end;
        start..start + self.len_where(false)
    }

    pub fn weight_count(&self) -> usize {
        self.shared().end
    }

    /// Whether such a network can be made.
    pub fn check(&self) -> Result<(), ShapeError> {
        if !self.is_of_risk() && self.sizes.scale() != Scale::Standard {
            return Err(ShapeError::ScoreOnOtherSize);
        }
        for (cells, &size) in self
            .tuples
            .cells()
            .flat_map(|cells| self.sizes.all().iter().map(move |size| (cells, size)))
        {
            let [height, width] = extent(cells);
            let fits = |size: Size| height <= size.rows() && width <= size.cols();
            if !(fits(size) || self.sizes.scale() == Scale::Large && fits(size.transposed())) {
                return Err(ShapeError::DoesNotFit {
                    tuple: word(cells),
                    size,
                });
            }
        }
        let of_tuples: u64 = self
            .tuples
            .cells()
            .map(|cells| table_len(cells) as u64)
            .sum();
        if of_tuples * self.tables_per_tuple() as u64 > MAX_WEIGHTS {
            return Err(ShapeError::TooManyWeights);
        }
        Ok(())
    }

    pub fn is_of_risk(&self) -> bool {
        matches!(self.kind, Kind::Risk { .. })
    }

    fn bias_count(&self) -> usize {
        let for_each_size = biases_per_size(self.sizes.scale());
        usize::from(self.is_of_risk()) * for_each_size * self.sizes.all().len()
    }

    fn tables_per_tuple(&self) -> usize {
        match self.sizes.scale() {
            Scale::Large => KINDS_OF_PLACE,
            Scale::Small | Scale::Standard => 1,
        }
    }

    fn tuples_where(&self, is_short: bool) -> impl Iterator<Item = &[u8]> {
        self.tuples.cells().filter(move |cells| {
            is_short == (self.is_of_risk() && cells.len() <= MOST_CELLS_OF_SHORT_TUPLE)
        })
    }

    fn len_where(&self, is_short: bool) -> usize {
        self.tuples_where(is_short).map(table_len).sum::<usize>() * self.tables_per_tuple()
    }
}

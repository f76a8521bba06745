//! The n-tuple network, which judges a board without any search.
//!
//! A table with a value for every board would be far too large. So the network looks at a few small
//! groups of cells, called tuples, such as the top row or a 2×3 block. Each tuple has a table with
//! a weight for every way to fill its cells, and the network adds up the weights that a board picks:
//!
//! ```text
//! sum = 0
//! for each tuple:
//!     for each of the board's rotations and reflections:
//!         sum += the tuple's table[the tiles on the tuple's cells]
//! ```
//!
//! The board is always one after a move and before its new tile, so the best move is the one whose
//! board has the best sum. There are two kinds of network. In [`score`] the sum is the score still
//! to come, and in [`risk`] it gives the risk of losing soon. Both are an [`Evaluator`], which is
//! all that a search needs.
//!
//! Speed is set by how many weights the CPU's caches hold, so a weight is a whole number of 16 bits.
//! Whole numbers also have the same sum on every machine.
//!
//! [`Evaluator`]: evaluator::Evaluator

pub(super) mod aim;
mod built_in;
pub(super) mod evaluator;
pub(super) mod file;
pub(super) mod kernel;
pub(super) mod layout;
mod opening;
pub(super) mod risk;
pub(super) mod score;
pub(super) mod sizes;
pub(super) mod tuples;
pub(super) mod weights;

use std::io::Read;
use std::sync::Arc;

pub use built_in::BuiltIn;
pub use file::NetworkError;
use file::{Copying, Header, check_network, open_network, read_field, read_weights};
use weights::{DenseWeights, SparseWeights};

use super::book::Book;
use crate::board::Size;
use crate::memory::Density;

/// With fewer than one weight in this many set, huge pages would mostly hold zeros.
const DENSE_SHARE: usize = 256;

/// An n-tuple network: from a board after a move, it estimates the score still to come or the risk of
/// losing.
#[derive(Debug, Clone)]
pub struct Network {
    pub(super) header: Header,
    pub(super) weights: AnyWeights,
    /// If it is only a part of a network, it knows the boards whose tiles sum to at most this.
    pub(super) last_sum: Option<u32>,
    pub(super) book: Option<Arc<Book>>,
}

#[derive(Debug, Clone)]
pub(super) enum AnyWeights {
    Dense(Arc<DenseWeights>),
    Sparse(Arc<SparseWeights>),
}

impl Network {
    /// Reads a network that `2048 train` wrote. The whole file is checked before any memory is
    /// taken for its weights.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        let (mut file, mut set) = (Copying::new(file), 0);
        let header = check_network(&mut file, |_, _, _| set += 1)?;
        let density = if set > header.weight_count() / DENSE_SHARE {
            Density::Dense
        } else {
            Density::Sparse
        };
        Self::unpack(&file.copy, density)
    }

    /// An engine with this network plays the book's moves, in games with the book's odds, unless it
    /// searches by depth. The built-in network for 4×4 comes with a book, and no other does.
    #[must_use]
    pub fn with_book(self, book: Book) -> Self {
        Self {
            book: Some(book.into()),
            ..self
        }
    }

    /// The book that it plays by, if it has one.
    pub fn book(&self) -> Option<&Book> {
        self.book.as_deref()
    }

    /// Whether it was trained for this size, either way up.
    pub fn plays(&self, size: Size) -> bool {
        self.header.sizes.position(size).is_some()
    }

    /// The sizes that it was trained for, each with no more rows than columns.
    pub fn sizes(&self) -> &[Size] {
        self.header.sizes.all()
    }

    /// `file` is known to be sound.
    fn unpack(file: &[u8], density: Density) -> Result<Self, NetworkError> {
        let (header, rounding, mut body) = open_network(file)?;
        let weights = if header.is_of_risk() {
            let mut weights =
                SparseWeights::new(header.shared(), read_field(&mut body, "shared")?)?;
            read_weights(&mut body, &header, rounding, |place, weight| {
                weights.push(place, weight)
            })?;
            AnyWeights::Sparse(weights.into())
        } else {
            let weights = DenseWeights::zeroed(header.weight_count(), density)?;
            read_weights(&mut body, &header, rounding, |place, weight| {
                weights.set(place, weight)
            })?;
            AnyWeights::Dense(weights.into())
        };
        Ok(Self {
            header,
            weights,
            last_sum: None,
            book: None,
        })
    }
}

//! The networks that ship with the crate. `docs/training.md` has the commands that make them.

use std::sync::Arc;

use parking_lot::Mutex;

use super::sizes::Scale;
use super::{Network, NetworkError};
use crate::ai::Book;
use crate::board::Size;
use crate::memory::Density;

/// One of the networks that ship with the crate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BuiltIn {
    /// For 3×3.
    ThreeByThree,
    /// For 3×4 and 4×3.
    ThreeByFour,
    /// For 4×4.
    Standard,
    /// For every other size whose sides are 3 to 8.
    Large,
}

impl BuiltIn {
    /// The one that plays this size, if any does.
    pub fn of(size: Size) -> Option<Self> {
        Some(match Scale::of(size)? {
            Scale::Small if size.rows() == size.cols() => Self::ThreeByThree,
            Scale::Small => Self::ThreeByFour,
            Scale::Standard => Self::Standard,
            Scale::Large => Self::Large,
        })
    }

    /// The name of its file, without the ending `.net`.
    pub fn name(self) -> &'static str {
        ["3x3", "3x4", "4x4", "large"][self as usize]
    }

    /// Unpacks it from the program, once.
    pub fn embedded(self) -> Result<Arc<Network>, NetworkError> {
        self.unpack_once(match self {
            Self::ThreeByThree => include_bytes!("3x3.net"),
            Self::ThreeByFour => include_bytes!("3x4.net"),
            Self::Standard => include_bytes!("4x4.net"),
            Self::Large => include_bytes!("large.net"),
        })
    }

    /// A failure is not remembered: there may be more memory the next time.
    fn unpack_once(self, file: &[u8]) -> Result<Arc<Network>, NetworkError> {
        static UNPACKED: [Mutex<Option<Arc<Network>>>; 4] = [const { Mutex::new(None) }; _];
        let mut unpacked = UNPACKED[self as usize].lock();
        let network = match unpacked.take() {
            Some(network) => network,
            None if self == Self::Standard => {
                let book = Book::read(&include_bytes!("4x4.book")[..])?;
                Arc::new(Network::unpack(file, Density::Sparse)?.with_book(book))
            }
            None => Arc::new(Network::unpack(file, Density::Sparse)?),
        };
        Ok(Arc::clone(unpacked.insert(network)))
    }
}

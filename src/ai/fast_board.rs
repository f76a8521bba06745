//! What the networks, the searches and training need from a board.

use std::fmt::Debug;

use super::network::layout::Tables;
use super::network::tuples::Features;
use crate::board::{Board, ByDirection, Size, Tile};

/// A board that is cheap to copy and to move. A [`ByteBoard`](super::byte_board::ByteBoard) serves
/// every size that has a network, and a [`Packed`](super::packed::Packed) one is faster for 4×4.
pub(super) trait FastBoard: Copy + Default + Eq + Debug {
    /// Finds the weights that such a board picks.
    type Locator: Debug;

    /// The least sum of the tiles at which a merge may not fit its cell.
    const SUM_LIMIT: u32;

    /// From the exponents in reading order; `None` if they do not fit.
    fn from_exponents(size: Size, exponents: &[u8]) -> Option<Self>;

    fn to_board(self) -> Board;

    /// The four moves. An idle one leaves the board as it is.
    fn slides(self) -> ByDirection<Afterstate<Self>>;

    fn empty_cells(self) -> usize;

    /// Adds a tile on the empty cell numbered `place`, from 0.
    fn with_tile(self, place: usize, tile: Tile) -> Self;

    fn tile_sum(self) -> u32;

    /// Take a table's index from the high bits, which are the best mixed.
    fn hash(self) -> u64;

    fn locator(size: Size, tables: &Tables) -> Self::Locator;

    fn locate(self, locator: &Self::Locator, features: &mut Features);

    /// `None` if its tiles do not fit.
    fn new(board: &Board) -> Option<Self> {
        let exponents = board.exponents();
        Self::from_exponents(board.size(), &exponents)
    }
}

/// A board after a move and before its new tile, and the score that the move gained.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Afterstate<B> {
    pub board: B,
    pub gained: u32,
}

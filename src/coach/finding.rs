use super::Reason;
use super::fact::Fact;
use crate::board::Cell;

/// A fault in a move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub reason: Reason,
    /// The fact, in one sentence.
    pub sentence: String,
    /// The tiles that it speaks of, where they stood before the move.
    pub tiles: Vec<Cell>,
    /// The empty cells that it speaks of, after the move.
    pub gaps: Vec<Cell>,
    pub(super) fact: Fact,
}

//! Looking ahead, by expectimax: the player takes the best move, and the new tile is an average.
//!
//! ```text
//! value(board after a move):
//!     if the search goes no deeper: the network's value of the board
//!     else: the mean, over each new tile on each empty cell, of
//!               the best value(board after the next move), or a loss if there is no move
//! ```
//!
//! [`depth_search`] does just that, a set number of moves deep. [`effort_search`] goes deeper where
//! it matters, and is what the engine uses by default. [`network_search`] chooses between the two.
//! Where no network applies, [`heuristic_search`] has a rule of thumb in the network's place.

mod depth_search;
mod downgrade;
mod effort_search;
mod graph;
mod heuristic_search;
mod limit;
mod network_search;

#[cfg(feature = "cli")]
pub(super) use effort_search::EffortSearch;
pub(super) use effort_search::Purpose;
pub(super) use heuristic_search::HeuristicSearch;
pub(super) use limit::{Limit, MAX_DEPTH, MAX_EFFORT};
pub(super) use network_search::NetworkSearch;

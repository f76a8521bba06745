//! Looking ahead: the best move against the average new tile.

mod depth_search;
mod downgrade;
mod effort_search;
mod graph;
mod limit;
mod network_search;
mod plain_search;

pub(super) use effort_search::Purpose;
pub(super) use limit::{Limit, MAX_DEPTH, MAX_EFFORT};
pub(super) use network_search::NetworkSearch;
pub(super) use plain_search::PlainSearch;

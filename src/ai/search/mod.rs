//! Looking ahead: the best move against the average new tile.

mod downgrade;
mod network_search;
mod plain_search;

pub(super) use downgrade::downgraded;
pub(super) use network_search::NetworkSearch;
pub(super) use plain_search::PlainSearch;

/// The deepest search, in moves of the player.
pub(super) const MAX_DEPTH: u32 = 6;

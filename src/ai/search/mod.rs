//! Looking ahead: the best move against the average new tile.

mod depth_search;
mod downgrade;
mod effort_search;
mod graph;
mod heuristic_search;
mod limit;
mod network_search;

pub(super) use effort_search::Purpose;
pub(super) use heuristic_search::PlainSearch;
pub(super) use limit::{Limit, MAX_DEPTH, MAX_EFFORT};
pub(super) use network_search::NetworkSearch;

use crate::board::Tile;
use crate::game::Odds;

/// The tiles that can appear, with their chances in a network's precision.
fn new_tiles(odds: Odds) -> Vec<(Tile, f32)> {
    let tiles = odds.new_tiles();
    tiles.map(|(tile, chance)| (tile, chance as f32)).collect()
}

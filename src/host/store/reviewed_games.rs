//! Which stored games show how someone plays.

use super::{GameId, Listing};
use crate::Standing;
use crate::coach::Progress;

/// The earliest first.
pub fn latest(games: &[(Listing, Standing)]) -> Vec<GameId> {
    let by_time = games
        .iter()
        .map(|&(listing, game)| ((listing.played_at, listing.id), game));
    let latest = Progress::games_that_count(by_time);
    latest.into_iter().map(|(_, id)| id).collect()
}

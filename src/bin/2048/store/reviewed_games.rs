//! Which stored games show how someone plays.

use tilt2048::Standing;

use super::{GameId, Listing};

/// Progress and drills look back over this many games.
const MOST: usize = 20;
/// A game that was left before this move says little.
const LEAST_TURNS: usize = 50;

/// The latest games in which the player made every move, the earliest first. One with a set start
/// may hold another game's moves.
pub fn latest(games: &[(Listing, Standing)]) -> Vec<GameId> {
    let tells = |game: &Standing| {
        !game.marks.has_autoplay()
            && !game.marks.has_set_start()
            && game.turns >= if game.over { 1 } else { LEAST_TURNS }
    };
    let own = games.iter().filter(|(_, game)| tells(game));
    let mut own = Vec::from_iter(own.map(|(listing, _)| (listing.played_at, listing.id)));
    own.sort();
    let older = own.len().saturating_sub(MOST);
    own.into_iter().skip(older).map(|(_, id)| id).collect()
}

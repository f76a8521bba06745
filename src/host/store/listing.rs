use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::Standing;
use crate::ai::Engines;
use crate::coach::Progress;

pub type GameId = u32;

/// What a list shows of a stored game besides its standing. Listings sort by ID.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listing {
    pub id: GameId,
    pub played_at: Timestamp,
    /// When its first move was made, in Unix seconds, if that is known.
    pub started_at: Option<i64>,
}

impl Listing {
    /// The local day on which the game was last played.
    pub fn date(&self) -> String {
        let local = self.played_at.to_zoned_datetime(TimeZone::system());
        local.date().to_string()
    }
}

/// Of these games, those that show how someone plays, the earliest first.
pub fn games_that_count(games: &[(Listing, Standing)], engines: &Engines) -> Vec<GameId> {
    let dated = |&(listing, game): &(Listing, Standing)| ((listing.played_at, listing.id), game);
    let latest = Progress::games_that_count(games.iter().map(dated), engines);
    latest.into_iter().map(|(_, id)| id).collect()
}

/// The stored games, the latest first.
#[derive(Default)]
pub struct Listings {
    pub sound: Vec<(Listing, Standing)>,
    /// The IDs of the rows that cannot be read.
    pub damaged: Vec<i64>,
}

impl Listings {
    /// Names the games that a list has to leave out.
    pub fn damage(&self) -> Option<String> {
        const NAMED: usize = 5;
        let ids = self.damaged.iter().take(NAMED).map(i64::to_string);
        let ids = ids.collect::<Vec<_>>().join(", ");
        let more = self.damaged.len().saturating_sub(NAMED);
        Some(match self.damaged.len() {
            0 => return None,
            1 => format!("stored game {ids} is damaged, and is left out"),
            2..=NAMED => format!("stored games {ids} are damaged, and are left out"),
            _ => format!("stored games {ids} and {more} more are damaged, and are left out"),
        })
    }
}

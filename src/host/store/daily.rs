//! Daily games among the stored ones.

use jiff::Timestamp;

use super::{GameId, Listings};
use crate::Language::English;
use crate::{Daily, Sitting};

pub fn today() -> Option<Daily> {
    Daily::at(Timestamp::now().as_second())
}

/// The text to share, if this is a daily that is won or over.
pub fn result(sitting: &Sitting, id: Option<GameId>, listings: &Listings) -> Option<String> {
    let game = sitting.standing();
    let daily = Daily::of(&game).filter(|_| game.won || game.over)?;
    let tries = listings
        .sound
        .iter()
        .filter(|(_, game)| Daily::of(game) == Some(daily));
    let earlier = tries.filter(|(listing, _)| id.is_none_or(|id| listing.id < id));
    Some(daily.result(
        sitting,
        earlier.count() + 1,
        streak(listings, daily),
        English,
    ))
}

pub fn streak(listings: &Listings, daily: Daily) -> usize {
    let games = listings.sound.iter();
    daily.streak(games.filter_map(|&(listing, game)| Some((listing.started_at?, game))))
}

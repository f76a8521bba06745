//! Daily games among the stored ones.

use anyhow::Result;
use jiff::Timestamp;

use super::listing::Listings;
use super::storage::Storage;
use super::tracked_game::TrackedGame;
use crate::Language::English;
use crate::{Daily, Standing};

pub fn today() -> Option<Daily> {
    Daily::at(Timestamp::now().as_second())
}

pub(super) fn result(tracked: &TrackedGame, storage: &Storage) -> Result<Option<String>> {
    let (sitting, started) = (&tracked.sitting, tracked.started_at.unwrap_or(i64::MAX));
    let Some(daily) = Daily::completed_by(&sitting.standing()) else {
        return Ok(None);
    };
    let listings = storage.listings()?;
    let attempt = daily.attempt(started, begun(&listings));
    let streak = streak(&listings, daily);
    Ok(Some(daily.result(sitting, attempt, streak, English)))
}

pub fn streak(listings: &Listings, daily: Daily) -> usize {
    daily.streak(begun(listings))
}

fn begun(listings: &Listings) -> impl Iterator<Item = (i64, Standing)> {
    let games = listings.sound.iter();
    games.filter_map(|&(listing, game)| Some((listing.started_at?, game)))
}

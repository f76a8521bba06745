//! Lists of games. A game is named by its index in the list that the page gives.

use serde::Serialize;
use tilt2048::{Clock, Daily, Localized, Ranking, Setup};
use tilt2048_wasm_shapes::{
    DatedListing, Listing, OrTell, Origin, Result, begun, language, standings,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a list says of a game besides its figures.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    rows: usize,
    cols: usize,
    chance_of_four: f64,
    has_usual_odds: bool,
    has_usual_target: bool,
    /// The marks in words, or an empty text for an unaided game.
    marks: String,
    is_from_elsewhere: bool,
    /// The date, for a daily game.
    daily: Option<String>,
    clock: Option<String>,
}

#[wasm_bindgen]
pub fn facts(listing: Ts<Listing>) -> Result<Ts<Facts>> {
    let game = listing.to_rust()?.standing()?;
    let (setup, usual) = (game.setup, Setup::new(game.setup.rules));
    let facts = Facts {
        rows: setup.size.rows(),
        cols: setup.size.cols(),
        chance_of_four: setup.odds.chance_of_four(),
        has_usual_odds: setup.odds == usual.odds,
        has_usual_target: setup.target == usual.target,
        marks: game.marks.localized(language()),
        is_from_elsewhere: game.marks.has_elsewhere(),
        daily: Daily::of(&game).map(|daily| daily.to_string()),
        clock: game.time.map(|time| Clock(time).to_string()),
    };
    Ok(facts.into_ts()?)
}

/// Games that can fairly be compared.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ranked {
    /// The best first.
    games: Vec<usize>,
    is_assisted: bool,
    finished: usize,
    won: usize,
    mean_score: f64,
    /// Each largest tile, from the smallest, with how many games got no further.
    games_by_max_tile: Vec<(u64, usize)>,
}

#[wasm_bindgen]
pub fn rankings(listings: Vec<Ts<Listing>>) -> Result<Vec<Ts<Ranked>>> {
    let ranked = |ranking: Ranking<usize>| {
        let statistics = ranking.statistics();
        let ranked = Ranked {
            games: ranking.games().iter().map(|&(place, _)| place).collect(),
            is_assisted: ranking.is_assisted(),
            finished: statistics.finished,
            won: statistics.won,
            mean_score: statistics.mean_score as f64,
            games_by_max_tile: statistics.games_by_max_tile.into_iter().collect(),
        };
        Ok(ranked.into_ts()?)
    };
    let rankings = Ranking::all((0..).zip(standings(&listings)?));
    rankings.into_iter().map(ranked).collect()
}

/// The daily game of a date, such as `2027-01-31`.
#[wasm_bindgen(js_name = dailyOrigin)]
pub fn daily_origin(date: &str) -> Result<Ts<Origin>> {
    Ok(Origin::of(&date.parse::<Daily>().or_tell()?.game()).into_ts()?)
}

/// The date of the daily game at a time in Unix seconds.
#[wasm_bindgen(js_name = dailyAt)]
pub fn daily_at(time: f64) -> Option<String> {
    Daily::at(time as i64).map(|daily| daily.to_string())
}

/// The days in a row, up to a date, whose daily game was completed.
#[wasm_bindgen]
pub fn streak(date: &str, games: Vec<Ts<DatedListing>>) -> Result<usize> {
    Ok(date.parse::<Daily>().or_tell()?.streak(begun(&games)?))
}

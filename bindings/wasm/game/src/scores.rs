//! Lists of games. A game is named by its index in the list that the page gives.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;
use tilt2048::solve::Attempt;
use tilt2048::{Clock, Daily, Localized, Marks, Ranking, Setup};
use tilt2048_wasm_shapes::{
    DatedListing, Listing, OrTell, Origin, Result, all, begun, language, standings,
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
    is_from_elsewhere: bool,
    has_set_start: bool,
    /// The date, for a daily game.
    daily: Option<String>,
    may_lack_milestones: bool,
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
        is_from_elsewhere: game.marks.has_elsewhere(),
        has_set_start: game.marks.has_set_start(),
        daily: Daily::of(&game).map(|daily| daily.to_string()),
        may_lack_milestones: game.may_lack_milestones(),
    };
    Ok(facts.into_ts()?)
}

/// A tally's marks in words, or an empty text for an unaided game.
#[wasm_bindgen(js_name = marksText)]
pub fn marks_text(marks: u8) -> String {
    Marks::from_bits(marks).localized(language())
}

/// A playing time, such as `4:05`.
#[wasm_bindgen]
pub fn clock(milliseconds: f64) -> String {
    Clock(Duration::from_millis(milliseconds as u64)).to_string()
}

/// Games that can fairly be compared.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Ranked {
    /// The best first.
    games: Vec<usize>,
    is_assisted: bool,
    finished: usize,
    won: usize,
    mean_score: f64,
    /// The largest first.
    tiles: Vec<Reached>,
    /// Those of the finished games, the earliest first.
    scores: Vec<f64>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Reached {
    tile: u64,
    games: usize,
    fewest_turns: Option<usize>,
    best_time: Option<String>,
}

/// `listings` has the latest game first.
#[wasm_bindgen]
pub fn rankings(listings: Vec<Ts<Listing>>) -> Result<Vec<Ts<Ranked>>> {
    let reached = |it: &tilt2048::Reached| Reached {
        tile: it.tile,
        games: it.games,
        fewest_turns: it.fewest_turns,
        best_time: it.best_time.map(|time| Clock(time).to_string()),
    };
    let ranked = |ranking: Ranking<usize>| {
        let statistics = ranking.statistics();
        let scores = ranking.scores_over_time(|&place| Reverse(place));
        let ranked = Ranked {
            games: ranking.games().iter().map(|&(place, _)| place).collect(),
            is_assisted: ranking.is_assisted(),
            finished: statistics.finished,
            won: statistics.won,
            mean_score: statistics.mean_score as f64,
            tiles: statistics.tiles.iter().map(reached).collect(),
            scores: scores.into_iter().map(|score| score as f64).collect(),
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

/// The days in a row, up to a date, whose daily puzzle was solved.
#[wasm_bindgen(js_name = puzzleStreak)]
pub fn puzzle_streak(date: &str, attempts: Vec<Ts<Attempt>>) -> Result<usize> {
    Ok(Attempt::streak(date.parse().or_tell()?, &all(&attempts)?))
}

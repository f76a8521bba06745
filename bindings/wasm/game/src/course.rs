//! The ladder, its lessons, and the drills that are due. None of it needs the engine.

use serde::Serialize;
use tilt2048::Localized;
use tilt2048::coach::{self, Schedule};
use tilt2048_wasm_shapes::{Listing, Result, language, standings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Ladder {
    sentence: String,
    /// How many games it counts.
    games: usize,
    goal: u64,
    rungs: Vec<Rung>,
}

#[derive(Serialize, Tsify)]
pub struct Rung {
    tile: u64,
    made: usize,
    topics: Vec<Topic>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Topic {
    name: String,
    title: String,
    idea: String,
    /// The name of the next one.
    next: Option<String>,
}

impl From<coach::Topic> for Topic {
    fn from(topic: coach::Topic) -> Self {
        Self {
            name: topic.name().to_owned(),
            title: topic.localized(language()),
            idea: topic.idea(language()),
            next: topic.next().map(|next| next.name().to_owned()),
        }
    }
}

/// `listings` is in the order of play.
#[wasm_bindgen]
pub fn ladder(listings: Vec<Ts<Listing>>) -> Result<Ts<Ladder>> {
    let ladder = coach::Ladder::new((0_u32..).zip(standings(&listings)?));
    let rung = |rung: coach::Rung| Rung {
        tile: rung.tile,
        made: rung.made,
        topics: rung.topics.iter().map(|&topic| topic.into()).collect(),
    };
    let ladder = Ladder {
        sentence: ladder.localized(language()),
        games: ladder.games(),
        goal: ladder.goal(),
        rungs: ladder.rungs().into_iter().map(rung).collect(),
    };
    Ok(ladder.into_ts()?)
}

#[wasm_bindgen]
pub fn topic(name: &str) -> Result<Option<Ts<Topic>>> {
    let topic = coach::Topic::from_name(name).map(Topic::from);
    Ok(topic.map(|topic| topic.into_ts()).transpose()?)
}

/// What is solved and what is due, from when each answered board is due. Times are Unix seconds.
#[wasm_bindgen]
pub fn schedule(dues: &[f64], now: f64) -> String {
    Schedule::new(dues.iter().map(|&due| due as i64), now as i64).localized(language())
}

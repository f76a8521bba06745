//! Games without their moves, as the page lists them.

use serde::Deserialize;
use tilt2048::Standing;
use tilt2048::backup::{Origin, Tally};
use tsify::{Ts, Tsify};

use crate::{OrTell, Result};

/// A game without its moves.
#[derive(Deserialize, Tsify)]
pub struct Listing {
    origin: Origin,
    tally: Tally,
}

/// A game without its moves, with the time of its first move in Unix milliseconds.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DatedListing {
    origin: Origin,
    tally: Tally,
    started_at: Option<f64>,
}

impl Listing {
    pub fn standing(&self) -> Result<Standing> {
        self.origin.standing(&self.tally).or_tell()
    }
}

pub fn standings(listings: &[Ts<Listing>]) -> Result<Vec<Standing>> {
    let standing = |listing: &Ts<Listing>| listing.to_rust()?.standing();
    listings.iter().map(standing).collect()
}

/// The games that have a first move, each with its time in Unix seconds.
pub fn begun(listings: &[Ts<DatedListing>]) -> Result<Vec<(i64, Standing)>> {
    let mut games = Vec::new();
    for listing in listings {
        let game = listing.to_rust()?;
        if let Some(time) = game.started_at {
            games.push((
                time as i64 / 1000,
                game.origin.standing(&game.tally).or_tell()?,
            ));
        }
    }
    Ok(games)
}

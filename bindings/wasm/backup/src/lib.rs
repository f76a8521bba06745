//! Reading backups and merging games. It runs in a worker, and is fetched when it is first needed.

use serde::Serialize;
use tilt2048::Localized;
use tilt2048::backup::{self, Card, KeptGame, Placement};
use tilt2048::solve::Attempt;
use tilt2048_wasm_shapes::{OrTell, Result, all, all_for_page, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// As the library's `Backup`, with why each damaged entry was left out.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Backup {
    games: Vec<KeptGame>,
    current: Option<usize>,
    cards: Vec<Card>,
    puzzles: Vec<Attempt>,
    settings: Vec<(String, String)>,
    is_partial: bool,
    faults: Vec<String>,
}

#[wasm_bindgen(js_name = readBackup)]
pub fn read_backup(text: &str) -> Result<Ts<Backup>> {
    let (read, faults) = backup::Backup::read(text).or_tell()?;
    let backup = Backup {
        games: read.games,
        current: read.current,
        cards: read.cards,
        puzzles: read.puzzles,
        settings: read.settings.into_iter().collect(),
        is_partial: read.is_partial,
        faults: faults
            .iter()
            .map(|fault| fault.localized(language()))
            .collect(),
    };
    Ok(backup.into_ts()?)
}

/// An incoming game's placement, and the game as it is to be stored there.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Merged {
    placement: Placement,
    kept: KeptGame,
}

#[wasm_bindgen(js_name = mergeGames)]
pub fn merge_games(
    incoming: Vec<Ts<KeptGame>>,
    here: Vec<Ts<KeptGame>>,
) -> Result<Vec<Ts<Merged>>> {
    let (incoming, here) = (all(&incoming)?, all(&here)?);
    let merged = |(placement, kept): (Placement, KeptGame)| match placement {
        Placement::Replaces(index) => Merged {
            placement,
            kept: kept.replacing(&here[index]),
        },
        _ => Merged { placement, kept },
    };
    all_for_page(
        backup::merge(&incoming, &here)
            .into_iter()
            .zip(incoming)
            .map(merged),
    )
}

/// The incoming cards to store.
#[wasm_bindgen(js_name = mergeCards)]
pub fn merge_cards(incoming: Vec<Ts<Card>>, here: Vec<Ts<Card>>) -> Result<Vec<Ts<Card>>> {
    let here: Vec<Card> = here.iter().flat_map(Ts::to_rust).collect();
    all_for_page(Card::merge(&all(&incoming)?, &here).into_iter().cloned())
}

//! Reads boards and records. Play can start without this module.

use serde::Serialize;
use tilt2048::backup::Backup;
use tilt2048::text::{self, BoardReader, Entry};
use tilt2048::{Game, Localized, Rules, Sitting};
use tilt2048_wasm_shapes::{OrTell, Result, Rows, SavedGame, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Only this many boards of a batch are read.
const MOST_BOARDS: usize = 200;

/// The boards in a text, up to the first error.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    boards: Vec<FoundBoard>,
    has_more: bool,
    notes: Vec<LineMessage>,
    error: Option<LineMessage>,
    /// Whether the error would go if the numbers were read as exponents.
    suggests_exponents: bool,
    /// Whether the error is that the text is a whole game.
    is_game: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FoundBoard {
    board: Rows,
    score: Option<String>,
    /// The rules that the text names, or else the assumed ones.
    rules: String,
    /// The odds, or an empty text if they are the usual ones for the rules.
    odds: String,
}

impl From<Entry> for FoundBoard {
    fn from(entry: Entry) -> Self {
        let rules = entry.rules().unwrap_or(Rules::ASSUMED);
        let unusual = entry.odds().filter(|&odds| odds != rules.odds());
        Self {
            board: (&entry.board).into(),
            score: entry.score.map(|score| score.to_string()),
            rules: rules.to_string(),
            odds: unusual.map(|odds| odds.to_string()).unwrap_or_default(),
        }
    }
}

/// The library's message, with the line that it is about and the start of that line.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LineMessage {
    message: String,
    line: Option<usize>,
    text: String,
}

#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(text: &str, exponents: bool) -> Result<Ts<Reading>> {
    let mut reader = BoardReader::of_utf8(text.as_bytes()).with_exponents(exponents);
    let mut reading = Reading::default();
    loop {
        let entry = reader.next();
        for note in reader.notes() {
            reading.notes.push(LineMessage {
                message: note.localized(language()),
                line: Some(note.line()),
                text: note.text().to_owned(),
            });
        }
        match entry {
            None => break,
            Some(Ok(_)) if reading.boards.len() == MOST_BOARDS => {
                reading.has_more = true;
                break;
            }
            Some(Ok(entry)) => reading.boards.push(entry.into()),
            Some(Err(error)) => {
                reading.suggests_exponents = error.suggests_exponents();
                reading.is_game = error.is_game();
                reading.error = Some(LineMessage {
                    message: error.localized(language()),
                    line: error.line(),
                    text: error.text().to_owned(),
                });
            }
        }
    }
    Ok(reading.into_ts()?)
}

/// The encoding in which to read a file again, if this text shows that it has its own.
#[wasm_bindgen(js_name = ownEncoding)]
pub fn own_encoding(text: &str) -> Option<String> {
    text::own_encoding(text).map(str::to_owned)
}

/// Whether the text sets out to be a record or a replay.
#[wasm_bindgen(js_name = isGame)]
pub fn is_game(text: &str) -> bool {
    text::is_game(text)
}

#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(text: &str) -> Result<Ts<SavedGame>> {
    let sitting = Sitting::from_elsewhere(Game::from_record(text).or_tell()?);
    Ok(SavedGame::of(&sitting).into_ts()?)
}

/// Whether a text claims to be a backup. It may still be damaged.
#[wasm_bindgen(js_name = isBackup)]
pub fn is_backup(text: &str) -> bool {
    Backup::is_claimed_by(text)
}

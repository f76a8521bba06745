//! Boards apart from any game: reading them, and sliding them with no new tile.

use std::io::Read;

use serde::Serialize;
use tilt2048::solve::Remark;
use tilt2048::text::{BoardReader, Utf8Reader, is_record};
use tilt2048::{Direction, Game, Localized};
use tilt2048_wasm_shapes::{OrTell, Result, Rows, SavedGame, Step, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::replay::saved;

/// No more boards of a batch are read.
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
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FoundBoard {
    board: Rows,
    score: Option<String>,
    /// The rules that the text implies.
    rules: Option<String>,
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
pub fn read_boards(text: &[u8]) -> Result<Ts<Reading>> {
    let (mut reader, mut reading) = (BoardReader::new(text), Reading::default());
    loop {
        let entry = reader.next();
        reading
            .notes
            .extend(reader.notes().iter().map(|note| LineMessage {
                message: note.localized(language()),
                line: Some(note.line()),
                text: note.text().to_owned(),
            }));
        match entry {
            None => break,
            Some(Ok(_)) if reading.boards.len() == MOST_BOARDS => {
                reading.has_more = true;
                break;
            }
            Some(Ok(entry)) => reading.boards.push(FoundBoard {
                board: (&entry.board).into(),
                score: entry.score.map(|score| score.to_string()),
                rules: entry.rules().map(|rules| rules.to_string()),
            }),
            Some(Err(error)) => {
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

/// The text of a file in UTF-8 or UTF-16.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> Result<String> {
    let mut decoded = Vec::new();
    Utf8Reader::new(file).read_to_end(&mut decoded)?;
    Ok(String::from_utf8_lossy(&decoded)
        .trim_start_matches('\u{feff}')
        .to_owned())
}

/// Nothing, if the text does not set out to be a record.
#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(text: &str) -> Result<Option<Ts<SavedGame>>> {
    let read = || saved(Game::from_record(text).or_tell()?);
    is_record(text).then(read).transpose()
}

/// A board after a move with no new tile.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Slid {
    board: Rows,
    step: Step,
    moved: bool,
    max_tile: u64,
    /// A sentence for each place where a merge rule decided the move.
    remarks: Vec<String>,
}

/// What the last of these moves does; nothing if there is none. They go from the first board
/// because merges can make a tile larger than a board may start with.
#[wasm_bindgen]
pub fn slide(first: Ts<Rows>, letters: &str) -> Result<Option<Ts<Slid>>> {
    let (first, moves) = (
        first.to_rust()?.board()?,
        Direction::parse_moves(letters).or_tell()?,
    );
    let Some((&last, earlier)) = moves.split_last() else {
        return Ok(None);
    };
    let slide = first.slide_all(earlier).board.slide(last);
    let remarks = Remark::all(&slide, last).into_iter();
    let slid = Slid {
        board: (&slide.board).into(),
        step: Step::new(last, &slide, None),
        moved: slide.moved,
        max_tile: slide.board.max_value(),
        remarks: remarks.map(|remark| remark.localized(language())).collect(),
    };
    Ok(Some(slid.into_ts()?))
}

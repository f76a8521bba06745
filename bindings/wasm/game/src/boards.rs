//! Boards apart from any game, which slide with no new tile.

use serde::Serialize;
use tilt2048::solve::Remark;
use tilt2048::{Direction, Localized, Rules};
use tilt2048_wasm_shapes::{OrTell, Result, Rows, Step, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The rules to assume for a board that does not say what game it is from.
#[wasm_bindgen(js_name = assumedRules)]
pub fn assumed_rules() -> String {
    Rules::ASSUMED.to_string()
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
    let first = first.to_rust()?.board()?;
    let moves = Direction::parse_moves(letters).or_tell()?;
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

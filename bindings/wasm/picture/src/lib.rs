//! Reading screenshots, which the browser has decoded. It runs in a worker.

use serde::Serialize;
use tilt2048::picture::Picture;
use tilt2048_wasm_shapes::{OrTell, Place, Result, Rows};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// As the library's `Reading`.
#[derive(Serialize, Tsify)]
pub struct Seen {
    guess: Rows,
    unsure: Vec<Doubt>,
}

#[derive(Serialize, Tsify)]
pub struct Doubt {
    place: Place,
    /// The left, top, width and height of the cell in the picture.
    area: [usize; 4],
}

#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(width: usize, height: usize) -> Result<()> {
    Picture::check_size(width, height).or_tell()
}

#[wasm_bindgen(js_name = readPixels)]
pub fn read_pixels(width: usize, height: usize, rgba: Vec<u8>) -> Result<Ts<Seen>> {
    let picture = Picture::from_rgba(width, height, rgba).or_tell()?;
    let reading = picture.read().or_tell()?;
    let doubt = |&cell| {
        let (place, area) = (Place::from(cell), reading.area(cell)?);
        Some(Doubt { place, area })
    };
    let seen = Seen {
        guess: (&reading.guess).into(),
        unsure: reading.unsure.iter().filter_map(doubt).collect(),
    };
    Ok(seen.into_ts()?)
}

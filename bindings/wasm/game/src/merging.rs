//! The small decisions of merging, which cannot wait for a worker. The `backup` module has the rest.

use tilt2048::backup::{self, KeptGame, SavedGame};
use tilt2048::solve::Attempt;
use tilt2048_wasm_shapes::{Result, all_for_page};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Whether `later` can take the place of `earlier`, with no move and no rank lost.
#[wasm_bindgen(js_name = canReplace)]
pub fn can_replace(later: Ts<SavedGame>, earlier: Ts<SavedGame>) -> bool {
    // A game that cannot be read is never replaced.
    let games = later.to_rust().ok().zip(earlier.to_rust().ok());
    games.is_some_and(|(later, earlier)| later.can_replace(&earlier))
}

/// Whether another device's current game becomes the current one here.
#[wasm_bindgen(js_name = takesOver)]
pub fn takes_over(theirs: Ts<KeptGame>, own: Ts<KeptGame>) -> Result<bool> {
    Ok(backup::takes_over(
        &theirs.to_rust()?,
        Some(&own.to_rust()?),
    ))
}

/// One attempt for each day. Any that cannot be read is left out.
#[wasm_bindgen(js_name = mergeAttempts)]
pub fn merge_attempts(attempts: Vec<Ts<Attempt>>) -> Result<Vec<Ts<Attempt>>> {
    all_for_page(Attempt::merge(attempts.iter().flat_map(Ts::to_rust)))
}

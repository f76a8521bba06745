//! What crosses between the page and its modules. The page's TypeScript types are made from these.

mod board;
mod language;
mod saved_game;

pub use board::{Move, Place, Rows, Step};
pub use language::{OrTell, language};
pub use saved_game::{
    DatedListing, Listing, Origin, SavedGame, Tally, at_move, begun, play_packed, standings,
};

/// An error reaches the page as an exception, with a message for the user.
pub type Result<T> = std::result::Result<T, wasm_bindgen::JsError>;

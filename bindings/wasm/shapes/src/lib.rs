//! What crosses between the page and its modules. The page's TypeScript types are made from these.

mod board;
mod language;
mod listing;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};

pub use board::{Move, Place, Rows, Step};
pub use language::{OrTell, language};
pub use listing::{DatedListing, Listing, begun, standings};
pub use tilt2048::backup::{Origin, SavedGame};

/// An error reaches the page as an exception, with a message for the user.
pub type Result<T> = std::result::Result<T, wasm_bindgen::JsError>;

/// A list from the page.
pub fn all<T>(list: &[Ts<T>]) -> Result<Vec<T>>
where
    T: Tsify + DeserializeOwned,
    <T as Tsify>::JsType: Clone,
{
    list.iter().map(|item| Ok(item.to_rust()?)).collect()
}

/// A list for the page.
pub fn all_for_page<T: Tsify + Serialize>(list: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>> {
    list.into_iter().map(|item| Ok(item.into_ts()?)).collect()
}

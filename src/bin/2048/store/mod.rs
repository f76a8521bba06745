//! Stored games: the database, record files, and the game in hand, saved before it is shown.

mod database;
mod listing;
mod packing;
pub mod records;
mod saved_sitting;
mod schema;
pub mod scoreboard;
mod storage;
#[cfg(test)]
mod tests;
mod tracked_game;

pub use database::Database;
pub use listing::{GameId, Listing};
pub use saved_sitting::SavedSitting;
pub use storage::Storage;
pub use tracked_game::TrackedGame;

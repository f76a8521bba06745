//! Stored games: the database, record files, and the game in hand, saved before it is shown.

mod database;
mod marks;
mod packing;
pub mod records;
mod saved_sitting;
mod schema;
pub mod scoreboard;
mod storage;
mod summary;
#[cfg(test)]
mod tests;
mod tracked_game;

pub use database::Database;
pub use marks::{Mark, Marks};
pub use saved_sitting::SavedSitting;
pub use storage::Storage;
pub use summary::{GameId, Summary};
pub use tracked_game::TrackedGame;

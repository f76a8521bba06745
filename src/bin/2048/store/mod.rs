//! Stored games: the database, record files, and the game in hand, saved before it is shown.

pub mod daily;
mod database;
mod drill_rows;
mod game_row;
mod listing;
mod log;
mod opening;
pub mod records;
pub mod reviewed_games;
mod saved_drill;
mod saved_sitting;
mod schema;
pub mod scoreboard;
mod storage;
#[cfg(test)]
mod tests;
mod tracked_game;
mod turn_rows;

pub use database::Database;
pub use listing::{GameId, Listing, Listings};
pub use saved_drill::SavedDrill;
pub use saved_sitting::SavedSitting;
pub use storage::Storage;
pub use tracked_game::TrackedGame;

//! Stored games: the database, and the current game, which is saved before it is shown.
//!
//! A move becomes a `change`. The `storage` applies it to a snapshot in memory, from which all is
//! read, and hands it to the `writer`. That puts it in the `pending` file at once, and in the
//! `database` on another thread.

mod backups;
mod change;
mod course;
pub mod daily;
mod database;
mod drill_rows;
mod game_row;
mod listing;
mod opening;
mod pending;
mod puzzles;
mod saved;
mod schema;
mod storage;
#[cfg(test)]
mod tests;
mod tracked_game;
mod trouble;
mod turn_rows;
mod writer;

pub use backups::{Imported, import};
pub use course::Course;
pub use database::{Database, NoSuchGame};
pub use listing::{GameId, Listing, Listings, games_that_count};
pub use puzzles::SavedPuzzle;
pub use saved::{SavedDrill, SavedSitting};
pub use storage::Storage;
pub use tracked_game::TrackedGame;

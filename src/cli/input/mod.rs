//! What several commands take in: flags and boards.

pub mod board_input;
pub mod flags;

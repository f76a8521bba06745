//! What several commands take in: flags, boards and game records.

pub mod board_input;
pub mod engine_flags;
pub mod flags;
pub mod records;

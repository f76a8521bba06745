//! What comes in as flags and files, and what goes out as files.

pub mod board_input;
pub mod flags;
pub mod folders;
pub mod text_file;
pub mod whole_file;

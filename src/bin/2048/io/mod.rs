//! What comes in as flags and files, and what goes out as files.

pub mod board_input;
#[cfg(windows)]
pub mod busy_file;
mod drafts;
pub mod flags;
pub mod folders;
pub mod lock_file;
pub mod text_file;
pub mod whole_file;

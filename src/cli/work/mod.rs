//! What does the long work of several commands: engines, and threads.

pub mod engines;
pub mod reviews;
mod tables;

//! What does the long work of several commands: engines, and threads.

pub mod address_space;
pub mod engines;
pub mod parallel;
pub mod reviews;
mod tables;

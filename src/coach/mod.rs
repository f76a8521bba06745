//! The coach: how well a game was played.

mod graded_move;
mod review;

pub use graded_move::{GradedMove, PlayedMove};
pub use review::Review;

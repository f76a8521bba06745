//! The coach: how well a game was played, why a move was bad, what was only luck, and drills.
//!
//! Each result is data, and has the sentences that tell it.

mod assessment;
mod comparison;
mod drill;

mod exercise;

mod graded_move;
mod luck;
mod played_move;
mod progress;
mod reason;
mod review;
mod shape;

mod turning_point;
mod wording;

pub use assessment::Assessment;
pub use comparison::Finding;
pub use drill::{Answer, Drill, DrillPlan};
pub use exercise::Exercise;
pub use graded_move::GradedMove;
pub use luck::Luck;
pub use played_move::PlayedMove;
pub use progress::Progress;
pub use reason::Reason;
pub use review::{Review, downsample};
pub use turning_point::{Cause, TurningPoint};
pub use wording::Percent;

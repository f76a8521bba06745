//! The coach: the move for a person, how well a game was played and why, and lessons and drills.
//!
//! Each result is data, and has the sentences that tell it.

mod advice;
mod assessment;
mod comparison;
mod drill;
mod ending;
mod engines;
mod exercise;
mod grade;
mod graded_move;
mod habits;
mod ladder;
mod lesson;
mod luck;
mod merit;
mod outlook;
mod played_move;
mod practice;
mod progress;
mod pupil;
mod reason;
mod review;
mod shape;
mod story;
mod task;
mod topic;
mod turning_point;
mod wording;

pub use advice::{Advice, View};
pub use assessment::Assessment;
pub(crate) use assessment::Corner;
pub use comparison::Finding;
pub use drill::{Answer, Drill, DrillPlan};
pub use ending::{Ending, Formation};
pub use engines::Coach;
pub use exercise::{Exercise, Schedule};
pub use grade::Grade;
pub use graded_move::GradedMove;
pub use ladder::{Ladder, Rung};
pub use lesson::{Lesson, Reply};
pub use luck::Luck;
pub use outlook::OutlookFit;
pub(crate) use outlook::Prospect;
pub use played_move::PlayedMove;
pub use practice::{Practice, PracticeMove};
pub use progress::Progress;
pub use reason::Reason;
pub use review::{Review, downsample};
pub use story::Story;
pub use topic::Topic;
pub use turning_point::{Cause, TurningPoint};
pub use wording::{ExactPercent, Percent};

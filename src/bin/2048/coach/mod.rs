//! What the AI commands share, and their reports.

mod curve;
mod engine;
mod hint;
mod memory;
mod report;
mod summary;

pub use curve::LearningCurve;
pub use engine::{EngineFlags, Engines};
pub use hint::{HintLine, show_hint};
pub use memory::available_memory;
pub use report::{GradedMove, Report};
pub use summary::Summary;
